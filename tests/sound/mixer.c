// Checks the mixer's samples. Given a folder, it writes each sound there instead, as raw samples.
#include "pilot/rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "pilot/autopilot.h"
#include "sound/mixer.h"

enum { LEFT, RIGHT, MS = MIXER_RATE / 1000, TICK = MIXER_RATE / SECOND, TAPE = 12 * MIXER_RATE };

static mixer sound;
static int16_t game_replay[TAPE][2];
static int recorded;
static rig *world;

static void rewind_replay(void) {
    sound = (mixer){0};
    world = rig_start(LANDER_ASSIST_FULL, 0);
    mixer_render(&sound, MIXER_MAX_VOLUME, game_replay[0], (size_t)50 * MS);
    recorded = 0;
}

static void record_at(int volume, int frames) {
    assert_true(recorded + frames <= TAPE);
    mixer_render(&sound, volume, game_replay[recorded], (size_t)frames);
    recorded += frames;
}

static void record(int frames) {
    record_at(MIXER_MAX_VOLUME, frames);
}

static void play_ticks(intent wish, int ticks) {
    while (ticks-- > 0) {
        rig_tick(world, wish);
        mixer_hear(&sound, rig_status(world));
        record(TICK);
    }
}

static void hear_burn(uint8_t burn) {
    world->scene->event_count = 0;
    world->scene->burn = burn;
    mixer_hear(&sound, rig_status(world));
}

static void hear_event(lander_event_kind kind, int tiles_right, int tiles_away) {
    vec3 offset = {tiles_right * TILE, 0, tiles_away * TILE};
    world->scene->events[0] = (lander_event){kind, vec_add(world->game->ship.position, offset)};
    world->scene->event_count = 1;
    mixer_hear(&sound, rig_status(world));
}

static int peak(int channel, int from, int to) {
    int most = 0;
    for (int i = from; i < to; i++)
        most = max32(most, abs(game_replay[i][channel]));
    return most;
}

static int overall_peak(void) {
    return max32(peak(LEFT, 0, recorded), peak(RIGHT, 0, recorded));
}

// The fourth difference, which ignores all but the top octave. A step of n shows as n.
static int sharpest_edge(void) {
    int most = 0;
    for (int i = 4; i < recorded; i++)
        most = max32(most, abs(game_replay[i][LEFT] - 4 * game_replay[i - 1][LEFT] +
                               6 * game_replay[i - 2][LEFT] - 4 * game_replay[i - 3][LEFT] +
                               game_replay[i - 4][LEFT]));
    return most / 3;
}

// The root mean square of the frequencies present, in hertz.
static double brightness(void) {
    double power = 0;
    double change = 0;
    for (int i = 1; i < recorded; i++) {
        power += pow(game_replay[i][LEFT], 2);
        change += pow(game_replay[i][LEFT] - game_replay[i - 1][LEFT], 2);
    }
    return sqrt(change / power) * MIXER_RATE / (2 * HALF_TURN);
}

static const char *const NAMES[SOUND_SOWER] = {
    "shot",      "burst",    "destruction", "splash", "touchdown", "refuel", "crash",
    "game-over", "low-fuel", "rock",        "move",   "choose",    "success"};

// Brings a sound about in the way that the game would. Invasion's are started directly: their
// causes have tests of their own.
static void cause(sound_id id) {
    static const lander_event_kind EVENTS[] = {
        LANDER_EVENT_SHOT,    LANDER_EVENT_BURST,  LANDER_EVENT_DESTROYED, LANDER_EVENT_SPLASH,
        LANDER_EVENT_LANDING, LANDER_EVENT_REFUEL, LANDER_EVENT_CRASH,     LANDER_EVENT_GAME_OVER};
    lander_game *game = world->game;
    rig_move(world, 4, 4, 3);
    game->fuel = id == SOUND_LOW_FUEL ? 100 : 3000;
    game->particles[0] = (lander_particle){.position = vec_raise(game->ship.position, 5 * TILE),
                                           .life = 99,
                                           .kind = LANDER_PARTICLE_ROCK};
    game->particle_count = id == SOUND_ROCK;
    hear_burn(0);
    if (id <= SOUND_GAME_OVER)
        hear_event(EVENTS[id], 0, 0);
    else if (id >= SOUND_MOVE && id < SOUND_SOWER)
        mixer_play(&sound, (mixer_cue)(id - SOUND_MOVE));
    for (int layer = 0; id >= SOUND_SOWER && layer < SOUND_LAYERS; layer++)
        if (SOUNDS[id].layers[layer].wave != WAVE_NONE)
            voice_start(&sound.voices[layer], id, layer, (voicing){0.7071F, 0.7071F, 0, 0});
}

static void record_sound(sound_id id) {
    rewind_replay();
    cause(id);
    record(2100 * MS);
}

static void record_engine(uint8_t burn) {
    rewind_replay();
    hear_burn(burn);
    record(900 * MS);
    mixer_hush(&sound);
    record(1700 * MS);
}

