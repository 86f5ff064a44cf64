target_sources(lander_core PRIVATE
  bosses.c boulders.c cargo.c craft.c enemies.c flight.c game.c gates.c geometry.c island.c land.c
  player.c raids.c rewards.c roles.c seats.c shots.c show.c sparks.c state.c steering.c tuning_1.c
  tuning_2.c weapons.c)
