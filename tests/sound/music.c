// Checks the music's samples. Given a folder, it writes each whole piece there instead, as raw
// samples.
#include "rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TUNE = 1 << LAYER_TUNE, DRUMS = 1 << LAYER_DRUMS, CLICK = 30 }; // a step of -60 dB

static mixer sound;
static music_player music;
static sound_output output;

static void begin(piece_id piece, int32_t layers) {
    sound = (mixer){.loudness = UNITY};
    music = (music_player){0};
    output = (sound_output){&sound, NULL, &music, MIXER_MAX_VOLUME, MIXER_MAX_VOLUME};
    output_follow(output, (music_cue){piece, layers});
    recorded = 0;
}

static void record(int frames) {
    output_render(output, tape_extend(frames), (size_t)frames);
}

static int bar_frames(piece_id piece) {
    return BAR_PULSES * score_read(piece, 0).pulse_frames;
}

static void skip_to_bar(int bar) {
    record(1);
    music.now.bar = bar;
    music.now.pulse = music.now.wait = recorded = 0;
    memset(music.notes, 0, sizeof music.notes);
}

// It is nearer to the pitch than to one a tenth of a semitone away.
static void assert_in_tune(int pitch, int from, int to) {
    assert_int_equal(loudest_pitch(pitch - OCTAVE, pitch + OCTAVE, from, to), pitch);
    double found = level_at(hertz_of(pitch), from, to);
    assert_true(found > level_at(hertz_of(pitch - 0.1), from, to));
    assert_true(found > level_at(hertz_of(pitch + 0.1), from, to));
}

// Its first two bars, at 104 beats a minute: A4, D5, F#5 and E5; and E5 and A4.
static void the_title_sounds_as_it_is_written(void **state) {
    (void)state;
    enum { QUAVER = 60 * SAMPLE_RATE / 104 / 2 };
    static const int NOTES[][2] = {{0, 69}, {2, 74}, {4, 78}, {7, 76}, {8, 76}, {12, 69}};
    begin(PIECE_TITLE, TUNE);
    record(14 * QUAVER);
    for (size_t i = 0; i < sizeof NOTES / sizeof *NOTES; i++)
        assert_in_tune(NOTES[i][1], NOTES[i][0] * QUAVER + 70 * MS,
                       NOTES[i][0] * QUAVER + 270 * MS);

    begin(PIECE_TITLE, DRUMS);
    record(33 * QUAVER);
    for (int hit = 4 * QUAVER; hit < recorded; hit += 4 * QUAVER) {
        assert_between(level(hit - 100 * MS, hit - 2 * MS), -200, -120);
        assert_between(level(hit, hit + 3 * MS), -60, 0);
    }
}

static void every_instrument_is_in_tune_and_smooth(void **state) {
    (void)state;
    enum { LENGTH = 800 * MS };
    static stereo sum[LENGTH];
    for (instrument_id instrument = 0; instrument < INSTRUMENT_KICK; instrument++) {
        int pitch = 60 + 3 * (int)instrument;
        sounding_note note = {0};
        memset(sum, 0, sizeof sum);
        note_start(&note, instrument, pitch, 250 * MS, (stereo){0.1F, 0.1F});
        note_add(&note, sum, LENGTH);
        for (int i = 0; i < LENGTH; i++)
            tape[i][LEFT] = tape[i][RIGHT] = (int16_t)((sum[i].left + sum[i].right) * 16384);
        assert_in_tune(pitch, 40 * MS, 240 * MS);
        assert_int_equal(note.frames_left, 0);
        assert_in_range(sharpest_edge(0, LENGTH), 0, CLICK);
    }
}

static void the_pieces_are_alike_in_loudness_and_gentle(void **state) {
    (void)state;
    for (piece_id piece = PIECE_TITLE; piece < PIECES; piece++) {
        begin(piece, ALL_LAYERS);
        skip_to_bar(SECTION_BARS);
        record(bar_frames(piece));
        double whole = level(0, recorded);
        assert_between(whole, -27, -22);
        assert_between(level_above(4000, 0, recorded) - whole, -40, -18);
    }
}

static void a_piece_begins_again_at_the_end_of_its_form(void **state) {
    (void)state;
    static int16_t opening[300 * MS][2];
    begin(PIECE_HARBOUR, TUNE);
    record(300 * MS);
    memcpy(opening, tape, sizeof opening);
    skip_to_bar(score_read(PIECE_HARBOUR, 0).bars - 1);
    record(bar_frames(PIECE_HARBOUR) + 300 * MS);
    assert_memory_equal(tape[bar_frames(PIECE_HARBOUR)], opening, sizeof opening);
}