static void each_sound_swells_from_silence_and_returns_to_it(void **state) {
    (void)state;
    for (sound_id id = 0; id < SOUND_COUNT; id++) {
        record_sound(id);
        assert_in_range(overall_peak(), 1500, 28000);
        assert_in_range(peak(LEFT, 0, 4), 0, 8);
        assert_between(brightness(), 60, 4000);
        int end = recorded;
        while (game_replay[end - 1][LEFT] == 0)
            end--;
        assert_in_range(end, 50 * MS, 2000 * MS);
        assert_in_range(peak(LEFT, end - MS, end), 0, 8);
    }
}

static void it_is_silent_when_idle_or_turned_down(void **state) {
    (void)state;
    rewind_replay();
    world->game->fuel = LANDER_FULL_TANK;
    play_ticks((intent){0}, 2 * SECOND); // parked, and landing again every second tick
    assert_int_equal(overall_peak(), 0);

    record_engine(LANDER_THRUST | LANDER_HOVER);
    assert_true(overall_peak() > 0);
    assert_int_equal(peak(LEFT, recorded - 100 * MS, recorded), 0);

    rewind_replay();
    cause(SOUND_CRASH);
    record_at(0, 500 * MS);
    assert_int_equal(peak(LEFT, 31 * MS, recorded), 0);
}

static void thrust_is_louder_and_deeper_than_hover(void **state) {
    (void)state;
    record_engine(LANDER_HOVER);
    int hover_peak = overall_peak();
    double hover_brightness = brightness();
    record_engine(LANDER_THRUST);
    assert_in_range(hover_peak, 1500, overall_peak() / 2);
    assert_between(brightness(), 100, hover_brightness * 0.7);
}

static void sounds_are_placed_by_side_and_distance(void **state) {
    (void)state;
    static const int PLACES[][2] = {{6, 0}, {-6, 0}, {0, 3}, {0, -20}, {0, 60}};
    int left[5];
    int right[5];
    for (int i = 0; i < 5; i++) {
        rewind_replay();
        hear_event(LANDER_EVENT_DESTROYED, PLACES[i][0], PLACES[i][1]);
        record(300 * MS);
        left[i] = peak(LEFT, 0, recorded);
        right[i] = peak(RIGHT, 0, recorded);
    }
    assert_true(right[0] > 2 * left[0]);
    assert_true(left[1] > 2 * right[1]); // across the world's seam
    assert_int_equal(left[2], right[2]);
    assert_in_range(left[3], 1, left[2] * 2 / 3);
    assert_int_equal(left[4], 0);
}

static void touchdown_sounds_once(void **state) {
    (void)state;
    rewind_replay();
    rig_move(world, 4, 4, 0.4F);
    world->game->fuel = LANDER_FULL_TANK;
    world->level = LANDER_ASSIST_OFF;
    play_ticks((intent){0}, 3 * SECOND);
    assert_true(world->events[LANDER_EVENT_LANDING] > 10);
    assert_true(overall_peak() > 3000);
    assert_int_equal(peak(LEFT, 700 * MS, recorded), 0);
}

static void refuelling_rises_with_the_tank(void **state) {
    (void)state;
    double before = 0;
    for (int fuel = 0; fuel < LANDER_FULL_TANK; fuel += 500) {
        rewind_replay();
        world->game->fuel = fuel;
        play_ticks((intent){0}, 4);
        assert_between(brightness(), before + 20, 1200);
        before = brightness();
    }
}

// Smooth sounds only, since in a hiss a click could hide.
static void nothing_clicks(void **state) {
    (void)state;
    enum { CLICK = 30 }; // a step of -60 dB
    static const sound_id SMOOTH[] = {SOUND_REFUEL, SOUND_GAME_OVER, SOUND_LOW_FUEL, SOUND_ROCK,
                                      SOUND_MOVE,   SOUND_CHOOSE,    SOUND_SUCCESS};
    rewind_replay();
    for (int i = 0; i < 500; i++) {
        cause(SMOOTH[rig_roll(world, 0, 6)]);
        hear_burn(LANDER_THRUST);
        if (rig_roll(world, 0, 1))
            mixer_hush(&sound);
        record_at(rig_roll(world, 0, 2) * 50, rig_roll(world, 1, 30 * MS));
    }
    assert_in_range(sharpest_edge(), 0, CLICK);

    cause(SOUND_CRASH);
    record(200 * MS);
    sound = (mixer){0};
    record(MS);
    assert_true(sharpest_edge() > CLICK); // the measure does notice a sound cut short
}

// A high overtone is an edge too, so the bound is a part of the sound's own peak.
static void no_tuneful_sound_has_an_edge(void **state) {
    (void)state;
    for (sound_id id = SOUND_SOWER; id < SOUND_COUNT; id++) {
        bool hisses = false;
        for (int layer = 0; layer < SOUND_LAYERS; layer++)
            hisses |= SOUNDS[id].layers[layer].wave == WAVE_NOISE;
        record_sound(id);
        assert_true(hisses || sharpest_edge() < overall_peak() / 20);
    }
}

