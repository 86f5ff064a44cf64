// Invasion's gauges, over stored campaigns and in a first wave.
#include <stdio.h>

#include "app/hud/chart.h"
#include "app/hud/invasion/marks.h"
#include "app/hud/invasion/radar.h"
#include "common/files.h"
#include "fixture.h"
#include "modes/invasion/bosses.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/raids.h"
#include "modes/invasion/rewards.h"
#include "modes/invasion/tuning.h"
#include "pilot/invasion/enemies.h"
#include "reading.h"
#include "render/describe/invasion/legend.h"
#include "render/icon.h"

static void watch(const char *path) {
    buffer text = {0};
    lander_error error;
    assert_int_equal(file_read(path, LANDER_MAX_REPLAY_FILE, &text), 0);
    app_override(game, "view", "chase");
    assert_true(app_watch(game, "campaign", text.bytes, text.size, &error));
    buffer_free(&text);
}

// Steps the replay on. False at its end.
static bool step(void) {
    uint32_t before = status_of(game).clock;
    tap(game, KEY_RIGHT);
    return status_of(game).clock != before;
}

static const invasion_report *report_of(report_kind kind) {
    const invasion *war = status_of(game).invasion;
    for (uint32_t i = 0; i < war->report_count; i++)
        if (war->reports[i].kind == kind)
            return &war->reports[i];
    return NULL;
}

static void step_until(report_kind kind) {
    do
        assert_true(step());
    while (!report_of(kind));
}

// Whether a red tab stands on the side of the screen's middle towards `aside`, or near it. An
// `aside` of 0 is for either side.
static bool has_warning_disc(int width, int height, float aside) {
    const overlay *shapes = screen_shapes(game, width, height);
    for (size_t i = 0; overlay_shape(shapes, i); i++) {
        const primitive *shape = overlay_shape(shapes, i);
        float x = (float)(shape->bounds.left + shape->bounds.right - width) / 2;
        if (shape->kind == PRIMITIVE_BOX && shape->colour == ink_of(DANGER_COLOUR) &&
            (aside == 0 || x * copysignf(1, aside) > -20))
            return true;
    }
    return false;
}

static void every_attack_from_out_of_sight_is_pointed_at(void **state) {
    (void)state;
    enum { WIDTH = 390, HEIGHT = 844 };
    int unseen = 0;
    watch(SOURCE_DIR "/tests/data/campaigns/run.replay");
    while (step()) {
        game_view seen = app_inspect(game).hud;
        const invasion *war = seen.status.invasion;
        FOR_EACH_ENEMY (const enemy, foe, war) {
            if (!enemy_threatens(foe) || foe->target != 0 || enemies_routed_boss(war) ||
                war->players[0].phase != LANDER_PHASE_FLY || war->stage != STAGE_BATTLE)
                continue;
            lander_spot spot =
                picture_locate(WIDTH, HEIGHT, seen.style, &seen.shown, foe->body.position);
            if (spot.scale > 0 && box_holds((box){0, 0, WIDTH, HEIGHT}, (vec2){spot.x, spot.y}))
                continue;
            flat way =
                camera_to_world(flat_between(war->players[0].ship.position, foe->body.position),
                                -picture_yaw(seen.style, &seen.shown));
            bool is_astern = fabsf(way.x) < -way.z / 10;
            assert_true(has_warning_disc(WIDTH, HEIGHT, is_astern ? 0 : way.x));
            unseen++;
        }
    }
    assert_true(unseen > 500);
}

static void step_for(int ticks) {
    while (ticks-- > 0)
        step();
}

static void a_game_of_rules_1_is_told_from_its_arrival_to_its_ending(void **state) {
    (void)state;
    watch(SOURCE_DIR "/tests/data/campaigns/won.replay");
    assert_says(game, "Island 4: Cinder");
    step_until(REPORT_WAVE_BEATEN);
    assert_says(game, "Wave 10 is beaten");
    step_until(REPORT_CORE_OPEN);
    assert_says(game, "Shoot the carrier's core");
    step_until(REPORT_BOSS_FALLS);
    assert_silent_on(game, "core");
    step_until(REPORT_VICTORY);
    step_for(4 * ONE_SECOND);
    assert_says(game, "The islands are free");
}

