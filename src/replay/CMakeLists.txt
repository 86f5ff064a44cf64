target_sources(lander_app PRIVATE tape.c timeline.c)
