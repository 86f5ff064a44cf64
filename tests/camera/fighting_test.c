// What the chase camera promises in Invasion.
#include "../invasion/rig.h"
#include "app/input/controls.h"
#include "render/camera.h"

static const int SIZES[][2] = {{1920, 1080}, {844, 390}, {1024, 768}, {390, 844}};
enum { CANVASES = sizeof SIZES / sizeof *SIZES, WIDE_CANVASES = CANVASES - 1 };

static scene_camera camera_on(int canvas) {
    instant shown = instant_at(&sim);
    return camera_chasing(&shown, (camera_orbit){0}, SIZES[canvas][0], SIZES[canvas][1]);
}

// As shares of the canvas's width and height.
static flat where_is(vec3 place, int canvas) {
    scene_camera camera = camera_on(canvas);
    lander_spot spot = camera_locate(SIZES[canvas][0], SIZES[canvas][1], &camera, place);
    return spot.scale > 0 ? (flat){spot.x / SIZES[canvas][0], spot.y / SIZES[canvas][1]}
                          : (flat){-1, -1};
}

static bool is_in_picture(vec3 place, int canvas) {
    flat seen = where_is(place, canvas);
    return seen.x > 0 && seen.x < 1 && seen.z > 0 && seen.z < 1;
}

static int cases, successes;

static void count(bool succeeded) {
    cases++;
    successes += succeeded;
}

// In a stored game of each of the rules.
static void assert_mostly(void (*judge)(void), int percent) {
    const char *const names[] = {"campaigns/won", "campaigns/run"};
    for (int i = 0; i < 2; i++) {
        cases = successes = 0;
        rig_replay(names[i], judge);
        print_message("%d of %d\n", successes, cases);
        assert_true(cases > 500);
        assert_in_range(100 * successes / cases, percent, 100);
    }
}

static void judge_lock(void) {
    if (player->lock == NOBODY || !(player->burn & LANDER_FIRE))
        return;
    for (int canvas = 0; canvas < WIDE_CANVASES; canvas++)
        count(is_in_picture(game->enemies[player->lock].body.position, canvas));
}

static void what_the_gun_fires_at_is_in_the_picture(void **state) {
    (void)state;
    assert_mostly(judge_lock, 85);
}

static void judge_high_fliers(void) {
    FOR_EACH_ENEMY (const enemy, foe, game) {
        double distance = distance_to(foe->body.position);
        if ((foe->kind != ENEMY_BOMBER && foe->kind != ENEMY_CARRIER) || distance < 12)
            continue;
        // The modern ship's camera only glances up, since its gun cannot reach that high.
        if (is_modern(game) && player->ship.position.y - foe->body.position.y > distance / 2 * TILE)
            continue;
        for (int canvas = 0; canvas < CANVASES && distance < 30; canvas++) {
            flat seen = where_is(foe->body.position, canvas);
            if (seen.x > 0.3F && seen.x < 0.7F)
                count(seen.z > 0.17F);
        }
    }
}

static void bombers_and_carriers_ahead_are_below_the_score(void **state) {
    (void)state;
    assert_mostly(judge_high_fliers, 95);
}

static void judge_steadiness(void) {
    static float pitches[CANVASES];
    simulation_status status = simulation_status_of(&sim);
    bool is_cut =
        game->clock < 2 || status_has_new_ship(&status) || player->phase != LANDER_PHASE_FLY;
    if (!is_modern(game))
        assert_between(sim.visuals.camera.turn / (QUARTER_TURN / 90.0) * ONE_SECOND, -120, 120);
    for (int canvas = 0; canvas < CANVASES; canvas++) {
        assert_between(where_is(player->ship.position, canvas).z, 0.1, 0.85);
        if (!is_cut)
            count(fabsf(camera_on(canvas).pitch - pitches[canvas]) < 0.04F);
        pitches[canvas] = camera_on(canvas).pitch;
    }
}

static void it_keeps_the_ship_in_view_and_does_not_jolt(void **state) {
    (void)state;
    assert_mostly(judge_steadiness, 97);
}

// The ship backs away from a sower to the east, which starts out of the picture.
static enemy *back_away_from_sower(void) {
    rig_arena(1);
    rig_hold(spot(20, 20, 4), (vec3){-TILE / 8, 0, 0});
    enemy *foe = enemy_add(game, ENEMY_SOWER, spot(30, 20, 3));
    foe->hull = foe->full_hull = 1000;
    assert_false(is_in_picture(foe->body.position, 2));
    return foe;
}