static void a_run_names_its_bosses_and_tells_what_each_gain_does(void **state) {
    (void)state;
    watch(SOURCE_DIR "/tests/data/campaigns/run.replay");
    step_until(REPORT_GATES);
    for (int i = 0; i < GAIN_GATES; i++)
        while (!screen_says(game, gain_title(status_of(game).invasion->gates[i].prize)))
            assert_true(step() && status_of(game).invasion->stage == STAGE_GATES);
    step_until(REPORT_GAIN);
    gain_kind gain = report_of(REPORT_GAIN)->value;
    step_for(ONE_SECOND / 2);
    assert_says(game, gain_promise(gain));
    step_until(REPORT_GAIN);
    gain = report_of(REPORT_GAIN)->value;
    step_for(ONE_SECOND);
    assert_says(game, gain_promise(gain));
    step_for(ONE_SECOND);
    assert_says(game, "Strider attacks");
    step_until(REPORT_WOUND);
    assert_says(game, ENEMY_LOOKS[ENEMY_STRIDER].name);
    assert_says(game, "Wave");
}

static void a_wave_is_named_and_a_rescue_counts_towards_a_ship(void **state) {
    (void)state;
    watch(SOURCE_DIR "/tests/data/campaigns/run.replay");
    while (!screen_says(game, "more for a spare ship"))
        assert_true(step());
    const invasion *war = status_of(game).invasion;
    char words[32];
    snprintf(words, sizeof words, "%d more",
             (int)(tuning_of(war)->score.spare_ship - war->statistics.rescued));
    assert_says(game, words);
    step_until(REPORT_WAVE);
    step_for(2 * ONE_SECOND);
    assert_says(game, "Wave 2: Pincers");
}

static void the_lock_says_why_the_gun_does_no_harm(void **state) {
    (void)state;
    watch(SOURCE_DIR "/tests/data/campaigns/won.replay");
    int far = 0, screened = 0;
    while (step()) {
        game_view seen = app_inspect(game).hud;
        const invasion *war = seen.status.invasion;
        if (war->players[0].lock == NOBODY || !(war->players[0].burn & LANDER_FIRE))
            continue;
        const enemy *foe = &war->enemies[war->players[0].lock];
        lander_spot spot = picture_locate(390, 844, seen.style, &seen.shown, foe->body.position);
        if (!box_holds((box){100, 200, 190, 400}, (vec2){spot.x, spot.y}) ||
            enemy_is_armoured(war, foe))
            continue;
        if (flat_length(flat_between(war->players[0].ship.position, foe->body.position)) > 22) {
            assert_says(game, "Fly closer");
            far++;
        } else if (war->players[0].in_reach && report_of(REPORT_HIT)) {
            assert_silent_on(game, "Fly closer");
            assert_silent_on(game, "to hit it");
            assert_silent_on(game, "armour");
        } else if (war->players[0].in_reach && report_of(REPORT_DEFLECTED) &&
                   hud_age(&seen, hud_recent(&seen)->reports[REPORT_HIT].clock) > ONE_SECOND) {
            assert_says(game, "Behind armour");
            screened++;
        }
    }
    assert_true(far > 0 && screened > 0);
}

static void take_up_touch(void) {
    touch(game, 1, true, (vec2){60, 200});
    touch(game, 1, false, (vec2){60, 200});
}

static invasion *start_on_phone(void) {
    app_override(game, "view", "chase");
    app_new_invasion(game);
    take_up_touch();
    return (invasion *)status_of(game).invasion;
}

static vec2 pixel_of(vec3 place, int width, int height) {
    game_view seen = app_inspect(game).hud;
    lander_spot spot = picture_locate(width, height, seen.style, &seen.shown, place);
    return (vec2){spot.x, spot.y};
}

// The number of shapes of one kind and colour.
static int count_shapes(primitive_kind kind, ink colour) {
    const overlay *shapes = screen_shapes(game, 844, 390);
    int count = 0;
    for (size_t i = 0; overlay_shape(shapes, i); i++)
        count +=
            overlay_shape(shapes, i)->kind == kind && overlay_shape(shapes, i)->colour == colour;
    return count;
}

static void assert_flag_is_over(const gain_gate *gate, int width, int height) {
    vec2 middle = pixel_of(gate->position, width, height);
    vec2 ship = pixel_of(status_of(game).ship.position, width, height);
    ink cloth = pixel_blend(INK_PANEL, ink_of(gain_colour(gate->prize)), 40);
    const overlay *shapes = screen_shapes(game, width, height);
    const primitive *flag;
    for (size_t i = 0; (flag = overlay_shape(shapes, i)) && flag->colour != cloth;)
        i++;
    assert_non_null(flag);
    assert_in_range((int)middle.x, flag->bounds.left, flag->bounds.right);
    assert_true((float)flag->bounds.bottom < lesser(middle.y, ship.y - 15));
}

