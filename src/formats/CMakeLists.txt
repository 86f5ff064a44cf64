target_sources(lander_core PRIVATE
  mtl.c obj.c pack.c polygon.c program.c replay_read.c replay_write.c state.c statement.c trace.c)
