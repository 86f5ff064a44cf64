// Invasion: defend an island from those who sow a blight on it. docs/invasion.md has the rules.
//
// A game is one plain struct. Times are in ticks. Anything above the rules may read it; only
// invasion_start and invasion_tick write it. Enums are stored by value, so they grow at the end.
#ifndef LANDER_MODES_INVASION_GAME_H
#define LANDER_MODES_INVASION_GAME_H

#include <lander/game.h>

#include "base/transfer.h"
#include "modes/setup.h"
#include "world/modern/load.h"
#include "world/scenery.h"

enum {
    ONE_SECOND = LANDER_TICKS_PER_SECOND,
    INVASION_RULES = 2, // the latest table of tuning
    CAMPAIGN_ISLANDS = 4,
    ISLAND_WAVES = 3,
    CAMPAIGN_WAVES = CAMPAIGN_ISLANDS * ISLAND_WAVES,
    LAST_WAVE = 999, // endless play repeats this island

    MAX_ENEMIES = 64,
    MAX_SHOTS = 192,
    MAX_DROPS = 12,
    MAX_WRECKS = 24,
    MAX_VILLAGES = 5,
    MAX_CARGO = 16,
    MAX_REPORTS = 96,
    GAIN_GATES = 3,
    NOBODY = -1, // in place of an enemy's slot, or of a seat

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
    int32_t seats;
    int32_t gains; // to begin with, as bits of EVERY_GAIN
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
    ENEMY_POD,      // a carrier's weak point
    ENEMY_SNATCHER, // this and the rest came with rules 2
    ENEMY_STRIDER,
    ENEMY_SERPENT,
    ENEMY_BASTION,
    ENEMY_SOVEREIGN,
    ENEMY_COIL, // of a boss's tail
    ENEMY_KINDS
} enemy_kind;

typedef enum {
    TASK_TRAVEL,
    TASK_WORK,   // it pumps, bombs or snatches; or a core or a coil lies open
    TASK_CHASE,  // it is after a ship, or a boss is in its gorge
    TASK_STRIKE, // a rammer dives, or a leech's beam is on
    TASK_DODGE,
    TASK_SHIELD, // a boss and its parts cannot be hurt
    TASK_FALL,   // a boss is going down
    TASK_CARRY,  // a snatcher has a villager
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
    int32_t leader; // the slot of a guard's charge, or of a part's boss
    union {
        int32_t lane; // its place in a formation, and so its orbit: see steer_orbit
        int32_t arm;  // which part of its boss it is
    };
    int32_t last_blast; // which of the game's blasts has already struck it
    int32_t is_thrusting;
    int32_t target; // the seat that it is after
    int32_t dazed;  // counts down after a ram or a flame, which cannot strike again until then
    angle along;    // how far round the gorge a boss is
} enemy;

typedef enum {
    SHOT_BULLET,
    SHOT_MISSILE,
    SHOT_BOLT,
    SHOT_SPORE,
    SHOT_TREMOR, // a boss's ring, which runs out over the ground
    SHOT_FLAME,  // of a burning wake
    SHOT_ARC,    // it has struck already, as far off as its velocity
    SHOT_KINDS
} shot_kind;

typedef struct {
    shot_kind kind;
    vec3 position, velocity;
    int32_t life;
    int32_t target;    // a missile's
    enemy_kind source; // ENEMY_NONE for a player's
    int32_t is_daring; // it was fired while skimming
} projectile;

