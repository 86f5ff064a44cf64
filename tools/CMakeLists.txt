add_executable(bake_shapes EXCLUDE_FROM_ALL bake_shapes.c)
target_link_libraries(bake_shapes PRIVATE lander_common lander_strict)
add_custom_target(bake
  COMMAND bake_shapes ${PROJECT_SOURCE_DIR}/assets/shapes.obj > builtin_shapes.c
  COMMAND ${CMAKE_COMMAND} -E copy builtin_shapes.c ${PROJECT_SOURCE_DIR}/src/render/)

find_package(PNG QUIET)
if(PNG_FOUND)
  add_executable(tour tour/figures.c tour/plate.c)
  target_link_libraries(tour PRIVATE lander_core lander_strict PNG::PNG)
endif()

add_executable(fly_challenges EXCLUDE_FROM_ALL fly_challenges.c)
target_link_libraries(fly_challenges PRIVATE lander_common lander_strict)
add_custom_target(fly COMMAND fly_challenges ${PROJECT_SOURCE_DIR}/tests/data/challenges)

add_executable(lander-balance balance/main.c balance/trial.c)
target_link_libraries(lander-balance PRIVATE lander_common lander_strict)
