target_sources(lander_core PRIVATE builtin_shapes.c instant.c)
target_sources(lander_app PRIVATE picture.c)
add_subdirectory(classic)
add_subdirectory(horizon)