static void each_gate_has_its_promise_over_it_and_over_the_ship(void **state) {
    (void)state;
    static const gain_kind PRIZES[GAIN_GATES] = {GAIN_ARC, GAIN_HORN, GAIN_BALL};
    invasion *war = start_on_phone();
    war->stage = STAGE_GATES;
    for (int spacing = 1; spacing <= 8; spacing++) {
        for (int i = 0; i < GAIN_GATES; i++) {
            vec3 way = {(i - 1) * spacing * TILE, spacing % 2 * 12 * TILE, 30 * TILE};
            war->gates[i].position = vec_add(war->players[0].ship.position, way);
            war->gates[i].prize = PRIZES[i];
        }
        for (int i = 0; i < GAIN_GATES; i++) {
            assert_says(game, gain_promise(PRIZES[i]));
            assert_flag_is_over(&war->gates[i], 375, 553);
            assert_flag_is_over(&war->gates[i], 844, 390);
        }
    }
}

static void a_phones_plates_keep_to_the_top_of_the_picture(void **state) {
    (void)state;
    start_on_phone();
    run_seconds(game, 5);
    assert_true(screen_covers(game, 844, 390, (vec2){64, 80}));
    assert_false(screen_covers(game, 844, 390, (vec2){64, 90}));
    assert_false(screen_covers(game, 844, 390, (vec2){770, 148}));
    assert_silent_on(game, "Shield");
    assert_int_equal(count_shapes(PRIMITIVE_BOX, INK_SHIELD),
                     status_of(game).invasion->players[0].shield);
}

static void the_waves_bar_empties_as_its_raids_are_beaten(void **state) {
    (void)state;
    invasion *war = start_on_phone();
    assert_int_equal(count_shapes(PRIMITIVE_BOX, INK_DANGER), 10);
    war->stage = STAGE_BATTLE;
    war->raid = raids_planned(war);
    assert_int_equal(count_shapes(PRIMITIVE_BOX, INK_DANGER), 1);
    for (int i = 0; i < 8; i++) // raids that have come and are not beaten still count
        war->enemies[i + 1] = war->enemies[0];
    assert_int_equal(count_shapes(PRIMITIVE_BOX, INK_DANGER), 10);
    war->stage = STAGE_TALLY;
    assert_int_equal(count_shapes(PRIMITIVE_BOX, INK_DANGER), 0);
    assert_int_equal(count_shapes(PRIMITIVE_BOX, INK_GOOD), 0);
}

static void the_bar_of_a_large_wave_falls_all_the_way(void **state) {
    (void)state;
    invasion *war = start_on_phone();
    war->wave = 4;
    war->stage = STAGE_BATTLE;
    war->raid = raids_planned(war);
    int before = 0;
    for (int left = 5; left <= 17; left += 12) {
        for (int i = 1; i < left; i++)
            war->enemies[i] = war->enemies[0];
        int segments = count_shapes(PRIMITIVE_BOX, INK_DANGER);
        assert_in_range(segments, before + 1, 9);
        before = segments;
    }
}

static void what_the_pad_and_a_skim_cannot_do_is_said_on_the_spot(void **state) {
    (void)state;
    invasion *war = start_on_phone();
    war->stage = STAGE_BATTLE;
    war->players[0].shield = 1;
    war->repairs = 1;
    assert_silent_on(game, "no repairs left");
    war->repairs = 0;
    assert_says(game, "no repairs left");
    war->stage = STAGE_GATES;
    war->players[0].ship.position.x += 14 * TILE;
    war->stage_ticks = 2 * ONE_SECOND;
    assert_silent_on(game, "burn blight");
    blight_sow(war, war->players[0].ship.position, 2 * TILE);
    war->blighted_tiles = blight_limit(war) / 2;
    assert_says(game, "blight for 9 s");
    assert_silent_on(game, "Asleep");
    war->stage_ticks = 11 * ONE_SECOND;
    assert_says(game, "sleeps until");
    assert_says(game, "Asleep");
}

static void the_guns_range_and_the_use_of_a_boulder_are_told_early_on(void **state) {
    (void)state;
    invasion *war = start_on_phone();
    defender *player = war->players;
    war->stage = STAGE_BATTLE;
    player->advice.tip = TIP_NONE;
    player->craft.is_parked = false;
    player->ship.position.x += 14 * TILE;
    vec3 ahead = vec_add(player->ship.position, vec_heading(player->ship.heading, 22 * TILE));
    player->lock = enemy_slot(war, enemy_add(war, ENEMY_SOWER, ahead));
    assert_says(game, "out of range");
    war->wave = 4;
    assert_silent_on(game, "out of range");

    war->wave = 2;
    memset(war->cargo, 0, sizeof war->cargo);
    war->cargo[0].load = (slung_load){LOAD_BOULDER, LOAD_WAITS, .position = ahead};
    assert_silent_on(game, "that boulder");
    player->lock = NOBODY;
    assert_says(game, "that boulder");
    player->advice.given[TIP_THROW] = 1;
    assert_silent_on(game, "that boulder");
}

