#include "modes/invasion/show.h"

#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/player.h"
#include "modes/invasion/tuning.h"
#include "modes/invasion/weapons.h"

// What is remembered, and what the camera watches.

enum { LINGER_TICKS = 12, GATE_TICKS = 2 * ONE_SECOND, AFAR = 32 * TILE, IDLING = TILE / 8 };

static const uint8_t BLAST_OF[REPORT_KINDS] = {
    [REPORT_MISSILE_BURST] = BLAST_MISSILE, [REPORT_BOMB_BURST] = BLAST_BOMB,
    [REPORT_DEFLECTED] = BLAST_DEFLECTION,  [REPORT_CURE] = BLAST_CURE,
    [REPORT_DROP_TAKEN] = BLAST_SUPPLY,     [REPORT_SERVICE] = BLAST_SUPPLY,
    [REPORT_HOUSE_RUINED] = BLAST_KILL,     [REPORT_FIREWORK] = BLAST_FIREWORK,
};

void invasion_remember(const invasion *game, recent_events *recent, aftermath *damage) {
    _Static_assert((int)REPORT_KINDS <= RECENT_REPORTS, "each kind has a place");
    for (uint32_t i = 0; i < game->report_count; i++) {
        const invasion_report *report = &game->reports[i];
        recent->reports[report->kind] = (last_report){game->clock, report->value};
        if (report->kind == REPORT_HURT && game->phase == LANDER_PHASE_CRASH)
            recent->last_crash = (crash_kind)(CRASH_NO_SHIELD + report->who);
        // Cures come in every tick, and would crowd all else out of the ring.
        blast_kind kind = BLAST_OF[report->kind];
        bool is_shown = kind != BLAST_NONE && (kind != BLAST_CURE || game->clock % 2 == 0);
        if (is_shown && game->phase != LANDER_PHASE_OVER)
            aftermath_add(damage, (blast){kind, game->clock, report->position});
    }
}

// The lock or, for a moment, a kill that is in the picture.
static const lander_ship *target_of(const invasion *game, angle ahead) {
    const defender *player = &game->player;
    if (player->lock != NOBODY)
        return &game->enemies[player->lock].body;
    for (const enemy_wreck *each = game->wrecks; each < game->wrecks + MAX_WRECKS; each++) {
        if (each->kind == ENEMY_NONE || each->age >= LINGER_TICKS)
            continue;
        angle bearing = heading_of(vec_sub(each->body.position, player->ship.position));
        if (angle_between(bearing, ahead) < QUARTER_TURN / 2)
            return &each->body;
    }
    return NULL;
}

// A fight leaves the ship drifting sideways or backwards. If the camera came round to a drift that
// the engine is undoing, the stick would come round with it, and the player would fly off that way.
static bool is_undoing_drift(const lander_ship *ship, angle ahead) {
    angle drift = heading_of(ship->velocity);
    uint32_t against = angle_between(ship->heading, drift);
    return angle_between(ship->heading, ahead) < QUARTER_TURN &&
           (against > QUARTER_TURN || against > angle_between(ahead, drift));
}

vec3 invasion_focus(const invasion *game, angle ahead) {
    const lander_ship *ship = &game->player.ship;
    if (game->phase != LANDER_PHASE_FLY)
        return (vec3){0};
    // A ship under way would be steered through the middle one.
    if (game->stage == STAGE_GATES && game->stage_ticks < GATE_TICKS &&
        is_shorter(vec_level(ship->velocity), IDLING))
        return vec_sub(game->gates[GAIN_GATES / 2].position, ship->position);
    const lander_ship *target = game->player.reload > 0 ? target_of(game, ahead) : NULL;
    if (target)
        return vec_sub(target->position, ship->position);
    return is_undoing_drift(ship, ahead) ? vec_heading(ahead, AFAR) : (vec3){0};
}

// What a newcomer should be told now.

enum { ENOUGH_CURED = 120, WORRYING_PERIL = 40, CROWD = 3 };
enum { TOO_HIGH = 17 * TILE / 2 }; // for most sparks to reach the ground, and for a gate

static bool is_mobbed(const invasion *game) {
    int32_t near = 0;
    FOR_EACH_ENEMY (const enemy, foe, game)
        near += foe->task == TASK_CHASE && is_near(foe->body.position, game->player.ship.position,
                                                   tuning_of(game)->blast.radius);
    return near >= CROWD;
}

static bool is_too_high(const invasion *game) {
    vec3 ship = game->player.ship.position;
    if (wrap_sub(ground_below(&game->land, ship).y, ship.y) <= TOO_HIGH)
        return false;
    if (game->stage == STAGE_GATES)
        return true;
    return game->player.lock == NOBODY && enemies_count(game, ENEMY_BOMBER) == 0 &&
           blight_is_near(game, ship, 3 * TILE);
}

static invasion_hint first_steps(const invasion *game) {
    if (player_is_parked(game))
        return HINT_TAKE_OFF;
    return game->player.in_reach ? HINT_SHOOT : HINT_APPROACH;
}

invasion_hint invasion_hint_of(const invasion *game) {
    const defender *player = &game->player;
    const invasion_statistics *done = &game->statistics;
    if (game->phase != LANDER_PHASE_FLY)
        return HINT_NONE;
    if (is_too_high(game))
        return HINT_SINK;
    if (game->stage != STAGE_BATTLE || invasion_island(game) > 0)
        return HINT_NONE;
    if (done->landings == 0 && (player->shield <= 1 || player->fuel < LANDER_FULL_TANK / 3))
        return HINT_PAD;
    if (done->kills[ENEMY_SOWER] == 0)
        return first_steps(game);
    if (done->blasts == 0 && player->blasts > 0 && is_mobbed(game))
        return HINT_BLAST;
    if (done->kills[ENEMY_BOMBER] == 0 && weapons_lock_is_too_high(game))
        return HINT_CLIMB;
    bool needs_telling = done->tiles_cured < ENOUGH_CURED || blight_peril(game) >= WORRYING_PERIL;
    if (needs_telling && game->blighted_tiles > 0 && player->lock == NOBODY)
        return HINT_CURE;
    bool could_launch = player->lock != NOBODY && player->missiles > 0 && !player_is_parked(game);
    return done->missiles == 0 && could_launch ? HINT_MISSILE : HINT_NONE;
}
