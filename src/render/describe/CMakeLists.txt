target_sources(lander_core PRIVATE describe.c effects.c moment.c)
