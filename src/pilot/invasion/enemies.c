#include "pilot/invasion/enemies.h"

#include "modes/invasion/enemies.h"
#include "pilot/flight.h"

// clang-format off
const enemy_profile ENEMY_PROFILES[ENEMY_KINDS] = {
    [ENEMY_NONE] = {.blow = "You flew into the scenery"},
    [ENEMY_SOWER] = {
        .advice = "Lands, pumps out blight, and hops on. Meet it early.",
        .habits = "It hurries in over the sea, settles, and pumps spores. Then it hops to clean "
                  "ground. It never shoots.",
        .answer = "Catch it before it lands, or while it sits still. Then fly low over its patch "
                  "to burn it off.",
        .blow = "You rammed a sower", .harm = 14, .lowest = 2.4F, .is_pressing = true},
    [ENEMY_SPIRE] = {
        .advice = "A blighted tree that sheds spores. Shoot it, or burn its foot.",
        .habits = "Ripe blight twists a tree into one. It sheds spores, and after the first "
                  "island it shoots too.",
        .answer = "It lives on the blight at its foot. Burn that off, and it withers without a "
                  "shot.",
        .blow = "A spire got you", .harm = 0, .lowest = 2},
    [ENEMY_GUARD] = {
        .advice = "Flies as you do, and shoots. Keep moving, or lure it into a hill.",
        .habits = "It escorts a raider until you come near. Then it circles you at your height, "
                  "and fires in pairs.",
        .answer = "Climb or drop as its red ring closes. In a chase it hardly looks ahead, so fly"
                  " low among hills.",
        .blow = "A guard got you", .harm = 6, .lowest = -2.5F},
    [ENEMY_BOMBER] = {
        .advice = "Bombs villages from high up. Climb to it, or shoot its bombs.",
        .habits = "It flies high and straight over a village, lays a line of slow bombs, and "
                  "turns for another.",
        .answer = "The gun cannot point steeply up, so climb, or send a missile. One bullet "
                  "bursts a bomb.",
        .blow = "You rammed a bomber", .harm = 14, .lowest = -3, .is_pressing = true},
    [ENEMY_SWARM] = {
        .advice = "Wheels round you, and rams. Keep firing as you drift, or blast it.",
        .habits = "The flock wheels round you, and a few at a time peel off to ram. Each dies as "
                  "it strikes.",
        .answer = "Change height as one dives. Fire as you drift, or let them gather and use "
                  "a blast.",
        .blow = "The swarm rammed you", .harm = 2, .lowest = -2.5F},
    [ENEMY_HUNTER] = {
        .advice = "Keeps its distance, and dodges the gun. Use a missile.",
        .habits = "It circles far out, and aims where you will be. Under your gun it doubles "
                  "back, again and again.",
        .answer = "It does not dodge a missile. With none left, keep changing height, and close "
                  "in behind a hill.",
        .blow = "A hunter got you", .harm = 10, .lowest = -2.5F, .is_hardy = true},
    [ENEMY_LEECH] = {
        .advice = "Drains your fuel from behind. Outrun it, or put a hill between.",
        .habits = "It creeps round behind you. Its beam drags you, drains your fuel and mends its"
                  " own hull.",
        .answer = "A hill or distance breaks the beam. It is slow while it feeds, so turn on it. "
                  "It always drops fuel.",
        .blow = "You rammed a leech", .harm = 12, .lowest = -2.5F, .is_hardy = true},
    [ENEMY_CARRIER] = {
        .advice = "The mother ship. Shoot off its pods, and then its core.",
        .habits = "It circles the pad, sows blight and launches raiders. Each pod that it loses "
                  "raises its shield for a moment.",
        .answer = "Shoot off the pods, and save missiles while the violet cage is up. Then hit "
                  "the core: all the rest fall with it.",
        .blow = "The carrier got you", .harm = 16, .lowest = -4.3F, .is_hardy = true},
    [ENEMY_BOMB] = {
        .blow = "A bomb hit you", .harm = -12, .lowest = -2.5F},
    [ENEMY_POD] = {
        .blow = "The carrier got you", .harm = 6, .lowest = -4.3F, .is_hardy = true},
};
// clang-format on

// How the assist follows an enemy.

static const float NEARBY = 32;        // tiles, which is as far as the weapons lock
static const float END_OF_SPRINT = 24; // tiles
static const float CAN_WAIT = 18; // tiles added to what is no raider: it counts only within reach

static flat way_to(const invasion *game, const enemy *foe) {
    return flat_between(game->player.ship.position, foe->body.position);
}

// The lock if it is worth keeping, or else the enemy that is most worth turning round for.
static const enemy *enemy_to_turn_for(const invasion *game) {
    const enemy *nearest = locked_enemy(game);
    if (nearest && (nearest->kind != ENEMY_SPIRE || game->player.in_reach))
        return nearest;
    float least = NEARBY;
    FOR_EACH_ENEMY (const enemy, foe, game) {
        bool can_wait = foe->kind == ENEMY_SPIRE || foe->kind == ENEMY_BOMB;
        float distance = flat_length(way_to(game, foe)) + (can_wait ? CAN_WAIT : 0);
        if (distance < least) {
            least = distance;
            nearest = foe;
        }
    }
    return nearest;
}

static bool find_target(const simulation_status *status, bool may_turn, gun_target *target) {
    const invasion *game = status->invasion;
    const enemy *foe = may_turn ? enemy_to_turn_for(game) : locked_enemy(game);
    if (foe)
        *target = (gun_target){foe->body.position, ENEMY_PROFILES[foe->kind].lowest,
                               game->player.in_reach};
    return foe != NULL;
}

// One that a hill hides counts too.
static bool has_target_ahead(const simulation_status *status, float bearing) {
    FOR_EACH_ENEMY (const enemy, foe, status->invasion) {
        flat way = way_to(status->invasion, foe);
        if (flat_length(way) < END_OF_SPRINT &&
            fabsf(turn_between(bearing, flat_bearing(way))) < WIDEST_LOCK)
            return true;
    }
    return false;
}

static bool is_leaving_island(const simulation_status *status) {
    invasion_stage stage = status->invasion->stage;
    return stage == STAGE_GATES || stage == STAGE_DEPARTURE || stage == STAGE_OVERRUN;
}

// They stand at cruising height.
static bool have_gates_risen(const simulation_status *status) {
    return status->invasion->stage == STAGE_GATES && status->invasion->stage_ticks == 0;
}

static const char *name_blow(int attacker) {
    return ENEMY_PROFILES[attacker].blow;
}

const mode_assist INVASION_ASSIST = {
    .weapons = LANDER_FIRE | LANDER_MISSILE | LANDER_BLAST,
    .has_cliffs = true,
    .has_fixed_gravity = true,
    .find_target = find_target,
    .has_target_ahead = has_target_ahead,
    .is_done_with_fuel = is_leaving_island,
    .resets_height = have_gates_risen,
    .name_blow = name_blow,
};
