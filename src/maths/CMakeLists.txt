target_sources(lander_core PRIVATE angle.c projection.c real.c tables.c)