static void layers_come_and_go_on_the_bar(void **state) {
    (void)state;
    int bar = bar_frames(PIECE_BOSS);
    begin(PIECE_BOSS, 0);
    record(bar / 3);
    output_follow(output, (music_cue){PIECE_BOSS, DRUMS});
    record(bar / 3);
    output_follow(output, (music_cue){PIECE_BOSS, 0});
    record(3 * bar - recorded);
    assert_between(level(0, bar), -200, -120);
    assert_between(level(bar, bar + 10 * MS), -40, 0);
    assert_between(level(2 * bar - bar / 4, 2 * bar), -50, 0);
    assert_between(level(2 * bar + 10 * MS, 3 * bar), -200, -120);
}

// Without the drums, in whose hiss a click could hide.
static void no_change_clicks_and_the_end_is_silence(void **state) {
    (void)state;
    enum { PITCHED = ALL_LAYERS & ~DRUMS & ~(1 << LAYER_DRIVE) };
    uint32_t seed = 1;
    begin(PIECE_TITLE, PITCHED);
    while (recorded < 5 * SAMPLE_RATE) {
        record((int)(next_random(&seed) % (400 * MS)));
        output.music_volume = (int)(next_random(&seed) % 4 * 33);
        output_follow(output, (music_cue){next_random(&seed) % 3, PITCHED});
    }
    assert_between(level(0, recorded), -50, 0);
    output_follow(output, (music_cue){PIECE_NONE, PITCHED});
    record(300 * MS);
    assert_in_range(sharpest_edge(0, recorded), 0, CLICK);
    assert_memory_equal(&music, &(music_player){0}, sizeof music);
}

static void hear_warning(sound_id id, float gain) {
    for (int layer = 0; layer < SOUND_LAYERS; layer++)
        if (SOUNDS[id].layers[layer].wave != WAVE_NONE)
            voice_start(&sound.voices[layer], id, layer, (voicing){gain, gain, 0, 0});
}

// The music is at its loudest, and the warning as faint as distance makes it.
static void it_lies_under_every_warning(void **state) {
    (void)state;
    static const sound_id WARNINGS[] = {SOUND_LOW_FUEL,  SOUND_ROCK, SOUND_WARNING,
                                        SOUND_NO_SHIELD, SOUND_BELL, SOUND_ALARM};
    for (size_t i = 0; i < sizeof WARNINGS / sizeof *WARNINGS; i++) {
        int from = SOUNDS[WARNINGS[i]].layers[0].delay * MS;
        int to = from + 200 * MS;
        bool is_placed = WARNINGS[i] == SOUND_WARNING || WARNINGS[i] == SOUND_BELL;
        begin(PIECE_NONE, 0);
        hear_warning(WARNINGS[i], is_placed ? 0.5F : CENTRE_GAIN);
        record(to);
        double warning = level(from, to);
        for (piece_id piece = PIECE_BOSS; piece < PIECES; piece++) {
            begin(piece, ALL_LAYERS);
            hear_warning(WARNINGS[i], 0);
            record(to);
            assert_between(warning - level(from, to), 6, 30);
        }
    }
}

static bool is_in_key(double hertz, piece_id piece) {
    static const char *const SCALES[] = {"x.x.xx.x.x.x", "x.xx.x.xx.x."};
    score_bar head = score_read(piece, 0);
    double pitch = 69 + 12 * log2(hertz / 440);
    return fabs(pitch - round(pitch)) < 0.03 &&
           SCALES[head.is_minor][((int)round(pitch) - head.tonic) % OCTAVE] == 'x';
}

static void chimes_are_in_the_key_of_each_piece(void **state) {
    (void)state;
    static const int TONICS[PIECES] = {
        [PIECE_NONE] = 72, [PIECE_TITLE] = 74,   [PIECE_BOSS] = 77,
        [PIECE_SEA] = 77,  [PIECE_GORGE] = 67,   [PIECE_COAST] = 69,
        [PIECE_PASS] = 74, [PIECE_HARBOUR] = 67, [PIECE_VOLCANO] = 75}; // of the major scale
    for (piece_id piece = 0; piece < PIECES; piece++) {
        begin(piece, 0);
        mixer_play(&sound, CUE_SUCCESS);
        record(100 * MS);
        assert_in_tune(TONICS[piece], 0, recorded);
        if (piece == PIECE_NONE)
            continue;
        double shift = interval(sound.key_shift);
        for (sound_id id = 0; id < SOUND_COUNT; id++)
            for (int i = 0; i < SOUND_LAYERS && SOUND_ROLES[id] == ROLE_CHIME; i++) {
                const sound_layer *layer = &SOUNDS[id].layers[i];
                if (layer->wave != WAVE_NONE && layer->start_pitch == layer->end_pitch)
                    assert_true(is_in_key(layer->end_pitch * shift, piece));
            }
        for (int step = 0; step < 9; step++)
            assert_true(is_in_key(hertz_of(72) * pentatonic(step) * shift, piece));

        begin(piece, 0);
        static simulation sim;
        simulation_start(&sim, setup_original(lander_original_start()));
        simulation_status status = simulation_status_of(&sim);
        status.events = &(lander_event){.kind = LANDER_EVENT_GAME_OVER};
        status.event_count = 1;
        mixer_hear(&sound, &status);
        record(700 * MS);
        for (int note = 0; note < 2; note++) {
            int pitch = loudest_pitch(50, 75, note * 300 * MS, (note * 300 + 120) * MS);
            assert_true(is_in_key(hertz_of(pitch), piece));
        }
    }
}

