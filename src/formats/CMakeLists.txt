target_sources(lander_core PRIVATE builtin_challenges.c challenge_text.c model.c obj.c pack.c polygon.c
  public_simulation.c replay_text.c shape_names.c trace.c)
embed_texts(lander_core challenges challenge)

# Whatever reaches other files, or needs more memory than a pack, is the app's.
target_sources(lander_app PRIVATE file_kind.c file_label.c file_set.c import.c imported.c packing.c
  parts.c textures.c)
