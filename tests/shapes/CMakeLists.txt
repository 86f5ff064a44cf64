foreach(name mesh pack)
  lander_test(shapes_${name} ${name}_test.c)
  target_link_libraries(test_shapes_${name} PRIVATE lander_common)
endforeach()
