target_sources(lander_core PRIVATE chase.c recent.c mode_rules.c setup.c simulation.c)
add_subdirectory(invasion)
add_subdirectory(original)
add_subdirectory(challenge)
