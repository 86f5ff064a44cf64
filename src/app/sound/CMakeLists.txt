target_sources(lander_app PRIVATE battle.c engine.c mixer.c sounds.c voice.c)
