// What is heard of the modern ship's flight.
#include "rig.h"

#include <stdio.h>
#include <string.h>

#include "formats/challenge_text.h"
#include "pilot/modern/pilot.h"
#include "sound/mode_sounds.h"

enum { ONE = LANDER_TICKS_PER_SECOND, TICK = SAMPLE_RATE / ONE, HIGH = 2000 };

static const lander_input AHEAD = {512, 1023, 0}, BOOST = {512, 1023, LANDER_BOOST};

static simulation sim;
static modern_ship *const SHIP = &sim.modern.own.ship;
static mixer sound;
static music_player music;
static sound_output output = {&sound, NULL, &music, MIXER_MAX_VOLUME, 0};

// In the air over the pad, at rest and facing along z.
static void start(const char *lines) {
    static challenge course;
    char text[1024];
    lander_error error;
    snprintf(text, sizeof text, "lander-challenge 2\nship modern\n%s", lines);
    if (!challenge_read(&course, text, strlen(text), &error))
        fail_msg("%u: %s", error.line, error.message);
    simulation_start(&sim, setup_challenge(&course));
    for (int tick = 0; tick < 2 * ONE; tick++)
        simulation_tick(&sim, (lander_input){512, 512, tick < ONE / 2 ? LANDER_THRUST : 0});
    sound = (mixer){.loudness = UNITY};
    music = (music_player){0};
    output.music_volume = recorded = 0;
}

static music_cue cue(void) {
    simulation_status status = simulation_status_of(&sim);
    return music_cue_of(&status);
}

static void listen(int ticks) {
    simulation_status status = simulation_status_of(&sim);
    output_follow(output, cue());
    mixer_hear(&sound, &status);
    output_render(output, tape_extend(ticks * TICK), (size_t)ticks * TICK);
}

// Returns where its last half begins on the tape.
static int fly(lander_input input, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        SHIP->charge = FULL_CHARGE;
        simulation_tick(&sim, input);
        listen(1);
    }
    return recorded - ticks * TICK / 2;
}

static void the_wind_rises_from_a_hover_to_a_boost(void **state) {
    (void)state;
    for (int volume = 0; volume <= MIXER_MAX_VOLUME; volume += MIXER_MAX_VOLUME) {
        start("survive 60");
        output.music_volume = volume;
        double levels[3];
        const lander_input inputs[] = {HANDS_OFF, AHEAD, BOOST};
        for (int i = 0; i < 3; i++) {
            int from = fly(inputs[i], 5 * ONE / 2);
            levels[i] = level_above(HIGH, from, recorded);
            assert_false(SHIP->is_skimming || SHIP->is_parked);
        }
        assert_between(levels[1] - levels[0], 3, 30);
        assert_between(levels[2] - levels[1], 3, 30);
        assert_between(levels[2] - levels[0], 6, 30);
    }
}

static void skimming_hisses(void **state) {
    (void)state;
    start("survive 60");
    int from = fly(AHEAD, 2 * ONE);
    double before = level_above(2 * HIGH, from, recorded);
    SHIP->is_skimming = true;
    listen(ONE);
    assert_between(level_above(2 * HIGH, recorded - 8 * TICK, recorded) - before, 6, 30);
}

static void skimming_rings_as_the_charge_grows(void **state) {
    (void)state;
    static const int PITCHES[] = {62, 64, 67, 69, 72};
    start("survive 60");
    SHIP->is_skimming = true;
    for (int fifths = 1; fifths <= 5; fifths++) {
        SHIP->charge = fifths * FULL_CHARGE / 5;
        listen(6);
        assert_int_equal(loudest_pitch(55, 80, recorded - 6 * TICK, recorded - 3 * TICK),
                         PITCHES[fifths - 1]);
    }
    listen(3);
    assert_between(level_at(hertz_of(72), recorded - 3 * TICK, recorded), -200, -45);
}

