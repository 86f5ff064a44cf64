// A challenge that reads must write back as itself, and be safe to review, to judge and to fly.
#include <string.h>

#include "formats/challenge_text.h"
#include "fuzz.h"
#include "pilot/racer.h"
#include "pilot/review.h"

static bool is_same_step(const challenge_step *a, const challenge_step *b) {
    return a->kind == b->kind && a->x == b->x && a->z == b->z && a->height == b->height &&
           a->radius == b->radius && a->amount == b->amount && a->ceiling == b->ceiling &&
           a->prompt == b->prompt && a->is_modern == b->is_modern && a->floor == b->floor &&
           a->load == b->load;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static challenge course, again;
    static simulation sim;
    lander_error error;
    flaw_list flaws;
    if (!review_challenge(&course, (slice){(const char *)data, size}, &flaws, &error))
        return 0;
    buffer text = {0};
    challenge_write(&text, &course);
    require(challenge_read(&again, text.bytes, text.size, &error));
    for (size_t i = 0; i < sizeof course.steps / sizeof *course.steps; i++)
        require(is_same_step(&course.steps[i], &again.steps[i]));
    require(memcmp(course.medals, again.medals, sizeof course.medals) == 0 &&
            memcmp(course.prompts, again.prompts, sizeof course.prompts) == 0 &&
            memcmp(&course.layout, &again.layout, sizeof course.layout) == 0 &&
            strcmp(course.name, again.name) == 0 && course.limit == again.limit);
    buffer_free(&text);

    racer pilot = {.pace = raw_pace(1)};
    modern_pilot modern = {.style = style_of_effort(1)};
    simulation_start(&sim, setup_challenge(&course));
    for (int tick = 0; tick < 5 && sim.progress.outcome == OUTCOME_UNFINISHED; tick++) {
        simulation_status status = simulation_status_of(&sim);
        simulation_tick(&sim, status.modern ? modern_pilot_fly(&modern, &status)
                                            : race_raw(&pilot, &status));
    }
    return 0;
}
