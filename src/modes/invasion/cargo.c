#include "modes/invasion/cargo.h"

#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/report.h"
#include "modes/invasion/rewards.h"
#include "modes/invasion/tuning.h"

enum {
    HUDDLE = 6 * TILE / 5,            // the radius of a group of villagers
    FLOATING = 3 * TILE / ONE_SECOND, // the speed of one who falls

    CALLING = 10 * TILE, // within this of a villager, the winch leaves boulders alone

    MOST_REPAIRS = 9,
};

const cargo_item *cargo_on_line(const invasion *game, const defender *player, load_kind kind) {
    FOR_EACH_CARGO (const cargo_item, item, game)
        if (item->load.kind == kind && cargo_hangs_from(game, item, player))
            return item;
    return NULL;
}

// A boulder's age is how long it has still to wait.
static bool is_ready(const cargo_item *item) {
    return item->load.state == LOAD_WAITS && item->load.age == 0;
}

const cargo_item *cargo_nearest(const invasion *game, vec3 place, load_kind kind) {
    const cargo_item *nearest = NULL;
    int64_t least = INT64_MAX;
    FOR_EACH_CARGO (const cargo_item, item, game) {
        vec3 way = vec_sub(item->load.position, place);
        if (item->load.kind == kind && is_ready(item) && coarse_dot(way, way) < least) {
            least = coarse_dot(way, way);
            nearest = item;
        }
    }
    return nearest;
}

ship_burden cargo_burden(const invasion *game, const defender *player) {
    const cargo_item *boulder = cargo_on_line(game, player, LOAD_BOULDER);
    return boulder ? load_burden(&boulder->load) : (ship_burden){0};
}

static void put_out(invasion *game, load_kind kind, load_phase state, vec3 place) {
    for (cargo_item *item = game->cargo; item < game->cargo + MAX_CARGO; item++) {
        if (item->load.kind == LOAD_NONE) {
            *item = (cargo_item){{kind, state, .position = place}, place, 0};
            return;
        }
    }
}

static vec3 standing_at(const invasion *game, vec3 place) {
    return vec_raise(crest_below(game, place), LOAD_RADIUS);
}

static vec3 in_huddle(vec3 site, int32_t index, int32_t count) {
    return vec_add(site, vec_heading(turn_share(index, count), HUDDLE));
}

void cargo_strand_villagers(invasion *game, vec3 site, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        put_out(game, LOAD_PERSON, LOAD_WAITS, standing_at(game, in_huddle(site, i, count)));
    report_place(game, REPORT_STRANDED, site, count);
}

void cargo_remove(invasion *game, const cargo_item *item) {
    game->cargo[item - game->cargo] = (cargo_item){0};
}

static bool is_stranded(const cargo_item *item) {
    return item->load.kind == LOAD_PERSON && item->load.state != LOAD_HANGS;
}

int32_t cargo_count_stranded(const invasion *game) {
    int32_t count = 0;
    FOR_EACH_CARGO (const cargo_item, item, game)
        count += is_stranded(item);
    return count;
}

void cargo_dismiss_villagers(invasion *game) {
    FOR_EACH_CARGO (cargo_item, item, game)
        if (is_stranded(item))
            cargo_remove(game, item);
}

void cargo_drop_villager(invasion *game, vec3 place) {
    put_out(game, LOAD_PERSON, LOAD_IS_LOOSE, place);
}

void cargo_lose_villager(invasion *game, vec3 place) {
    count_up(&game->statistics.villagers_lost, 1);
    game->forsaken = min32(game->forsaken + difficulty_of(game)->loss, 100);
    report_place(game, REPORT_VILLAGER_LOST, place, 0);
}

static void change(cargo_item *item, load_phase state) {
    item->load.state = state;
    item->load.age = 0;
}

void cargo_swing(invasion *game, defender *player, const surroundings *around) {
    FOR_EACH_CARGO (cargo_item, item, game) {
        if (!cargo_hangs_from(game, item, player))
            continue;
        load_step(&item->load, &player->ship, around);
        if (item->load.kind == LOAD_PERSON && item->load.age >= CLIMBING_STEPS) {
            cargo_remove(game, item);
            report_ship(game, REPORT_ABOARD, player, ++player->aboard);
        }
    }
}

// It leaves along the nose, whatever its swing, so that it can be aimed by flying.
vec3 cargo_throw(const invasion *game, const defender *player, const slung_load *boulder) {
    fixed speed = max32(level_size(boulder->velocity), level_size(player->ship.velocity));
    vec3 velocity = vec_heading(player->ship.heading, min32(speed + speed / 4, 2 * TILE));
    velocity.y = clamp32(player->ship.velocity.y, -TILE, TILE) - tuning_of(game)->cargo.toss;
    return velocity;
}

