target_sources(lander_app PRIVATE
  advice.c bulletins.c course_gauges.c gauges.c goal.c guides.c markers.c meters.c minimap.c
  replay_bar.c route.c sight.c stick.c widgets.c)
add_subdirectory(invasion)