// For the modern ship, fuel is a full charge of boost.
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

    // Those of rules 2 come in families. First the gunner's:
    GAIN_ARC,     // a hit jumps to another enemy
    GAIN_FAN,     // two more guns, which look to the sides
    GAIN_TAIL,    // one that looks behind
    GAIN_WINGMAN, // a drone, which fires by itself
    GAIN_SALVO,   // a chain of kills launches missiles
    GAIN_CLEANSE, // a kill cures the ground below it
    // The skimmer's:
    GAIN_WAKE,    // a boost leaves flames behind
    GAIN_HORN,    // the ram is wider, and refills the charge
    GAIN_CLAP,    // a boost begins with a blast
    GAIN_MIRROR,  // the charge throws back bolts that meet the nose
    GAIN_HARVEST, // curing mends the shield
    GAIN_DYNAMO,  // the gun is twice as quick while skimming
    // The hauler's:
    GAIN_BALL,      // a boulder on the line survives its blows, and reaches further
    GAIN_LINE,      // a second line
    GAIN_GRAPNEL,   // it hooks at any speed
    GAIN_SHRAPNEL,  // a boulder bursts twice as wide
    GAIN_CREW,      // villagers who are aboard shoot
    GAIN_LODESTONE, // a thrown boulder steers
    GAINS
} gain_kind;

enum { FIRST_FAMILY_GAIN = GAIN_ARC, FAMILY_GAINS = 6 };

// A bit for each gain from FIRST_FAMILY_GAIN on.
enum { EVERY_GAIN = (1 << (GAINS - FIRST_FAMILY_GAIN)) - 1 };

typedef enum { FAMILY_GUNNER, FAMILY_SKIMMER, FAMILY_HAULER, FAMILIES } gain_family;

static inline gain_family family_of(gain_kind gain) {
    return (gain_family)(((int)gain - FIRST_FAMILY_GAIN) / FAMILY_GAINS);
}

// A boulder or a villager. The slot is empty if the load's kind is LOAD_NONE.
typedef struct {
    slung_load load;
    vec3 home;      // to which a boulder comes back
    int32_t holder; // the seat whose line it is on, or was last
} cargo_item;

typedef struct {
    vec3 position;
    gain_kind prize;
} gain_gate;

// What a player may be told, with the most pressing first.
typedef enum {
    TIP_NONE,
    TIP_LIFT_OFF,
    TIP_REPAIR,
    TIP_UNDER, // this and the next two are the answers to the bosses
    TIP_CHASE,
    TIP_SLING,
    TIP_LANE,
    TIP_THROW,
    TIP_AIM,
    TIP_DELIVER,
    TIP_WINCH,
    TIP_CURE,
    TIP_CLIMB,
    TIP_BOOST,
    TIP_MISSILE,
    TIPS
} invasion_tip;

typedef struct {
    invasion_tip tip; // on show
    int32_t ticks;    // since it came or went
    int32_t given[TIPS];
} advice_state;

// One seat's ship.
typedef struct {
    lander_phase phase;
    union {
        lander_ship ship;
        modern_ship craft; // in rules 2; its body is `ship`
    };
    int32_t burn; // thrust and hover if they took effect, and fire if a bullet left
    int32_t held; // the buttons that act once for a press, if the last tick had them
    int32_t fuel, shield, missiles, blasts;
    int32_t crash_ticks;
    int32_t safe;         // counts down while nothing can hurt the ship: it is new, or was just hit
    int32_t flash;        // counts down from FLASH_TICKS after a hit
    vec3 hit_from;        // where the last hit came from
    int32_t reload;       // of the gun
    int32_t lock;         // the slot of the enemy at which the weapons point
    int32_t in_reach;     // whether the gun can hit it; a missile always can
    int32_t aiming;       // counts down while the nose stays on the lock; at 0 the gun leads it
    int32_t is_launching; // a missile waits for that
    int32_t airborne;     // ticks since it last stood on the pad
    int32_t service;      // work done by the pad towards the next repair
    int32_t landed_gently;
    int32_t blast; // counts down from BLAST_TICKS as the front spreads
    vec3 blast_centre;
    int32_t aboard;      // villagers
    int32_t harvest;     // tiles cured towards the next repair
    int32_t is_waiting;  // for a ship, since its own was wrecked and none is spare
    int32_t was_rescued; // in this wave
    advice_state advice; // no rule reads it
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
    int32_t rescued, villagers_lost; // these came with rules 2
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
    REPORT_LAUNCH, // from a boss
    REPORT_CORE_OPEN,
    REPORT_BOSS_FALLS,
    REPORT_LOCK, // the slot
    REPORT_MISSILE,
    REPORT_MISSILE_BURST,
    REPORT_BLAST,
    REPORT_EMPTY, // a missile or a blast was asked for in vain
    REPORT_HIT,   // the slot
    REPORT_DEFLECTED,
    REPORT_KILL,           // the points
    REPORT_HURT,           // the shield that is left
    REPORT_CURE,           // the points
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
    REPORT_GAIN,     // the gain
    REPORT_BLOW,     // against something solid
    REPORT_WOUND,    // to a boss: the points
    REPORT_STRANDED, // how many villagers
    REPORT_RESCUE,   // the points
    REPORT_SNATCHED,
    REPORT_VILLAGER_LOST,
    REPORT_BOULDER_BURST,
    REPORT_ABOARD, // how many villagers are, or 0 for a friend who is rescued
    REPORT_HOOK,
    REPORT_THROW,
    REPORT_BOOST,
    REPORT_TREMOR,
    REPORT_KINDS
} report_kind;

