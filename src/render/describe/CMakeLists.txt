target_sources(lander_core PRIVATE
  course.c describe.c effects.c plan.c
  modern/hazards.c modern/impact.c modern/look.c modern/models.c modern/ruins.c
  invasion/battle.c invasion/bosses.c invasion/craft.c invasion/invaders.c invasion/legend.c invasion/look.c invasion/models.c
  invasion/sight.c invasion/soil.c)