static void the_gates_are_said_to_be_below_only_from_over_them(void **state) {
    (void)state;
    invasion *war = start_on_phone();
    war->stage = STAGE_GATES;
    vec3 over = vec_raise(war->gates[GAIN_GATES / 2].position, 12 * TILE);
    war->players[0].ship.position = over;
    assert_says(game, "below you");
    war->players[0].ship.position = vec_add(over, (vec3){60 * TILE, 0, 0});
    assert_says(game, "Fly through one");
}

// Returns how many there are.
static int assert_pointers_are_tabs(int width, int height) {
    const overlay *shapes = screen_shapes(game, width, height);
    pixel_area tabs[MAX_ENEMIES];
    int count = 0;
    for (size_t i = 0; overlay_shape(shapes, i); i++) {
        const primitive *shape = overlay_shape(shapes, i);
        pixel_area tab = shape->bounds;
        if (shape->kind != PRIMITIVE_BOX || (tab.left >= 0 && tab.right <= width) ||
            (shape->colour != INK_TAB && shape->colour != ink_of(DANGER_COLOUR)))
            continue;
        for (int other = 0; other < count; other++)
            assert_true((tab.left < 0) != (tabs[other].left < 0) || tab.top >= tabs[other].bottom ||
                        tab.bottom <= tabs[other].top);
        tabs[count++] = tab;
    }
    return count;
}

static void pointers_and_flags_keep_off_each_other_and_off_words(void **state) {
    (void)state;
    static const int SIZES[][2] = {{375, 553}, {667, 331}, {1280, 720}};
    int tabs = 0;
    app_override(game, "view", "chase");
    app_new_invasion(game);
    while (status_of(game).wave < 3) {
        defend_for(game, 1);
        take_up_touch();
        assert_int_equal(screen_of(game)->id, SCREEN_FLYING);
        for (int i = 0; i < 3; i++) {
            assert_words_are_uncovered(game, SIZES[i][0], SIZES[i][1]);
            tabs += assert_pointers_are_tabs(SIZES[i][0], SIZES[i][1]);
        }
    }
    assert_true(tabs > 100);
}

enum { MAP_SIDE = 300 };

static uint32_t map_pixels[MAP_SIDE * MAP_SIDE];

// Of a flight due north for so many tiles, over the first island or the second.
static void draw_results_map(int tiles, int32_t island) {
    flight_track track = {0};
    for (int i = 0; i <= tiles; i++)
        buffer_add(&track.entries, &(track_point){.z = (uint16_t)(i * 256), .island = island},
                   sizeof(track_point));
    buffer_add(&track.entries, &(track_point){.is_fresh = true, .island = 1}, sizeof(track_point));
    game_view seen = app_inspect(game).hud;
    ui_canvas ui =
        ui_canvas_over((lander_canvas){map_pixels, MAP_SIDE, MAP_SIDE, MAP_SIDE}, 0, NULL);
    route_draw(&ui, (box){0, 0, ui.width, ui.height}, &track, NO_LEG, &seen);
    buffer_free(&track.entries);
}

static void the_results_map_is_of_the_last_island_alone(void **state) {
    (void)state;
    static uint32_t bare[MAP_SIDE * MAP_SIDE];
    app_new_invasion(game);
    ((invasion *)status_of(game).invasion)->wave = ISLAND_WAVES + 1;
    draw_results_map(0, 1);
    memcpy(bare, map_pixels, sizeof bare);
    int sandy = 0, green = 0;
    for (int i = 0; i < MAP_SIDE * MAP_SIDE; i++) {
        uint32_t red = bare[i] >> 16 & 255, lime = bare[i] >> 8 & 255, blue = bare[i] & 255;
        sandy += red > lime && lime > blue;
        green += lime > red && lime > blue;
    }
    assert_true(sandy > 10 * green);
    draw_results_map(40, 0);
    assert_memory_equal(map_pixels, bare, sizeof bare);
    draw_results_map(200, 1);
    assert_memory_not_equal(map_pixels, bare, sizeof bare);
    for (int y = 0; y < MAP_SIDE; y++) // west of the track, the land has not moved
        assert_memory_equal(map_pixels + y * MAP_SIDE, bare + y * MAP_SIDE,
                            MAP_SIDE / 3 * sizeof *bare);
}

static int green_pixels_of_radar(void) {
    game_view seen = app_inspect(game).hud;
    ui_canvas ui =
        ui_canvas_over((lander_canvas){map_pixels, MAP_SIDE, MAP_SIDE, MAP_SIDE}, 0, NULL);
    radar_draw(&ui, (box){0, 0, ui.width, ui.height}, &seen);
    int green = 0;
    for (int i = 0; i < MAP_SIDE * MAP_SIDE; i++) {
        uint32_t lime = map_pixels[i] >> 8 & 255;
        green += lime > (map_pixels[i] >> 16 & 255) && lime > (map_pixels[i] & 255);
    }
    return green;
}

