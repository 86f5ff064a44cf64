#include "pilot/defence.h"

#include "modes/invasion/blight.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/tuning.h"
#include "pilot/levels.h"
#include "pilot/quarry.h"
#include "pilot/tactics.h"
#include "pilot/warnings.h"

const defence_skill DEFENCE_NOVICE = {
    .reaction = 6, .wobble = 45 * DEGREE, .lapses = 20, .cures = true, .launches = true};
const defence_skill DEFENCE_EXPERT = {.reaction = 3,
                                      .wobble = 3 * DEGREE,
                                      .is_shrewd = true,
                                      .dodges = true,
                                      .cures = true,
                                      .launches = true};

enum { GLANCE_TICKS = 12, WEAVE_TICKS = 9, GAUGE_TICKS = 5 * ONE_SECOND };
static const float CURING_PUSH = 0.75F, CLOSE_RANGE = 9, HIGH_ENOUGH = 3.6F;

static int32_t roll(defence_pilot *pilot, uint32_t sides) {
    pilot->dice = (int32_t)((uint32_t)pilot->dice * 1664525 + 1013904223);
    return (int32_t)(((uint32_t)pilot->dice >> 8) % sides);
}

static intent head_for(const flight *ship, vec3 place, float push) {
    return intent_towards(flat_bearing(flat_between(ship->status->ship.position, place)), push);
}

static bool needs_pad(const defence_skill *skill, const simulation_status *status) {
    const invasion *game = status->invasion;
    const defender *player = &game->player;
    bool is_lull = game->stage == STAGE_TALLY && game->wave % ISLAND_WAVES != 0;
    bool is_worn = player->shield < full_shield(game) - 1 || player->fuel < LANDER_FULL_TANK / 2 ||
                   (skill->launches && player->missiles == 0);
    bool is_quiet = tactics_count_attackers(game, 30) == 0 && full_shield(game) > 2;
    if (skill->is_shrewd && is_lull && is_worn)
        return true;
    return game->stage == STAGE_BATTLE &&
           (warning_low_fuel(status) || player->shield <= (skill->is_shrewd && is_quiet));
}

static bool is_ready(const defence_skill *skill, const invasion *game) {
    const defender *player = &game->player;
    int32_t slack = tactics_count_attackers(game, 20) > 0;
    return game->stage != STAGE_ARRIVAL && player->fuel > LANDER_FULL_TANK * 9 / 10 &&
           player->shield + slack >= full_shield(game) &&
           (!skill->is_shrewd || player->missiles == full_rack(game));
}

// The more of the island is lost, the further off an enemy must be before curing comes first.
static bool had_better_cure(const defence_skill *skill, const flight *ship, const enemy *prey) {
    const invasion *game = ship->status->invasion;
    if (!skill->cures || game->blighted_tiles == 0)
        return false;
    if (!prey)
        return true;
    float lost = (float)blight_peril(game) / 100;
    float distance = flat_length(flat_between(ship->status->ship.position, prey->body.position));
    if (!skill->is_shrewd)
        return lost > 0.8F && distance > CLOSE_RANGE;
    bool is_last =
        enemies_raiding(game) == 1 && (prey->kind == ENEMY_SOWER || prey->kind == ENEMY_SPIRE);
    return tactics_count_attackers(game, 14) == 0 &&
           (lost > 0.7F || (is_last && lost > 0.1F) || (distance > 50 - 40 * lost) ||
            (prey->kind == ENEMY_SPIRE && distance > 12));
}

static intent cure(defence_pilot *pilot, const flight *ship) {
    const invasion *game = ship->status->invasion;
    int32_t cell = wrap_sub(pilot->patch, 1);
    if (!within(cell, FIELD_CELLS) || !is_blighted(game->field[cell]) ||
        pilot->ticks % GLANCE_TICKS == 0)
        cell = tactics_patch(ship);
    pilot->patch = cell + 1;
    flat way = flat_between(ship->status->ship.position, field_place(cell));
    intent wish = intent_towards(flat_bearing(way), flat_length(way) > 15 ? 1 : CURING_PUSH);
    wish.buttons = ship->height > HIGH_ENOUGH ? INTENT_HOVER : 0;
    return wish;
}

// Close in, the shrewd let go of the stick, and the assist keeps the nose on the lock.
static intent attack(const defence_skill *skill, const flight *ship, const enemy *prey) {
    flat way = flat_between(ship->status->ship.position, prey->body.position);
    if (skill->is_shrewd && prey == quarry_of(ship->status) && flat_length(way) < CLOSE_RANGE &&
        ship->status->invasion->player.in_reach)
        return (intent){0};
    return intent_towards(flat_bearing(way), 1);
}

