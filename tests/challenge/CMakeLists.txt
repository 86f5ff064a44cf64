foreach(name courses daily format judge runs)
  lander_test(challenge_${name} ${name}.c)
endforeach()
target_link_libraries(test_challenge_runs PRIVATE lander_common)
