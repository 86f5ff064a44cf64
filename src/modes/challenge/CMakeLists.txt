target_sources(lander_core PRIVATE challenge.c daily.c site.c)
