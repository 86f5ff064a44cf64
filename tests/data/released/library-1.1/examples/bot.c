// A bot that takes off, shoots one of the rockets beside the pad, and lands again. It prints the
// flight as a replay, with what happened in comments.
//
//     cc bot.c $(pkg-config --cflags --libs lander) -lm -o bot
//     ./bot > bot.replay && lander watch bot.replay
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <lander/lander.h>

// In tiles. The pad is 8 square, and has rockets along its right edge.
static const double PAD_MIDDLE = 4, ROCKET_X = 7.5, ROCKET_Z = 3.5, CRUISING_HEIGHT = 2.5;

enum { MAX_TICKS = 60 * LANDER_TICKS_PER_SECOND };

typedef enum { CLIMBING, ATTACKING, RETURNING, LANDED } stage;

static lander_game game;
static lander_scene scene;

static double tiles(int32_t length) {
    return (double)length / LANDER_TILE;
}

static double height(void) {
    lander_vec3 position = game.ship.position;
    return tiles(lander_altitude(position.x, position.z) - position.y);
}

// The stick tilts the ship by this much per tile of the way, less this much per tile of speed.
static uint16_t stick_towards(double target, int32_t position, int32_t velocity) {
    double push = 30 * (target - tiles(position)) - 900 * tiles(velocity);
    return (uint16_t)(LANDER_STICK_CENTRE + lround(fmax(-100, fmin(push, 100))));
}

// Burns whenever the ship climbs more slowly than the gap in height calls for.
static lander_input fly_to(double x, double z, double wanted_height) {
    const lander_ship *ship = &game.ship;
    double shortfall = (wanted_height - height()) / 16 + tiles(ship->velocity.y);
    lander_input input = {stick_towards(x, ship->position.x, ship->velocity.x),
                          stick_towards(z, ship->position.z, ship->velocity.z), 0};
    if (shortfall > 0)
        input.buttons = shortfall > 0.03 ? LANDER_THRUST : LANDER_HOVER;
    return input;
}

static lander_input decide(stage now) {
    if (now == CLIMBING)
        return fly_to(PAD_MIDDLE, PAD_MIDDLE, CRUISING_HEIGHT + 1);
    if (now == ATTACKING) { // the gun points the way that the ship leans
        lander_input input = fly_to(ROCKET_X, ROCKET_Z, CRUISING_HEIGHT);
        input.buttons |= LANDER_FIRE;
        return input;
    }
    double distance =
        hypot(tiles(game.ship.position.x) - PAD_MIDDLE, tiles(game.ship.position.z) - PAD_MIDDLE);
    return fly_to(PAD_MIDDLE, PAD_MIDDLE, distance > 1.5 ? CRUISING_HEIGHT : 0);
}

static bool happened(lander_event_kind kind) {
    for (uint32_t i = 0; i < scene.event_count; i++)
        if (scene.events[i].kind == kind)
            return true;
    return false;
}

static bool is_done(stage now) {
    if (now == CLIMBING)
        return height() > CRUISING_HEIGHT;
    return happened(now == ATTACKING ? LANDER_EVENT_DESTROYED : LANDER_EVENT_LANDING);
}

int main(void) {
    static const char *const FEATS[] = {"took off", "shot a rocket", "landed"};
    lander_replay_info info = {.start = lander_original_start(), .speed = LANDER_TICKS_PER_SECOND};
    char line[LANDER_LINE_SIZE];
    lander_replay_write_info(line, info);
    fputs(line, stdout);

    lander_game_start(&game, &scene, info.start);
    stage now = CLIMBING;
    while (now != LANDED && game.phase == LANDER_PHASE_FLY && game.clock < MAX_TICKS) {
        lander_input input = decide(now);
        lander_game_tick(&game, &scene, input);
        lander_replay_write_input(line, input, 1);
        fputs(line, stdout);
        if (is_done(now))
            printf("# Tick %lu: %s\n", (unsigned long)game.clock, FEATS[now++]);
    }
    return now == LANDED ? EXIT_SUCCESS : EXIT_FAILURE;
}
