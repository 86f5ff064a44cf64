lander_test(formats_replay replay_test.c)