static void record_a_change_of_piece(uint32_t longest_call) {
    uint32_t seed = 1;
    begin(PIECE_COAST, ALL_LAYERS);
    for (int end = 500 * MS; end <= 1500 * MS; end += 500 * MS) {
        while (recorded < end)
            record(min32((int)(next_random(&seed) % longest_call), end - recorded));
        hear_warning(SOUND_ROCK, CENTRE_GAIN);
        output_follow(output, (music_cue){PIECE_BOSS, ALL_LAYERS});
    }
}

static void the_size_of_calls_makes_no_difference(void **state) {
    (void)state;
    static int16_t whole[1500 * MS][2];
    record_a_change_of_piece(SAMPLE_RATE);
    memcpy(whole, tape, sizeof whole);
    record_a_change_of_piece(100);
    assert_memory_equal(whole, tape, sizeof whole);
}

static void it_cannot_make_the_loudest_sound_wrap_round(void **state) {
    (void)state;
    begin(PIECE_BOSS, ALL_LAYERS);
    for (int i = 0; i < 500 * MS; i++) {
        tape[i][LEFT] = 32000;
        tape[i][RIGHT] = -32000;
    }
    music_add(&music, 1, 0, tape[0], (size_t)500 * MS);
    for (int i = 0; i < 500 * MS; i++)
        assert_true(tape[i][LEFT] > 31000 && tape[i][RIGHT] < -31000);
}

static void any_state_is_safe_and_soon_gives_way(void **state) {
    (void)state;
    for (uint32_t round = 0, seed = 1; round < 8; round++) {
        begin(PIECE_NONE, 0);
        for (size_t i = 0; i < sizeof music; i++)
            ((uint8_t *)&music)[i] = (uint8_t)(next_random(&seed) >> 8);
        if (round % 2) {
            music.now.piece = music.now.wanted_piece = PIECE_SEA;
            music.now.faded = music.now.wait = INT32_MIN;
        }
        record(20 * MS);
        output_follow(output, (music_cue){PIECE_NONE, 0});
        record(300 * MS);
        assert_between(level(280 * MS, recorded), -200, -120);
    }
}

static bool save_piece(const char *folder, piece_id piece) {
    static const char *const NAMES[PIECES] = {"",      "title",   "boss",    "sea", "gorge",
                                              "coast", "harbour", "volcano", "pass"};
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.s16", folder, NAMES[piece]);
    FILE *file = fopen(path, "wb");
    bool written = file != NULL;
    begin(piece, ALL_LAYERS);
    for (int bar = 0; written && bar < score_read(piece, 0).bars; bar++) {
        recorded = 0;
        record(bar_frames(piece));
        written = fwrite(tape, sizeof *tape, (size_t)recorded, file) == (size_t)recorded;
    }
    if (file && fclose(file) == 0 && written)
        return true;
    perror(path);
    return false;
}

int main(int argc, char **argv) {
    for (piece_id piece = PIECE_TITLE; argc > 1 && piece < PIECES; piece++)
        if (!save_piece(argv[1], piece))
            return EXIT_FAILURE;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_sounds_as_it_is_written),
        cmocka_unit_test(every_instrument_is_in_tune_and_smooth),
        cmocka_unit_test(the_pieces_are_alike_in_loudness_and_gentle),
        cmocka_unit_test(a_piece_begins_again_at_the_end_of_its_form),
        cmocka_unit_test(layers_come_and_go_on_the_bar),
        cmocka_unit_test(no_change_clicks_and_the_end_is_silence),
        cmocka_unit_test(it_lies_under_every_warning),
        cmocka_unit_test(chimes_are_in_the_key_of_each_piece),
        cmocka_unit_test(the_size_of_calls_makes_no_difference),
        cmocka_unit_test(it_cannot_make_the_loudest_sound_wrap_round),
        cmocka_unit_test(any_state_is_safe_and_soon_gives_way),
    };
    return argc > 1 ? EXIT_SUCCESS : cmocka_run_group_tests(tests, NULL, NULL);
}
