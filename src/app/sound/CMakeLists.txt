target_sources(lander_app PRIVATE engine.c mixer.c sounds.c voice.c)
