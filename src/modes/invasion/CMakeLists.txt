target_sources(lander_core PRIVATE
  blight.c carrier.c creep.c drops.c enemies.c game.c gates.c geometry.c hint.c island.c player.c
  raids.c roles.c score.c shots.c sparks.c state.c steering.c tuning.c villages.c weapons.c)