static void the_radar_has_the_islands_colour(void **state) {
    (void)state;
    invasion *war = start_on_phone();
    int on_grass = green_pixels_of_radar();
    for (int island = 1; island < CAMPAIGN_ISLANDS; island++) {
        war->wave = island * ISLAND_WAVES + 1;
        assert_true(green_pixels_of_radar() < on_grass / 10);
    }
}

static void near_gates_keep_their_flags_off_the_prompt(void **state) {
    (void)state;
    app_override(game, "view", "chase");
    app_new_invasion(game);
    touch(game, 1, true, (vec2){60, 200});
    invasion *war = (invasion *)status_of(game).invasion;
    war->stage = STAGE_GATES;
    for (int rise = 0; rise < 12; rise++) {
        for (int i = 0; i < GAIN_GATES; i++)
            war->gates[i].position = vec_add(war->players[0].ship.position,
                                             (vec3){(i - 1) * 5 * TILE, -rise * TILE, 14 * TILE});
        assert_words_are_uncovered(game, 375, 553);
    }
}

static void the_pointer_to_the_gates_names_them(void **state) {
    (void)state;
    app_new_invasion(game);
    invasion *war = (invasion *)status_of(game).invasion;
    war->stage = STAGE_GATES;
    for (int i = 0; i < GAIN_GATES; i++)
        war->gates[i].position = vec_add(war->players[0].ship.position, (vec3){0, 0, -30 * TILE});
    assert_says(game, "Gates");
    assert_silent_on(game, "Ring");
}

static void a_pointer_to_what_is_high_up_behind_points_back(void **state) {
    (void)state;
    app_new_invasion(game);
    game_view seen = app_inspect(game).hud;
    ui_canvas ui = {
        .canvas = {.width = 640, .height = 360}, .width = 640, .height = 360, .unit = 1};
    hud_camera view = hud_camera_of(&ui, &seen, 0, 360);
    assert_true(pointer_way(&view, vec_add(view.ship, (vec3){0, -11 * TILE, -6 * TILE})).y > 0.9F);
    assert_true(pointer_way(&view, vec_raise(view.ship, 11 * TILE)).y < -0.9F);
}

static void the_alarm_counts_down_to_the_loss(void **state) {
    (void)state;
    watch(SOURCE_DIR "/tests/data/campaigns/overrun.replay");
    for (int seconds = 10; seconds > 0; seconds--) {
        char words[LINE_SIZE];
        step_until(REPORT_ALARM);
        snprintf(words, sizeof words, "Burn off the blight: %d s", seconds);
        assert_says(game, words);
    }
    step_until(REPORT_OVERRUN);
    assert_says(game, "The blight has taken");
}

static void all_its_lettering_fits_the_smallest_screens(void **state) {
    (void)state;
    watch(SOURCE_DIR "/tests/data/campaigns/run.replay");
    for (int tick = 0; step(); tick++) {
        if (tick % 23 == 0) {
            assert_lettering_fits(game, 200, 320);
            assert_lettering_fits(game, 320, 200);
        }
    }
}

static void the_first_wave_is_taught_in_the_players_own_keys(void **state) {
    (void)state;
    app_new_invasion(game);
    run_seconds(game, 5);
    assert_says(game, "Push W to lift off.");
    tap(game, KEY_LETTER('W'));
    tap(game, KEY_SPACE);
    run_seconds(game, 4);
    assert_says(game, "hold F");
    touch(game, 1, true, (vec2){60, 200});
    assert_says(game, "The gun fires itself.");
}

static void a_missile_with_no_lock_is_kept_and_says_why(void **state) {
    (void)state;
    app_new_invasion(game);
    run_seconds(game, 4);
    key(game, KEY_LETTER('W'), true);
    key(game, KEY_LETTER('D'), true);
    run_seconds(game, 1);
    assert_silent_on(game, "No lock");
    tap(game, KEY_LETTER('Q'));
    run_ticks(game, 2);
    assert_says(game, "No lock");
    assert_int_equal(status_of(game).invasion->statistics.missiles, 0);
}

