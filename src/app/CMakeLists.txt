# The app, and the layers between it and the library.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
  *.c ../draft/*.c ../pilot/*.c ../settings/*.c ../sound/*.c ../store/*.c ../ui/*.c)
target_sources(lander_app PRIVATE ${sources})
embed_texts(lander_app music music SQUEEZED)

# GCC remarks on passing vectors where the processor has none, though no such call leaves the file.
set_source_files_properties(../ui/primitive.c TARGET_DIRECTORY lander_app
  PROPERTIES COMPILE_OPTIONS -Wno-psabi)
