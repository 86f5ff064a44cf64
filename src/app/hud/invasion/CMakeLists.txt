target_sources(lander_app PRIVATE cards.c news.c panels.c radar.c signs.c targets.c threats.c)
