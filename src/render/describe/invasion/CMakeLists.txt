target_sources(lander_app PRIVATE
  art.c assembly.c ceremonies.c invaders.c kills.c lathe.c legend.c lights.c models.c shots.c soil.c
  supplies.c)

# These take little of a frame, and the page's download is smaller if they are optimised as one.
if(CMAKE_SYSTEM_NAME STREQUAL WASI)
  file(GLOB art *.c)
  set_source_files_properties(${art} TARGET_DIRECTORY lander_app
    PROPERTIES COMPILE_OPTIONS "-Oz;-flto")
endif()
