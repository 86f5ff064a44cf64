// The rules of the 1987 game.
//
// A game is one plain struct that the caller owns: assign it to copy the game. Each tick takes
// one input, changes the state, and writes a scene, which is what the renderers and sound read.
// Fields may be read freely; only these functions should write them.
#ifndef LANDER_GAME_H
#define LANDER_GAME_H

#include "world.h"

enum {
    LANDER_MAX_PARTICLES = 484,
    LANDER_MAX_SCENE_ITEMS = 1 + 2 * LANDER_MAX_PARTICLES, // a crash moves the particles twice
    LANDER_MAX_EVENTS = 32,
    LANDER_FULL_TANK = 5120,
    LANDER_START_SCORE = 500,
    LANDER_TICKS_PER_SECOND = 15, // the usual pace; the rules themselves know nothing of time
};

// All that distinguishes one fresh game from another.
typedef struct {
    lander_random seed;
    int32_t score;
} lander_start;

typedef enum { LANDER_ASSIST_OFF, LANDER_ASSIST_STEADY, LANDER_ASSIST_FULL } lander_assist;

// "off", "steady" or "full".
LANDER_API const char *lander_assist_name(lander_assist assist);

// What a replay says about its game. Only `start` affects the rules.
typedef struct {
    lander_start start;
    int speed; // LANDER_TICKS_PER_SECOND unless stated
    lander_assist assist;
    bool rewound;  // the line `rewound`, which may stand anywhere
    bool practice; // the line `practice`: a lesson, or a game taken over from a replay
} lander_replay_info;

typedef enum { LANDER_PHASE_FLY, LANDER_PHASE_CRASH, LANDER_PHASE_OVER } lander_phase;

typedef struct {
    lander_phase phase;
    uint32_t clock;       // ticks run, not counting those spent in LANDER_PHASE_OVER
    uint32_t crash_ticks; // ticks since the crash began
    int32_t score, start_score, high_score, fuel, lives, gravity;
    lander_random random;
    lander_ship ship;
    lander_vec3 camera; // the middle of the classic window's far edge, at eye height
    uint32_t particle_count;
    lander_particle particles[LANDER_MAX_PARTICLES];
    uint8_t map[LANDER_WORLD_TILES * LANDER_WORLD_TILES]; // see lander_scenery_at
} lander_game;

// Something that moves and lies in the classic window.
typedef struct {
    lander_vec3 view; // its position as seen from the eye
    int32_t ground;   // for a dot, the view y of the ground below
    uint8_t shape;    // the ship, a rock, or LANDER_SHAPE_NONE for a dot
    uint8_t colour;   // for a dot
} lander_scene_item;

typedef enum {
    LANDER_EVENT_SHOT,
    LANDER_EVENT_BURST,     // a bullet hit bare ground, or something hit a ruin
    LANDER_EVENT_DESTROYED, // a bullet or a rock hit scenery
    LANDER_EVENT_SPLASH,    // a bullet or a rock fell in the sea
    LANDER_EVENT_LANDING,   // repeats every second tick while the ship rests on the pad
    LANDER_EVENT_REFUEL,
    LANDER_EVENT_CRASH,
    LANDER_EVENT_NEW_LIFE,
    LANDER_EVENT_GAME_OVER,
    LANDER_EVENT_KINDS
} lander_event_kind;

typedef struct {
    lander_event_kind kind;
    lander_vec3 position;
} lander_event;

// What the last tick showed and what happened in it. No rule reads it.
typedef struct {
    uint8_t burn; // which of LANDER_THRUST, LANDER_HOVER and LANDER_FIRE took effect
    lander_orientation ship_orientation, rock_orientation;
    uint32_t item_count, event_count;
    lander_scene_item items[LANDER_MAX_SCENE_ITEMS];
    lander_event events[LANDER_MAX_EVENTS]; // when full, only a crash still gets in
} lander_scene;

// The seed and score with which the 1987 program starts.
LANDER_API lander_start lander_original_start(void);

// Overwrites all of `game` and `scene` with a fresh game, the ship standing on the pad.
LANDER_API void lander_game_start(lander_game *game, lander_scene *scene, lander_start start);

// Runs one tick. Pass the same scene each time, since a finished game keeps its last picture.
// A stick beyond LANDER_STICK_MAX counts as at it.
LANDER_API void lander_game_tick(lander_game *game, lander_scene *scene, lander_input input);

// A CRC-32 of the whole state, the same on every platform.
LANDER_API uint32_t lander_game_checksum(const lander_game *game);

// The y of the ground or sea at a point. Larger is lower.
LANDER_API int32_t lander_altitude(int32_t x, int32_t z);

// What the tile that holds a point has on it, or LANDER_SHAPE_NONE.
LANDER_API lander_shape_id lander_scenery_at(const lander_game *game, int32_t x, int32_t z);

#endif
