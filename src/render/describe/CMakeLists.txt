target_sources(lander_core PRIVATE
  course.c damage.c describe.c fire.c flame.c moment.c particles.c pieces.c rock.c signs.c veil.c)
add_subdirectory(invasion)
