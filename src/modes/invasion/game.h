// Invasion: defend an island from those who sow a blight on it. docs/invasion.md has the rules.
//
// A game is one plain struct. Times are in ticks. Anything above the rules may read it; only
// invasion_start and invasion_tick write it. Enums are stored by value, so they grow at the end.
#ifndef LANDER_MODES_INVASION_GAME_H
#define LANDER_MODES_INVASION_GAME_H

#include <lander/game.h>

#include "base/transfer.h"
#include "modes/setup.h"
#include "world/scenery.h"

enum {
    ONE_SECOND = LANDER_TICKS_PER_SECOND,
    INVASION_RULES = 1, // the latest table of tuning
    CAMPAIGN_ISLANDS = 4,
    ISLAND_WAVES = 3,
    CAMPAIGN_WAVES = CAMPAIGN_ISLANDS * ISLAND_WAVES,
    LAST_WAVE = 999, // endless play repeats this island

    MAX_ENEMIES = 64,
    MAX_SHOTS = 192,
    MAX_DROPS = 12,
    MAX_WRECKS = 24,
    MAX_VILLAGES = 5,
    MAX_REPORTS = 96,
    GAIN_GATES = 3,
    NOBODY = -1, // in place of an enemy's slot

    // The blight is kept for a square of tiles round the pad, which holds all the land.
    FIELD_TILES = 128,
    FIELD_CELLS = FIELD_TILES * FIELD_TILES,
    FIELD_FIRST_TILE = -60, // along x and along z

    WRECK_TICKS = 40,
    FLASH_TICKS = 6,
    BLAST_TICKS = 8,
};

// All that distinguishes one fresh game from another.
typedef struct {
    lander_random seed;
    difficulty_level level;
    int32_t island; // from 0, below CAMPAIGN_ISLANDS
    int32_t rules;  // from 1 to INVASION_RULES
} invasion_setup;

typedef enum {
    STAGE_ARRIVAL, // on the pad of a new island
    STAGE_BATTLE,
    STAGE_TALLY,     // a wave is beaten
    STAGE_ENDING,    // so is the campaign
    STAGE_GATES,     // until the ship flies through one
    STAGE_DEPARTURE, // the ship is carried up and away
    STAGE_OVERRUN,   // the blight has won, and the game is about to end
    STAGE_KINDS
} invasion_stage;

typedef enum {
    SOIL_NONE, // the sea and the pad
    SOIL_CLEAN,
    SOIL_SCORCHED, // lately cured: the blight cannot creep back yet
    SOIL_TAINTED,  // young blight
    SOIL_RIPE,     // blight that creeps, twists trees and ruins houses
    SOILS
} soil_kind;

// docs/architecture.md tells how to add one.
typedef enum {
    ENEMY_NONE,
    ENEMY_SOWER,
    ENEMY_SPIRE,
    ENEMY_GUARD,
    ENEMY_BOMBER,
    ENEMY_SWARM,
    ENEMY_HUNTER,
    ENEMY_LEECH,
    ENEMY_CARRIER,
    ENEMY_BOMB,
    ENEMY_POD, // a carrier's weak point
    ENEMY_KINDS
} enemy_kind;

typedef enum {
    TASK_TRAVEL,
    TASK_WORK,   // a sower pumps, a bomber bombs, or a carrier's core lies open
    TASK_CHASE,  // it is after the ship
    TASK_STRIKE, // a rammer dives, or a leech's beam is on
    TASK_DODGE,
    TASK_SHIELD, // a carrier and its pods cannot be hurt
    TASK_FALL,   // a carrier is going down
    TASKS
} enemy_task;

// It keeps its slot for life.
typedef struct {
    enemy_kind kind;
    enemy_task task;
    lander_ship body; // posed as the player's is
    vec3 goal;
    int32_t hull, full_hull;
    int32_t age, task_ticks;
    int32_t warning; // counts down to an attack, from a second or more
    int32_t volley;  // counts down through the attack
    int32_t reload;
    int32_t flash;  // counts down from FLASH_TICKS after a hit
    int32_t leader; // the slot of a guard's charge or a pod's carrier
    union {
        int32_t lane; // its place in a formation, and so its orbit: see steer_orbit
        int32_t arm;  // of its carrier, for a pod
    };
    int32_t last_blast; // which of the game's blasts has already struck it
    int32_t is_thrusting;
} enemy;

