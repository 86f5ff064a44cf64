# The build makes its own copies of these. The target is for the compiler's warnings and the lint.
add_library(make_tables OBJECT make_font.c make_tables.c)
target_include_directories(make_tables SYSTEM PRIVATE ${STB_DIR})
target_link_libraries(make_tables PRIVATE lander_core lander_strict)

add_executable(fly_challenges EXCLUDE_FROM_ALL fly_challenges.c)
target_link_libraries(fly_challenges PRIVATE lander_common lander_strict)
add_custom_target(fly COMMAND fly_challenges ${PROJECT_SOURCE_DIR}/tests/data/challenges)

add_executable(lander-balance balance/beeline.c balance/courses.c balance/main.c balance/safe_ways.c
  balance/trial.c)
target_link_libraries(lander-balance PRIVATE lander_common lander_strict)
