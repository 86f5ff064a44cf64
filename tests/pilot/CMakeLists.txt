foreach(name assist clumsy full missions warnings)
  lander_test(pilot_${name} ${name}.c rig.c)
endforeach()
