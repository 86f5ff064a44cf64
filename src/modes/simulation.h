// A game under any set of rules. All that lies above the rules knows only this, so replays,
// rewinding, looking ahead and snapshots are each written once.
#ifndef LANDER_MODES_SIMULATION_H
#define LANDER_MODES_SIMULATION_H

#include <lander/status.h>

#include "modes/challenge/challenge.h"
#include "modes/chase.h"
#include "modes/invasion/game.h"
#include "modes/modern/boom.h"
#include "modes/modern/game.h"
#include "modes/recent.h"
#include "modes/setup.h"
#include "world/terrain.h"

enum { FULL_FLAME = 1 << 12 };

static inline int32_t flame_of(uint8_t burn) {
    return burn & LANDER_THRUST ? FULL_FLAME : burn & LANDER_HOVER ? FULL_FLAME / 2 : 0;
}

// What the picture remembers. It follows from the ticks alone, and no rule reads it.
typedef struct {
    chase_camera camera;
    aftermath damage;
    recent_events recent;
    int32_t flame;    // the engine's pulses, smoothed: from 0 to FULL_FLAME
    uint32_t weather; // chooses the sky
} presentation;

// It has no pointers and no floats: assign it to copy it.
typedef struct {
    game_mode mode;
    int32_t seat; // from which it is seen: 0, but while simulation_turn_seats has it the other way
    presentation visuals, friends_visuals;
    union {
        struct {
            lander_game game;
            lander_scene scene;
        } original; // in a challenge too
        invasion invasion;
        modern_game modern;
    };
    challenge course; // this and the next are zeroed in any other mode
    challenge_progress progress;
} simulation;

// How things stand for the seat from which it is seen, in terms that every mode shares. The
// pointers last until the simulation changes.
typedef struct simulation_status {
    game_mode mode;
    int32_t seat;
    lander_outcome outcome;
    lander_phase phase;
    uint32_t clock;
    int32_t score, lives, fuel, gravity;
    int32_t wave;    // from 1, or 0 in a mode without waves
    int32_t penalty; // that a challenge's clock has been given
    lander_ship ship;
    uint8_t burn;   // the buttons that took effect in the last tick
    bool is_parked; // the ship is standing on the pad
    const terrain *terrain;
    const relief *relief; // takes the place of the terrain's own shape, unless it is NULL
    const uint8_t *map;   // the scenery's code for each tile
    const lander_particle *particles;
    const lander_event *events; // of the last tick
    uint32_t particle_count, event_count;
    const lander_game *classic_game; // this and the next are NULL where there is no classic view
    const lander_scene *classic_scene;
    const challenge *course; // this and the next are NULL but in a challenge
    const challenge_progress *progress;
    const modern_ship *craft; // this and the next are NULL for the ship of 1987
    const block_list *blocks;
    const modern_ship *friend;       // the other seat's, or NULL if there is only one
    bool friend_flies, friend_waits; // the second: wrecked, and to be rescued
    const lander_ship *target;       // that the weapons are locked on, or NULL
    const invasion *invasion;        // this and the next are NULL in any other mode
    const modern_game *modern;
} simulation_status;

// The setup's course may be the simulation's own, to try it again.
void simulation_start(simulation *sim, game_setup setup);

// Takes one input for each seat of the setup.
void simulation_tick_seats(simulation *sim, const lander_input *inputs);

static const lander_input HANDS_OFF = {LANDER_STICK_CENTRE, LANDER_STICK_CENTRE, 0};

typedef struct {
    lander_input of[MAX_SEATS];
} seat_inputs;

static inline seat_inputs first_seat_alone(lander_input input) {
    return (seat_inputs){{input, HANDS_OFF}};
}

static inline void simulation_tick(simulation *sim, lander_input input) {
    simulation_tick_seats(sim, first_seat_alone(input).of);
}

// Lets the two seats change places, so that the picture, the gauges and the sound need know only
// one point of view. It must be turned back before it is ticked or stored.
void simulation_turn_seats(simulation *sim);

simulation_status simulation_status_of(const simulation *sim);

// How the game began. Free flight forgets that as it plays, and so takes the start that is given.
game_setup simulation_setup(const simulation *sim, lander_start start);

// What a replay's checks hold.
uint32_t simulation_checksum(const simulation *sim);

// A simulation as bytes that mean the same on every platform: its mode, that mode's state, what the
// picture remembers, and zeros. There is room to spare, so that a new mode moves nothing.
enum { SIMULATION_BYTES = 256 * 1024 };

void simulation_write(uint8_t *bytes, const simulation *sim);

// False if any value is one that no game can reach. `sim` is overwritten even then.
bool simulation_read(simulation *sim, const uint8_t *bytes);

// The same for the ORIGINAL_BYTES of a version 1 snapshot, which have no mode before them.
bool simulation_read_v1(simulation *sim, const uint8_t *bytes);

