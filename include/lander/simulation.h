// A game in any mode: free flight, a challenge or Invasion. A bot plays through these.
//
//     void *memory = malloc(lander_simulation_size());
//     lander_simulation *sim = lander_simulation_start_invasion(memory, (lander_invasion){0});
//     while (lander_simulation_status(sim).outcome == LANDER_UNFINISHED)
//         lander_simulation_tick(sim, (lander_input){512, 512, LANDER_FIRE});
//
// A simulation lies wholly in its memory, and holds no pointers: memcpy copies a game, to look
// ahead or to go back. Those bytes mean nothing to another version or another machine.
#ifndef LANDER_SIMULATION_H
#define LANDER_SIMULATION_H

#include "horizon.h"
#include "replay.h"
#include "status.h"

typedef struct lander_simulation lander_simulation;

typedef enum { LANDER_NORMAL, LANDER_EASY, LANDER_HARD } lander_difficulty;

// How a game of Invasion starts. Zero is the default throughout.
typedef struct {
    lander_random seed;
    lander_difficulty difficulty;
    int32_t islands_skipped; // up to 3
    int32_t rules;           // the version, from 1; zero is the first, whatever is newest
    int32_t seats;           // 2 for two ships, from rules 2
} lander_invasion;

// The bytes that a simulation needs, aligned as malloc's are.
LANDER_API size_t lander_simulation_size(void);

// Each of these starts a game in `memory`, and returns it as a simulation. Invasion gives
// NULL for rules that this library does not know.
LANDER_API lander_simulation *lander_simulation_start_flight(void *memory, lander_start start);
LANDER_API lander_simulation *lander_simulation_start_invasion(void *memory, lander_invasion start);

// From the text of a challenge's file. On bad text it returns NULL and fills in `error`.
LANDER_API lander_simulation *lander_simulation_start_challenge(void *memory, const char *text,
                                                                size_t size, lander_error *error);

// The game that a replay is of, whatever its mode. It is NULL until the reader has met the first
// input, or the end. The sink may call this.
LANDER_API lander_simulation *lander_simulation_start_replay(void *memory,
                                                             const lander_replay_reader *reader);

// One of the game's own lessons and challenges. Both strings end in a zero byte.
typedef struct {
    const char *name; // as `lander challenge` lists it
    const char *text; // for lander_simulation_start_challenge
    size_t size;
} lander_challenge;

// They count from 0, in the order to fly them. Past the last, all is zero.
LANDER_API lander_challenge lander_builtin_challenge(size_t index);

LANDER_API void lander_simulation_tick(lander_simulation *sim, lander_input input);

// The same with an input for each of two seats. The status and the picture are the first's.
LANDER_API void lander_simulation_tick_both(lander_simulation *sim, lander_input first,
                                            lander_input second);

LANDER_API lander_status lander_simulation_status(const lander_simulation *sim);

// What a replay's checks hold. It is the same on every platform.
LANDER_API uint32_t lander_simulation_checksum(const lander_simulation *sim);

// Lists all that there is to fly to, to shoot or to dodge, but for the scenery. Returns how many
// there are, of which at most `capacity` are written.
LANDER_API size_t lander_simulation_things(const lander_simulation *sim, lander_thing *things,
                                           size_t capacity);

LANDER_API lander_ground lander_simulation_ground(const lander_simulation *sim, int32_t x,
                                                  int32_t z);

// Whether a place is in the ground, the sea or a solid.
LANDER_API bool lander_simulation_is_solid(const lander_simulation *sim, lander_vec3 place);

// Draws the game as the player sees it, without the gauges, under the contract of
// lander_horizon_draw. With NULL for `options`, it is the chase view.
LANDER_API bool lander_simulation_draw(lander_horizon *horizon, lander_canvas canvas,
                                       const lander_simulation *sim,
                                       const lander_horizon_options *options);

// Writes the lines with which a replay of this game begins, in any mode, and returns their length.
// They claim the usual speed and no assist.
LANDER_API size_t lander_simulation_write_head(char out[LANDER_HEAD_SIZE],
                                               const lander_simulation *sim);

// As lander_replay_write_input, with the buttons of this game.
LANDER_API size_t lander_simulation_write_input(char out[LANDER_LINE_SIZE],
                                                const lander_simulation *sim, lander_input input,
                                                uint32_t ticks);
LANDER_API size_t lander_simulation_write_both(char out[LANDER_LINE_SIZE],
                                               const lander_simulation *sim, lander_input first,
                                               lander_input second, uint32_t ticks);

// As lander_replay_write_info and lander_replay_write_input, for a replay of Invasion.
LANDER_API size_t lander_invasion_write_info(char out[LANDER_LINE_SIZE], lander_invasion start);
LANDER_API size_t lander_invasion_write_input(char out[LANDER_LINE_SIZE], lander_input input,
                                              uint32_t ticks);

#endif
