target_sources(lander_core PRIVATE builtin_shapes.c inspect.c instant.c mesh.c simplify.c)
target_sources(lander_app PRIVATE picture.c)
add_subdirectory(classic)
add_subdirectory(horizon)
