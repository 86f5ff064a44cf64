target_sources(lander_app PRIVATE
  activities.c bookmark.c demo.c errand.c lessons.c pace.c play.c session.c watch.c)
