# The site goes to a folder of its own, with nothing of the build's in it.
set(LANDER_SITE ${PROJECT_BINARY_DIR}/site CACHE PATH "Where the web site is written")

add_executable(lander_web ../common/opening.c held_files.c memory.c opening.c shell.c unreached.c
  workers.c)
target_link_options(lander_web PRIVATE
  LINKER:--wrap=kernel_scalar,--wrap=strerror,--wrap=__rem_pio2_large)
target_include_directories(lander_web PRIVATE ..)
# In the order of their folders, the functions compress better than in the order of their calls.
target_link_libraries(lander_web PRIVATE
  -Wl,--whole-archive lander_app lander_core -Wl,--no-whole-archive lander_strict)

# The C library is not built for shared memory, which workers.c allows for. site/workers.js relies on
# this most, and site/painter.js sets the stack pointer.
set_source_files_properties(workers.c PROPERTIES COMPILE_OPTIONS "-matomics;-mmutable-globals")
target_link_options(lander_web PRIVATE -mexec-model=reactor
  LINKER:--shared-memory,--import-memory,--max-memory=4294967296,--no-check-features
  LINKER:--export=__stack_pointer)
set_target_properties(lander_web PROPERTIES OUTPUT_NAME lander SUFFIX .wasm)

add_executable(importer held_files.c importer.c memory.c)
target_link_libraries(importer PRIVATE lander_app lander_strict)
target_link_options(importer PRIVATE -mexec-model=reactor)

if(LANDER_FONT_LICENCE)
  configure_file(${LANDER_FONT_LICENCE} ${LANDER_SITE}/licences/Inter.txt COPYONLY)
endif()

find_program(ESBUILD esbuild REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS site/* readers/*
  ${PROJECT_SOURCE_DIR}/node_modules/.package-lock.json)
add_custom_command(OUTPUT ${LANDER_SITE}/index.html
  DEPENDS lander_web importer assemble.cmake ${sources}
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/site -DSITE=${LANDER_SITE}
          -DPROGRAM=$<TARGET_FILE:lander_web> -DIMPORTER=$<TARGET_FILE:importer> -DESBUILD=${ESBUILD}
          -DLETTERS=${PROJECT_BINARY_DIR}/generated/letters.bin
          -P ${CMAKE_CURRENT_SOURCE_DIR}/assemble.cmake)
add_custom_target(lander_site ALL DEPENDS ${LANDER_SITE}/index.html)
