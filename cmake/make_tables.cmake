# Makes angle_tables.c, builtin_shapes.c and crc_table.c, with a tool that is built for the build
# machine, whatever the target is. Included, this adds them to lander_core. As a script, it writes
# them into a folder:
#
#   cmake -D OUT=FOLDER [-D HOST_CC=COMPILER] -P cmake/make_tables.cmake
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
set(sources tools/make_tables.c src/base/error.c src/base/slice.c src/base/utf8.c
  src/formats/model.c src/formats/obj.c src/formats/pack.c src/formats/polygon.c
  src/formats/shape_names.c src/maths/tables.c)
set(assets assets/shapes.mtl assets/shapes.obj)
list(TRANSFORM sources PREPEND ${root}/)
list(TRANSFORM assets PREPEND ${root}/)

if(CMAKE_SCRIPT_MODE_FILE)
  find_program(HOST_CC NAMES cc gcc clang REQUIRED)
  cmake_path(ABSOLUTE_PATH OUT)
  file(MAKE_DIRECTORY ${OUT})
  execute_process(COMMAND ${HOST_CC} -std=c11 -ffp-contract=off -I${root}/include -I${root}/src
    ${sources} -lm -o ${OUT}/make_tables COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ${OUT}/make_tables ${assets}
    WORKING_DIRECTORY ${OUT} COMMAND_ERROR_IS_FATAL ANY)
  return()
endif()

set(own_compiler "")
if(NOT CMAKE_CROSSCOMPILING)
  set(own_compiler ${CMAKE_C_COMPILER})
endif()
find_program(LANDER_HOST_CC NAMES cc gcc clang ${own_compiler} NO_CMAKE_FIND_ROOT_PATH REQUIRED
  DOC "A C compiler for the build machine")

set(tables angle_tables.c builtin_shapes.c crc_table.c)
list(TRANSFORM tables PREPEND ${PROJECT_BINARY_DIR}/generated/)
add_custom_command(OUTPUT ${tables}
  COMMAND ${CMAKE_COMMAND} -D OUT=${PROJECT_BINARY_DIR}/generated -D HOST_CC=${LANDER_HOST_CC}
    -P ${CMAKE_CURRENT_LIST_FILE}
  DEPENDS ${sources} ${assets} ${CMAKE_CURRENT_LIST_FILE}
  COMMENT "Making the tables" VERBATIM)
target_sources(lander_core PRIVATE ${tables})
