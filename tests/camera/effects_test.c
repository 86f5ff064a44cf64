// The effects and a picture's style, judged by the scene that is handed to the renderer.
#include <string.h>

#include "modes/simulation.h"
#include "pilot/rig.h"
#include "render/describe/effects.h"
#include "render/picture.h"

enum { WIDTH = 320, HEIGHT = 240 };

static uint32_t pixels[WIDTH * HEIGHT];
static render_scene drawn;

static void keep_scene(render_scene *scene, const instant *shown, const void *context) {
    (void)shown;
    *(render_scene *)context = *scene;
}

static void look(const simulation *game, picture_style style) {
    static picture_painter *painter;
    painter = painter ? painter : picture_create((lander_threads){0});
    style.distance = 32;
    style.extras = (picture_extras){keep_scene, &drawn};
    instant shown = instant_at(game);
    picture_draw(painter, (lander_canvas){pixels, WIDTH, HEIGHT, WIDTH}, style, &shown);
}

static int count_in_chase(const rig *r, item_kind kind) {
    look(&r->sim, (picture_style){.view = VIEW_CHASE});
    int count = 0;
    for (int i = 0; i < drawn.item_count; i++)
        count += drawn.items[i].kind == kind;
    return count;
}

static const scene_item *first(item_kind kind) {
    for (int i = 0; i < drawn.item_count; i++)
        if (drawn.items[i].kind == kind)
            return &drawn.items[i];
    fail();
    return NULL;
}

// On bare land, out of sight of the pad's lights but not of its beacon.
static rig *hovering(void) {
    rig *r = rig_start(LANDER_ASSIST_FULL, 1);
    rig_clear_scenery(r);
    rig_move(r, 4, 24, 3);
    rig_hold(r, (intent){0}, SECOND);
    return r;
}

static void add_particle(rig *r, lander_particle_kind kind, vec3 offset, vec3 velocity) {
    r->game->particles[r->game->particle_count++] =
        (lander_particle){vec_add(r->game->ship.position, offset), velocity, 200, (uint8_t)kind, 0};
}

static void crash(rig *r) {
    r->level = LANDER_ASSIST_OFF;
    while (!rig_crashed(r))
        rig_tick(r, (intent){.x = 16});
}

static bool has_hue_of(const mesh *model, rgb colour) {
    point hue = point_unit((point){colour.red, colour.green, colour.blue});
    for (uint32_t i = 0; i < model->levels[0].face_count; i++) {
        const mesh_face *face = &model->levels[0].faces[i];
        if (point_dot(hue, point_unit((point){face->red, face->green, face->blue})) > 0.9999F)
            return true;
    }
    return false;
}

static void assert_pieces_are_of(lander_shape_id shape) {
    for (int i = 0; i < drawn.item_count; i++)
        if (drawn.items[i].kind == ITEM_SHARD)
            assert_true(has_hue_of(&drawn.meshes[shape], drawn.items[i].shard.colour));
}

static void a_kill_is_pieces_of_the_thing_and_then_is_gone(void **state) {
    (void)state;
    for (uint8_t code = 1; scenery_shape(code) != LANDER_SHAPE_NONE; code++) {
        rig *r = hovering();
        r->game->map[scenery_cell(r->game->ship.position.x, r->game->ship.position.z)] = code;
        add_particle(r, LANDER_PARTICLE_BULLET, (vec3){0, 2 * TILE, 0}, (vec3){0});
        rig_hold(r, (intent){0}, 8);
        assert_int_equal(r->events[LANDER_EVENT_DESTROYED], 1);
        assert_in_range(count_in_chase(r, ITEM_SHARD), 4, 32);
        assert_pieces_are_of(scenery_shape(code));
        rig_hold(r, (intent){0}, SPLINTER_TICKS);
        assert_int_equal(count_in_chase(r, ITEM_SHARD), 0);
    }
}

static void a_wreck_stays_on_the_ground_after_the_next_ship_comes(void **state) {
    (void)state;
    rig *r = hovering();
    crash(r);
    rig_hold(r, (intent){.x = 16}, 10 * SECOND);
    assert_true(r->status.is_parked);
    int pieces = count_in_chase(r, ITEM_SHARD);
    assert_int_equal(pieces, drawn.meshes[LANDER_SHAPE_SHIP].levels[0].face_count);
    assert_pieces_are_of(LANDER_SHAPE_SHIP);
    point corner = first(ITEM_SHARD)->shard.corners[0];
    assert_between(scene_ground(&drawn, corner) - corner.y, -0.5, 1.5);
}

