target_sources(lander_core PRIVATE challenge_text.c public_simulation.c replay_text.c trace.c)

# Shapes. Whatever reaches other files, or needs more memory than a pack, is the app's.
target_sources(lander_core PRIVATE
  fit.c mtl.c obj.c obj_objects.c pack.c polygon.c program.c shape_names.c statement.c)
target_sources(lander_app PRIVATE file_kind.c file_set.c import.c packing.c textures.c)

target_sources(lander_core PRIVATE builtin_challenges.c)
include(${PROJECT_SOURCE_DIR}/cmake/challenge_texts.cmake)
