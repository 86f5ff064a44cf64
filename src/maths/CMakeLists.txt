target_sources(lander_core PRIVATE angle.c projection.c tables.c)
