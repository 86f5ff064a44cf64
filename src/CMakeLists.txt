# liblander with its private names in reach, for the project's own programs and tests.
add_library(lander_core STATIC
  maths/angle.c maths/projection.c maths/tables.c
  game/emit.c game/game.c game/particles.c game/scenery.c game/ship.c game/stick.c
  classic/figure.c classic/font.c classic/landscape.c classic/layers.c classic/picture.c
  classic/text.c classic/triangle.c)
target_include_directories(lander_core PUBLIC ${PROJECT_SOURCE_DIR}/include .)
target_link_libraries(lander_core PUBLIC m PRIVATE lander_strict)
add_subdirectory(formats)
add_subdirectory(horizon)

add_subdirectory(app)
