target_sources(lander_app PRIVATE advice.c gauges.c minimap.c replay_bar.c route.c)
