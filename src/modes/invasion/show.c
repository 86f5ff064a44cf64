#include "modes/invasion/show.h"

#include "modes/invasion/bosses.h"
#include "modes/invasion/cargo.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/player.h"
#include "modes/invasion/report.h"
#include "modes/invasion/tuning.h"
#include "modes/invasion/weapons.h"

// What is remembered, and what the camera watches.

enum { LINGER_TICKS = 12, GATE_TICKS = 2 * ONE_SECOND, AFAR = 32 * TILE, IDLING = TILE / 8 };

static const uint8_t BLAST_OF[REPORT_KINDS] = {
    [REPORT_MISSILE_BURST] = BLAST_MISSILE, [REPORT_BOMB_BURST] = BLAST_BOMB,
    [REPORT_DEFLECTED] = BLAST_DEFLECTION,  [REPORT_CURE] = BLAST_CURE,
    [REPORT_DROP_TAKEN] = BLAST_SUPPLY,     [REPORT_SERVICE] = BLAST_SUPPLY,
    [REPORT_HOUSE_RUINED] = BLAST_KILL,     [REPORT_FIREWORK] = BLAST_FIREWORK,
    [REPORT_BOULDER_BURST] = BLAST_BOULDER, [REPORT_WOUND] = BLAST_WOUND,
    [REPORT_RESCUE] = BLAST_SUPPLY,
};

void invasion_remember(const invasion *game, recent_events *recent, aftermath *damage) {
    _Static_assert((int)REPORT_THROW < RECENT_REPORTS,
                   "each kind that the gauges tell of has a place");
    for (uint32_t i = 0; i < game->report_count; i++) {
        const invasion_report *report = &game->reports[i];
        bool is_own = report->seat <= 0;
        // Cures that follow closely are one skim, and their points add up.
        last_report cure = recent->reports[REPORT_CURE];
        bool goes_on = report->kind == REPORT_CURE && game->clock - cure.clock <= ONE_SECOND;
        if (is_own && (int)report->kind < RECENT_REPORTS)
            recent->reports[report->kind] =
                (last_report){game->clock, wrap_add(report->value, goes_on ? cure.value : 0)};
        if (is_own && report->kind == REPORT_HURT && game->players[0].phase == LANDER_PHASE_CRASH)
            recent->last_crash = (crash_kind)(CRASH_NO_SHIELD + report->who);
        if (report->kind == REPORT_ISLAND)
            damage->last_wreck.exists = false;
        // Cures come in every tick, and would crowd all else out of the ring.
        blast_kind kind = BLAST_OF[report->kind];
        bool is_shown = kind != BLAST_NONE && (kind != BLAST_CURE || game->clock % 2 == 0);
        if (is_shown && !invasion_is_over(game))
            aftermath_add(damage, (blast){kind, game->clock, report->position});
    }
}

// The lock or, for a moment, a kill that is in the picture.
static const lander_ship *target_of(const invasion *game, angle ahead) {
    const defender *player = game->players;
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
    const lander_ship *ship = &game->players[0].ship;
    if (!player_flies(game->players))
        return (vec3){0};
    // A ship under way would be steered through the middle one.
    if (game->stage == STAGE_GATES && game->stage_ticks < GATE_TICKS &&
        is_shorter(vec_level(ship->velocity), IDLING))
        return vec_sub(game->gates[GAIN_GATES / 2].position, ship->position);
    const lander_ship *target = game->players[0].reload > 0 ? target_of(game, ahead) : NULL;
    if (target)
        return vec_sub(target->position, ship->position);
    return is_undoing_drift(ship, ahead) ? vec_heading(ahead, AFAR) : (vec3){0};
}

// Advice, for the first seat.

enum {
    MOST_GIVEN = 2,
    SHORTEST_TIP = 5 * ONE_SECOND / 2,
    LONGEST_TIP = 7 * ONE_SECOND,
    PAUSE = ONE_SECOND,
    REMINDER = 12 * ONE_SECOND, // of quiet, before a tip is given again
    ENOUGH_CURED = 250,
    NEARBY = 40 * TILE,
};

