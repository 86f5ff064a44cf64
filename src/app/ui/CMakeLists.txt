target_sources(lander_app PRIVATE
  banner.c glyphs.c logo.c menu.c overlay.c paint.c primitive.c strokes.c text.c)

# GCC remarks on passing vectors where the processor has none, though no such call leaves the file.
set_source_files_properties(primitive.c TARGET_DIRECTORY lander_app PROPERTIES COMPILE_OPTIONS -Wno-psabi)