static void a_wreck_is_cleared_from_the_pad(void **state) {
    (void)state;
    rig *r = rig_start(LANDER_ASSIST_OFF, 1);
    rig_move(r, 3, 3, 12);
    crash(r);
    assert_true(count_in_chase(r, ITEM_SHARD) > 0);
    rig_hold(r, (intent){.x = 16}, 3 * SECOND);
    assert_int_equal(count_in_chase(r, ITEM_SHARD), 0);
}

static void the_flame_burns_through_the_pulses_and_nothing_hangs_loose(void **state) {
    (void)state;
    rig *r = hovering();
    int unburnt = 0;
    for (int tick = 0; tick < 3 * SECOND; tick++) {
        rig_tick(r, (intent){0});
        unburnt += r->status.burn == 0;
        assert_true(count_in_chase(r, ITEM_PARTICLE) > 0);
        assert_between(first(ITEM_PARTICLE)->particle.opacity, 0.9, 1);
        point ship = scene_place(&drawn, r->status.ship.position);
        for (const scene_item *item = drawn.items; item < drawn.items + drawn.item_count; item++)
            if (item->kind == ITEM_PARTICLE && !item->particle.is_lit)
                assert_between(point_length(point_sub(item->particle.middle, ship)), 0.3, 2.5);
    }
    assert_true(unburnt > 0);
}

static void a_rock_lands_on_its_mark(void **state) {
    (void)state;
    rig *r = hovering();
    add_particle(r, LANDER_PARTICLE_ROCK, (vec3){-2 * TILE, -30 * TILE, 0},
                 (vec3){-TILE / 20, 0, TILE / 12});
    assert_int_equal(count_in_chase(r, ITEM_RING), 1);
    point mark = first(ITEM_RING)->ring.middle;
    lander_particle rock = r->game->particles[r->game->particle_count - 1];
    for (; rock.position.y < lander_altitude(rock.position.x, rock.position.z);
         rock.velocity.y += r->game->gravity)
        rock.position = vec_add(rock.position, rock.velocity);
    point landing = scene_place(&drawn, rock.position);
    assert_between(flat_length((flat){landing.x - mark.x, landing.z - mark.z}), 0, 0.25);
}

static void the_beacon_shows_from_afar_and_not_on_the_pad(void **state) {
    (void)state;
    rig *r = rig_start(LANDER_ASSIST_FULL, 1);
    assert_int_equal(count_in_chase(r, ITEM_LINE), 0);
    rig_move(r, -90, -100, 3);
    assert_true(count_in_chase(r, ITEM_LINE) > 0);
    assert_between(
        point_length(point_sub(
            first(ITEM_LINE)->line.start,
            scene_place(&drawn, (vec3){4 * TILE, r->status.terrain->pad_level, 4 * TILE}))),
        0, 0.01);
}

static void a_calm_picture_neither_shakes_nor_flashes(void **state) {
    (void)state;
    rig *r = hovering();
    crash(r);
    scene_camera still = camera_facing_north(r->status.ship.position);
    look(&r->sim, (picture_style){.view = VIEW_HORIZON});
    assert_true(drawn.flash.red > 0 && drawn.camera.pitch != 0 &&
                drawn.camera.eye.x != still.eye.x);
    look(&r->sim, (picture_style){VIEW_HORIZON, .is_calm = true});
    assert_true(drawn.flash.red == 0);
    assert_memory_equal(&drawn.camera, &still, sizeof still);
}

static void games_differ_in_their_sky_unless_one_is_chosen(void **state) {
    (void)state;
    int games[SKY_KINDS] = {0};
    for (int seed = 0; seed < 40; seed++) {
        look(&rig_start(LANDER_ASSIST_FULL, seed)->sim, (picture_style){.view = VIEW_CHASE});
        games[drawn.sky]++;
    }
    for (int sky = 0; sky < SKY_KINDS; sky++)
        assert_in_range(games[sky], 2, 20);
    static simulation original;
    simulation_start(&original, setup_original(lander_original_start()));
    look(&original, (picture_style){.view = VIEW_HORIZON});
    assert_int_equal(drawn.sky, SKY_DUSK);
    look(&original, (picture_style){VIEW_HORIZON, .has_sky = true, .sky = SKY_NIGHT});
    assert_int_equal(drawn.sky, SKY_NIGHT);
}

