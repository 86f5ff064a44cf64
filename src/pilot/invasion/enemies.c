#include "pilot/invasion/enemies.h"

#include "modes/invasion/enemies.h"
#include "pilot/flight.h"

// clang-format off
const enemy_profile ENEMY_PROFILES[ENEMY_KINDS] = {
    [ENEMY_NONE] = {.blow = "You flew into something"},
    [ENEMY_SOWER] = {
        .habits = "It hurries in over the sea, settles, and pumps spores. Then it hops to clean "
                  "ground. It never shoots, but mends while it pumps.",
        .answer = "Catch it before it lands, or ram it. Then skim its patch to burn that off.",
        .blow = "You rammed a sower", .harm = 10, .lowest = 2.4F},
    [ENEMY_SPIRE] = {
        .habits = "Ripe blight twists a tree into one. It sheds spores, and after the first "
                  "island it shoots too.",
        .answer = "It lives on the blight at its foot. Burn that off, and it withers without a "
                  "shot.",
        .blow = "A spire got you", .harm = 0, .lowest = 2},
    [ENEMY_GUARD] = {
        .habits = "It escorts a raider until you come near. Then it stands off, and holds still to fire in pairs.",
        .answer = "It hits a ship that is still. Climb or sink as its red ring closes, or take cover.",
        .blow = "A guard got you", .harm = 10, .lowest = -2.5F},
    [ENEMY_BOMBER] = {
        .habits = "It flies high and straight over a village, lays a line of slow bombs, and "
                  "turns for another.",
        .answer = "The gun cannot point steeply up, so climb, or send a missile. One bullet "
                  "bursts a bomb.",
        .blow = "You rammed a bomber", .harm = 10, .lowest = -3, .is_hardy = true},
    [ENEMY_SWARM] = {
        .habits = "The flock wheels round you, and a few at a time peel off to ram. Each dies as "
                  "it strikes.",
        .answer = "Outrun it, turn, and fire into the pack. It cannot hurt a ship that boosts.",
        .blow = "The swarm rammed you", .harm = 6, .lowest = -2.5F},
    [ENEMY_HUNTER] = {
        .habits = "It stands far off, and aims where you will be. Under your gun it darts from side to side.",
        .answer = "It does not dodge a missile. With none left, keep changing height, and close "
                  "in.",
        .blow = "A hunter got you", .harm = 12, .lowest = -2.5F, .is_hardy = true},
    [ENEMY_SNATCHER] = {
        .habits = "It draws up a villager, and makes for the sea. One who is carried off adds "
                  "to the blight, and comes back as a raider.",
        .answer = "Winch the villagers first, or shoot it down, and they float to the ground.",
        .blow = "You rammed a snatcher", .harm = 8},
    [ENEMY_STRIDER] = {
        .habits = "It walks the island, and stamps out rings that hurt a low ship. Wounded twice, "
                  "it raises fences, and shoots.",
        .answer = "Skim right under its belly at speed, between the fences. Hop over the rings.",
        .blow = "The strider got you"},
    [ENEMY_SERPENT] = {
        .habits = "It races round the gorge, faster as it shortens, and flings spores inland. "
                  "At every third wound, it crosses the island.",
        .answer = "Keep close behind it, down in the gorge, and its tail opens to your gun.",
        .blow = "The serpent got you"},
    [ENEMY_BASTION] = {
        .habits = "It digs in, pumps blight far and wide, and moves on after each wound.",
        .answer = "Hook a boulder, fly at it, and let go when the mark is on it.",
        .blow = "The bastion got you"},
    [ENEMY_SOVEREIGN] = {
        .habits = "It walks as the strider does, then flees as the serpent, and at last digs in.",
        .answer = "Fly under it, chase it, and then crack it with boulders.",
        .blow = "The sovereign got you"},
    [ENEMY_COIL] = {.blow = "A coil of its tail got you", .harm = -100},
    [ENEMY_BOMB] = {.blow = "A bomb hit you", .harm = -14, .lowest = -2.5F},
    [ENEMY_LEECH] = {.blow = "You rammed a leech", .lowest = -2.5F},
    [ENEMY_CARRIER] = {.blow = "The carrier got you", .lowest = -4.3F},
    [ENEMY_POD] = {.blow = "The carrier got you", .lowest = -4.3F},
};
// clang-format on

// How the assist follows an enemy, under rules 1.

static const float NEARBY = 32;        // tiles, which is as far as the weapons lock
static const float END_OF_SPRINT = 24; // tiles
static const float CAN_WAIT = 18; // tiles added to what is no raider: it counts only within reach

static flat way_to(const invasion *game, const enemy *foe) {
    return flat_between(game->players[0].ship.position, foe->body.position);
}

// The lock if it is worth keeping, or else the enemy that is most worth turning round for.
static const enemy *enemy_to_turn_for(const invasion *game) {
    const enemy *nearest = locked_enemy(game, game->players);
    if (nearest && (nearest->kind != ENEMY_SPIRE || game->players[0].in_reach))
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
    const enemy *foe = may_turn ? enemy_to_turn_for(game) : locked_enemy(game, game->players);
    if (foe)
        *target = (gun_target){foe->body.position, ENEMY_PROFILES[foe->kind].lowest,
                               game->players[0].in_reach};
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
