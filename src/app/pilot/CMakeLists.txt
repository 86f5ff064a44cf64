target_sources(lander_app PRIVATE
  assist.c attitude.c autopilot.c ballistics.c debrief.c flight.c full.c ghost.c gunsight.c helm.c
  home.c lift.c navigator.c racer.c rocks.c steady.c warnings.c)
target_sources(lander_app PRIVATE defence.c dossiers.c quarry.c tactics.c)