typedef enum { SHOT_BULLET, SHOT_MISSILE, SHOT_BOLT, SHOT_SPORE, SHOT_KINDS } shot_kind;

// Bullets and missiles are the player's.
typedef struct {
    shot_kind kind;
    vec3 position, velocity;
    int32_t life;
    int32_t target;    // a missile's
    enemy_kind source; // a bolt's or a spore's
} projectile;

typedef enum { DROP_FUEL, DROP_SHIELD, DROP_MISSILE, DROP_BLAST, DROP_KINDS } drop_kind;

typedef struct {
    drop_kind kind;
    vec3 position, velocity;
    int32_t life; // 0 for an empty slot
} supply_drop;

// Where an enemy died, for the picture. No rule reads it.
typedef struct {
    enemy_kind kind;  // ENEMY_NONE for an empty slot
    lander_ship body; // at that moment
    int32_t age;      // below WRECK_TICKS
    int32_t points, multiplier;
} enemy_wreck;

typedef struct {
    vec3 position;
    int32_t houses, full_houses;
    int32_t is_threatened; // by blight at its edge, or an enemy at work nearby
} village;

typedef enum {
    GAIN_GUN,     // it hits harder
    GAIN_SHIELD,  // it takes more hits
    GAIN_RACK,    // more missiles
    GAIN_TORCH,   // the exhaust cures a wider swath
    GAIN_SIGHT,   // the gun reaches further, and swivels wider
    GAIN_SALVAGE, // more drops, drawn in from further away
    GAIN_BLAST,   // a blast with every wave
    GAIN_SHIP,    // a spare ship, offered in place of a gain that can grow no more
    GAINS
} gain_kind;

typedef struct {
    vec3 position;
    gain_kind prize;
} gain_gate;

typedef struct {
    lander_ship ship;
    int32_t burn; // thrust and hover if they took effect, and fire if a bullet left
    int32_t held; // missile and blast, if the last tick pressed them
    int32_t lives, fuel, shield, missiles, blasts;
    int32_t gains[GAINS]; // how many times each was chosen
    int32_t crash_ticks;
    int32_t safe;     // counts down while nothing can hurt the ship: it is new, or was just hit
    int32_t flash;    // counts down from FLASH_TICKS after a hit
    vec3 hit_from;    // where the last hit came from
    int32_t reload;   // of the gun
    int32_t lock;     // the slot of the enemy at which the weapons point
    int32_t in_reach; // whether the gun can hit it; a missile always can
    int32_t airborne; // ticks since it last stood on the pad
    int32_t service;  // work done by the pad towards the next repair
    int32_t landed_gently;
    int32_t blast; // counts down from BLAST_TICKS as the front spreads
    vec3 blast_centre;
} defender;

// What the last wave earned at its end.
typedef struct {
    int32_t clean_percent; // nothing shows it, but stored games have it in their checksums
    int32_t villages, seconds;
    int32_t land_points, village_points, speed_points;
} wave_tally;

typedef struct {
    int32_t kills[ENEMY_KINDS];
    int32_t bullets, hits, missiles, blasts;
    int32_t tiles_cured, hits_taken, ships_lost, villages_lost, landings, best_chain;
} invasion_statistics;

