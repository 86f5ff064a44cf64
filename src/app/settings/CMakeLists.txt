target_sources(lander_app PRIVATE actions.c bindings.c control.c settings.c settings_text.c)
