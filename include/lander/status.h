// What a pilot can know of a game in any mode. The calls in simulation.h give it.
#ifndef LANDER_STATUS_H
#define LANDER_STATUS_H

#include "game.h"

// A campaign stays won through the endless play that follows it.
typedef enum { LANDER_UNFINISHED, LANDER_WON, LANDER_LOST } lander_outcome;

// What a challenge asks for next. docs/challenges.md has the rules of each.
typedef enum {
    LANDER_GOAL_NONE,
    LANDER_GOAL_GATE,    // touch a sphere
    LANDER_GOAL_HOLD,    // spend some time in one
    LANDER_GOAL_STOP,    // be in one, slowly enough to land
    LANDER_GOAL_LAND,    // on the pad; within the radius, unless that is 0
    LANDER_GOAL_TARGET,  // shoot what stands there
    LANDER_GOAL_DESTROY, // shoot some objects; this and the rest have no place
    LANDER_GOAL_POINTS,  // reach a score
    LANDER_GOAL_SURVIVE, // let some time pass
    LANDER_GOAL_LOAD,    // pass slowly over a load; this and the rest are the modern ship's
    LANDER_GOAL_RESCUE,  // the same for a person, who then climbs aboard
    LANDER_GOAL_SET,     // bring the load to rest within the radius
    LANDER_GOAL_SLING,   // let it go, so that it flies through a sphere
    LANDER_GOAL_SMASH,   // swing it into a tower, whose top is the place
} lander_goal;

typedef enum {
    LANDER_NO_MEDAL,
    LANDER_BRONZE,
    LANDER_SILVER,
    LANDER_GOLD,
    LANDER_ACE
} lander_medal;

// Times are in hundredths of a second, and the clock starts with the first thrust or hover.
typedef struct {
    int32_t step, step_count; // how many are met, and of how many
    lander_goal goal;         // where it has a place, that is listed as a LANDER_THING_GOAL
    int32_t amount_left;      // of its time, objects or points
    int32_t ceiling;          // the height over the ground to stay below, or 0
    int32_t time, time_left;
    lander_medal medal; // once it is won
} lander_progress;

typedef struct {
    lander_outcome outcome;
    lander_phase phase;
    uint32_t clock;
    int32_t score, lives, fuel, gravity;
    lander_ship ship;
    bool is_parked; // on the pad, which covers 8 tiles along x and z from the origin
    // These are zero but in Invasion.
    int32_t wave; // from 1
    int32_t shield, missiles, blasts;
    int32_t peril; // the blight, as a percentage of what loses the island
    // This is zero but in a challenge.
    lander_progress challenge;

    // These are zero but for the modern ship.
    bool is_modern, is_skimming, has_load;
    int32_t charge; // for boosting, as a percentage
    int32_t aboard; // villagers, in Invasion
} lander_status;

// A later version may add to the end.
typedef enum {
    LANDER_THING_GOAL, // a challenge's next gate or spot, or a gate that offers a gain
    LANDER_THING_ROCK,
    LANDER_THING_BOLT,
    LANDER_THING_DROP,
    LANDER_THING_SOWER,
    LANDER_THING_SPIRE,
    LANDER_THING_GUARD,
    LANDER_THING_BOMBER,
    LANDER_THING_SWARM,
    LANDER_THING_HUNTER,
    LANDER_THING_LEECH,
    LANDER_THING_CARRIER,
    LANDER_THING_BOMB,
    LANDER_THING_POD,
    LANDER_THING_LOAD, // in Invasion, a boulder
    LANDER_THING_VILLAGER,
    LANDER_THING_SNATCHER,
    LANDER_THING_STRIDER,
    LANDER_THING_SERPENT,
    LANDER_THING_BASTION,
    LANDER_THING_SOVEREIGN,
    LANDER_THING_COIL,
    LANDER_THING_TREMOR, // a ring on the ground, of this radius
    LANDER_THING_FRIEND, // the second seat's ship
} lander_thing_kind;

typedef struct {
    lander_thing_kind kind;
    lander_vec3 position, velocity;
    int32_t radius;
    // These are zero but for an enemy.
    int32_t hull;      // that it has left; for a boss of rules 2, the wounds that it can still take
    bool is_attacking; // or giving warning that it will
    bool is_armoured;  // nothing can hurt it now
    bool is_locked;    // a missile would go for it
    bool is_in_reach;  // and so would the gun, once it has taken aim
} lander_thing;

typedef struct {
    int32_t altitude;        // the y of the ground or sea
    lander_shape_id scenery; // LANDER_SHAPE_NONE for none
    bool is_blighted;
} lander_ground;

#endif
