// Scripted players, who look at the game and touch nothing but the devices.
#include <math.h>
#include <stdio.h>

#include "modes/original/ship.h"
#include "pilot/racer.h"
#include "rig.h"
#include "world/scenery.h"

typedef struct {
    app *game;
    device_kind device;
} player;

static void hold(const player *me, action what, bool down) {
    for (int i = 0; i < MAX_BOUND; i++) {
        control which = ACTIONS[what].initial.controls[i];
        if (which != CONTROL_NONE && control_device(which) == me->device) {
            key(me->game, which, down);
            return;
        }
    }
    fail();
}

// `way` is within the unit circle, with y north. The player turns it to the camera, by eye.
static void steer(const player *me, vec2 way) {
    float yaw = controls_yaw(&app_inspect(me->game).context.input->controls);
    flat seen = camera_to_world((flat){way.x, way.y}, -yaw);
    way = (vec2){seen.x, seen.z};
    if (me->device == DEVICE_PAD) {
        pad_axis_to(me->game, PAD_LEFT_X, way.x);
        pad_axis_to(me->game, PAD_LEFT_Y, -way.y);
    } else if (me->device == DEVICE_MOUSE) {
        flat gauge = camera_to_world((flat){intent_of(me->game).x, intent_of(me->game).y}, -yaw);
        app_handle(me->game, (app_event){APP_MOUSE_MOTION, .x = way.x * 511 - gauge.x,
                                         .y = gauge.z - way.y * 511});
    } else {
        float least = fmaxf(0.4F * hypotf(way.x, way.y), 0.2F);
        hold(me, ACTION_RIGHT, way.x > least);
        hold(me, ACTION_LEFT, way.x < -least);
        hold(me, ACTION_AWAY, way.y > least);
        hold(me, ACTION_NEAR, way.y < -least);
    }
}

static vec2 way_to(const simulation_status *now, vec3 there) {
    vec3 way = vec_sub(there, now->ship.position);
    return (vec2){(float)way.x / TILE, (float)way.z / TILE};
}

static vec2 at_most(vec2 way, float length) {
    float scale = fminf(length / fmaxf(hypotf(way.x, way.y), 0.001F), 1);
    return (vec2){way.x * scale, way.y * scale};
}

static float height_of(const simulation_status *now) {
    vec3 at = now->ship.position;
    return (float)(original_altitude(at.x, at.z) - SHIP_LEGS - at.y) / TILE;
}

static void hunt(const player *me) {
    const simulation_status status = status_of(me->game);
    const simulation_status *now = &status;
    vec2 nearest = {0, 99};
    for (int z = -20; z <= 20; z++) {
        for (int x = -20; x <= 20; x++) {
            vec3 tile = vec_add(now->ship.position, (vec3){x * TILE, 0, z * TILE});
            vec2 way = way_to(
                now, (vec3){tile_start(tile.x) + TILE / 2, 0, tile_start(tile.z) + TILE / 2});
            float distance = hypotf(way.x, way.y);
            if (scenery_is_standing(now->map[scenery_cell(tile.x, tile.z)]) && distance > 3 &&
                distance < hypotf(nearest.x, nearest.y))
                nearest = way;
        }
    }
    steer(me, at_most(nearest, 0.6F));
    hold(me, ACTION_FIRE, hypotf(nearest.x, nearest.y) < 8 && height_of(now) > 1);
}

static void let_go(const player *me) {
    steer(me, (vec2){0, 0});
    for (action what = ACTION_THRUST; what <= ACTION_FIRE; what++)
        hold(me, what, false);
}

static void ten_objects_and_home_on_each_device(void **state) {
    (void)state;
    for (uint32_t round = 0; round < 9; round++) {
        disk on = {0};
        player me = {rig_open(&on, round), round % 3};
        choose(me.game, "The 1987 ship");
        move_to(me.game, "Free flight");
        tap(me.game, me.device == DEVICE_PAD ? CONTROL_PAD + PAD_SOUTH : KEY_ENTER);
        int32_t shots = 0;
        for (int tick = 0; (status_of(me.game).score - LANDER_START_SCORE + shots) / 20 < 10;
             tick++) {
            assert_true(tick < 90 * 15);
            hunt(&me);
            run_ticks(me.game, 1);
            simulation_status status = status_of(me.game);
            shots += status_count_events(&status, LANDER_EVENT_SHOT);
        }
        let_go(&me);
        hold(&me, ACTION_LAND, true);
        hold(&me, ACTION_LAND, false);
        for (int tick = 0; status_of(me.game).fuel < LANDER_FULL_TANK - 32; tick++) {
            assert_true(tick < 90 * 15);
            run_ticks(me.game, 1);
        }
        assert_int_equal(status_of(me.game).lives, 3);
        rig_close(me.game);
        disk_free(&on);
    }
}

