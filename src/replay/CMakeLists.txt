target_sources(lander_app PRIVATE journal.c recorder.c tape.c timeline.c verifier.c)