static void the_engine_strains_under_a_load_by_its_weight(void **state) {
    (void)state;
    static const load_kind LIGHT_TO_HEAVY[] = {LOAD_NONE, LOAD_CRATE, LOAD_BALL};
    double before = -100;
    for (int i = 0; i < 3; i++) {
        start("survive 60");
        sim.modern.load = (slung_load){LIGHT_TO_HEAVY[i], .state = i ? LOAD_HANGS : LOAD_WAITS};
        listen(2 * ONE);
        double now = level(recorded / 2, recorded);
        assert_true(now > before + 2);
        before = now;
    }
}

// How much louder the right ear is than the left, at the most and at the least.
static void fly_past(const char *lines, double *most, double *least) {
    start(lines);
    fly(AHEAD, 4 * ONE);
    *most = *least = 0;
    for (int from = 0; from + 2 * TICK <= recorded; from += TICK) {
        double lean =
            level_of_ear(RIGHT, from, from + 2 * TICK) - level_of_ear(LEFT, from, from + 2 * TICK);
        *most = fmax(*most, lean);
        *least = fmin(*least, lean);
    }
    assert_between(level_of_ear(RIGHT, recorded - TICK, recorded) -
                       level_of_ear(LEFT, recorded - TICK, recorded),
                   -0.5, 0.5);
}

static void a_solid_rushes_past_on_its_own_side(void **state) {
    (void)state;
    double most;
    double least;
    fly_past("tower 8 26 4 12\nsurvive 60", &most, &least);
    assert_true(most > 4 && least > -1);
    fly_past("tower 0 26 4 12\nsurvive 60", &most, &least);
    assert_true(most < 1 && least < -4);
}

static void gates_climb_a_scale_in_the_key(void **state) {
    (void)state;
    static const int F_MAJOR[] = {77, 79, 81, 82, 84};
    start("gate 4 14 3 3\ngate 4 24 3 3\ngate 4 34 3 3\ngate 4 44 3 3\ngate 4 54 3 3\nsurvive 60");
    output.music_volume = 1;
    modern_pilot pilot = {.style = style_of_effort(0.5F)};
    for (int tick = 0; sim.progress.step < 5; tick++) {
        assert_true(tick < 20 * ONE);
        simulation_status status = simulation_status_of(&sim);
        simulation_tick(&sim, modern_pilot_fly(&pilot, &status));
        if (!sim.progress.is_news)
            continue;
        listen(3);
        assert_int_equal(loudest_pitch(72, 90, recorded - 3 * TICK, recorded),
                         F_MAJOR[sim.progress.step - 1]);
    }
}

static void speed_and_danger_call_for_layers(void **state) {
    (void)state;
    start("world gorge\nvalley 30 -1 4 10 4 140\nlimit 16\nsurvive 15");
    int32_t layers = LAYERS_AT_REST | 1 << LAYER_TUNE;
    assert_int_equal(cue().piece, PIECE_GORGE);
    assert_int_equal(cue().layers, layers);
    fly(AHEAD, ONE / 2);
    assert_int_equal(cue().layers, layers |= 1 << LAYER_DRUMS);
    fly(AHEAD, 3 * ONE / 2);
    assert_int_equal(cue().layers, layers |= 1 << LAYER_RIPPLE);
    fly(BOOST, 2);
    assert_int_equal(cue().layers, layers | 1 << LAYER_DRIVE);
    fly(AHEAD, 3 * ONE);
    assert_int_equal(cue().layers, ALL_LAYERS); // time is running out
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wind_rises_from_a_hover_to_a_boost),
        cmocka_unit_test(skimming_hisses),
        cmocka_unit_test(skimming_rings_as_the_charge_grows),
        cmocka_unit_test(the_engine_strains_under_a_load_by_its_weight),
        cmocka_unit_test(a_solid_rushes_past_on_its_own_side),
        cmocka_unit_test(gates_climb_a_scale_in_the_key),
        cmocka_unit_test(speed_and_danger_call_for_layers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
