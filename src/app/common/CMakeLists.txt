target_sources(lander_app PRIVATE notices.c)
