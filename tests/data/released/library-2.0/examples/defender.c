// A bot that plays Invasion in the modern ship. It goes for the nearest enemy or villager, skims
// the blight off when there is none, and prints the game as a replay, with each wave in a comment.
// Of the bosses, it knows only how to beat the first.
//
//     cc defender.c $(pkg-config --cflags --libs lander) -lm -o defender
//     ./defender > defender.replay && lander watch defender.replay
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <lander/lander.h>

enum { BERTHS = 6, MAX_THINGS = 128, MAX_TICKS = 10 * 60 * LANDER_TICKS_PER_SECOND };

static const double PI = 3.14159265358979;
static const lander_vec3 PAD = {4 * LANDER_TILE, 0, 4 * LANDER_TILE};

typedef struct {
    lander_vec3 place;
    double stand_off; // how far short of it to stop, in tiles; negative to fly through
    bool skims;
} plan;

static lander_simulation *sim;

// In tiles. The world wraps as its numbers do, so this is the short way round.
static double gap(int32_t start, int32_t end) {
    return (double)(int32_t)((uint32_t)end - (uint32_t)start) / LANDER_TILE;
}

static double distance(lander_vec3 a, lander_vec3 b) {
    return hypot(gap(a.x, b.x), gap(a.z, b.z));
}

static plan find_blight(lander_vec3 ship) {
    plan best = {PAD, 0, false};
    double nearest = INFINITY;
    for (int32_t z = -56; z < 64; z += 3) {
        for (int32_t x = -56; x < 64; x += 3) {
            lander_vec3 place = {x * LANDER_TILE, 0, z * LANDER_TILE};
            if (distance(ship, place) < nearest &&
                lander_simulation_ground(sim, place.x, place.z).is_blighted) {
                nearest = distance(ship, place);
                best = (plan){place, -9, true};
            }
        }
    }
    return best;
}

static bool is_worth_a_visit(const lander_thing *thing, bool has_room) {
    switch (thing->kind) {
    case LANDER_THING_VILLAGER: return has_room;
    case LANDER_THING_BOLT:
    case LANDER_THING_TREMOR:
    case LANDER_THING_LOAD:
    case LANDER_THING_BOMB: return false;
    default: return !thing->is_armoured || thing->kind == LANDER_THING_STRIDER;
    }
}

static plan decide(const lander_status *status) {
    lander_vec3 ship = status->ship.position;
    lander_thing things[MAX_THINGS];
    size_t count = lander_simulation_things(sim, things, MAX_THINGS);
    const lander_thing *nearest = NULL;
    for (const lander_thing *each = things; each < things + count && each < things + MAX_THINGS;
         each++)
        if (is_worth_a_visit(each, status->aboard < BERTHS) &&
            (!nearest || distance(ship, each->position) < distance(ship, nearest->position)))
            nearest = each;
    if (!nearest)
        return status->aboard > 0 ? (plan){PAD, 0, false} : find_blight(ship);
    if (nearest->kind == LANDER_THING_VILLAGER)
        return (plan){nearest->position, 0, false};
    if (nearest->kind == LANDER_THING_STRIDER)
        return (plan){nearest->position, -30, true};
    bool is_prize = nearest->kind == LANDER_THING_GOAL || nearest->kind == LANDER_THING_DROP;
    return (plan){nearest->position, is_prize ? -3 : 9, false};
}

static uint16_t stick(double push) {
    return (uint16_t)lround(LANDER_STICK_CENTRE + fmax(-1, fmin(push, 1)) * 511);
}

// Whether it would strike something within a second, if it flew on.
static bool is_blocked(const lander_ship *ship) {
    lander_vec3 place = ship->position;
    for (int tick = 0; tick < LANDER_TICKS_PER_SECOND; tick++) {
        place.x = (int32_t)((uint32_t)place.x + (uint32_t)ship->velocity.x);
        place.z = (int32_t)((uint32_t)place.z + (uint32_t)ship->velocity.z);
        if (lander_simulation_is_solid(sim, place))
            return true;
    }
    return false;
}

// The stick's x turns the nose, and its y leans forward.
static lander_input fly(const lander_status *status) {
    const lander_ship *ship = &status->ship;
    plan goal = decide(status);
    double bearing =
        atan2(-gap(ship->position.z, goal.place.z), gap(ship->position.x, goal.place.x));
    double error = remainder(bearing - ship->heading * (PI / 0x1p31), 2 * PI);
    double way = distance(ship->position, goal.place) - goal.stand_off;
    double below = goal.skims || goal.place.y == 0 ? -1 : gap(goal.place.y, ship->position.y);
    uint8_t buttons = LANDER_FIRE;
    if (is_blocked(ship) || below > 2)
        buttons |= LANDER_THRUST;
    else if (goal.skims || below < -2)
        buttons |= LANDER_HOVER;
    return (lander_input){stick(2.5 * error), stick(fabs(error) > 1 ? 0.2 : way / 10), buttons};
}

int main(void) {
    const lander_invasion start = {.seed = {1, 2}, .difficulty = LANDER_EASY, .rules = 2};
    char line[LANDER_LINE_SIZE];
    void *memory = malloc(lander_simulation_size());
    if (!memory)
        return EXIT_FAILURE;
    sim = lander_simulation_start_invasion(memory, start);
    lander_invasion_write_info(line, start);
    fputs(line, stdout);

    lander_status status = lander_simulation_status(sim);
    for (int32_t wave = 0; status.outcome == LANDER_UNFINISHED && status.clock < MAX_TICKS;) {
        if (status.wave != wave)
            printf("# Wave %d\n", (int)(wave = status.wave));
        lander_input input = fly(&status);
        lander_simulation_tick(sim, input);
        lander_invasion_write_input(line, input, 1);
        fputs(line, stdout);
        status = lander_simulation_status(sim);
    }
    lander_replay_write_check(
        line, (lander_check){status.clock, lander_simulation_checksum(sim), true, status.score});
    fputs(line, stdout);
    free(memory);
    return EXIT_SUCCESS;
}