// Makes a simulation of a bare 1987 game, with a picture that remembers nothing.
void simulation_adopt(simulation *sim, const lander_game *game);

// The y of the ground or sea below a place.
static inline fixed status_altitude(const simulation_status *status, vec3 position) {
    return status->relief ? relief_altitude(status->relief, position.x, position.z)
                          : terrain_altitude(status->terrain, position.x, position.z);
}

// For the modern ship.
static inline void status_look_round(surroundings *around, const simulation_status *status,
                                     vec3 place, fixed reach) {
    surroundings_gather(around, status->relief, status->blocks,
                        status->progress ? status->progress->step : 0, place, reach);
}

// Whether an event is the landing, the crash or the launch of the other seat's ship.
static inline bool status_is_friends_event(const simulation_status *status,
                                           const lander_event *event) {
    bool is_of_a_ship = event->kind == LANDER_EVENT_LANDING || event->kind == LANDER_EVENT_CRASH ||
                        event->kind == LANDER_EVENT_NEW_LIFE || event->kind == LANDER_EVENT_SHOT;
    return status->friend && is_of_a_ship &&
           vec_size(vec_sub(event->position, status->friend->body.position)) <
               vec_size(vec_sub(event->position, status->ship.position));
}

// How many events of a kind the last tick had, besides those.
static inline int status_count_events(const simulation_status *status, lander_event_kind kind) {
    int count = 0;
    for (const lander_event *each = status->events; each < status->events + status->event_count;
         each++)
        count += each->kind == kind && !status_is_friends_event(status, each);
    return count;
}

static inline bool status_has_new_ship(const simulation_status *status) {
    return status_count_events(status, LANDER_EVENT_NEW_LIFE) > 0;
}

enum {
    BUTTONS_1987 = LANDER_THRUST | LANDER_HOVER | LANDER_FIRE | LANDER_START,
    BUTTONS_MODERN = BUTTONS_1987 | LANDER_MISSILE | LANDER_BOOST | LANDER_WINCH,
};

// A line of a replay's head, such as "island 2", which sets one member of a game_setup.
typedef struct {
    const char *keyword;
    size_t member;            // its offset; it is 32 bits wide
    int32_t first, count;     // the values that it may take. With one below them, it is not written
    const char *const *names; // for each of them, or NULL if they are numbered from 1
    const char *choices;      // the names as a phrase

} setup_line;

// It counts on when it is full.
typedef struct {
    lander_thing *things;
    size_t capacity, count;
} thing_list;

static inline void thing_list_add(thing_list *list, lander_thing thing) {
    if (list->count < list->capacity)
        list->things[list->count] = thing;
    list->count++;
}

// All that sets one mode's rules apart. The rows are in mode_rules.c.
typedef struct {
    const char *name;
    unsigned buttons; // those that it heeds, with the ship of 1987

    // Its own lines in a replay's head, and the setup that they change. A mode with none starts
    // as the 1987 rules do, from a seed and a score.
    const setup_line *lines;
    int line_count;
    game_setup defaults;
    game_setup (*settle)(game_setup setup); // fills in what follows from them

    void (*start)(simulation *sim, game_setup setup);
    angle (*opening_yaw)(const simulation *sim); // of the chase camera; NULL for north
    game_setup (*setup)(const simulation *sim);  // NULL if its state does not tell
    void (*tick)(simulation *sim, const lander_input *inputs);
    void (*turn_seats)(simulation *sim); // NULL if it has only one
    simulation_status (*status)(const simulation *sim);
    void (*transfer)(transfer *stream, simulation *sim);
    uint32_t (*checksum)(const simulation *sim);
    int32_t (*enemy_kinds)(const simulation *sim); // that its rules know; NULL for none

    // For the show: what it adds to the recent events after a tick; and the way from the ship to
    // what the chase camera should watch, or zero. The second may be NULL.
    void (*remember)(simulation *sim, const simulation_status *before,
                     const simulation_status *after);
    vec3 (*focus)(const simulation *sim, angle ahead);
    boom_wish (*boom)(const simulation *sim); // for the modern ship, in place of `focus`

    // The columns of its trace after `heading`. With NULL it has the trace of 1987.
    const char *trace_header;
    int (*trace)(char *out, size_t capacity, const simulation *sim);

    // What the library tells a bot, beyond the status. Any of them may be NULL.
    void (*add_status)(const simulation *sim, lander_status *status);
    void (*add_things)(const simulation *sim, thing_list *list);
    bool (*is_blighted)(const simulation *sim, vec3 place);
} mode_rules;

extern const mode_rules INVASION_ROW;
extern const mode_rules *const MODE_RULES[MODE_COUNT];

static inline unsigned setup_buttons(const game_setup *setup) {
    return setup->ship == SHIP_MODERN ? BUTTONS_MODERN : MODE_RULES[setup->mode]->buttons;
}

#endif
