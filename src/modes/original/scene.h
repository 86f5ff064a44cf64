// Writing a tick's scene.
#ifndef LANDER_MODES_ORIGINAL_SCENE_H
#define LANDER_MODES_ORIGINAL_SCENE_H

#include <lander/game.h>

static inline void scene_show(lander_scene *scene, lander_scene_item item) {
    scene->items[scene->item_count++] = item;
}

// The last place is saved for a crash.
static inline void scene_report(lander_scene *scene, lander_event_kind kind, lander_vec3 where) {
    uint32_t room = kind == LANDER_EVENT_CRASH ? LANDER_MAX_EVENTS : LANDER_MAX_EVENTS - 1;
    if (scene->event_count < room)
        scene->events[scene->event_count++] = (lander_event){kind, where};
}

static inline bool scene_reported(const lander_scene *scene, lander_event_kind kind) {
    for (uint32_t i = 0; i < scene->event_count; i++)
        if (scene->events[i].kind == kind)
            return true;
    return false;
}

#endif