// With less help, the script works the engine to keep a rate of climb, and tilts to keep a
// velocity.
static void fly_steadily(const player *me, const flight_state *ship, const flight_plan *plan) {
    steer(me, at_most((vec2){(plan->velocity.x - ship->velocity.x) * 12,
                             (plan->velocity.z - ship->velocity.z) * 12},
                      1));
    hold(me, ACTION_THRUST, ship->climb < (plan->sets_down ? -0.04F : plan->climb) - 0.02F);
}

static void fly_with_all_help(const player *me, const flight_state *ship, const flight_plan *plan) {
    if (plan->shoots) {
        hunt(me);
    } else if (plan->lands) {
        if (!session_of(me->game)->seat->assist.homing)
            tap(me->game, KEY_LETTER('L'));
    } else {
        steer(me, at_most((vec2){plan->way.x / 3, plan->way.z / 3}, 0.8F));
        hold(me, ACTION_THRUST, ship->height < plan->height - 0.5F);
        hold(me, ACTION_HOVER, ship->height > plan->height + 1);
    }
}

static void follow(const player *me, racer *pilot) {
    const simulation_status now = status_of(me->game);
    lander_assist assist = session_of(me->game)->timeline.replay.terms.assist;
    let_go(me);
    if (now.progress->outcome != OUTCOME_UNFINISHED)
        return;
    flight_state ship = flight_state_of(&now);
    flight_plan plan = navigate(&ship, pilot->pace, &pilot->refuelling);
    if (assist == LANDER_ASSIST_OFF)
        work_mouse(me->game, race_raw(pilot, &now));
    else if (assist == LANDER_ASSIST_STEADY)
        fly_steadily(me, &ship, &plan);
    else
        fly_with_all_help(me, &ship, &plan);
}

static void a_script_passes_every_lesson(void **state) {
    (void)state;
    disk on = {0};
    player me = {rig_open(&on, 1), DEVICE_PAD};
    go_to(me.game, "Flight school");
    for (int number = 0; number < BUILTIN_LESSONS; number++) {
        tap(me.game, KEY_ENTER);
        assert_int_equal(app_inspect(me.game).context.activities->play.origin.builtin, number);
        run_seconds(me.game, 5);
        assert_int_equal(status_of(me.game).progress->step, 0); // doing nothing achieves nothing
        racer pilot = {.pace = raw_pace(0.1F)};
        for (int tick = 0; screen_of(me.game)->id == SCREEN_FLYING; tick++) {
            if (tick > 90 * 15)
                fail_msg("stuck at step %d of lesson %d", status_of(me.game).progress->step + 1,
                         number + 1);
            follow(&me, &pilot);
            run_ticks(me.game, 1);
        }
        assert_int_equal(screen_of(me.game)->id, SCREEN_PASSED);
        let_go(&me);
        work_mouse(me.game, (lander_input){LANDER_STICK_CENTRE, LANDER_STICK_CENTRE, 0});
        run_seconds(me.game, 1);
    }
    rig_close(me.game);
    me.game = rig_open(&on, 2);
    assert_int_equal(settings_of(me.game)->value[SETTING_LESSONS_PASSED],
                     (1 << BUILTIN_LESSONS) - 1);
    choose(me.game, "The 1987 ship");
    assert_string_equal(item_of(me.game, "Flight school")->value, "12 of 12 passed");
    assert_null(disk_file(&on, STORAGE_SCORES));
    assert_int_equal(disk_count_replays(&on), 0);
    rig_close(me.game);
    disk_free(&on);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_objects_and_home_on_each_device),
        cmocka_unit_test(a_script_passes_every_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