static void the_guide_has_a_page_for_each_enemy_met(void **state) {
    (void)state;
    ((player_settings *)settings_of(game))->value[SETTING_ENEMIES_MET] =
        (1 << ENEMY_KINDS) - 1 - (1 << ENEMY_SOWER);
    choose(game, "Invasion");
    choose(game, "Enemies");
    assert_silent_on(game, "points");
    move_to(game, "Hunter");
    assert_says(game, "6000 points");
    assert_says(game, "it takes 10 bullets or 1 missile.");
    for (enemy_kind kind = 0; kind < ENEMY_KINDS; kind++) {
        if (!latest_tuning()->enemies[kind].has_card || kind == ENEMY_SOWER)
            continue;
        move_to(game, ENEMY_LOOKS[kind].name);
        assert_says(game, ENEMY_PROFILES[kind].habits);
        assert_says(game, ENEMY_PROFILES[kind].answer);
        assert_lettering_fits(game, 320, 200);
        assert_lettering_fits(game, 390, 844);
    }
}

static void overtime_is_shown_from_when_cures_stop_scoring(void **state) {
    (void)state;
    watch(SOURCE_DIR "/tests/data/released/invasion-2/hauler-hard.replay");
    assert_silent_on(game, "Overtime");
    while (status_of(game).invasion->stage != STAGE_BATTLE ||
           score_overtime(status_of(game).invasion) == 0)
        assert_true(step());
    assert_says(game, "Overtime: cures");
}

static void each_gain_of_a_family_has_an_icon_of_its_own(void **state) {
    (void)state;
    for (gain_kind gain = (gain_kind)FIRST_FAMILY_GAIN; gain < GAINS; gain++) {
        icon_stroke strokes[MOST_ICON_STROKES];
        int count = icon_strokes(gain_icon(gain), strokes);
        assert_in_range(count, 3, MOST_ICON_STROKES - 1);
        for (int i = 0; i < count; i++)
            assert_true(fabsf(strokes[i].end.x) < 1.01F && fabsf(strokes[i].end.z) < 1.01F);
        for (gain_kind other = 0; other < gain; other++)
            assert_string_not_equal(gain_icon(gain), gain_icon(other));
    }
}

static void the_pause_menu_shows_each_gain_with_its_icon(void **state) {
    (void)state;
    app_new_invasion(game);
    run_seconds(game, 1);
    ((invasion *)status_of(game).invasion)->gains[GAIN_ARC] = 1;
    tap(game, KEY_ESCAPE);
    assert_says(game, "Arc");
    const overlay *shapes = screen_shapes(game, 667, 331);
    int lines = 0;
    for (size_t i = 0; overlay_shape(shapes, i); i++)
        lines += overlay_shape(shapes, i)->kind == PRIMITIVE_LINE &&
                 overlay_shape(shapes, i)->colour == ink_of(gain_colour(GAIN_ARC));
    assert_int_equal(lines, icon_strokes(gain_icon(GAIN_ARC), (icon_stroke[MOST_ICON_STROKES]){0}));
}

static void the_points_of_a_skim_add_up_beside_the_ship(void **state) {
    (void)state;
    watch(SOURCE_DIR "/tests/data/campaigns/run.replay");
    step_until(REPORT_CURE);
    int32_t sum = 0;
    for (int tick = 0; tick < ONE_SECOND; tick++, step()) {
        const invasion *war = status_of(game).invasion;
        for (uint32_t i = 0; i < war->report_count; i++)
            sum += war->reports[i].kind == REPORT_CURE ? war->reports[i].value : 0;
        char text[LINE_SIZE];
        snprintf(text, sizeof text, "+%d", (int)sum);
        assert_says(game, text);
    }
    assert_true(sum >= tuning_of(status_of(game).invasion)->score.tile);
}

static void kills_near_and_far_show_one_sum(void **state) {
    (void)state;
    app_new_invasion(game);
    invasion *war = (invasion *)status_of(game).invasion;
    for (int i = 0; i < 3; i++) {
        war->wrecks[i] = (enemy_wreck){.kind = ENEMY_SWARM, .points = 111, .age = i / 2};
        war->wrecks[i].body.position =
            vec_add(war->players[0].ship.position, (vec3){i * TILE, 0, (12 + 10 * i) * TILE});
    }
    assert_says(game, "+333");
    assert_silent_on(game, "+111");
    assert_silent_on(game, "+222");
}

static void a_phone_tells_of_no_shield_and_the_blight_stops_at_its_limit(void **state) {
    (void)state;
    invasion *war = start_on_phone();
    war->players[0].advice.tip = TIP_LIFT_OFF;
    assert_silent_on(game, "No shield");
    war->players[0].shield = 0;
    assert_says(game, "No shield");
    war->blighted_tiles = FIELD_CELLS;
    assert_true(blight_peril(war) > 100);
    assert_says(game, "Blight! 100%");
}

static void a_boss_has_a_plate_at_the_top(void **state) {
    (void)state;
    enum { WIDTH = 844, HEIGHT = 390 };
    invasion *war = start_on_phone();
    enemy_add(war, ENEMY_STRIDER, (vec3){0, 0, -30 * TILE});
    assert_true(screen_covers(game, WIDTH, HEIGHT, (vec2){WIDTH / 2.0F, 30}));
    assert_words_are_uncovered(game, 375, 553);
}

