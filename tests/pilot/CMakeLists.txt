foreach(name assist clumsy full landing missions warnings)
  lander_test(pilot_${name} ${name}.c rig.c)
endforeach()
lander_measuring(pilot_clumsy pilot_missions)
