// A bot that plays Invasion with the raw ship. It goes for the nearest enemy, burns off blight when
// there is none, and prints the game as a replay, with each wave in a comment.
//
//     cc defender.c $(pkg-config --cflags --libs lander) -lm -o defender
//     ./defender > defender.replay && lander watch defender.replay
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <lander/lander.h>

enum { MAX_THINGS = 128, MAX_TICKS = 60 * 60 * LANDER_TICKS_PER_SECOND, LOW_FUEL = 1200 };

// In tiles and ticks.
static const double TOP_SPEED = 0.45, CRUISING_HEIGHT = 3.5, GUN_RANGE = 12, PULSE = 1.0 / 16;
static const lander_vec3 PAD = {4 * LANDER_TILE, 0, 4 * LANDER_TILE};

typedef struct {
    lander_vec3 place;
    double height; // over the ground
    bool is_enemy;
    uint8_t weapons;
} plan;

static lander_simulation *sim;

static double tiles(int32_t length) {
    return (double)length / LANDER_TILE;
}

// The world wraps as its numbers do, so this is the short way round.
static double gap(int32_t start, int32_t end) {
    return tiles((int32_t)((uint32_t)end - (uint32_t)start));
}

static double distance(lander_vec3 a, lander_vec3 b) {
    return hypot(gap(a.x, b.x), gap(a.z, b.z));
}

static int32_t moved(int32_t position, double length) {
    return (int32_t)((uint32_t)position + (uint32_t)(int64_t)(length * LANDER_TILE));
}

static double height_after(const lander_ship *ship, double ticks) {
    lander_ground below =
        lander_simulation_ground(sim, moved(ship->position.x, tiles(ship->velocity.x) * ticks),
                                 moved(ship->position.z, tiles(ship->velocity.z) * ticks));
    return gap(ship->position.y, below.altitude);
}

static plan find_blight(lander_vec3 ship) {
    plan best = {PAD, CRUISING_HEIGHT, false, 0};
    double nearest = INFINITY;
    for (int32_t z = -56; z < 64; z += 3) {
        for (int32_t x = -56; x < 64; x += 3) {
            lander_vec3 place = {x * LANDER_TILE, 0, z * LANDER_TILE};
            if (distance(ship, place) < nearest &&
                lander_simulation_ground(sim, place.x, place.z).is_blighted) {
                nearest = distance(ship, place);
                best.place = place;
            }
        }
    }
    return best;
}

static plan pursue(const lander_thing *thing) {
    lander_vec3 place = thing->position;
    double height = gap(place.y, lander_simulation_ground(sim, place.x, place.z).altitude);
    bool is_enemy = thing->kind >= LANDER_THING_SOWER;
    bool is_tough = thing->kind >= LANDER_THING_HUNTER && thing->kind != LANDER_THING_BOMB;
    return (plan){place, fmax(CRUISING_HEIGHT, height - 4), is_enemy,
                  is_tough && thing->is_locked ? LANDER_MISSILE : 0};
}

static plan decide(const lander_status *status) {
    lander_vec3 ship = status->ship.position;
    if (status->fuel < (status->is_parked ? LANDER_FULL_TANK : LOW_FUEL) || status->shield == 0)
        return (plan){PAD, distance(ship, PAD) < 2 ? 0 : CRUISING_HEIGHT, false, 0};
    lander_thing things[MAX_THINGS];
    size_t count = lander_simulation_things(sim, things, MAX_THINGS);
    const lander_thing *nearest = NULL;
    for (const lander_thing *each = things; each < things + count && each < things + MAX_THINGS;
         each++)
        if (each->kind != LANDER_THING_BOLT && !each->is_armoured &&
            (!nearest || distance(ship, each->position) < distance(ship, nearest->position)))
            nearest = each;
    return nearest ? pursue(nearest) : find_blight(ship);
}

// The nose dips the way that the ship should be pushed. Close to an enemy it only points, so that
// the gun keeps its lock. Near the ground it stays level.
static lander_input steer(const lander_ship *ship, plan goal) {
    double x = gap(ship->position.x, goal.place.x);
    double z = gap(ship->position.z, goal.place.z);
    double way = fmax(hypot(x, z), 0.01);
    double tilt = 20; // in counts of the stick
    if (!goal.is_enemy || way > GUN_RANGE) {
        double speed = fmin(TOP_SPEED, way / 25);
        x = x / way * speed - tiles(ship->velocity.x);
        z = z / way * speed - tiles(ship->velocity.z);
        way = fmax(hypot(x, z), 0.001);
        tilt = height_after(ship, 3) < 1.5 ? tilt : fmin(tilt + 900 * way, 140);
    }
    // A pitch that meets a stick held still jumps, as it did in 1987, so the stick trembles.
    tilt += lander_simulation_status(sim).clock % 2 && tilt > 32 ? 16 : 0;
    return (lander_input){(uint16_t)(LANDER_STICK_CENTRE + lround(x / way * tilt)),
                          (uint16_t)(LANDER_STICK_CENTRE + lround(z / way * tilt)), 0};
}

static lander_input fly(const lander_status *status) {
    const lander_ship *ship = &status->ship;
    plan goal = decide(status);
    lander_input input = steer(ship, goal);
    double height = fmin(height_after(ship, 0), height_after(ship, goal.height > 0 ? 12 : 0));
    double climb = fmax(-0.15, fmin((goal.height - height) / (goal.height > 0 ? 6 : 20), 0.4));
    if (climb + tiles(ship->velocity.y) > PULSE / 2)
        input.buttons = LANDER_THRUST;
    if (goal.is_enemy)
        input.buttons |= LANDER_FIRE | (status->clock % 45 == 0 ? goal.weapons : 0);
    return input;
}

int main(void) {
    const lander_invasion start = {.seed = {1, 2}, .difficulty = LANDER_EASY};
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