static void a_small_radar_leaves_out_villages_that_are_safe(void **state) {
    (void)state;
    static uint32_t before[MAP_SIDE * MAP_SIDE];
    invasion *war = start_on_phone();
    ui_canvas ui =
        ui_canvas_over((lander_canvas){map_pixels, MAP_SIDE, MAP_SIDE, MAP_SIDE}, 44, NULL);
    game_view seen = app_inspect(game).hud;
    box area = {0, 0, ui.width, ui.height};
    radar_draw(&ui, area, &seen);
    memcpy(before, map_pixels, sizeof before);
    war->villages[0].position.x += 5 * TILE;
    radar_draw(&ui, area, &seen);
    assert_memory_equal(map_pixels, before, sizeof before);
    war->villages[0].is_threatened = true;
    radar_draw(&ui, area, &seen);
    assert_memory_not_equal(map_pixels, before, sizeof before);
}

static void in_a_bosss_fight_a_small_radar_has_only_sowers_beside_it(void **state) {
    (void)state;
    static uint32_t before[MAP_SIDE * MAP_SIDE];
    invasion *war = start_on_phone();
    ui_canvas ui =
        ui_canvas_over((lander_canvas){map_pixels, MAP_SIDE, MAP_SIDE, MAP_SIDE}, 44, NULL);
    enemy *boss = enemy_add(war, ENEMY_STRIDER, (vec3){0, 0, -20 * TILE});
    game_view seen = app_inspect(game).hud;
    box area = {0, 0, ui.width, ui.height};
    radar_draw(&ui, area, &seen);
    memcpy(before, map_pixels, sizeof before);
    war->villages[0].is_threatened = true;
    enemy_add(war, ENEMY_GUARD, (vec3){20 * TILE, 0, 0});
    radar_draw(&ui, area, &seen);
    assert_memory_equal(map_pixels, before, sizeof before);
    enemy_add(war, ENEMY_SOWER, (vec3){-20 * TILE, 0, 0});
    radar_draw(&ui, area, &seen);
    assert_memory_not_equal(map_pixels, before, sizeof before);
    memcpy(before, map_pixels, sizeof before);
    boss->body.position.x += 5 * TILE;
    radar_draw(&ui, area, &seen);
    assert_memory_not_equal(map_pixels, before, sizeof before);
}

static void the_sunrise_has_only_its_words_over_it(void **state) {
    (void)state;
    static const char *const GAUGES[] = {"Blight", "Wave", "SINK"};
    invasion *war = start_on_phone();
    war->stage = STAGE_ENDING;
    for (size_t i = 0; i < sizeof GAUGES / sizeof *GAUGES; i++) {
        war->stage_ticks = SUNRISE_TICKS - 1;
        assert_says(game, GAUGES[i]);
        war->stage_ticks = 2 * SUNRISE_TICKS;
        assert_silent_on(game, GAUGES[i]);
    }
    assert_says(game, "The islands are free");
}

static void one_who_has_overtaken_the_serpents_tail_is_told(void **state) {
    (void)state;
    invasion *war = start_on_phone();
    run_seconds(game, 8);
    lander_ship *ship = &war->players[0].ship;
    vec3 nose = heading_direction(ship->heading);
    for (int i = 0; i < 4; i++) {
        int ahead = i % 2 ? 8 : -8;
        bool is_faster = i >= 2;
        ship->velocity = vec_portion(nose, is_faster * TILE);
        war->enemies[2] = (enemy){.kind = ENEMY_SERPENT, .task = TASK_CHASE, .hull = 1, .age = 999};
        war->enemies[1] = (enemy){.kind = ENEMY_COIL, .hull = 1, .leader = 2};
        war->enemies[1].body.position = vec_add(ship->position, vec_portion(nose, ahead * TILE));
        war->enemies[1].body.velocity = vec_portion(nose, TILE / 2);
        assert_int_equal(screen_says(game, "passed its tail"), ahead < 0 && is_faster);
    }
    war->players[0].advice.tip = TIP_NONE;
    war->enemies[2].task = TASK_TRAVEL;
    assert_says(game, "safe in the air");
}

static void a_ship_that_is_aloft_is_told_its_height(void **state) {
    (void)state;
    go_to(game, "Invasion");
    choose(game, "Begin");
    run_seconds(game, 8);
    assert_silent_on(game, "Height");
    key(game, KEY_SPACE, true);
    run_seconds(game, 2);
    assert_says(game, "Height");
}

