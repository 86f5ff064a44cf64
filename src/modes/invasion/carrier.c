#include "modes/invasion/carrier.h"

#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/report.h"
#include "modes/invasion/sparks.h"
#include "modes/invasion/steering.h"
#include "modes/invasion/tuning.h"

enum { SPIN = QUARTER_TURN / 90, DEATH_THROE = 4, THROE_BURST = 5, FALL_SPEED = TILE / 10 };

static vec3 pod_place(const invasion *game, const enemy *carrier, int32_t rank) {
    angle around = carrier->body.heading + turn_share(rank, island_plan_of(game)->pods);
    return vec_add(carrier->body.position, vec_heading(around, tuning_of(game)->raids.pod_reach));
}

void carrier_fit_pods(invasion *game, enemy *carrier) {
    carrier->hull = carrier->full_hull *= island_plan_of(game)->pods;
    for (int32_t rank = 0; rank < island_plan_of(game)->pods; rank++) {
        enemy *pod = enemy_add(game, ENEMY_POD, pod_place(game, carrier, rank));
        pod->leader = enemy_slot(game, carrier);
        pod->rank = rank;
    }
}

// Its two kinds come by turns.
static void launch(invasion *game, enemy *carrier) {
    const invasion_tuning *tuning = tuning_of(game);
    if (enemies_raiding(game) >= island_plan_of(game)->most_raiders)
        return;
    carrier->rank = carrier->rank == 0 ? 2 : 0; // an odd rank would turn its orbit round
    enemy_kind kind = island_plan_of(game)->brood[carrier->rank / 2];
    int32_t count = kind == ENEMY_SWARM ? tuning->raids.flock : 1;
    vec3 hatch = vec_raise(carrier->body.position, tuning->enemies[ENEMY_CARRIER].radius);
    for (int32_t rank = 0; rank < count; rank++) {
        enemy *child = enemy_add(game, kind, hatch);
        if (!child)
            return;
        child->rank = rank;
        child->body.velocity = vec_raise(vec_heading(turn_share(rank, count), TILE / 4), TILE / 8);
        child->goal = island_site(game, &game->random, ISLAND_MIDDLE, game->land.island_radius);
        child->reload = 2 * ONE_SECOND;
    }
    report_add(game, (invasion_report){REPORT_LAUNCH, hatch, kind, count});
}

// It goes down in flames, and takes the whole raid with it, one after another.
static void fall(invasion *game, enemy *carrier) {
    vec3 drift = vec_level(carrier->body.velocity);
    move_gliding(game, carrier, vec_raise(drift, -FALL_SPEED));
    carrier->body.pitch += SPIN / 2;
    bool is_down = carrier->task_ticks >= tuning_of(game)->raids.fall_ticks;
    if (!is_down && carrier->task_ticks % DEATH_THROE != 0)
        return;
    vec3 breach = random_offset(&game->random, tuning_of(game)->raids.pod_reach);
    sparks_burst(game, vec_add(carrier->body.position, breach), drift, THROE_BURST);
    FOR_EACH_ENEMY (enemy, foe, game) {
        if (foe == carrier)
            continue;
        enemy_kill(game, foe);
        if (!is_down)
            return;
    }
    if (is_down)
        enemy_kill(game, carrier);
}

static void lower_shield(invasion *game, enemy *carrier) {
    bool has_pods = enemies_count(game, ENEMY_POD) > 0;
    enemy_begin(carrier, has_pods ? TASK_TRAVEL : TASK_WORK);
    if (!has_pods)
        report_enemy(game, REPORT_CORE_OPEN, carrier, 0);
}

static void cruise(const invasion *game, enemy *carrier) {
    const enemy_traits *traits = traits_of(game, ENEMY_CARRIER);
    bool is_inbound = !is_over(carrier->body.position, ISLAND_MIDDLE, game->land.island_radius);
    vec3 next = steer_orbit(carrier, ISLAND_MIDDLE, tuning_of(game)->raids.carrier_orbit);
    angle heading = carrier->body.heading;
    move_gliding(game, carrier,
                 steer_over_ground(game, carrier, next, traits->speed * (is_inbound ? 2 : 1),
                                   traits->height));
    carrier->body.heading = heading + SPIN;
}

void steer_carrier(invasion *game, enemy *carrier) {
    if (carrier->task == TASK_FALL) {
        fall(game, carrier);
        return;
    }
    cruise(game, carrier);
    shed_spores(game, carrier);
    bool is_shielded = carrier->task == TASK_SHIELD;
    if (carrier->age % traits_of(game, ENEMY_CARRIER)->work == 0 ||
        (is_shielded && carrier->task_ticks == ONE_SECOND))
        launch(game, carrier);
    if (is_shielded && carrier->task_ticks >= tuning_of(game)->raids.shield_ticks)
        lower_shield(game, carrier);
    if (carrier->task == TASK_WORK)
        attack_with_bolts(game, carrier);
}

void steer_pod(invasion *game, enemy *pod) {
    if (pod->leader == NOBODY) {
        enemy_kill(game, pod);
        return;
    }
    const enemy *carrier = &game->enemies[pod->leader];
    vec3 place = pod_place(game, carrier, pod->rank);
    pod->body.velocity = vec_limit(vec_sub(place, pod->body.position), TILE);
    pod->body.position = place;
    pod->body.heading = heading_of(vec_sub(place, carrier->body.position));
    attack_with_bolts(game, pod);
}
