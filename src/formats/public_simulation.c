// <lander/simulation.h>. It lies in this layer because it reads challenges and replays, and draws.
#include <lander/simulation.h>

#include <string.h>

#include "formats/builtin_challenges.h"
#include "formats/challenge_text.h"
#include "formats/replay_text.h"
#include "render/picture.h"

struct lander_simulation {
    simulation game;
    lander_start start; // which free flight forgets
};

static const play_terms USUAL_TERMS = {.speed = LANDER_TICKS_PER_SECOND};

size_t lander_simulation_size(void) {
    return sizeof(lander_simulation);
}

static lander_simulation *start_in(void *memory, game_setup setup) {
    lander_simulation *sim = memory;
    sim->start = setup_start(setup);
    simulation_start(&sim->game, setup);
    return sim;
}

lander_simulation *lander_simulation_start_flight(void *memory, lander_start start) {
    return start_in(memory, setup_original(start));
}

static game_setup setup_from(lander_invasion start) {
    game_setup setup = setup_invasion(start.seed, DIFFICULTY_NORMAL,
                                      clamp32(start.islands_skipped, 0, CAMPAIGN_ISLANDS - 1));
    if (start.difficulty == LANDER_EASY)
        setup.invasion.difficulty = DIFFICULTY_EASY;
    if (start.difficulty == LANDER_HARD)
        setup.invasion.difficulty = DIFFICULTY_HARD;
    setup.seats = start.rules > 1 ? clamp32(start.seats, 1, MAX_SEATS) : 1;
    return setup_with_rules(setup, max32(start.rules, 1));
}

lander_simulation *lander_simulation_start_invasion(void *memory, lander_invasion start) {
    return start.rules <= INVASION_RULES ? start_in(memory, setup_from(start)) : NULL;
}

lander_simulation *lander_simulation_start_challenge(void *memory, const char *text, size_t size,
                                                     lander_error *error) {
    challenge course;
    return challenge_read(&course, text, size, error) ? start_in(memory, setup_challenge(&course))
                                                      : NULL;
}

lander_simulation *lander_simulation_start_replay(void *memory,
                                                  const lander_replay_reader *reader) {
    game_setup setup;
    return replay_reader_setup(reader, &setup) ? start_in(memory, setup) : NULL;
}

lander_challenge lander_builtin_challenge(size_t index) {
    if (index >= BUILTIN_COUNT)
        return (lander_challenge){0};
    return (lander_challenge){BUILTINS[index].key, BUILTINS[index].text,
                              strlen(BUILTINS[index].text)};
}

void lander_simulation_tick(lander_simulation *sim, lander_input input) {
    simulation_tick(&sim->game, input);
}

void lander_simulation_tick_both(lander_simulation *sim, lander_input first, lander_input second) {
    simulation_tick_seats(&sim->game, (lander_input[MAX_SEATS]){first, second});
}

lander_status lander_simulation_status(const lander_simulation *sim) {
    const mode_rules *rules = MODE_RULES[sim->game.mode];
    simulation_status now = simulation_status_of(&sim->game);
    lander_status status = {.outcome = now.outcome,
                            .phase = now.phase,
                            .clock = now.clock,
                            .score = now.score,
                            .lives = now.lives,
                            .fuel = now.fuel,
                            .gravity = now.gravity,
                            .ship = now.ship,
                            .is_parked = now.is_parked,
                            .wave = now.wave};
    if (now.craft) {
        status.is_modern = true;
        status.is_skimming = now.craft->is_skimming;
        status.charge = now.craft->charge * 100 / FULL_CHARGE;
    }
    if (rules->add_status)
        rules->add_status(&sim->game, &status);
    return status;
}

uint32_t lander_simulation_checksum(const lander_simulation *sim) {
    return simulation_checksum(&sim->game);
}

size_t lander_simulation_things(const lander_simulation *sim, lander_thing *things,
                                size_t capacity) {
    const mode_rules *rules = MODE_RULES[sim->game.mode];
    simulation_status now = simulation_status_of(&sim->game);
    thing_list list = {things, capacity, 0};
    if (rules->add_things)
        rules->add_things(&sim->game, &list);
    if (now.friend_flies)
        thing_list_add(&list, (lander_thing){LANDER_THING_FRIEND, now.friend->body.position,
                                             now.friend->body.velocity, .radius = TILE});
    for (uint32_t i = 0; i < now.particle_count; i++) {
        const lander_particle *rock = &now.particles[i];
        if (rock->kind == LANDER_PARTICLE_ROCK)
            thing_list_add(&list, (lander_thing){LANDER_THING_ROCK, rock->position, rock->velocity,
                                                 .radius = TILE});
    }
    return list.count;
}

lander_ground lander_simulation_ground(const lander_simulation *sim, int32_t x, int32_t z) {
    const mode_rules *rules = MODE_RULES[sim->game.mode];
    simulation_status now = simulation_status_of(&sim->game);
    vec3 place = {x, 0, z};
    return (lander_ground){status_altitude(&now, place), scenery_shape(now.map[scenery_cell(x, z)]),
                           rules->is_blighted && rules->is_blighted(&sim->game, place)};
}

bool lander_simulation_is_solid(const lander_simulation *sim, lander_vec3 place) {
    simulation_status now = simulation_status_of(&sim->game);
    if (!now.craft)
        return place.y > status_altitude(&now, place);
    surroundings around;
    status_look_round(&around, &now, place, TILE);
    return is_blocked(&around, place, (body_size){0});
}

bool lander_simulation_draw(lander_horizon *horizon, lander_canvas canvas,
                            const lander_simulation *sim, const lander_horizon_options *options) {
    picture_style style = {.view = VIEW_CHASE};
    if (options && options->view != LANDER_VIEW_CHASE)
        style.view = options->view == LANDER_VIEW_CLASSIC ? VIEW_CLASSIC : VIEW_HORIZON;
    instant shown = options && options->next
                        ? instant_between(&sim->game, &options->next->game, options->fraction)
                        : instant_at(&sim->game);
    return picture_draw_checked(horizon, canvas, style, &shown, options);
}

size_t lander_simulation_write_head(char out[LANDER_HEAD_SIZE], const lander_simulation *sim) {
    return replay_write_head(out, simulation_setup(&sim->game, sim->start), USUAL_TERMS);
}

size_t lander_simulation_write_input(char out[LANDER_LINE_SIZE], const lander_simulation *sim,
                                     lander_input input, uint32_t ticks) {
    return lander_simulation_write_both(out, sim, input, HANDS_OFF, ticks);
}

size_t lander_simulation_write_both(char out[LANDER_LINE_SIZE], const lander_simulation *sim,
                                    lander_input first, lander_input second, uint32_t ticks) {
    game_setup setup = simulation_setup(&sim->game, sim->start);
    return replay_write_input(out, (lander_input[MAX_SEATS]){first, second}, setup.seats, ticks,
                              setup_buttons(&setup));
}

size_t lander_invasion_write_info(char out[LANDER_LINE_SIZE], lander_invasion start) {
    return replay_write_head(out, setup_from(start), USUAL_TERMS);
}

size_t lander_invasion_write_input(char out[LANDER_LINE_SIZE], lander_input input, uint32_t ticks) {
    return replay_write_input(out, &input, 1, ticks, BUTTONS_MODERN | LANDER_BLAST);
}