vec3 cargo_landing(const invasion *game, const defender *player, const slung_load *boulder) {
    vec3 place = boulder->position;
    vec3 velocity = cargo_throw(game, player, boulder);
    for (int step = 0; step < LONGEST_FLIGHT && place.y <= ground_below(game, place).y; step++) {
        load_fall(&velocity);
        place = vec_add(place, vec_portion(velocity, ENTIRE / TICK_STEPS));
    }
    return ground_below(game, place);
}

// A boulder is a burden, so a ship that merely passes, sets off or turns round does not get one.
static bool means_to_hook(const invasion *game, const defender *player, load_kind kind) {
    const invasion_tuning *tuning = tuning_of(game);
    vec3 travel = vec_level(player->ship.velocity);
    if (kind == LOAD_PERSON)
        return is_shorter(travel, tuning->cargo.hook_speed);
    return is_shorter(travel, tuning->cargo.boulder_speed) && player->craft.lean < ENTIRE / 2 &&
           magnitude(player->craft.turn) < (uint32_t)handling_in(game)->turn_at_speed / 2;
}

static bool can_hook(const invasion *game, const defender *player, const cargo_item *item,
                     bool has_use_for_boulder) {
    vec3 way = vec_sub(item->load.position, player->ship.position);
    return is_ready(item) && way.y > -LOAD_RADIUS &&
           way.y < LINE_LENGTH + 2 * TILE + cargo_burden(game, player).drop / 2 &&
           is_shorter(vec_level(way), tuning_of(game)->cargo.hook_reach) &&
           (item->load.kind == LOAD_PERSON || has_use_for_boulder) &&
           (has_gain(game, GAIN_GRAPNEL) || means_to_hook(game, player, item->load.kind));
}

void cargo_work_winch(invasion *game, defender *player, bool throws, bool has_use_for_boulder) {
    int32_t free_lines = 1 + has_gain(game, GAIN_LINE);
    int32_t berths = tuning_of(game)->cargo.most_aboard - player->aboard;
    FOR_EACH_CARGO (cargo_item, item, game) {
        if (!cargo_hangs_from(game, item, player))
            continue;
        if (throws && item->load.kind == LOAD_BOULDER) {
            item->load.velocity = cargo_throw(game, player, &item->load);
            change(item, LOAD_IS_LOOSE);
            report_ship(game, REPORT_THROW, player, 0);
            return;
        }
        free_lines--;
        berths -= item->load.kind == LOAD_PERSON;
    }
    // A boulder would take the line from the villagers beside it.
    const cargo_item *villager = cargo_nearest(game, player->ship.position, LOAD_PERSON);
    bool is_for_villagers =
        berths > 0 && villager && is_over(villager->load.position, player->ship.position, CALLING);
    FOR_EACH_CARGO (cargo_item, item, game) {
        if (free_lines > 0 && (item->load.kind == LOAD_PERSON) == is_for_villagers &&
            can_hook(game, player, item, has_use_for_boulder)) {
            change(item, LOAD_HANGS);
            item->holder = seat_of(game, player);
            item->load.velocity = vec_shrink(vec_level(player->ship.velocity), 1);
            report_ship(game, REPORT_HOOK, player, 0);
            return;
        }
    }
}

// Each of them brings a missile, gives the pad another repair, and makes up for one who was lost.
void cargo_deliver(invasion *game, defender *player) {
    int32_t points = 0;
    if (player->aboard == 0)
        return;
    for (; player->aboard > 0; player->aboard--) {
        count_up(&game->statistics.rescued, 1);
        game->forsaken = max32(game->forsaken - difficulty_of(game)->loss, 0);
        points += score_deed(game, tuning_of(game)->score.villager);
        game->repairs = min32(game->repairs + 1, MOST_REPAIRS);
        drops_supply(game, player, DROP_MISSILE);
    }
    report_ship(game, REPORT_RESCUE, player, points);
}

void cargo_spill(invasion *game, defender *player) {
    for (; player->aboard > 0; player->aboard--)
        cargo_drop_villager(game, in_huddle(player->ship.position, player->aboard,
                                            tuning_of(game)->cargo.most_aboard));
    FOR_EACH_CARGO (cargo_item, item, game)
        if (cargo_hangs_from(game, item, player))
            change(item, LOAD_IS_LOOSE);
}

static void float_down(const invasion *game, cargo_item *item) {
    vec3 *place = &item->load.position;
    fixed floor = standing_at(game, *place).y;
    place->y = min32(place->y + FLOATING, floor);
    if (place->y == floor)
        change(item, LOAD_WAITS);
}

// Ripe blight takes one who waits on it.
void villagers_tick(invasion *game) {
    FOR_EACH_CARGO (cargo_item, item, game) {
        const slung_load *load = &item->load;
        if (load->kind != LOAD_PERSON)
            continue;
        if (load->state == LOAD_IS_LOOSE) {
            float_down(game, item);
        } else if (load->state == LOAD_WAITS && soil_at(game, load->position) == SOIL_RIPE) {
            cargo_lose_villager(game, load->position);
            cargo_remove(game, item);
        }
    }
}
