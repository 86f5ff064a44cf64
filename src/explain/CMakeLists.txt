# The classic renderer again, this time with its reports: see render/classic/observer.h.
add_library(lander_explain STATIC division.c draws.c json.c text.c
  ../render/classic/painter.c ../render/classic/shape.c ../render/classic/triangle.c)
target_compile_definitions(lander_explain PRIVATE CLASSIC_OBSERVED)
target_link_libraries(lander_explain PUBLIC lander_app PRIVATE lander_strict)
