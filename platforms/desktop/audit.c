// The whole file is read before any tick is run, so that a bad one is refused at once.
#include "audit.h"

#include <errno.h>

#include "common/problem.h"
#include "common/replay_file.h"

typedef struct {
    uint32_t after; // how many ticks of input stand before it
    lander_check check;
} placed_check;

typedef struct {
    tape replay;
    buffer checks;
} evidence;

static void keep_input(void *user, lander_input input, uint32_t ticks) {
    while (ticks-- > 0)
        tape_add(&((evidence *)user)->replay, input);
}

static void keep_check(void *user, lander_check check) {
    evidence *all = user;
    buffer_add(&all->checks, &(placed_check){all->replay.ticks, check}, sizeof(placed_check));
}

static void run(const evidence *all, audit *found) {
    static lander_game game;
    static lander_scene scene;
    const placed_check *checks = (const placed_check *)all->checks.bytes;
    size_t count = all->checks.size / sizeof *checks;
    size_t next = 0;
    bool differs = false;
    lander_game_start(&game, &scene, found->info.start);
    for (uint32_t tick = 0;; lander_game_tick(&game, &scene, tape_input(&all->replay, tick++))) {
        bool is_checked = !differs && next < count && checks[next].after == tick;
        uint32_t checksum = is_checked ? lander_game_checksum(&game) : 0;
        for (; is_checked && next < count && checks[next].after == tick; next++) {
            lander_check check = checks[next].check;
            differs |= check.tick != tick || check.checksum != checksum ||
                       (check.is_result && check.score != game.score);
        }
        if (is_checked)
            *(differs ? &found->bad_at : &found->good_until) = tick;
        if (tick == found->ticks)
            break;
    }
    found->final_score = game.score;
    found->is_over = game.phase == LANDER_PHASE_OVER;
    if (differs || count == 0)
        found->verdict = differs ? VERDICT_DIFFERS : VERDICT_UNCHECKED;
    else
        found->verdict =
            found->good_until == found->ticks ? VERDICT_VERIFIED : VERDICT_PARTLY_CHECKED;
}

bool audit_file(const char *path, audit *found, lander_error *error) {
    evidence all = {0};
    lander_replay_reader reader;
    lander_replay_begin(&reader, (lander_replay_sink){keep_input, keep_check, &all});
    bool is_read =
        replay_file_feed(path, &reader, error) &&
        (!(all.checks.failed || all.replay.inputs.failed) || problem_from_errno(error, ENOMEM, 0));
    *found = (audit){.info = reader.info, .ticks = reader.ticks};
    if (is_read)
        run(&all, found);
    tape_free(&all.replay);
    buffer_free(&all.checks);
    return is_read;
}
