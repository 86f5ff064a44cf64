#include "modes/invasion/boulders.h"

#include "modes/invasion/bosses.h"
#include "modes/invasion/cargo.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/report.h"
#include "modes/invasion/rewards.h"

enum {
    RETURN_STEPS = 3 * STEPS_A_SECOND, // until one that has burst can be hooked again
    LODESTONE_RANGE = 18 * TILE,
    DAZED_TICKS = 8,
};

// Only one that was thrown can crack a boss.
static void burst(invasion *game, cargo_item *item) {
    const invasion_tuning *tuning = tuning_of(game);
    vec3 place = item->load.position;
    fixed radius = tuning->cargo.burst * (1 + has_gain(game, GAIN_SHRAPNEL));
    bool was_thrown = item->load.state == LOAD_IS_LOOSE;
    item->load = (slung_load){LOAD_BOULDER, LOAD_WAITS, item->home, .age = RETURN_STEPS};
    report_place(game, REPORT_BOULDER_BURST, place, radius / TILE);
    score_burn(game, place, radius, false);
    FOR_EACH_ENEMY (enemy, foe, game) {
        fixed size = traits_of(game, foe->kind)->radius;
        if (was_thrown && boss_is_open(game, foe, ACT_DIG_IN)) {
            if (is_near(place, foe->body.position, size + radius / 2))
                boss_wound(game, foe, place);
        } else if (is_near(place, foe->body.position, size + radius)) {
            enemy_hurt(game, foe, tuning->cargo.damage, true);
        }
    }
}

static enemy *enemy_struck(invasion *game, const slung_load *boulder, fixed reach) {
    if (is_shorter(boulder->velocity, tuning_of(game)->cargo.striking_speed))
        return NULL;
    FOR_EACH_ENEMY (enemy, foe, game)
        if (foe->dazed == 0 && passes_within(vec_sub(foe->body.position, boulder->position),
                                             vec_sub(boulder->velocity, foe->body.velocity),
                                             traits_of(game, foe->kind)->radius + reach))
            return foe;
    return NULL;
}

// On the line, armour only turns it aside.
static void strike_from_line(invasion *game, cargo_item *item) {
    bool is_iron = has_gain(game, GAIN_BALL);
    enemy *foe =
        enemy_struck(game, &item->load, is_iron ? tuning_of(game)->gains.ball_reach + TILE : TILE);
    if (foe && (is_iron || enemy_is_armoured(game, foe))) {
        foe->dazed = DAZED_TICKS;
        enemy_hurt(game, foe, tuning_of(game)->cargo.damage, true);
    } else if (foe) {
        burst(game, item);
    }
}

// The nearest that it is flying towards, so that it never turns back from where it was thrown.
static const enemy *enemy_ahead(const invasion *game, const slung_load *boulder) {
    const enemy *nearest = NULL;
    fixed least = LODESTONE_RANGE;
    FOR_EACH_ENEMY (const enemy, foe, game) {
        vec3 way = vec_sub(foe->body.position, boulder->position);
        if (is_shorter(way, least) && coarse_dot(way, vec_level(boulder->velocity)) >= 0 &&
            !enemy_is_armoured(game, foe)) {
            nearest = foe;
            least = vec_length(way);
        }
    }
    return nearest;
}

static void steer_boulder(invasion *game, slung_load *boulder) {
    const enemy *prey = enemy_ahead(game, boulder);
    const enemy *boss = boss_of(game);
    if (boss && boss_is_open(game, boss, ACT_DIG_IN) &&
        is_near(boulder->position, boss->body.position, LODESTONE_RANGE))
        prey = boss;
    if (!prey)
        return;
    vec3 wanted = vec_resize(vec_sub(prey->body.position, boulder->position), 3 * TILE / 2);
    boulder->velocity =
        vec_add(boulder->velocity, vec_limit(vec_sub(wanted, boulder->velocity),
                                             tuning_of(game)->gains.lodestone_pull));
}

static void fly_boulder(invasion *game, cargo_item *item) {
    slung_load *boulder = &item->load;
    surroundings around;
    land_look_round(&around, game, boulder->position, LOAD_REACH);
    if (has_gain(game, GAIN_LODESTONE))
        steer_boulder(game, boulder);
    bool has_met = false;
    for (int step = 0; step < TICK_STEPS && !has_met; step++)
        has_met = load_step(boulder, NULL, &around).is_made;
    if (has_met || boulder->age > LONGEST_FLIGHT || enemy_struck(game, boulder, TILE))
        burst(game, item);
}

void boulders_tick(invasion *game) {
    FOR_EACH_CARGO (cargo_item, item, game) {
        if (item->load.kind != LOAD_BOULDER)
            continue;
        if (item->load.state == LOAD_HANGS)
            strike_from_line(game, item);
        else if (item->load.state == LOAD_IS_LOOSE)
            fly_boulder(game, item);
        else
            item->load.age = max32(item->load.age - TICK_STEPS, 0);
    }
}
