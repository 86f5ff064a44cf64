target_sources(lander_app PRIVATE app.c display.c film.c)
foreach(part activities common hud input pilot screens settings snapshot sound store ui)
  add_subdirectory(${part})
endforeach()