static void it_turns_to_the_lock_only_while_the_gun_fires(void **state) {
    (void)state;
    back_away_from_sower();
    rig_run(2 * ONE_SECOND, LANDER_FIRE);
    assert_between(chase_yaw(&sim.visuals.camera) / DEGREE, 80, 100);
    back_away_from_sower();
    rig_run(2 * ONE_SECOND, 0);
    assert_int_not_equal(player->lock, NOBODY);
    assert_between(chase_yaw(&sim.visuals.camera) / DEGREE, -100, -30);
}

static void it_stays_to_see_a_kill(void **state) {
    (void)state;
    enemy *foe = back_away_from_sower();
    rig_run(2 * ONE_SECOND, LANDER_FIRE);
    vec3 place = foe->body.position;
    enemy_kill(game, foe, false);
    rig_run(ONE_SECOND, LANDER_FIRE);
    assert_between(where_is(place, 0).x, 0.4, 0.6);
}

static void it_does_not_come_round_to_a_drift_that_is_being_undone(void **state) {
    (void)state;
    for (int degrees = 30; degrees < 360; degrees += 30) {
        rig_arena(1);
        angle drift = chase_heading(&sim.visuals.camera) + (angle)degrees * (QUARTER_TURN / 90);
        rig_hold(spot(20, 20, 4), vec_heading(drift, TILE / 3));
        rig_release();
        for (int tick = 0; tick < 5 * ONE_SECOND; tick++) {
            flat ahead = camera_to_world((flat){0, 511}, chase_yaw(&sim.visuals.camera));
            rig_fly(LANDER_ASSIST_FULL, (intent){(int16_t)ahead.x, (int16_t)ahead.z, 0});
        }
        assert_between(chase_yaw(&sim.visuals.camera) / DEGREE, -15, 15);
    }
}

static void it_turns_to_the_gates_as_they_rise(void **state) {
    (void)state;
    rig_start_rules_1(7, DIFFICULTY_EASY, 0);
    game->wave = ISLAND_WAVES;
    game->stage = STAGE_TALLY;
    while (game->stage != STAGE_GATES)
        rig_fly(LANDER_ASSIST_FULL, (intent){.buttons = game->stage_ticks < 9 ? INTENT_THRUST : 0});
    sim.visuals.camera.yaw = 2U * QUARTER_TURN;
    player->ship.velocity = (vec3){0};
    for (int tick = 0; tick < 2 * ONE_SECOND; tick++)
        rig_fly(LANDER_ASSIST_FULL, (intent){0});
    for (int gate = 0; gate < GAIN_GATES; gate++)
        assert_true(is_in_picture(game->gates[gate].position, 0));
}

static void an_upright_battle_shows_what_is_beside_the_ship(void **state) {
    (void)state;
    rig_modern_arena(1, 1);
    rig_hold(spot(20, 20, 3), (vec3){0});
    rig_run(ONE_SECOND, 0);
    vec3 beside = vec_heading(player->ship.heading + QUARTER_TURN, 6 * TILE);
    for (int canvas = 0; canvas < CANVASES; canvas++)
        assert_true(is_in_picture(vec_add(player->ship.position, beside), canvas));
}

static void a_villager_below_stays_in_the_picture(void **state) {
    (void)state;
    rig_modern_arena(1, 1);
    vec3 place = spot(20, 20, 0.5);
    game->cargo[0].load = (slung_load){LOAD_PERSON, LOAD_WAITS, .position = place};
    rig_hold(spot(20, 20, 8), (vec3){0});
    rig_run(2 * ONE_SECOND, 0);
    for (int canvas = 0; canvas < CANVASES; canvas++)
        assert_between(where_is(place, canvas).z, 0.5, 0.88);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_the_gun_fires_at_is_in_the_picture),
        cmocka_unit_test(bombers_and_carriers_ahead_are_below_the_score),
        cmocka_unit_test(it_keeps_the_ship_in_view_and_does_not_jolt),
        cmocka_unit_test(it_turns_to_the_lock_only_while_the_gun_fires),
        cmocka_unit_test(an_upright_battle_shows_what_is_beside_the_ship),
        cmocka_unit_test(a_villager_below_stays_in_the_picture),
        cmocka_unit_test(it_stays_to_see_a_kill),
        cmocka_unit_test(it_does_not_come_round_to_a_drift_that_is_being_undone),
        cmocka_unit_test(it_turns_to_the_gates_as_they_rise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
