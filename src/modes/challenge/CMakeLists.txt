target_sources(lander_core PRIVATE challenge.c daily.c daily_modern.c set_pieces.c site.c)
