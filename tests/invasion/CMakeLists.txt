foreach(part enemies weapons campaign assists state)
  lander_test(invasion_${part} ${part}.c rig.c)
endforeach()
