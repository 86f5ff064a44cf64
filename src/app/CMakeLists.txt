add_library(lander_app STATIC buffer.c picture.c)
target_link_libraries(lander_app PUBLIC lander_core PRIVATE lander_strict)
add_subdirectory(pilot)
add_subdirectory(sound)