// An event that only Invasion has.
typedef struct {
    report_kind kind;
    vec3 position;
    enemy_kind who; // did it or suffered it, if any enemy did
    int32_t value;
    int32_t seat; // that it concerns, or NOBODY
} invasion_report;

typedef struct {
    invasion_setup setup;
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

    int32_t lives;         // the seats share these, which count the ships in the air
    int32_t gains[GAINS];  // how many times each was chosen
    int32_t gains_brought; // to this island, as bits of EVERY_GAIN
    int32_t repairs;       // that the pad has left for shields, until the wave ends
    int32_t salvoes;       // kills towards the next missile of GAIN_SALVO

    int32_t score, spare_ships_earned;
    int32_t chain, chain_ticks; // kills in a quick run, and the time left to add to it
    int32_t landing_paid;       // in this wave
    wave_tally tally;
    invasion_statistics statistics;

    terrain land;
    fixed gravity;
    int32_t land_tiles, blighted_tiles;
    int32_t forsaken; // the percentage of the limit that lost villagers have cost this island
    int32_t alarm;    // ticks for which too much has been blighted
    int32_t village_count;
    village villages[MAX_VILLAGES];

    defender players[MAX_SEATS];
    cargo_item cargo[MAX_CARGO];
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
    lander_random show_random; // no rule reads it

    uint8_t field[FIELD_CELLS]; // a soil for each tile, row by row: see island.h
    uint8_t map[MAP_CELLS];

    // The land of rules 2. `land` then gives only the pad, the sea and the radius of the soil.
    relief relief;
    block_list blocks;
    uint8_t tops[FIELD_CELLS]; // of the solids by each tile, in quarters over the sea; or 0
} invasion;

// Any number of `setup` that is out of range counts as the nearest that is not.
void invasion_start(invasion *game, invasion_setup setup);

// Takes an input for each seat. It only clears the events once the game is over.
void invasion_tick(invasion *game, const lander_input *inputs);

static inline bool invasion_is_over(const invasion *game) {
    return game->players[0].phase == LANDER_PHASE_OVER;
}

// Rules 2 have the modern ship and its land, where rules 1 have those of 1987.
static inline bool is_modern(const invasion *game) {
    return game->setup.rules >= 2;
}

// `type` is `defender` or `const defender`.
#define FOR_EACH_PLAYER(type, player, game)                                                        \
    /* NOLINTNEXTLINE(bugprone-macro-parentheses): a declaration cannot have them */               \
    for (type *player = (game)->players; (player) < (game)->players + (game)->setup.seats;         \
         (player)++)

static inline int32_t seat_of(const invasion *game, const defender *player) {
    return (int32_t)(player - game->players);
}

static inline bool player_flies(const defender *player) {
    return player->phase == LANDER_PHASE_FLY;
}

// From 0. It goes on rising in endless play, where the four kinds of island come round again.
static inline int32_t invasion_island(const invasion *game) {
    return (game->wave - 1) / ISLAND_WAVES;
}

// Reading needs a zeroed game, and sets `out_of_range` for any value that is unsafe to play on.
void invasion_transfer(transfer *stream, invasion *game);

uint32_t invasion_checksum(const invasion *game);

#endif
