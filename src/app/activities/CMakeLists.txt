target_sources(lander_app PRIVATE
  activities.c bookmark.c demo.c errand.c caption.c courses.c logbook.c rival.c pace.c play.c session.c watch.c)
