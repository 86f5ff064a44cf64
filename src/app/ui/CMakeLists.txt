target_sources(lander_app PRIVATE
  banner.c glyphs.c logo.c menu.c overlay.c paint.c primitive.c strokes.c text.c)
