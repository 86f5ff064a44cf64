lander_test(sound mixer.c ../pilot/rig.c)
lander_test(sound_scores scores.c)
lander_test(sound_music music.c rig.c)
lander_test(sound_speed speed.c rig.c)
