target_sources(lander_core PRIVATE aftermath.c chase.c chronicle.c focus.c rows.c simulation.c)
add_subdirectory(invasion)
add_subdirectory(original)
add_subdirectory(challenge)
