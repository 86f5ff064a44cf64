// The numbers by which Invasion is balanced. Replays name their table, so a released one never
// changes: a new balance is a new table. The constants in the other files give each manoeuvre its
// shape, and are frozen too, so one that new rules must change moves here first.
#ifndef LANDER_MODES_INVASION_TUNING_H
#define LANDER_MODES_INVASION_TUNING_H

#include "modes/invasion/game.h"

enum { WAVE_RAIDS = 10, ISLAND_LANDMARKS = 16 };

// The ways in which a boss of rules 2 must be beaten. One that has several takes them in this
// order.
typedef enum {
    ACT_STALK,  // it walks, and is hurt by a ship that flies under it
    ACT_FLEE,   // it races round the gorge, and its tail opens to a ship that keeps up
    ACT_DIG_IN, // it settles, and only a thrown boulder can crack it
    BOSS_ACTS
} boss_act;

// Speeds are lengths a tick, and chances are in a hundred.
typedef struct {
    int32_t hull, points, drop_chance;
    fixed radius;
    fixed speed, agility; // the most that a tick can change the velocity of one that glides
    angle steepest;       // the tilt of one that flies by thrust, or 0
    fixed height;         // over the ground
    fixed standoff;       // how far from the ship it likes to be
    fixed range;          // of its attack
    int32_t warning, reload, volley;
    fixed shot_speed;
    int32_t lead;         // the percentage of the ship's motion for which it allows
    int32_t work, period; // how long a spell of work lasts, and the time between spores or bombs
    fixed spread;         // of the blight that it sows
    bool has_card;        // and so a page in the guide and a call; a mere part or weapon has none
    bool is_endless;      // there is always another, so it earns nothing in overtime
    bool may_be_brood;    // the same, but only in a boss's wave
    int32_t wounds[BOSS_ACTS]; // that a boss takes in each act
    int32_t bout;              // after so many, it raises its fences or breaks off a chase
} enemy_traits;

static inline int32_t scaled_hull(const enemy_traits *traits, int32_t percent) {
    return (traits->hull * percent + 50) / 100;
}

typedef struct {
    int32_t delay; // seconds after the raid before, or fewer if the sky is clear
    enemy_kind kind;
    int32_t count, guards;
} raid_plan;

typedef struct {
    int32_t showers; // the seconds between showers of spores, or 0 for none
    int32_t spires;  // the most that may stand at once
    raid_plan raids[WAVE_RAIDS];
    const char *name; // NULL for a boss's, and in rules 1
    int32_t outbreak; // how far round the pad an arc of blight runs as it opens, in degrees
    int32_t camps;    // of villagers, who are stranded as it opens
} wave_plan;

// A feature of an island, placed by its angle round the pad and its distance from there. The sizes
// are the numbers that follow its place in a course; a leg has its width, its level, and the angle
// and the distance of its other end. The way through a solid goes round the island.
typedef struct {
    feature_kind kind;
    int16_t degrees, distance; // the list ends with a distance of 0
    int16_t sizes[4];
} landmark;

typedef struct {
    terrain_wave hills[TERRAIN_WAVES]; // the seed shifts and turns them
    fixed mean_level, radius, gravity;
    int32_t villages, trees;
    int32_t creep_chance; // that ripe blight takes a given neighbour, at each visit
    int32_t pods;         // on its carrier
    enemy_kind brood[2];  // which its boss launches by turns
    int32_t most_raiders; // it launches none while so many are about
    int32_t fury;         // the percentage that it adds to the rate of fire
    bool has_gorge;       // right round it; this and the next are for rules 2
    landmark landmarks[ISLAND_LANDMARKS];
} island_plan;

typedef struct {
    int32_t lives, shield;
    int32_t blight_limit;             // the percentage of the land that sets off the alarm
    int32_t loss;                     // the percentage of that limit which a lost villager costs
    int32_t attackers;                // how many may take aim at once
    int32_t pace, creep, hull, haste; // percentages of: rate of fire, blight, hulls, rate of raids
} difficulty_plan;

