#include "beeline.h"

#include "pilot/modern/helm.h"

// In ticks.
typedef struct {
    int32_t rest, boost;
} rhythm;

static lander_input decide(const simulation *sim, const challenge_step *ring, rhythm beat) {
    const modern_ship *ship = &sim->modern.own.ship;
    vec3 goal = step_position(ring);
    float error = helm_error_to_come(ship, flat_between(ship->body.position, goal), 0);
    float turn = clamp(-error / (15 * DEGREE), -1, 1);
    fixed below = ship->body.position.y - goal.y;
    bool is_low = ring->height <= ring->radius;
    uint8_t buttons = below > ring->radius / 2 ? LANDER_THRUST
                      : is_low || below < 0    ? LANDER_HOVER
                                               : 0;
    if (sim->progress.ticks % (beat.rest + beat.boost) >= beat.rest)
        buttons |= LANDER_BOOST;
    return (lander_input){(uint16_t)(LANDER_STICK_CENTRE + (int)(turn * (LANDER_STICK_CENTRE - 1))),
                          LANDER_STICK_MAX, buttons};
}

int32_t beeline_time(const challenge *course, simulation *scratch) {
    enum {
        SECOND = LANDER_TICKS_PER_SECOND,
        LONGEST_REST = 3 * SECOND,
        LONGEST_BOOST = 6 * SECOND
    };
    const challenge_progress *progress = &scratch->progress;
    int32_t best = INT32_MAX;
    for (int32_t rest = 0; rest <= LONGEST_REST; rest += SECOND) {
        for (int32_t boost = SECOND; boost <= LONGEST_BOOST; boost += SECOND) {
            simulation_start(scratch, setup_challenge(course));
            while (progress->outcome == OUTCOME_UNFINISHED && progress->time < best) {
                lander_input input =
                    decide(scratch, challenge_next_step(course, progress), (rhythm){rest, boost});
                modern_tick(&scratch->modern, course, &scratch->progress, &input);
            }
            if (progress->outcome == OUTCOME_WON)
                best = min32(best, progress->time);
        }
    }
    return best;
}
