// A bot that flies one of the built-in challenges, and writes the run as a replay and its middle as
// a picture from the chase camera. Then it reads the replay back, and checks it.
//
//     cc racer.c $(pkg-config --cflags --libs lander) -lm -o racer
//     ./racer causeway run.replay run.ppm && lander verify run.replay
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lander/lander.h>

enum { WIDTH = 1280, HEIGHT = 720 };

// In tiles and ticks.
static const double TOP_SPEED = 0.45, SAFE_HEIGHT = 2.5, PULSE = 1.0 / 16;

static lander_simulation *sim;
static lander_replay_reader reader;
static uint32_t pixels[WIDTH * HEIGHT];

static void require(bool condition, const char *complaint) {
    if (!condition) {
        fprintf(stderr, "racer: %s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

static double tiles(int32_t length) {
    return (double)length / LANDER_TILE;
}

// The world wraps as its numbers do, so this is the short way round.
static double gap(int32_t start, int32_t end) {
    return tiles((int32_t)((uint32_t)end - (uint32_t)start));
}

static double height_after(const lander_ship *ship, uint32_t ticks) {
    uint32_t x = (uint32_t)ship->position.x + (uint32_t)ship->velocity.x * ticks;
    uint32_t z = (uint32_t)ship->position.z + (uint32_t)ship->velocity.z * ticks;
    return gap(ship->position.y, lander_simulation_ground(sim, (int32_t)x, (int32_t)z).altitude);
}

// It passes through a gate, slows down for any other goal, and does not shoot.
static lander_input fly(const lander_status *status) {
    const lander_ship *ship = &status->ship;
    lander_thing goal = {.position = ship->position};
    lander_simulation_things(sim, &goal, 1); // a goal comes first
    double x = gap(ship->position.x, goal.position.x);
    double z = gap(ship->position.z, goal.position.z);
    double way = fmax(hypot(x, z), 0.01);
    double speed =
        fmin(TOP_SPEED, way / 25 + (status->challenge.goal == LANDER_GOAL_GATE ? 0.1 : 0));

    double height = fmin(height_after(ship, 0), height_after(ship, 12));
    double climb = fmax(gap(goal.position.y, ship->position.y), SAFE_HEIGHT - height) / 6;
    if (status->challenge.goal == LANDER_GOAL_LAND && way < 1)
        climb = -height / 20;
    bool is_lifting = fmax(-0.15, fmin(climb, 0.4)) + tiles(ship->velocity.y) > PULSE / 2;

    // The nose dips the way that the ship should be pushed, but stays level near the ground. A
    // pitch that meets a stick held still jumps, as it did in 1987, so the stick trembles.
    x = x / way * speed - tiles(ship->velocity.x);
    z = z / way * speed - tiles(ship->velocity.z);
    double push = fmax(hypot(x, z), 0.001);
    double tilt = height_after(ship, 3) < 1.5 ? 20 : fmin(20 + 900 * push, 140);
    tilt += status->clock % 2 && tilt > 32 ? 16 : 0;
    return (lander_input){(uint16_t)(LANDER_STICK_CENTRE + lround(x / push * tilt)),
                          (uint16_t)(LANDER_STICK_CENTRE + lround(z / push * tilt)),
                          is_lifting ? LANDER_THRUST : 0};
}

static void race(FILE *replay, lander_horizon *horizon) {
    static char text[LANDER_HEAD_SIZE];
    lander_simulation_write_head(text, sim);
    fputs(text, replay);
    lander_status status = lander_simulation_status(sim);
    for (bool is_drawn = false; status.outcome == LANDER_UNFINISHED;) {
        if (!is_drawn && status.challenge.step >= status.challenge.step_count / 2)
            is_drawn = lander_simulation_draw(
                horizon, (lander_canvas){pixels, WIDTH, HEIGHT, WIDTH}, sim, NULL);
        lander_input input = fly(&status);
        lander_simulation_tick(sim, input);
        lander_replay_write_input(text, input, 1);
        fputs(text, replay);
        status = lander_simulation_status(sim);
    }
    lander_replay_write_check(
        text, (lander_check){status.clock, lander_simulation_checksum(sim), true, status.score});
    fputs(text, replay);
}

static void write_picture(FILE *file) {
    fprintf(file, "P6\n%d %d\n255\n", WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        for (int shift = 16; shift >= 0; shift -= 8)
            fputc((uint8_t)(pixels[i] >> shift), file);
}

// By the first input, the reader knows which game the replay is of.
static void play_input(void *memory, lander_input input, uint32_t ticks) {
    if (!sim)
        sim = lander_simulation_start_replay(memory, &reader);
    while (ticks-- > 0)
        lander_simulation_tick(sim, input);
}

static void compare_check(void *memory, lander_check check) {
    (void)memory;
    require(sim && check.checksum == lander_simulation_checksum(sim), "the replay differs");
}

static void read_back(FILE *replay, void *memory) {
    char piece[4096];
    lander_error error = {0};
    sim = NULL;
    lander_replay_begin(&reader, (lander_replay_sink){play_input, compare_check, memory});
    for (size_t size; (size = fread(piece, 1, sizeof piece, replay)) > 0;)
        require(lander_replay_feed(&reader, piece, size, &error), error.message);
    require(lander_replay_end(&reader, &error), error.message);
}

int main(int argc, char **argv) {
    static const char *const MEDALS[] = {"no", "bronze", "silver", "gold", "ace"};
    require(argc == 4, "give a challenge's name, a replay to write, and a PPM picture to write");
    lander_challenge course = lander_builtin_challenge(0);
    for (size_t i = 1; course.name && strcmp(course.name, argv[1]) != 0; i++)
        course = lander_builtin_challenge(i);
    require(course.name, "there is no such challenge; `lander challenge` lists them");

    void *memory = malloc(lander_simulation_size());
    void *renderer = malloc(lander_horizon_size(1));
    FILE *replay = fopen(argv[2], "w+b");
    FILE *picture = fopen(argv[3], "wb");
    require(memory && renderer && replay && picture,
            "a file cannot be made, or memory has run out");
    lander_error error = {0};
    sim = lander_simulation_start_challenge(memory, course.text, course.size, &error);
    require(sim, error.message);

    race(replay, lander_horizon_init(renderer, 1));
    write_picture(picture);
    require(fflush(replay) == 0 && fseek(replay, 0, SEEK_SET) == 0, "the replay cannot be written");
    read_back(replay, memory);
    require(fclose(replay) == 0 && fclose(picture) == 0, "a file cannot be written");

    lander_status end = lander_simulation_status(sim);
    printf("Read back: %s in %.2f s, with %s medal\n", end.outcome == LANDER_WON ? "won" : "lost",
           end.challenge.time / 100.0, MEDALS[end.challenge.medal]);
    free(renderer);
    free(memory);
    return EXIT_SUCCESS;
}