static void an_orbit_keeps_the_ship_in_its_place(void **state) {
    (void)state;
    instant shown = instant_at(&hovering()->sim);
    for (int i = 0; i < 40; i++) {
        picture_style style = {.view = i % 2 ? VIEW_CHASE : VIEW_HORIZON};
        lander_spot before = picture_locate(1280, 720, style, &shown, shown.ship.position);
        style.orbit = (camera_orbit){(float)i, (float)(i % 5 - 2) / 3, (float)(i % 7 - 3) / 2};
        lander_spot after = picture_locate(1280, 720, style, &shown, shown.ship.position);
        assert_between(hypotf(after.x - before.x, after.y - before.y), 0, 8);
        assert_between(log2f(before.scale / after.scale) - orbit_limited(style.orbit).distance,
                       -0.02, 0.02);
        assert_between(
            turn_between(picture_yaw(style, &shown), picture_camera(1280, 720, style, &shown).yaw),
            -0.001, 0.001);
    }
}

static void the_classic_view_takes_a_best_score_and_leaves_out_its_notice(void **state) {
    (void)state;
    static uint32_t wanted[WIDTH * HEIGHT];
    rig *r = hovering();
    int32_t best = r->game->high_score;
    r->game->high_score = 4321;
    look(&r->sim, (picture_style){.view = VIEW_CLASSIC});
    memcpy(wanted, pixels, sizeof pixels);
    r->game->high_score = best;
    look(&r->sim, (picture_style){VIEW_CLASSIC, .best_score = 4321});
    assert_memory_equal(wanted, pixels, sizeof pixels);

    const size_t middle = WIDTH * HEIGHT / 4; // clear of the fuel bar, which ends with the game
    r->game->phase = LANDER_PHASE_OVER;
    look(&r->sim, (picture_style){.view = VIEW_CLASSIC});
    assert_memory_not_equal(wanted + middle, pixels + middle, sizeof pixels / 2);
    look(&r->sim, (picture_style){VIEW_CLASSIC, .hides_game_over = true});
    assert_memory_equal(wanted + middle, pixels + middle, sizeof pixels / 2);
}

// The sanitizers judge the ticks and the pictures.
static void damaged_memory_is_refused_or_is_drawn(void **state) {
    (void)state;
    static uint8_t bytes[SIMULATION_BYTES];
    static simulation damaged;
    rig *r = hovering();
    crash(r);
    r->sim.visuals.damage.blasts[0] = (blast){BLAST_KILL, r->status.clock, r->status.ship.position};
    int32_t *const targets[] = {(int32_t *)&damaged.visuals.camera,
                                (int32_t *)&damaged.visuals.damage.blasts[0].clock,
                                (int32_t *)&damaged.visuals.damage.last_wreck.clock};
    const size_t words[] = {sizeof(chase_camera) / 4, 4, 1 + sizeof(lander_ship) / 4};
    int refused = 0;
    for (int i = 0; i < 240; i++) {
        damaged = r->sim;
        rig_scramble(r, targets[i % 3] + (size_t)i / 3 % words[i % 3], 4);
        simulation_write(bytes, &damaged);
        if (!simulation_read(&damaged, bytes)) {
            refused++;
            continue;
        }
        simulation_tick(&damaged, (lander_input){0});
        look(&damaged, (picture_style){.view = VIEW_CHASE});
    }
    assert_in_range(refused, 20, 120);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_is_pieces_of_the_thing_and_then_is_gone),
        cmocka_unit_test(a_wreck_stays_on_the_ground_after_the_next_ship_comes),
        cmocka_unit_test(a_wreck_is_cleared_from_the_pad),
        cmocka_unit_test(the_flame_burns_through_the_pulses_and_nothing_hangs_loose),
        cmocka_unit_test(a_rock_lands_on_its_mark),
        cmocka_unit_test(the_beacon_shows_from_afar_and_not_on_the_pad),
        cmocka_unit_test(a_calm_picture_neither_shakes_nor_flashes),
        cmocka_unit_test(games_differ_in_their_sky_unless_one_is_chosen),
        cmocka_unit_test(an_orbit_keeps_the_ship_in_its_place),
        cmocka_unit_test(the_classic_view_takes_a_best_score_and_leaves_out_its_notice),
        cmocka_unit_test(damaged_memory_is_refused_or_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
