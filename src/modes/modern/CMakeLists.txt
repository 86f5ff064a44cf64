target_sources(lander_core PRIVATE boom.c comeback.c game.c planting.c state.c)
