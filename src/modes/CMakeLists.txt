target_sources(lander_core PRIVATE chase.c recent.c rows.c setup.c simulation.c)
add_subdirectory(invasion)
add_subdirectory(original)
add_subdirectory(challenge)
