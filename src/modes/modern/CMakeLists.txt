target_sources(lander_core PRIVATE boom.c game.c planting.c state.c)
