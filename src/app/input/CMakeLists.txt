target_sources(lander_app PRIVATE controls.c input.c navigation.c pointer.c touch.c wording.c)
