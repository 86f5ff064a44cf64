target_sources(lander_app PRIVATE
  assist.c attitude.c autopilot.c flight.c full.c gunsight.c helm.c home.c lift.c rocks.c steady.c
  warnings.c)