static void one_who_dawdles_under_the_strider_is_told_why_it_does_no_harm(void **state) {
    (void)state;
    invasion *war = start_on_phone();
    run_seconds(game, 8);
    lander_ship *ship = &war->players[0].ship;
    war->enemies[1] = (enemy){.kind = ENEMY_STRIDER, .hull = 5, .full_hull = 5, .age = 100};
    war->enemies[1].body.position = vec_raise(ship->position, 5 * TILE);
    assert_says(game, "Too slow");
    ship->velocity.x = SPEED(8);
    assert_silent_on(game, "Too slow");
}

static void one_who_is_far_out_at_sea_is_led_back(void **state) {
    (void)state;
    invasion *war = start_on_phone();
    run_seconds(game, 8);
    war->players[0].craft.is_parked = false;
    war->players[0].ship.position.z = 60 * TILE;
    assert_silent_on(game, "out at sea");
    war->players[0].ship.position.z = 90 * TILE;
    assert_says(game, "out at sea");
    assert_says(game, "Pad");
}

static void one_gate_in_sight_shows_what_all_three_offer(void **state) {
    (void)state;
    static const gain_kind PRIZES[GAIN_GATES] = {GAIN_ARC, GAIN_HORN, GAIN_BALL};
    invasion *war = start_on_phone();
    war->stage = STAGE_GATES;
    for (int i = 0; i < GAIN_GATES; i++)
        war->gates[i] = (gain_gate){
            vec_add(war->players[0].ship.position, (vec3){(i - 1) * 60 * TILE, 0, 14 * TILE}),
            PRIZES[i]};
    for (int i = 0; i < GAIN_GATES; i++)
        assert_says(game, gain_promise(PRIZES[i]));
    assert_words_are_uncovered(game, 375, 553);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(kills_near_and_far_show_one_sum),
        APP_TEST(the_points_of_a_skim_add_up_beside_the_ship),
        APP_TEST(the_pause_menu_shows_each_gain_with_its_icon),
        cmocka_unit_test(each_gain_of_a_family_has_an_icon_of_its_own),
        APP_TEST(every_attack_from_out_of_sight_is_pointed_at),
        APP_TEST(a_game_of_rules_1_is_told_from_its_arrival_to_its_ending),
        APP_TEST(a_run_names_its_bosses_and_tells_what_each_gain_does),
        APP_TEST(a_wave_is_named_and_a_rescue_counts_towards_a_ship),
        APP_TEST(the_lock_says_why_the_gun_does_no_harm),
        APP_TEST(each_gate_has_its_promise_over_it_and_over_the_ship),
        APP_TEST(a_phones_plates_keep_to_the_top_of_the_picture),
        APP_TEST(the_waves_bar_empties_as_its_raids_are_beaten),
        APP_TEST(the_bar_of_a_large_wave_falls_all_the_way),
        APP_TEST(what_the_pad_and_a_skim_cannot_do_is_said_on_the_spot),
        APP_TEST(the_guns_range_and_the_use_of_a_boulder_are_told_early_on),
        APP_TEST(the_gates_are_said_to_be_below_only_from_over_them),
        APP_TEST(a_ship_that_is_aloft_is_told_its_height),
        APP_TEST(one_who_has_overtaken_the_serpents_tail_is_told),
        APP_TEST(one_who_dawdles_under_the_strider_is_told_why_it_does_no_harm),
        APP_TEST(one_who_is_far_out_at_sea_is_led_back),
        APP_TEST(the_radar_has_the_islands_colour),
        APP_TEST(pointers_and_flags_keep_off_each_other_and_off_words),
        APP_TEST(the_results_map_is_of_the_last_island_alone),
        APP_TEST(near_gates_keep_their_flags_off_the_prompt),
        APP_TEST(the_pointer_to_the_gates_names_them),
        APP_TEST(a_pointer_to_what_is_high_up_behind_points_back),
        APP_TEST(the_alarm_counts_down_to_the_loss),
        APP_TEST(overtime_is_shown_from_when_cures_stop_scoring),
        APP_TEST(all_its_lettering_fits_the_smallest_screens),
        APP_TEST(the_first_wave_is_taught_in_the_players_own_keys),
        APP_TEST(a_missile_with_no_lock_is_kept_and_says_why),
        APP_TEST(the_guide_has_a_page_for_each_enemy_met),
        APP_TEST(a_phone_tells_of_no_shield_and_the_blight_stops_at_its_limit),
        APP_TEST(a_boss_has_a_plate_at_the_top),
        APP_TEST(a_small_radar_leaves_out_villages_that_are_safe),
        APP_TEST(in_a_bosss_fight_a_small_radar_has_only_sowers_beside_it),
        APP_TEST(the_sunrise_has_only_its_words_over_it),
        APP_TEST(one_gate_in_sight_shows_what_all_three_offer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