static intent take_gate(const flight *ship) {
    vec3 gate = tactics_gate(ship->status->invasion);
    flat way = flat_between(ship->status->ship.position, gate);
    intent wish = head_for(ship, gate, clamp(flat_length(way) / 16, 0.3F, CURING_PUSH));
    wish.buttons = ship->height > HIGH_ENOUGH ? INTENT_HOVER : 0;
    return wish;
}

static intent manoeuvre(defence_pilot *pilot, const defence_skill *skill, const flight *ship) {
    const simulation_status *status = ship->status;
    const invasion *game = status->invasion;
    if (status->is_parked) {
        pilot->returning = false;
        return (intent){.buttons = is_ready(skill, game) ? INTENT_THRUST : 0};
    }
    if (game->stage == STAGE_GATES)
        return take_gate(ship);
    bool reads_gauges = skill->is_shrewd || roll(pilot, GAUGE_TICKS) == 0;
    pilot->returning = pilot->returning || (reads_gauges && needs_pad(skill, status));
    if (pilot->returning)
        return (intent){.buttons = INTENT_LAND};
    const enemy *prey = tactics_prey(game, skill->is_shrewd);
    if (had_better_cure(skill, ship, prey))
        return cure(pilot, ship);
    return prey ? attack(skill, ship, prey) : (intent){0};
}

// Bolts are aimed at the ship's height, so the quickest dodge is up, or down from a height.
static uint8_t weave(defence_pilot *pilot, const flight *ship) {
    pilot->weave = clamp32(pilot->weave, -WEAVE_TICKS, WEAVE_TICKS);
    pilot->weave -= (pilot->weave > 0) - (pilot->weave < 0);
    if (pilot->weave == 0 && tactics_is_under_fire(ship->status->invasion))
        pilot->weave = ship->height > 5.5F ? -WEAVE_TICKS : WEAVE_TICKS;
    if (pilot->weave == 0)
        return 0;
    return pilot->weave > 0 ? INTENT_THRUST : INTENT_HOVER;
}

static uint8_t weapons(defence_pilot *pilot, const defence_skill *skill, const invasion *game) {
    const defender *player = &game->player;
    bool launches = skill->is_shrewd ? tactics_favour_missile(game) && pilot->ticks % 6 == 0
                                     : player->lock != NOBODY && roll(pilot, 90) == 0;
    int crowd = tactics_count_attackers(game, 12);
    bool blasts = skill->is_shrewd ? crowd >= 3 + player->shield && pilot->ticks % 12 == 0
                                   : crowd >= 3 && roll(pilot, 90) == 0;
    return (uint8_t)((player->lock != NOBODY ? INTENT_FIRE : 0) |
                     (skill->launches && launches && player->missiles > 0 ? INTENT_MISSILE : 0) |
                     (blasts && player->blasts > 0 ? INTENT_BLAST : 0));
}

static intent decide(defence_pilot *pilot, const defence_skill *skill, const flight *ship) {
    intent wish = manoeuvre(pilot, skill, ship);
    if (pilot->ticks % GLANCE_TICKS == 0) {
        pilot->stray = roll(pilot, 2001) - 1000;
        pilot->is_lost = roll(pilot, 100) < skill->lapses;
    }
    if (pilot->is_lost)
        return (intent){0};
    float stray = skill->wobble * (float)clamp32(pilot->stray, -1000, 1000) / 1000;
    intent pushed = intent_towards(flat_bearing((flat){wish.x, wish.y}) + stray, intent_push(wish));
    bool is_free = !pilot->returning && !ship->status->is_parked;
    uint8_t dodge = skill->dodges && is_free ? weave(pilot, ship) : 0;
    pushed.buttons = (dodge ? dodge : wish.buttons) | weapons(pilot, skill, ship->status->invasion);
    return pushed;
}

intent defence_fly(defence_pilot *pilot, const defence_skill *skill,
                   const simulation_status *status) {
    flight ship = flight_of(status);
    pilot->ticks = wrap_add(pilot->ticks, 1);
    pilot->returning = pilot->returning && status->phase == LANDER_PHASE_FLY;
    intent wish = decide(pilot, skill, &ship);
    uint32_t now = (uint32_t)pilot->ticks % SLOWEST_REACTION;
    uint32_t later = (now + (uint32_t)skill->reaction) % SLOWEST_REACTION;
    pilot->decided[later].x = wish.x;
    pilot->decided[later].y = wish.y;
    pilot->decided[later].buttons = wish.buttons;
    return (intent){(int16_t)pilot->decided[now].x, (int16_t)pilot->decided[now].y,
                    (uint8_t)pilot->decided[now].buttons};
}
