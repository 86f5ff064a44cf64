target_sources(lander_core PRIVATE
  enemies.c game.c geometry.c island.c player.c raids.c rewards.c roles.c show.c sparks.c
  state.c tuning.c weapons.c)