// Something that grows with a gain.
typedef struct {
    int32_t base, step;
} growth;

typedef struct {
    int32_t kinds;      // how many of enemy_kind these rules know, ENEMY_NONE included
    int32_t gain_kinds; // and of gain_kind
    enemy_traits enemies[ENEMY_KINDS];
    island_plan islands[CAMPAIGN_ISLANDS];
    wave_plan waves[CAMPAIGN_WAVES];
    difficulty_plan difficulties[DIFFICULTIES];
    int32_t endless_step; // the percentage that each island after the last adds to a difficulty
    struct {
        int32_t lives, attackers;   // these two are added
        int32_t hull, creep, haste; // and these are percentages
    } second_seat;
    int32_t stage_ticks[STAGE_KINDS]; // 0 for those that the player ends
    struct {
        fixed radius, ramming_speed, gentle_speed;
        int32_t new_safe, hit_safe, gate_safe, crash_ticks;
        int32_t refuel, service_ticks, ramming_damage;
        int32_t shield_step, most_gains;
        int32_t handling;                    // the modern ship's table, from 0
        int32_t repairs;                     // that each wave gives the pad for each seat
        fixed docking_speed, docking_height; // below which the pad serves it
    } ship;
    struct {
        growth damage, range, cone; // the cone is an angle, to either side
        int32_t reload;
        int32_t aim_ticks; // for which the nose must stay on an enemy before the gun leads it
        fixed speed, scatter;
        fixed run_up, running_speed; // the range that the modern ship adds by flying so fast
        int32_t steepest; // the percentage of its distance by which a target may be higher
    } gun;
    struct {
        growth rack;
        fixed range, speed, agility, splash;
        int32_t life, damage, splash_damage;
    } missile;
    struct {
        fixed radius;
        int32_t damage, first, most;
    } blast;
    struct {
        growth torch; // the radius that a spark cures, or the modern ship
        fixed skimming_torch, torch_height;
        int32_t sprout_chance, ruin_chance, alarm_ticks;
        int32_t mopping_ticks; // after the gates rise, for which it can still be burnt
        int32_t company_to_live, company_to_creep; // blighted tiles, of the eight round one
        int32_t lesson_vigour; // the percentage of its usual vigour that it has in the first wave
        int32_t slowing;       // the percentage of its creep that it loses at the limit
        int32_t shower_spores, shower_peril; // none fall once the peril is so high
        fixed spore_radius, shower_spread, village_margin;
        int32_t armed_spires_wave;

    } blight;
    struct {
        growth chance, pull; // a percentage of each enemy's own chance; a distance
        int32_t life, fuel, blast_chance;
    } drops;
    struct {
        int32_t breather; // between raids, if the sky is clear but the land is not
        int32_t lull;     // after the last, until a snatcher comes for those who still wait
        fixed distance, guard_alert, leech_pull;
        int32_t leech_drain, leech_leaves, dodge_ticks;
        int32_t shield_ticks, fall_ticks, flock;
        fixed carrier_orbit, pod_reach;
    } raids;
    struct {
        fixed sower_hop, escort_distance, bomber_run_out;
        int32_t spire_arming; // the age from which one may shoot
        int32_t withering;    // the damage to a spire on clean ground, every so many ticks
        int32_t mending;      // the hull that a sower regains in two ticks of pumping in peace
    } roles;
    struct {
        int32_t boulders, most_aboard;
        fixed hook_reach, hook_speed, boulder_speed; // the speeds are for a villager and a boulder
        fixed toss;                                  // upwards, as a boulder is let go
        fixed burst, striking_speed;
        int32_t damage;
    } cargo;
    struct {
        fixed slit, passing_speed; // how near its middle, and how fast, a ship must pass under
        fixed pad_berth;           // within which it does not linger
        fixed fence, fence_height; // how far each stands from its middle, and runs either way
        fixed chase_range, chase_height, coil_gap;
        int32_t coil_guard; // for which the next coil stays shut
        fixed dawdle, flight,
            flight_step; // speeds: with no ship behind, with one, and for each wound
        int32_t tremor_period, tremor_warning, tremor_life;
        fixed tremor_speed, tremor_height;
    } bosses;
    struct {
        fixed arc_range, cleanse_radius, flame_radius, horn_reach, ball_reach, lodestone_pull;
        int32_t flame_life, flame_damage, salvo_kills, harvest_tiles;
    } gains;

    struct {
        int32_t chain_ticks, chain_step, best_multiplier;
        int32_t tile, landing, land, village, second, par_seconds_a_raid;
        int32_t overtime;   // after this, what comes without end is worth nothing
        int32_t spare_ship; // the first one's price: in points, or in rules 2 in villagers
        int32_t most_lives;
        int32_t villager, wound;
    } score;
} invasion_tuning;

