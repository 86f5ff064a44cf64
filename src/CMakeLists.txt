# liblander with its private names in reach, for the project's own programs and tests. It never
# allocates, so whatever does goes into lander_app.
add_library(lander_core STATIC)
target_include_directories(lander_core PUBLIC ${PROJECT_SOURCE_DIR}/include .)
target_link_libraries(lander_core PUBLIC m PRIVATE lander_strict)

add_library(lander_app STATIC)
target_link_libraries(lander_app PUBLIC lander_core PRIVATE lander_strict)

include(${PROJECT_SOURCE_DIR}/cmake/make_tables.cmake)
foreach(layer base maths world modes render formats replay explain app)
  add_subdirectory(${layer})
endforeach()
