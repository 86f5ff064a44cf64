// Pictures a moment apart must be alike, whatever wraps, ticks or is reordered in between.
#include "rig.h"

#include "modes/original/view.h"

enum { WIDTH = 640, HEIGHT = 360 };

static play now, next;
static lander_canvas before, after;

// How many pixels differ enough to be seen.
static int jumps(void) {
    return count_differences(before, after, LEVEL);
}

static lander_moment between(float fraction) {
    return lander_moment_between(&now.game, &now.scene, &next.game, fraction);
}

static void ship_is_blended_the_short_way_round(void **state) {
    (void)state;
    play_at(&now, (vec3){INT32_MAX - 99, -TILE, -100});
    play_at(&next, (vec3){INT32_MIN + 300, -3 * TILE, 300});
    now.game.ship.heading = UINT32_MAX - 9;
    next.game.ship.heading = 30;
    lander_ship ship = between(0.5F).ship;
    assert_int_equal(ship.position.x, INT32_MIN + 100);
    assert_int_equal(ship.position.y, -2 * TILE);
    assert_int_equal(ship.position.z, 100);
    assert_int_equal(ship.heading, 10);
    assert_int_equal(between(7).ship.position.z, 300);
    assert_int_equal(between(NAN).ship.position.z, -100);
}

static void ship_is_not_blended_into_a_new_life(void **state) {
    (void)state;
    play_at(&now, (vec3){50 * TILE, 0, 0});
    play_at(&next, (vec3){0, 0, 0});
    now.game.phase = LANDER_PHASE_CRASH;
    assert_int_equal(between(0.9F).ship.position.x, 50 * TILE);
}

// The eye crosses the world's seam, the sign bit, or the line between two rows of tiles.
static void smallest_step_makes_no_jump(void **state) {
    (void)state;
    const fixed lines[] = {0, TILE / 2, VIEW_SHIP, INT32_MIN, INT32_MIN + VIEW_SHIP, 40 * TILE};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        play_at(&now, (vec3){lines[i], -TILE, lines[i]});
        draw(after, &now, NULL);
        play_at(&now, (vec3){wrap_sub(lines[i], 1), -TILE, wrap_sub(lines[i], 1)});
        draw(before, &now, NULL);
        assert_in_range(jumps(), 0, 3);
    }
    play_at(&now, (vec3){40 * TILE, -TILE, 40 * TILE + TILE / 4});
    draw(before, &now, NULL);
    assert_true(jumps() > 1000);
}

static void particles_end_one_tick_where_they_start_the_next(void **state) {
    (void)state;
    for (int kind = 0; kind < LANDER_PARTICLE_KINDS; kind++) {
        play_at(&now, (vec3){4 * TILE, -4 * TILE, 4 * TILE});
        now.game.gravity = 0;
        now.game.clock = 1;
        now.game.particle_count = 1;
        now.game.particles[0] = (lander_particle){
            {7 * TILE, -3 * TILE, 2 * TILE}, {TILE / 2, TILE / 8, 0}, 40, (uint8_t)kind, 255};
        next = now;
        lander_game_tick(&next.game, &next.scene,
                         (lander_input){LANDER_STICK_CENTRE, LANDER_STICK_CENTRE, 0});
        lander_moment end = between(1);
        lander_horizon_draw(public_renderer(), before, &end, NULL);
        draw(after, &next, NULL);
        assert_int_equal(jumps(), 0);
        next.game.particle_count = 0;
        draw(after, &next, NULL);
        assert_true(jumps() > 0);
    }
}

static void expect_order_not_to_matter(const play *flown) {
    now = *flown;
    uint32_t count = now.game.particle_count;
    for (uint32_t i = 0; i < count; i++)
        now.game.particles[i] = flown->game.particles[count - 1 - i];
    draw(before, flown, NULL);
    draw(after, &now, NULL);
    assert_in_range(jumps(), 0, 3);
}

static void order_of_the_particles_does_not_matter(void **state) {
    (void)state;
    each_reference_tick(301, expect_order_not_to_matter);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ship_is_blended_the_short_way_round),
        cmocka_unit_test(ship_is_not_blended_into_a_new_life),
        cmocka_unit_test(smallest_step_makes_no_jump),
        cmocka_unit_test(particles_end_one_tick_where_they_start_the_next),
        cmocka_unit_test(order_of_the_particles_does_not_matter),
    };
    before = canvas_of(WIDTH, HEIGHT);
    after = canvas_of(WIDTH, HEIGHT);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
