// What Invasion costs beside free flight: its ticks, and then its frames.
#include "measure.h"

#include <math.h>
#include <stdlib.h>

#include "common/clock.h"
#include "modes/invasion/tuning.h"
#include "pilot/autopilot.h"
#include "pilot/invasion/defence.h"
#include "render/picture.h"

enum { TICKS = 3 * 60 * ONE_SECOND, STRETCH = TICKS / 20, TICK_ROUNDS = 15 };
enum { BUSIEST_WAVE = CAMPAIGN_WAVES - 1 };

// The pilot's own time is kept out, by timing its inputs afterwards.
typedef struct {
    simulation start, now;
    lander_input inputs[TICKS];
    int ticks;
} run;

static void record(run *game) {
    autopilot tourist = {0};
    defence_pilot expert = {0};
    assist_memory memory = {0};
    game->now = game->start;
    for (game->ticks = 0; game->ticks < TICKS; game->ticks++) {
        simulation_status status = simulation_status_of(&game->now);
        if (status.phase == LANDER_PHASE_OVER ||
            (status.invasion && status.invasion->stage > STAGE_BATTLE))
            return;
        intent wish = status.invasion ? defence_fly(&expert, &DEFENCE_EXPERT, status.invasion, 0)
                                      : autopilot_fly(&tourist, &status);
        if (!status.invasion)
            wish.buttons &= (uint8_t)~INTENT_FIRE;
        game->inputs[game->ticks] = assist_choose(LANDER_ASSIST_FULL, &memory, &status, wish);
        simulation_tick(&game->now, game->inputs[game->ticks]);
    }
}

static void play(run *game, int first, int end) {
    simulation *sim = &game->now;
    for (int tick = first; tick < end; tick++) {
        if (sim->mode == MODE_INVASION)
            invasion_tick(&sim->invasion, &game->inputs[tick]);
        else
            lander_game_tick(&sim->original.game, &sim->original.scene, game->inputs[tick]);
    }
}

// Each stretch counts at its quickest over the rounds, which is when it was least disturbed.
static double time_tick(run *game) {
    double quickest[TICKS / STRETCH] = {0};
    double total = 0;
    record(game);
    for (int round = 0; round < TICK_ROUNDS; round++) {
        game->now = game->start;
        total = 0;
        for (int first = 0; first < game->ticks; first += STRETCH) {
            uint64_t start = clock_microseconds();
            play(game, first, min32(first + STRETCH, game->ticks));
            double took = (double)(clock_microseconds() - start);
            double *least = &quickest[first / STRETCH];
            *least = round == 0 ? took : fmin(*least, took);
            total += *least;
        }
    }
    return total / game->ticks;
}

tick_costs measure_ticks(void) {
    tick_costs costs = {0, 0};
    run *game = malloc(sizeof *game);
    if (!game)
        return costs;
    simulation_start(&game->start, setup_original(lander_original_start()));
    costs.flight = time_tick(game);
    simulation_start(&game->start,
                     setup_invasion((lander_random){1, 2}, DIFFICULTY_HARD, CAMPAIGN_ISLANDS - 1));
    invasion *battle = &game->start.invasion;
    battle->wave = BUSIEST_WAVE;
    battle->lives = tuning_of(battle)->score.most_lives;
    costs.invasion = time_tick(game);
    free(game);
    return costs;
}

enum { WIDTH = 1920, HEIGHT = 1080, MOMENTS = MAX_SAMPLES, TICKS_APART = 12, ROUNDS = 3 };

typedef struct {
    simulation now, before;
    assist_memory memory;
    autopilot tourist;
    defence_pilot defender, friend;
    picture_painter *painter;
    double times[MOMENTS];
} flight;

static void fly(flight *self) {
    simulation_status status = simulation_status_of(&self->now);
    intent wish = status.invasion
                      ? defence_fly(&self->defender, &DEFENCE_EXPERT, status.invasion, 0)
                      : autopilot_fly(&self->tourist, &status);
    seat_inputs inputs =
        first_seat_alone(assist_choose(LANDER_ASSIST_FULL, &self->memory, &status, wish));
    if (status.friend)
        inputs.of[1] = input_of(defence_fly(&self->friend, &DEFENCE_EXPERT, status.invasion, 1));
    simulation_tick_seats(&self->now, inputs.of);
}

