foreach(name builtin import mesh opening pack)
  lander_test(shapes_${name} ${name}_test.c shelf.c)
  target_link_libraries(test_shapes_${name} PRIVATE lander_common)
endforeach()

find_program(PYTHON python3)
if(TARGET lander_readers AND PYTHON)
  set(models ${CMAKE_CURRENT_BINARY_DIR}/models)
  add_custom_command(OUTPUT ${models}/cases.tsv DEPENDS make_models.py paint.jpg
    COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/make_models.py ${models})
  lander_test(shapes_readers readers_test.c ${models}/cases.tsv)
  target_compile_definitions(test_shapes_readers PRIVATE MODELS="${models}")
  target_link_libraries(test_shapes_readers PRIVATE lander_readers)
endif()
