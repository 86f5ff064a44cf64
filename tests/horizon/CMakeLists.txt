foreach(part blocks detail kernels meshes motion scaling sight turning)
  lander_test(horizon_${part} ${part}.c rig.c)
  target_link_libraries(test_horizon_${part} PRIVATE lander_common)
endforeach()

if(TARGET lander-bench)
  add_test(NAME bench COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/bench $<TARGET_FILE:lander-bench>)
endif()
