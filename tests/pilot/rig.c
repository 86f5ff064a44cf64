#include "pilot/rig.h"

#include <string.h>

#include "modes/original/rules.h"

static uint32_t roll_bits(rig *r) {
    r->dice = r->dice * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(r->dice >> 32);
}

int rig_roll(rig *r, int low, int high) {
    return low + (int)(roll_bits(r) % (uint32_t)(high - low + 1));
}

void rig_scramble(rig *r, void *memory, size_t size) {
    static const int32_t EDGES[] = {INT32_MIN, INT32_MAX, -1, 0, 1};
    for (size_t i = 0; i < size / sizeof(int32_t); i++)
        ((int32_t *)memory)[i] =
            rig_roll(r, 0, 1) ? EDGES[rig_roll(r, 0, 4)] : rig_roll(r, -32768, 32767) * 65536;
}

rig *rig_start(lander_assist level, int seed) {
    static rig r;
    memset(&r, 0, sizeof r);
    r.game = &r.sim.original.game;
    r.scene = &r.sim.original.scene;
    r.level = level;
    r.dice = (uint64_t)(seed + 1) * 0x9E3779B97F4A7C15U;
    lander_start start = {.score = LANDER_START_SCORE};
    start.seed.a = roll_bits(&r);
    start.seed.b = roll_bits(&r);
    simulation_start(&r.sim, setup_original(start));
    r.ship = flight_state_of(rig_status(&r));
    return &r;
}

const simulation_status *rig_status(rig *r) {
    r->status = simulation_status_of(&r->sim);
    return &r->status;
}

void rig_move(rig *r, float x, float z, float height) {
    vec3 at = {(fixed)(x * (float)TILE), 0, (fixed)(z * (float)TILE)};
    at.y = lander_altitude(at.x, at.z) - (fixed)(height * (float)TILE);
    r->game->ship.position = at;
    r->game->ship.velocity = (vec3){0, 0, 0};
    r->ship = flight_state_of(rig_status(r));
}

// The score is left low, so that no rocks fall.
rig *rig_aloft(int seed, int gravity) {
    rig *r = rig_start(LANDER_ASSIST_FULL, seed);
    r->game->gravity = (fixed[]){GRAVITY_LIGHT, GRAVITY_MEDIUM, GRAVITY_HEAVY}[gravity];
    float x = (float)rig_roll(r, -1279, 1279) / 10;
    float z = (float)rig_roll(r, -1279, 1279) / 10;
    rig_move(r, x, z, 2.8F);
    rig_hold(r, (intent){0}, SECOND);
    return r;
}

void rig_tick(rig *r, intent wish) {
    r->input = assist_choose(r->level, &r->memory, rig_status(r), wish);
    simulation_tick(&r->sim, r->input);
    for (uint32_t i = 0; i < r->scene->event_count; i++)
        r->events[r->scene->events[i].kind]++;
    r->ship = flight_state_of(rig_status(r));
}

void rig_hold(rig *r, intent wish, int ticks) {
    while (ticks-- > 0)
        rig_tick(r, wish);
}

int rig_land(rig *r, intent wish) {
    int ticks = 0;
    for (; !rig_status(r)->is_parked; ticks++) {
        rig_tick(r, wish);
        assert_false(rig_crashed(r));
        assert_true(ticks < 600 * SECOND);
    }
    return ticks;
}

void rig_drop_rock(rig *r, int tiles_aside) {
    vec3 from = {wrap_add(r->game->ship.position.x, tiles_aside * TILE), -32 * TILE,
                 r->game->ship.position.z};
    r->game->particles[r->game->particle_count++] =
        (lander_particle){.position = from, .life = 170, .kind = LANDER_PARTICLE_ROCK};
}

void rig_clear_scenery(rig *r) {
    memset(r->game->map, 255, sizeof r->game->map);
}

bool rig_crashed(const rig *r) {
    return r->events[LANDER_EVENT_CRASH] > 0;
}

intent keys_towards(float bearing) {
    flat way = flat_towards(roundf(bearing / (45 * DEGREE)) * 45 * DEGREE);
    return (intent){.x = (int16_t)(FULL_STICK * lroundf(way.x)),
                    .y = (int16_t)(FULL_STICK * lroundf(way.z))};
}

// The stick drifts or lunges to anywhere in its square. Each button is by turns down for up to
// two seconds and up for as long as the pilot's patience: the eager soar, and the timid sink.
intent clumsy_wish(clumsy_pilot *pilot, rig *r) {
    static const uint8_t BUTTONS[] = {INTENT_THRUST, INTENT_HOVER, INTENT_FIRE, INTENT_AIM,
                                      INTENT_LAND};
    bool first = pilot->patience == 0;
    if (first)
        pilot->patience = rig_roll(r, 2, 12) * SECOND;
    if (--pilot->stick_ticks <= 0) {
        pilot->stick_ticks = rig_roll(r, 2, 3 * SECOND);
        pilot->goal.x = (float)rig_roll(r, -512, 511);
        pilot->goal.z = (float)rig_roll(r, -512, 511);
        pilot->haste = 1 / (float)rig_roll(r, 1, 10);
    }
    pilot->stick =
        flat_add(pilot->stick, flat_scale(flat_sub(pilot->goal, pilot->stick), pilot->haste));
    for (size_t i = 0; i < sizeof BUTTONS; i++) {
        if (--pilot->button_ticks[i] > 0)
            continue;
        if (!first || BUTTONS[i] == INTENT_THRUST || rig_roll(r, 0, 2) == 0)
            pilot->buttons ^= BUTTONS[i];
        pilot->button_ticks[i] =
            rig_roll(r, 1, pilot->buttons & BUTTONS[i] ? 2 * SECOND : pilot->patience);
    }
    return (intent){(int16_t)pilot->stick.x, (int16_t)pilot->stick.z, pilot->buttons};
}
