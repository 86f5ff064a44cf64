target_sources(lander_app PRIVATE journal.c replay.c timeline.c)
