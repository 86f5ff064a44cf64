foreach(part effects flights steering)
  lander_test(camera_${part} ${part}_test.c ../pilot/rig.c)
  target_link_libraries(test_camera_${part} PRIVATE lander_common)
endforeach()
