// Netplay, as a front end does it: a state in every frame, and frames that are run again when a
// guess at the other side's pad was wrong. The host and the guest take turns in one program.
#include "player.h"

#include <dirent.h>
#include <string.h>

#include "testing.h"

enum { FRAMES = 50 * SECOND, LONGEST_GUESS = 8 };

typedef uint8_t slot[1 << 19];

static uint32_t sums[FRAMES];

// Both wander through the menus and fly, and now and then pause.
static void hold_pads(uint32_t frame, uint32_t wrongness) {
    unsigned *pads[] = {&front_end.buttons, &front_end.second_buttons};
    int16_t *sticks[] = {&front_end.stick_x, &front_end.second_stick_x};
    for (uint32_t port = 0; port < 2; port++) {
        uint32_t seed = (frame / (5 + 4 * port) * 2 + port + port * wrongness) * 2654435761U;
        uint32_t half = next_random(&seed);
        uint32_t held = half & next_random(&seed) & ~BUTTON(START);
        *pads[port] = held | (next_random(&seed) % 40 == 0 ? BUTTON(START) : 0);
        *sticks[port] = (int16_t)next_random(&seed);
    }
}

static uint32_t save(slot bytes) {
    assert_true(core.serialize(bytes, core.serialize_size()));
    uint32_t sum = 0; // no CRC, since a snapshot ends with one that would cancel it
    for (size_t i = 0, size = core.serialize_size(); i < size; i++)
        sum = sum * 31 + bytes[i];
    return sum;
}

static int count_replays(void) {
    int count = 0;
    DIR *folder = opendir("lander/replays");
    for (struct dirent *entry; folder && (entry = readdir(folder));)
        count += strstr(entry->d_name, ".replay") != NULL;
    if (folder)
        closedir(folder);
    return count;
}

static void two_sides_with_different_data_keep_one_state_and_their_own_data(void **folder) {
    static slot first, guessed, now;
    start_game();
    run_frames(2 * SECOND, BUTTON(B));
    front_end.is_netplay = true;
    front_end.wishes = AUDIO;
    save(first);
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        hold_pads(frame, 0);
        core.run();
        sums[frame] = save(now);
    }
    assert_int_equal(count_replays(), 1);
    tear_down(folder);

    set_up(folder);
    front_end.resolution = "640x480";
    front_end.speed = "30";
    start_with(NULL);
    front_end.is_netplay = true;
    assert_true(core.unserialize(first, core.serialize_size()));
    for (uint32_t seed = 1, frame = 0; frame < FRAMES; frame++) {
        front_end.wishes = frame % 64 == 0 ? VIDEO | AUDIO : AUDIO;
        if (next_random(&seed) % 10 == 0) {
            save(guessed);
            for (uint32_t ahead = 0; ahead <= next_random(&seed) % LONGEST_GUESS; ahead++) {
                hold_pads(frame + ahead, 77);
                core.run();
            }
            assert_true(core.unserialize(guessed, core.serialize_size()));
        }
        hold_pads(frame, 0);
        core.run();
        if (save(now) != sums[frame])
            fail_msg("the two sides part in frame %u", (unsigned)frame);
    }
    assert_int_equal(count_replays(), 0);
    assert_int_equal(front_end.width, 960);

    front_end.is_netplay = false;
    front_end.stick_x = front_end.second_stick_x = 0;
    front_end.second_buttons = 0;
    run_frames(SECOND, 0);
    assert_int_equal(front_end.width, 640);
    core.reset();
    run_frames(2 * SECOND, BUTTON(B));
    assert_int_equal(stored_outcome().terms.speed, 30);
    assert_int_equal(front_end.errors, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        core_test(two_sides_with_different_data_keep_one_state_and_their_own_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
