#include "modes/invasion/villages.h"

#include "modes/invasion/blight.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/report.h"
#include "modes/invasion/sparks.h"
#include "modes/invasion/tuning.h"
#include "world/particle.h"

enum { RUIN_BURST = 6, WATCH_PERIOD = 16 };

vec3 villages_pick(invasion *game) {
    int32_t first = random_below(&game->random, game->village_count);
    for (int i = 0; i < game->village_count; i++) {
        const village *each = &game->villages[(first + i) % game->village_count];
        if (each->houses > 0)
            return each->position;
    }
    return island_site(game, &game->random, ISLAND_MIDDLE, game->land.island_radius);
}

static int32_t nearest_village(const invasion *game, vec3 place) {
    int32_t nearest = 0;
    for (int i = 1; i < game->village_count; i++)
        if (is_near(place, game->villages[i].position,
                    vec_length(vec_sub(place, game->villages[nearest].position))))
            nearest = i;
    return nearest;
}

void villages_ruin(invasion *game, vec3 place) {
    uint8_t *code = &game->map[scenery_cell(place.x, place.z)];
    if (!is_building(*code))
        return;
    *code += SCENERY_RUINED;
    place = ground_below(&game->land, place);
    emit_burst(SHOW_POOL(game), place, RUIN_BURST);
    int32_t index = nearest_village(game, place);
    village *stricken = &game->villages[index];
    report_place(game, REPORT_HOUSE_RUINED, place, index);
    if (stricken->houses > 0 && --stricken->houses == 0) {
        stricken->is_threatened = false;
        count_up(&game->statistics.villages_lost, 1);
        report_place(game, REPORT_VILLAGE_LOST, stricken->position, index);
    }
}

bool villages_fell_tree(invasion *game, vec3 place) {
    uint8_t *code = &game->map[scenery_cell(place.x, place.z)];
    if (!scenery_is_standing(*code) || is_building(*code))
        return false;
    *code += SCENERY_RUINED;
    emit_burst(SHOW_POOL(game), place, SMALL_BURST);
    report_event(game, LANDER_EVENT_DESTROYED, place);
    return true;
}

static bool is_threatened(const invasion *game, vec3 place) {
    fixed margin = tuning_of(game)->blight.village_margin;
    FOR_EACH_ENEMY (const enemy, foe, game) {
        bool is_sowing = foe->kind == ENEMY_SOWER && foe->task == TASK_WORK;
        if ((is_sowing || foe->kind == ENEMY_BOMB) &&
            is_over(place, foe->body.position, 2 * margin))
            return true;
        if (foe->kind == ENEMY_BOMBER && is_over(place, foe->goal, margin) &&
            is_over(place, foe->body.position, 6 * margin))
            return true;
    }
    return blight_is_near(game, place, margin);
}

// Each has its own tick in the period.
void villages_watch(invasion *game) {
    int32_t index = (int32_t)(game->clock % WATCH_PERIOD);
    if (index >= game->village_count)
        return;
    village *watched = &game->villages[index];
    bool was_threatened = watched->is_threatened;
    watched->is_threatened = watched->houses > 0 && is_threatened(game, watched->position);
    if (watched->is_threatened && !was_threatened)
        report_place(game, REPORT_VILLAGE_THREATENED, watched->position, index);
}
