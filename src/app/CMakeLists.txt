target_sources(lander_app PRIVATE
  advance.c app.c archive.c draw.c events.c flow.c navigation.c notices.c
  scores.c screens.c settings.c snapshot.c snapshot_format.c
  controls/bindings.c controls/controls.c controls/touch.c controls/wording.c
  play/lessons.c play/pace.c play/recorder.c play/session.c play/viewer.c
  ui/chart.c ui/deck.c ui/gauges.c ui/menu.c ui/paint.c ui/strokes.c ui/text.c)
add_subdirectory(pilot)
add_subdirectory(sound)