static void everything_at_once_neither_clips_nor_runs_out_of_voices(void **state) {
    (void)state;
    rewind_replay();
    for (int tick = 0; tick < 250; tick++) {
        for (sound_id id = 0; id < SOUND_SOWER; id++)
            cause(id);
        int busy = 0;
        for (int i = 0; i < MIXER_VOICES; i++)
            busy += sound.voices[i].frames_left > 0;
        assert_in_range(busy, 1, MIXER_VOICES - 1);
        hear_burn(LANDER_THRUST | LANDER_HOVER);
        record(20 * MS);
    }
    assert_in_range(overall_peak(), 20000, 31000);
}

static void record_held_fire(int ticks_per_second) {
    rewind_replay();
    for (int tick = 0; tick < 2 * ticks_per_second; tick++) {
        hear_event(LANDER_EVENT_SHOT, 0, 0);
        record(MIXER_RATE / ticks_per_second);
    }
}

static void held_fire_is_no_louder_at_top_speed(void **state) {
    (void)state;
    record_held_fire(SECOND);
    int usual = overall_peak();
    record_held_fire(50);
    assert_in_range(overall_peak(), 1, usual * 5 / 4);
    assert_between(brightness(), 300, 1500);
}

static void record_demonstration(int longest_call) {
    autopilot pilot = {0};
    rewind_replay();
    while (recorded < TAPE) {
        rig_tick(world, autopilot_fly(&pilot, rig_status(world)));
        mixer_hear(&sound, rig_status(world));
        for (int end = recorded + TICK; recorded < end;)
            record(min32(rig_roll(world, 0, longest_call), end - recorded));
    }
}

static void the_size_of_calls_makes_no_difference(void **state) {
    (void)state;
    static int16_t whole[TAPE][2];
    record_demonstration(100 * TICK);
    assert_true(world->events[LANDER_EVENT_DESTROYED] > 0);
    memcpy(whole, game_replay, sizeof game_replay);
    record_demonstration(40);
    assert_int_equal(memcmp(whole, game_replay, sizeof game_replay), 0);
}

static void any_state_is_safe_and_soon_falls_silent(void **state) {
    (void)state;
    for (int seed = 0; seed < 12; seed++) {
        rewind_replay();
        world = rig_start(LANDER_ASSIST_FULL, seed);
        rig_scramble(world, &sound, sizeof sound);
        record_at(seed % 2 ? INT32_MAX : INT32_MIN, 10 * MS);
        mixer_hush(&sound);
        record(2100 * MS);
        assert_int_equal(peak(LEFT, recorded - 50 * MS, recorded), 0);
        mixer_play(&sound, CUE_MOVE);
        record(50 * MS);
        assert_true(peak(LEFT, recorded - 50 * MS, recorded) > 0);
    }
}

static bool save(const char *folder, const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.s16", folder, name);
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(game_replay, sizeof *game_replay, (size_t)recorded, file) ==
                               (size_t)recorded;
    if (file && fclose(file) == 0 && written)
        return true;
    perror(path);
    return false;
}

static bool save_all(const char *folder) {
    bool saved = true;
    for (sound_id id = 0; id < SOUND_COUNT; id++) {
        record_sound(id);
        char number[32];
        snprintf(number, sizeof number, "invasion-%02d", (int)id - SOUND_SOWER + 1);
        saved = saved && save(folder, id < SOUND_SOWER ? NAMES[id] : number);
    }
    record_engine(LANDER_HOVER);
    saved = saved && save(folder, "hover");
    record_engine(LANDER_THRUST);
    saved = saved && save(folder, "thrust");
    record_held_fire(50);
    saved = saved && save(folder, "held-fire");
    record_demonstration(TICK);
    return saved && save(folder, "demonstration");
}

int main(int argc, char **argv) {
    if (argc > 1)
        return save_all(argv[1]) ? EXIT_SUCCESS : EXIT_FAILURE;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sound_swells_from_silence_and_returns_to_it),
        cmocka_unit_test(it_is_silent_when_idle_or_turned_down),
        cmocka_unit_test(thrust_is_louder_and_deeper_than_hover),
        cmocka_unit_test(sounds_are_placed_by_side_and_distance),
        cmocka_unit_test(touchdown_sounds_once),
        cmocka_unit_test(refuelling_rises_with_the_tank),
        cmocka_unit_test(nothing_clicks),
        cmocka_unit_test(no_tuneful_sound_has_an_edge),
        cmocka_unit_test(everything_at_once_neither_clips_nor_runs_out_of_voices),
        cmocka_unit_test(held_fire_is_no_louder_at_top_speed),
        cmocka_unit_test(the_size_of_calls_makes_no_difference),
        cmocka_unit_test(any_state_is_safe_and_soon_falls_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
