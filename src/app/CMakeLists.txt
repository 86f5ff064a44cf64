add_library(lander_app STATIC
  advance.c app.c archive.c buffer.c draw.c events.c flow.c navigation.c notices.c picture.c
  scores.c screens.c settings.c snapshot.c snapshot_format.c tape.c
  controls/bindings.c controls/controls.c controls/touch.c controls/wording.c
  play/lessons.c play/pace.c play/recorder.c play/session.c play/timeline.c play/viewer.c
  ui/chart.c ui/deck.c ui/gauges.c ui/menu.c ui/paint.c ui/strokes.c ui/text.c)
target_link_libraries(lander_app PUBLIC lander_core PRIVATE lander_strict)
add_subdirectory(pilot)
add_subdirectory(sound)