// After each is what `value` holds, if anything.
typedef enum {
    REPORT_ISLAND, // its number, from 0
    REPORT_WAVE,   // its number, from 1
    REPORT_RAID,   // how many come over the horizon
    REPORT_CARD,
    REPORT_WARNING, // the attacker's slot
    REPORT_BOLT,
    REPORT_STRIKE, // a dive or a beam begins
    REPORT_PUMPING,
    REPORT_BOMB_DROPPED,
    REPORT_BOMB_BURST,
    REPORT_SPROUT,
    REPORT_LAUNCH, // from a carrier
    REPORT_CORE_OPEN,
    REPORT_CARRIER_FALLS,
    REPORT_LOCK, // the slot
    REPORT_MISSILE,
    REPORT_MISSILE_BURST,
    REPORT_BLAST,
    REPORT_EMPTY, // a missile or a blast was asked for in vain
    REPORT_HIT,   // the slot
    REPORT_DEFLECTED,
    REPORT_KILL,           // the points
    REPORT_HURT,           // the shield that is left
    REPORT_CURE,           // how many tiles
    REPORT_DROP_TAKEN,     // its drop_kind
    REPORT_GENTLE_LANDING, // the points
    REPORT_SERVICE,        // DROP_SHIELD or DROP_MISSILE
    REPORT_SPARE_SHIP,
    REPORT_VILLAGE_THREATENED, // this and the next two: which village
    REPORT_HOUSE_RUINED,
    REPORT_VILLAGE_LOST,
    REPORT_ALARM, // the seconds left before the island is lost
    REPORT_OVERRUN,
    REPORT_WAVE_BEATEN, // the points
    REPORT_VICTORY,
    REPORT_FIREWORK,
    REPORT_GATES,
    REPORT_GAIN, // the gain
    REPORT_KINDS
} report_kind;

// An event that only Invasion has.
typedef struct {
    report_kind kind;
    vec3 position;
    enemy_kind who; // did it or suffered it, if any enemy did
    int32_t value;
} invasion_report;

typedef struct {
    invasion_setup setup;
    lander_phase phase;
    uint32_t clock;
    lander_random random;
    int32_t is_won; // it stays so through endless play

    invasion_stage stage;
    int32_t stage_ticks;
    int32_t wave;             // from 1, counted through all the islands
    int32_t raid, raid_ticks; // how many of the wave's have set out, and how long since the last
    int32_t met;              // a bit for each enemy_kind that has had its card
    enemy_kind card;          // the one to show, or ENEMY_NONE
    int32_t card_ticks;       // left
    gain_gate gates[GAIN_GATES];

    int32_t score, spare_ships_earned;
    int32_t chain, chain_ticks; // kills in a quick run, and the time left to add to it
    int32_t landing_paid;       // in this wave
    wave_tally tally;
    invasion_statistics statistics;

    terrain land;
    fixed gravity;
    int32_t land_tiles, blighted_tiles;
    int32_t alarm; // ticks for which too much has been blighted
    int32_t village_count;
    village villages[MAX_VILLAGES];

    defender player;
    enemy enemies[MAX_ENEMIES];
    supply_drop drops[MAX_DROPS];
    enemy_wreck wrecks[MAX_WRECKS];
    uint32_t shot_count;
    projectile shots[MAX_SHOTS];
    uint32_t particle_count, exhaust_count; // the exhaust, which cures, comes first
    lander_particle particles[LANDER_MAX_PARTICLES];

    uint32_t event_count, report_count; // of the last tick
    lander_event events[LANDER_MAX_EVENTS];
    invasion_report reports[MAX_REPORTS];

    uint8_t field[FIELD_CELLS]; // a soil for each tile, row by row: see blight.h
    uint8_t map[MAP_CELLS];
} invasion;

// Any number of `setup` that is out of range counts as the nearest that is not.
void invasion_start(invasion *game, invasion_setup setup);

// Does nothing but clear the events once the phase is LANDER_PHASE_OVER.
void invasion_tick(invasion *game, lander_input input);

// From 0. It goes on rising in endless play, where the four kinds of island come round again.
static inline int32_t invasion_island(const invasion *game) {
    return (game->wave - 1) / ISLAND_WAVES;
}

// Reading needs a zeroed game, and sets `out_of_range` for any value that is unsafe to play on.
void invasion_transfer(transfer *stream, invasion *game);

uint32_t invasion_checksum(const invasion *game);

#endif
