target_sources(lander_core PRIVATE lens.c moment.c horizon.c)
