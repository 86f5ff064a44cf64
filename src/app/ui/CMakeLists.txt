target_sources(lander_app PRIVATE banner.c menu.c paint.c strokes.c text.c)
