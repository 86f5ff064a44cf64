target_sources(lander_core PRIVATE simulation.c)
add_subdirectory(original)