extern const invasion_tuning INVASION_TUNING_1, INVASION_TUNING_2;

static const invasion_tuning *const INVASION_TUNINGS[INVASION_RULES] = {&INVASION_TUNING_1,
                                                                        &INVASION_TUNING_2};

static inline const invasion_tuning *tuning_of(const invasion *game) {
    return INVASION_TUNINGS[game->setup.rules - 1];
}

static inline const invasion_tuning *latest_tuning(void) {
    return INVASION_TUNINGS[INVASION_RULES - 1];
}

static inline const enemy_traits *traits_of(const invasion *game, enemy_kind kind) {
    return &tuning_of(game)->enemies[kind];
}

static inline const island_plan *island_plan_of(const invasion *game) {
    return &tuning_of(game)->islands[invasion_island(game) % CAMPAIGN_ISLANDS];
}

// Endless play goes round the waves of the last two islands.
static inline const wave_plan *wave_plan_of(const invasion *game) {
    const int32_t half = CAMPAIGN_WAVES / 2;
    int32_t index = game->wave - 1;
    return &tuning_of(game)->waves[index < half ? index : half + index % half];
}

static inline const difficulty_plan *difficulty_of(const invasion *game) {
    return &tuning_of(game)->difficulties[game->setup.level];
}

// One of a difficulty's percentages, as endless play has raised it.
static inline int32_t pressure(const invasion *game, int32_t percent) {
    int32_t beyond = max32(invasion_island(game) + 1 - CAMPAIGN_ISLANDS, 0);
    return percent + beyond * tuning_of(game)->endless_step;
}

// The same, with the percentage by which a second seat multiplies it.
static inline int32_t shared_pressure(const invasion *game, int32_t percent, int32_t for_two) {
    return pressure(game, game->setup.seats > 1 ? percent * for_two / 100 : percent);
}

// How fast the blight is sown and creeps, as a percentage.
static inline int32_t blight_vigour(const invasion *game) {
    int32_t vigour =
        shared_pressure(game, difficulty_of(game)->creep, tuning_of(game)->second_seat.creep);
    return game->wave == 1 ? vigour * tuning_of(game)->blight.lesson_vigour / 100 : vigour;
}

static inline const ship_handling *handling_in(const invasion *game) {
    return &HANDLING[tuning_of(game)->ship.handling];
}

static inline bool has_gain(const invasion *game, gain_kind gain) {
    return game->gains[gain] > 0;
}

static inline int32_t grown(const invasion *game, growth amount, gain_kind cause) {
    return amount.base + amount.step * game->gains[cause];
}

static inline int32_t full_shield(const invasion *game) {
    growth shield = {difficulty_of(game)->shield, tuning_of(game)->ship.shield_step};
    return grown(game, shield, GAIN_SHIELD);
}

static inline int32_t full_rack(const invasion *game) {
    return grown(game, tuning_of(game)->missile.rack, GAIN_RACK);
}

#endif
