// A game of Invasion on a test bench: an empty sky, level ground, and a ship that stays where it
// is put.
#ifndef LANDER_TESTS_INVASION_RIG_H
#define LANDER_TESTS_INVASION_RIG_H

#include "modes/invasion/cargo.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/tuning.h"
#include "pilot/assist.h"
#include "pilot/flight.h"
#include "pilot/invasion/defence.h"
#include "testing.h"

extern simulation sim;
extern invasion *const game;
extern defender *const player;  // the first
extern int heard[REPORT_KINDS]; // how many of each have been reported since the start

// A real game, of today's rules or of the first.
void rig_begin(game_setup setup);
void rig_start(uint32_t seed, difficulty_level level, int island);
void rig_start_rules_1(uint32_t seed, difficulty_level level, int island);

// A battle in a given wave, on a plain with no trees and no raids to come: under rules 1, and under
// today's.
void rig_arena(int wave);
void rig_modern_arena(int wave, int seats);

// Puts ridges across the plain, along z: crests at x = 16 and 48, and valleys at 0 and 32.
void rig_ridges(void);

// In tiles, with the height measured up from the ground.
vec3 spot(double x, double z, double height);

// Holds the ship at a place, pointing along x, and then carries it along by `velocity`.
void rig_hold(vec3 place, vec3 velocity);
void rig_release(void);

void rig_step(lander_input input);
void rig_run(int ticks, uint8_t buttons);
void rig_fly(lander_assist level, intent wish);
void rig_let_expert_fly(void);

// Plays a replay of tests/data, by its name there, and calls `watch` after every tick.
void rig_replay(const char *name, void (*watch)(void));

// An enemy that has been about for a while, and stays where it is put.
enemy *rig_dummy(enemy_kind kind, vec3 place);

// Puts a boulder on the ship's line.
cargo_item *rig_boulder(void);

// Runs until one more is reported, and returns the ticks taken. Fails after `limit`.
int rig_until(report_kind kind, int limit, uint8_t buttons);

// Turns the held ship's nose to a place.
void rig_face(vec3 place);

static inline double height_of(vec3 place) {
    return in_tiles(ground_below(game, place).y - place.y);
}

static inline double distance_to(vec3 place) {
    return in_tiles(vec_length(vec_sub(place, player->ship.position)));
}

#endif
