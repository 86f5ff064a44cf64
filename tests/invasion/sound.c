// Which sounds Invasion makes, from where, and how they add up in a battle.
#include <stdlib.h>

#include "rig.h"
#include "sound/invasion/voices.h"
#include "sound/mixer.h"

enum { LEFT, RIGHT, TICK = MIXER_RATE / ONE_SECOND };

static mixer sound;
static int peaks[2];

static void listen(int ticks) {
    static int16_t samples[2 * TICK];
    simulation_status status = simulation_status_of(&sim);
    mixer_hear(&sound, &status);
    while (ticks-- > 0) {
        mixer_render(&sound, MIXER_MAX_VOLUME, samples, TICK);
        for (int i = 0; i < 2 * TICK; i++)
            peaks[i % 2] = max32(peaks[i % 2], abs(samples[i]));
    }
}

static void quieten(void) {
    rig_modern_arena(1, 1);
    player->ship.position = spot(20, 0, 4);
    game->event_count = game->report_count = 0;
    sound = (mixer){.loudness = UNITY};
    peaks[LEFT] = peaks[RIGHT] = 0;
}

static void hear_report(report_kind kind, double tiles_right) {
    quieten();
    game->reports[game->report_count++] =
        (invasion_report){kind, spot(20 + tiles_right, 0, 4), ENEMY_GUARD, 1, 0};
    listen(ONE_SECOND);
}

static void every_report_has_a_sound(void **state) {
    (void)state;
    for (report_kind kind = 0; kind < REPORT_KINDS; kind++) {
        hear_report(kind, 0);
        assert_in_range(peaks[LEFT], 1500, 28000);
        sound_event sounds[MOST_TICK_SOUNDS];
        simulation_status status = simulation_status_of(&sim);
        int count = INVASION_SOUNDS.list(&status, sounds);
        assert_int_not_equal(sounds[count - 1].sound, SOUND_SHOT); // as a row left out would give
    }
}

static void threats_are_heard_from_their_side_at_any_distance(void **state) {
    (void)state;
    hear_report(REPORT_WARNING, 12);
    assert_true(peaks[RIGHT] > 2 * peaks[LEFT]);
    hear_report(REPORT_RAID, -70);
    assert_true(peaks[LEFT] > 2 * peaks[RIGHT] && peaks[LEFT] > 3000);
    hear_report(REPORT_BOLT, -70);
    assert_int_equal(peaks[LEFT], 0);
}

static void each_enemy_has_a_call_of_its_own(void **state) {
    (void)state;
    for (enemy_kind kind = 0; kind < ENEMY_KINDS; kind++) {
        if (!latest_tuning()->enemies[kind].has_card)
            continue;
        quieten();
        enemy_add(game, kind, spot(10, 0, 4));
        listen(ONE_SECOND);
        assert_int_equal(sound.voices[0].sound, ENEMY_VOICES[kind].call);
        assert_true(peaks[LEFT] > 1000 && peaks[LEFT] > 2 * peaks[RIGHT]);
    }
}

static void the_last_waves_neither_clip_nor_run_out_of_voices(void **state) {
    (void)state;
    quieten();
    rig_start(1, DIFFICULTY_EASY, CAMPAIGN_ISLANDS - 1);
    int most_busy = 0;
    while (!invasion_is_over(game)) {
        rig_let_expert_fly();
        listen(0);
        int busy = 0;
        for (int i = 0; i < MIXER_VOICES; i++)
            busy += sound.voices[i].frames_left > 0;
        most_busy = max32(most_busy, busy);
        listen(1);
    }
    assert_true(game->is_won);
    assert_in_range(most_busy, 10, MIXER_VOICES - 1);
    assert_in_range(max32(peaks[LEFT], peaks[RIGHT]), 20000, 31000);
}

static music_cue cue(void) {
    simulation_status status = simulation_status_of(&sim);
    return music_cue_of(&status);
}

static void each_island_has_its_piece_and_the_bosses_theirs(void **state) {
    (void)state;
    static const piece_id EXPECTED[] = {PIECE_COAST, PIECE_GORGE, PIECE_PASS, PIECE_VOLCANO};
    for (int island = 0; island < CAMPAIGN_ISLANDS; island++) {
        rig_modern_arena(1 + island * ISLAND_WAVES, 1);
        assert_int_equal(cue().piece, EXPECTED[island]);
        enemy *guard = rig_dummy(ENEMY_GUARD, spot(30, 0, 4));
        assert_false(cue().layers & 1 << LAYER_DANGER);
        guard->warning = ONE_SECOND;
        assert_true(cue().layers & 1 << LAYER_DANGER);
        rig_dummy((enemy_kind)(ENEMY_STRIDER + island), spot(40, 0, 4));
        assert_int_equal(cue().piece, PIECE_BOSS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_island_has_its_piece_and_the_bosses_theirs),
        cmocka_unit_test(every_report_has_a_sound),
        cmocka_unit_test(threats_are_heard_from_their_side_at_any_distance),
        cmocka_unit_test(each_enemy_has_a_call_of_its_own),
        cmocka_unit_test(the_last_waves_neither_clip_nor_run_out_of_voices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