// Seeds are tried until the expert lives to see that wave's second raid.
static void reach_busiest_wave(flight *self, int32_t seats) {
    const invasion *game = &self->now.invasion;
    game_setup setup =
        setup_invasion((lander_random){0, 1987}, DIFFICULTY_NORMAL, CAMPAIGN_ISLANDS - 1);
    setup.seats = seats;
    for (; game->wave < BUSIEST_WAVE || game->raid < 2; fly(self)) {
        if (game->wave == 0 || invasion_is_over(game)) {
            setup.seed.a++;
            simulation_start(&self->now, setup);
        }
    }
}

static double time_picture(flight *self, const simulation *game, lander_canvas canvas,
                           lander_kernel kernel) {
    instant shown = instant_at(game);
    uint64_t start = clock_microseconds();
    picture_draw(self->painter, canvas, (picture_style){.view = VIEW_CHASE, .kernel = kernel},
                 &shown);
    return (double)(clock_microseconds() - start);
}

// The tick before is drawn first, so that the time includes all that one tick changes.
static double time_next_moment(flight *self, lander_canvas canvas, lander_kernel kernel) {
    for (int tick = 1; tick < TICKS_APART; tick++)
        fly(self);
    self->before = self->now;
    fly(self);
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        time_picture(self, &self->before, canvas, kernel);
        times[round] = time_picture(self, &self->now, canvas, kernel);
    }
    return percentile(times, ROUNDS, 50);
}

static _Alignas(CACHE_LINE) uint32_t pixels[WIDTH * HEIGHT];

static double time_both_views(flight *self, lander_kernel kernel) {
    static simulation turned;
    uint64_t start = clock_microseconds();
    instant shown = instant_at(&self->now);
    instant friends = instant_of_friend(&shown, &turned);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        picture_draw(
            self->painter, (lander_canvas){pixels + seat * WIDTH / 2, WIDTH / 2, HEIGHT, WIDTH},
            (picture_style){.view = VIEW_CHASE, .kernel = kernel}, seat ? &friends : &shown);
    return (double)(clock_microseconds() - start);
}

static double split_screen_ratio(lander_kernel kernel) {
    static flight pair;
    pair.painter = picture_create((lander_threads){.count = 1});
    if (!pair.painter)
        return 0;
    reach_busiest_wave(&pair, MAX_SEATS);
    for (int moment = 0; moment < MOMENTS; moment++) {
        double one = INFINITY, both = INFINITY;
        for (int tick = 0; tick < TICKS_APART; tick++)
            fly(&pair);
        for (int round = 0; round < ROUNDS; round++) {
            one = fmin(one, time_picture(&pair, &pair.now,
                                         (lander_canvas){pixels, WIDTH, HEIGHT, WIDTH}, kernel));
            both = fmin(both, time_both_views(&pair, kernel));
        }
        pair.times[moment] = both / one;
    }
    picture_destroy(pair.painter);
    return percentile(pair.times, MOMENTS, 50);
}

battle_cost invasion_frame_cost(lander_kernel kernel) {
    static flight peace;
    static flight war;
    lander_canvas canvas = {pixels, WIDTH, HEIGHT, WIDTH};
    battle_cost cost = {0};
    peace.painter = picture_create((lander_threads){.count = 1});
    war.painter = picture_create((lander_threads){.count = 1});
    if (peace.painter && war.painter) {
        simulation_start(&peace.now, setup_original(lander_original_start()));
        reach_busiest_wave(&war, 1);
        for (int moment = 0; moment < MOMENTS; moment++) {
            peace.times[moment] = time_next_moment(&peace, canvas, kernel);
            war.times[moment] = time_next_moment(&war, canvas, kernel);
        }
        double usual = percentile(peace.times, MOMENTS, 50);
        cost =
            (battle_cost){percentile(war.times, MOMENTS, 50) / usual,
                          percentile(war.times, MOMENTS, 95) / usual, split_screen_ratio(kernel)};
    }
    picture_destroy(peace.painter);
    picture_destroy(war.painter);
    return cost;
}
