foreach(name courses daily format judge)
  lander_test(challenge_${name} ${name}.c)
endforeach()
