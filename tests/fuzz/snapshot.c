// A state that loads must be safe to play on from, to draw, to hear and to save again.
//
// A state is large and mostly empty, so the input is not one. Its first byte picks a sound state,
// and the rest are patches to it, after which the CRC is mended.
#include "app/snapshot/snapshot.h"

#include <string.h>

#include "app/rig.h"
#include "base/crc.h"
#include "base/little_endian.h"
#include "fuzz.h"

enum { SCENES = 6, STATES = SCENES + 2, WORDS = SNAPSHOT_SIZE / WORD, PATCH_SIZE = 4 + WORD };

typedef struct {
    buffer bytes;
    // Where a word differs from a neighbour, which leaves out most of the map and the padding.
    uint32_t edges[WORDS], edge_count;
} sound_state;

static sound_state states[STATES];

static void reach_scene(app *game, int scene) {
    if (scene == 1 || scene == 2) {
        app_new_game(game);
        fly_for(game, 2);
    } else if (scene == 3) {
        play_builtin(game, BUILTIN_1987);
        fly_for(game, 2);
    } else if (scene == 4) {
        app_new_invasion(game);
        defend_for(game, 15);
    } else if (scene == 5) {
        buffer text = released_file("challenge.replay");
        require(app_watch(game, "run", text.bytes, text.size, &(lander_error){0}));
        run_seconds(game, 2);
        buffer_free(&text);
    }
    if (scene == 2) {
        tap(game, KEY_ESCAPE);
        choose(game, "Settings");
    }
}

static void make_states(void) {
    static uint8_t bytes[SNAPSHOT_SIZE];
    for (int scene = 0; scene < SCENES; scene++) {
        disk on = {0};
        app *game = rig_open(&on, 1);
        reach_scene(game, scene);
        app_snapshot_save(game, bytes);
        buffer_add(&states[scene].bytes, bytes, sizeof bytes);
        rig_close(game);
        disk_free(&on);
    }
    states[SCENES].bytes = released_file("tick-30.state");
    states[SCENES + 1].bytes = released_file("1.1/invasion.state");
    for (sound_state *state = states; state < states + STATES; state++)
        for (uint32_t at = WORD; at + 2 * WORD <= state->bytes.size; at += WORD)
            if (memcmp(state->bytes.bytes + at - WORD, state->bytes.bytes + at, 2 * WORD) != 0)
                state->edges[state->edge_count++] = at;
}

// A patch is a byte of flags, two that pick an edge, one that steps on from it, and a value.
static void apply_patch(uint8_t *bytes, const sound_state *state, const uint8_t *patch) {
    enum { NEAR_START = 1, NEAR_END = 2, IS_SMALL = 4, IS_ADDED = 8, NEAR = 256 };
    uint32_t edge = patch[1] | patch[2] << 8;
    edge = (patch[0] & (NEAR_START | NEAR_END) ? edge % NEAR : edge) % state->edge_count;
    edge = patch[0] & NEAR_END ? state->edge_count - 1 - edge : edge;
    uint8_t *word = bytes + (state->edges[edge] + patch[3] % 16 * WORD) % state->bytes.size;
    uint32_t value = patch[0] & IS_SMALL ? patch[4] % 20U - 2 : word_read(patch + 4);
    word_write(word, patch[0] & IS_ADDED ? word_read(word) + value : value);
}

static void play_on(app *game, bool is_classic) {
    static const control KEYS[] = {KEY_SPACE, KEY_DOWN, KEY_ENTER, KEY_ESCAPE};
    static uint8_t saved[SNAPSHOT_SIZE];
    static int16_t samples[2 * 200];
    app_override(game, "view", is_classic ? "classic" : "chase");
    for (int frame = 0; frame < 4; frame++) {
        if (frame % 3 == 0)
            draw_at(game, LANDER_HORIZON_MIN_LONG, LANDER_HORIZON_MIN_SHORT);
        tap(game, KEYS[frame]);
        app_advance(game, SECOND / 8);
        app_mix(game, samples, 200);
        require(app_status(game)[0]);
    }
    app_snapshot_save(game, saved);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static uint8_t bytes[SNAPSHOT_SIZE];
    static app_snapshot scratch;
    if (states[0].edge_count == 0)
        make_states();
    if (size == 0)
        return 0;
    const sound_state *state = &states[data[0] % STATES];
    size_t length = state->bytes.size;
    memcpy(bytes, state->bytes.bytes, length);
    for (size_t at = 1; at + PATCH_SIZE <= size; at += PATCH_SIZE)
        apply_patch(bytes, state, data + at);
    word_write(bytes + length - WORD, crc32_add(0, bytes, length - WORD));
    if (!snapshot_read(&scratch, bytes, length, &(fault){0})) { // which spares making an app
        require(size > PATCH_SIZE);
        return 0;
    }

    disk on = {0};
    app *game = rig_open(&on, 1);
    lander_error error = {0};
    app_override(game, "distance", "32");
    if (app_snapshot_load(game, bytes, length, data[0] & 0x80, &error))
        play_on(game, data[0] & 0x40);
    else
        require(error.message[0]);
    rig_close(game);
    disk_free(&on);
    return 0;
}
