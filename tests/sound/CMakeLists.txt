lander_test(sound mixer.c ../pilot/rig.c)
