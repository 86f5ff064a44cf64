foreach(name builtin import mesh opening pack)
  lander_test(shapes_${name} ${name}_test.c shelf.c)
  target_link_libraries(test_shapes_${name} PRIVATE lander_common)
endforeach()