static invasion_tip boss_tip(const invasion *game, const defender *player) {
    const enemy *boss = boss_of(game);
    if (!boss || boss->task == TASK_FALL || boss->age < 2 * ONE_SECOND)
        return TIP_NONE;
    boss_act act = boss_act_of(game, boss);
    if (boss->kind == ENEMY_STRIDER &&
        traits_of(game, boss->kind)->bout == boss->full_hull - boss->hull)
        return TIP_LANE;
    bool has_learnt = boss->kind == ENEMY_SOVEREIGN || boss->hull < boss->full_hull;
    if (has_learnt || (act == ACT_DIG_IN && cargo_on_line(game, player, LOAD_BOULDER)))
        return TIP_NONE;
    return (invasion_tip)(TIP_UNDER + act);
}

static bool has_villager_near(const invasion *game, const defender *player) {
    const cargo_item *villager = cargo_nearest(game, player->ship.position, LOAD_PERSON);
    return villager && is_over(villager->load.position, player->ship.position, NEARBY);
}

static bool is_wanted(const invasion *game, invasion_tip tip) {
    const defender *player = game->players;
    const invasion_statistics *done = &game->statistics;
    bool is_battle = game->stage == STAGE_BATTLE;
    switch (tip) {
    case TIP_LIFT_OFF: return player->craft.is_parked && done->bullets == 0 && is_battle;
    case TIP_REPAIR: return player->shield == 0 && pad_can_repair(game);
    case TIP_THROW:
        return cargo_on_line(game, player, LOAD_BOULDER) && boss_tip(game, player) == TIP_NONE;
    case TIP_AIM: return is_battle && game->wave == 1 && done->best_chain == 0;
    case TIP_DELIVER:
        return player->aboard > 0 && done->rescued == 0 && !has_gain(game, GAIN_CREW) &&
               !has_villager_near(game, player);
    case TIP_WINCH: return done->rescued + player->aboard == 0 && has_villager_near(game, player);
    case TIP_CURE:
        return is_battle && game->blighted_tiles > 0 && done->tiles_cured < ENOUGH_CURED &&
               !player->in_reach;
    case TIP_CLIMB:
        return done->kills[ENEMY_BOMBER] == 0 && !boss_of(game) &&
               weapons_lock_is_too_high(game, player);
    case TIP_BOOST:
        return player->lock != NOBODY && player->craft.charge == FULL_CHARGE && !boss_of(game) &&
               !has_villager_near(game, player) && !cargo_on_line(game, player, LOAD_BOULDER);
    case TIP_MISSILE: return game->wave > 1 && done->missiles == 0 && player->lock != NOBODY;
    default: return tip == boss_tip(game, player);
    }
}

static invasion_tip next_tip(const invasion *game) {
    const advice_state *advice = &game->players[0].advice;
    for (invasion_tip tip = TIP_NONE + 1; tip < TIPS && advice->ticks >= PAUSE; tip++)
        if (advice->given[tip] < (advice->ticks < REMINDER ? 1 : MOST_GIVEN) &&
            is_wanted(game, tip))
            return tip;
    return TIP_NONE;
}

// A tip goes once it has been obeyed or read, or for one that is more pressing.
static bool has_had_its_time(const invasion *game) {
    const advice_state *advice = &game->players[0].advice;
    bool is_of_the_moment = advice->tip == TIP_LIFT_OFF || advice->tip == TIP_AIM ||
                            advice->tip == TIP_REPAIR ||
                            (advice->tip == TIP_BOOST && game->players[0].craft.charge == 0) ||
                            (advice->tip == TIP_CLIMB && game->players[0].in_reach);
    if (is_of_the_moment && !is_wanted(game, advice->tip))
        return true;
    if (advice->ticks <= SHORTEST_TIP)
        return false;
    invasion_tip next = next_tip(game);
    return advice->ticks > LONGEST_TIP || !is_wanted(game, advice->tip) ||
           (next != TIP_NONE && next < advice->tip);
}

void invasion_advise(invasion *game) {
    advice_state *advice = &game->players[0].advice;
    bool can_listen = is_modern(game) && player_flies(game->players) &&
                      !enemies_routed_boss(game) &&
                      (game->stage == STAGE_BATTLE || game->stage == STAGE_TALLY);
    count_up(&advice->ticks, 1);
    invasion_tip tip = advice->tip;
    if (can_listen && tip == TIP_NONE)
        tip = next_tip(game);
    else if (!can_listen || has_had_its_time(game))
        tip = TIP_NONE;
    if (tip != advice->tip) {
        advice->given[tip] += tip != TIP_NONE;
        advice->tip = tip;
        advice->ticks = 0;
    }
}
