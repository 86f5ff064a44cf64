// Invasion's shapes, and its pictures as a player needs them.
#include <stdlib.h>
#include <string.h>

#include "formats/pack.h"
#include "render/describe/describe.h"
#include "render/describe/invasion/legend.h"
#include "render/describe/invasion/models.h"
#include "render/mesh.h"
#include "render/picture.h"
#include "rig.h"

enum { WIDTH = 384, HEIGHT = 216, PIXELS = WIDTH * HEIGHT };

static picture_painter *painter;
static uint32_t first[PIXELS], second[PIXELS];

static lander_canvas canvas_on(uint32_t *pixels) {
    return (lander_canvas){pixels, WIDTH, HEIGHT, WIDTH};
}

static void draw(uint32_t *pixels, picture_style style) {
    instant shown = instant_at(&sim);
    picture_draw(painter, canvas_on(pixels), style, &shown);
}

static int lightness(uint32_t pixel) {
    return (int)(2 * (pixel >> 16 & 255) + 7 * (pixel >> 8 & 255) + (pixel & 255)) / 10;
}

// How many pixels differ plainly, even to an eye that sees no colour.
static int plain_changes(void) {
    int count = 0;
    for (int i = 0; i < PIXELS; i++)
        count += abs(lightness(first[i]) - lightness(second[i])) > 24;
    return count;
}

static void stage(void) {
    rig_arena(1);
    rig_hold(spot(20, 0, 4), (vec3){0});
    rig_run(40, 0);
    player->safe = 0;
}

static void stage_modern(void) {
    rig_modern_arena(1, 1);
    rig_hold(spot(20, 0, 4), (vec3){0});
    rig_face(spot(20, 9, 4));
    rig_run(40, 0);
}

static enemy *place_enemy(enemy_kind kind, double away) {
    enemy *foe = enemy_add(game, kind, spot(24, away, 5));
    foe->age = 100;
    return foe;
}

static void the_ship_fades_only_where_it_would_hide_an_enemy(void **state) {
    (void)state;
    static render_scene scene;
    stage();
    scene_source shown = {.status = simulation_status_of(&sim)};
    scene.camera.eye = spot(20, -10, 8);
    enemy *foe = enemy_add(game, ENEMY_SOWER, spot(20, 5, 2));
    assert_between(INVASION_LOOK.ship_opacity(&scene, &shown), 0.5, 0.7);
    foe->kind = ENEMY_CARRIER;
    assert_between(INVASION_LOOK.ship_opacity(&scene, &shown), 1, 1);
    foe->kind = ENEMY_SOWER;
    const vec3 elsewhere[] = {spot(23, 5, 2), spot(20, 5, 5), spot(20, -5, 6), spot(20, -15, 10)};
    for (size_t i = 0; i < sizeof elsewhere / sizeof *elsewhere; i++) {
        foe->body.position = elsewhere[i];
        assert_between(INVASION_LOOK.ship_opacity(&scene, &shown), 1, 1);
    }
}

static bool is_closed(const mesh_level *level, model_piece piece) {
    static lander_vec3 vertices[LATHE_VERTICES];
    static lander_face faces[LATHE_FACES];
    for (uint32_t i = 0; i < level->vertex_count; i++) {
        point place = point_times(level->vertices[i], TILE);
        vertices[i] = (vec3){(fixed)place.x, (fixed)place.y, (fixed)place.z};
    }
    for (uint32_t i = 0; i < piece.face_count; i++) {
        const mesh_face *face = &level->faces[piece.first_face + i];
        assert_true(point_length(face->normal) > 0.99F);
        memcpy(faces[i].corners, face->corners, sizeof face->corners);
    }
    return shape_is_solid(&(lander_shape){vertices, faces, piece.face_count});
}

static void every_piece_of_every_shape_is_closed(void **state) {
    (void)state;
    static model_set set;
    lathe_turn_all(&set);
    assert_in_range(set.vertex_count, 1, LATHE_VERTICES);
    assert_in_range(set.face_count, 1, LATHE_FACES);
    for (int id = ENEMY_SOWER; id < MODELS; id++) {
        const turned_model *model = &set.models[id];
        assert_in_range(model->piece_count, id < MODEL_LIMBS || id >= MODEL_DROP, MODEL_PIECES);
        for (int i = 0; i < model->piece_count; i++)
            assert_true(is_closed(model->whole.levels, model->pieces[i]));
    }
    model_piece holed = set.models[ENEMY_SOWER].pieces[0];
    holed.face_count--;
    assert_false(is_closed(set.models[ENEMY_SOWER].whole.levels, holed));
}

static void a_fan_from_the_middle_fills_each_outline(void **state) {
    (void)state;
    for (enemy_kind kind = ENEMY_SOWER; kind < ENEMY_KINDS; kind++) {
        for (int corner = 0; corner < OUTLINE_POINTS; corner++) {
            flat here = enemy_outline(kind, corner);
            flat next = enemy_outline(kind, (corner + 1) % OUTLINE_POINTS);
            if (here.x * next.z - here.z * next.x < -1e-6F)
                fail_msg("the %s turns back at corner %d", ENEMY_LOOKS[kind].name, corner);
        }
    }
}

static void each_enemy_shows_from_afar_under_every_sky(void **state) {
    (void)state;
    for (sky_kind sky = 0; sky < SKY_KINDS; sky++) {
        picture_style style = {.view = VIEW_CHASE, .has_sky = true, .sky = sky};
        for (enemy_kind kind = ENEMY_SOWER; kind < ENEMY_KINDS; kind++) {
            if (kind == ENEMY_SOWER || kind == ENEMY_SNATCHER) {
                (kind == ENEMY_SOWER ? stage : stage_modern)();
                draw(first, style);
            }
            enemy *foe = place_enemy(kind, 60);
            draw(second, style);
            if (plain_changes() < 8)
                fail_msg("the %s is lost under sky %d", ENEMY_LOOKS[kind].name, sky);
            enemy_remove(game, foe);
        }
    }
}

static void warnings_and_hits_show_even_when_calm(void **state) {
    (void)state;
    const picture_style style = {.view = VIEW_CHASE, .is_calm = true};
    stage();
    enemy *guard = place_enemy(ENEMY_GUARD, 8);
    draw(first, style);
    int32_t *signs[] = {&guard->warning, &guard->flash, &player->flash};
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        *signs[i] = FLASH_TICKS - 1;
        draw(second, style);
        assert_in_range(plain_changes(), 25, PIXELS / 10);
        *signs[i] = 0;
    }
}

static void blight_shows_without_colour_on_every_island(void **state) {
    (void)state;
    for (int island = 0; island < CAMPAIGN_ISLANDS; island++) {
        rig_start(1, DIFFICULTY_NORMAL, island);
        draw(first, (picture_style){.view = VIEW_CHASE});
        for (int cell = 0; cell < FIELD_CELLS; cell++)
            if (game->field[cell] != SOIL_NONE)
                game->field[cell] = SOIL_RIPE;
        draw(second, (picture_style){.view = VIEW_CHASE});
        assert_true(plain_changes() > PIXELS / 8);
    }
}

static render_scene seen;

static void keep_scene(render_scene *scene, const instant *shown, const void *context) {
    (void)shown, (void)context;
    seen = *scene;
}

static void look(void) {
    draw(second,
         (picture_style){.view = VIEW_CHASE, .is_calm = true, .extras = {.add = keep_scene}});
}

static void fill_soil(soil_kind soil) {
    for (int cell = 0; cell < FIELD_CELLS; cell++)
        if (game->field[cell] != SOIL_NONE)
            game->field[cell] = (uint8_t)soil;
}

// Of the lowest quarter of the picture.
static int lightness_of_soil(soil_kind soil) {
    int sum = 0;
    fill_soil(soil);
    look();
    for (int i = 0; i < PIXELS / 4; i++)
        sum += lightness(second[PIXELS - 1 - i]);
    return sum / (PIXELS / 4);
}

static void each_wave_has_its_own_light_in_which_soils_differ_in_brightness(void **state) {
    (void)state;
    for (int island = 0; island < CAMPAIGN_ISLANDS; island++) {
        unsigned skies = 0;
        rig_start(1, DIFFICULTY_NORMAL, island);
        rig_hold(vec_raise(ground_below(game, spot(4, 20, 0)), 3 * TILE), (vec3){0});
        rig_run(60, 0);
        for (int wave = 1; wave <= ISLAND_WAVES; wave++) {
            game->wave = island * ISLAND_WAVES + wave;
            int clean = lightness_of_soil(SOIL_CLEAN);
            int young = lightness_of_soil(SOIL_TAINTED);
            int ripe = lightness_of_soil(SOIL_RIPE);
            if (clean < 105 || clean < young + 12 || young < ripe + 30)
                fail_msg("wave %d has %d, %d and %d", (int)game->wave, clean, young, ripe);
            assert_false(skies >> seen.sky & 1);
            skies |= 1U << seen.sky;
        }
    }
}

static void the_blight_pulses_and_is_no_chequer(void **state) {
    (void)state;
    static uint8_t before[MAP_CELLS];
    stage_modern();
    fill_soil(SOIL_RIPE);
    look();
    memcpy(before, seen.tint_map, sizeof before);
    game->clock += 16;
    look();
    int alike = 0, changed = 0;
    for (int x = 10; x < 30; x++) {
        for (int z = 10; z < 20; z++) {
            uint32_t cell = scenery_cell(x * TILE, z * TILE);
            alike += before[cell] == before[cell + 1];
            changed += before[cell] != seen.tint_map[cell];
        }
    }
    assert_in_range(alike, 40, 160);
    assert_in_range(changed, 10, 160);
}

static void the_most_ragged_blight_leaves_room_for_the_battle(void **state) {
    (void)state;
    stage_modern();
    for (int cell = 0; cell < FIELD_CELLS; cell++)
        game->field[cell] = cell % 5 ? SOIL_RIPE : SOIL_CLEAN;
    look();
    assert_in_range(seen.item_count, 1000, 2 * SCENE_MAX_ITEMS / 3);
}

// The opacities of the particles within a distance of a place, added up.
static float fire_near(vec3 place, float distance) {
    float sum = 0;
    look();
    for (const scene_item *item = seen.items; item < seen.items + seen.item_count; item++)
        if (item->kind == ITEM_PARTICLE &&
            point_length(point_sub(item->particle.middle, scene_place(&seen, place))) < distance)
            sum += item->particle.opacity;
    return sum;
}

static void the_flame_thins_before_an_enemy(void **state) {
    (void)state;
    stage_modern();
    player->safe = 0;
    sim.visuals.flame = FULL_FLAME;
    vec3 flame = vec_raise(player->ship.position, -2 * TILE / 3);
    float whole = fire_near(flame, 1);
    enemy *guard = rig_dummy(ENEMY_GUARD, vec_add(flame, vec_sub(flame, seen.camera.eye)));
    assert_between(fire_near(flame, 1) / whole, 0.1, 0.4);
    guard->body.position.x += 5 * TILE;
    assert_between(fire_near(flame, 1) / whole, 1, 1);
}

static void a_wreck_before_the_ship_hides_little(void **state) {
    (void)state;
    stage_modern();
    look();
    memcpy(first, second, sizeof first);
    vec3 between = vec_part(vec_sub(player->ship.position, seen.camera.eye), 0.7F);
    enemy_kill(game, rig_dummy(ENEMY_BOMBER, vec_add(seen.camera.eye, between)), false);
    game->wrecks[0].age = 4;
    look();
    assert_in_range(plain_changes(), 1, PIXELS / 20);
}

static void the_sovereign_is_much_the_largest_boss(void **state) {
    (void)state;
    int covered[ENEMY_KINDS];
    stage_modern();
    look();
    memcpy(first, second, sizeof first);
    for (enemy_kind kind = ENEMY_STRIDER; kind <= ENEMY_SOVEREIGN; kind++) {
        enemy *boss = rig_dummy(kind, spot(20, 34, 5.7));
        boss->age = 100;
        look();
        covered[kind] = plain_changes();
        enemy_remove(game, boss);
    }
    for (enemy_kind kind = ENEMY_STRIDER; kind < ENEMY_SOVEREIGN; kind++)
        assert_true(2 * covered[ENEMY_SOVEREIGN] > 3 * covered[kind]);
}

static void the_horizon_view_stands_in_for_the_classic(void **state) {
    (void)state;
    stage();
    draw(first, (picture_style){.view = VIEW_HORIZON});
    draw(second, (picture_style){.view = VIEW_CLASSIC});
    assert_memory_equal(first, second, sizeof first);
}

static void a_pack_replaces_only_the_enemies_that_it_names(void **state) {
    (void)state;
    static const char OBJ[] = "o enemy_guard\nv 9 0 0\nv 3 0 -3\nv 3 0 3\nv 4 5 0\n"
                              "f 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n";
    static lander_shape_pack pack;
    lander_error error;
    lander_pack_clear(&pack);
    assert_true(lander_pack_read_obj(&pack, OBJ, sizeof OBJ - 1, &error));
    enemy_shape_set enemies = pack_enemies(&pack);
    picture_style packed = {.shapes = &pack.shapes, .enemy_shapes = &enemies};
    stage();
    instant shown = instant_at(&sim);
    for (enemy_kind kind = ENEMY_SOWER; kind < ENEMY_KINDS; kind++) {
        picture_draw_enemy(painter, canvas_on(first), (picture_style){0}, &shown, kind, 5);
        picture_draw_enemy(painter, canvas_on(second), packed, &shown, kind, 5);
        assert_int_equal(plain_changes() > 500, kind == ENEMY_GUARD);
    }
    enemy_kill(game, place_enemy(ENEMY_GUARD, 2), false);
    rig_run(14, 0);
    draw(first, (picture_style){0});
    draw(second, packed);
    assert_true(plain_changes() > 10);
}

static int flashes, shakes, most_items;

static void inspect_scene(render_scene *scene, const instant *shown, const void *context) {
    (void)shown, (void)context;
    flashes += scene->flash.red + scene->flash.green + scene->flash.blue > 0;
    most_items = max32(most_items, scene->item_count);
}

static bool is_shaken(picture_style style, const instant *shown) {
    scene_camera steady = camera_chasing(shown, style.orbit, WIDTH, HEIGHT);
    return style.view == VIEW_CHASE &&
           picture_camera(WIDTH, HEIGHT, style, shown).pitch != steady.pitch;
}

// With `first` drawn by the painter that has drawn all the rest.
static void assert_same_when_drawn_afresh(picture_style style, const instant *shown) {
    picture_painter *fresh = picture_create((lander_threads){.count = 1});
    picture_draw(fresh, canvas_on(second), style, shown);
    picture_destroy(fresh);
    assert_memory_equal(first, second, sizeof first);
}

// Every other picture is calm. Returns a bit for each stage that was drawn.
static unsigned watch(void (*play)(void), int last_wave) {
    static simulation next;
    unsigned stages = 0;
    for (int count = 0; player->phase != LANDER_PHASE_OVER && game->wave <= last_wave; count++) {
        for (int tick = 0; tick < (game->stage == STAGE_BATTLE ? 37 : 11); tick++)
            play();
        picture_style style = {.view = count % 3 ? VIEW_CHASE : VIEW_HORIZON,
                               .is_calm = count % 2,
                               .extras = {.add = inspect_scene}};
        instant shown =
            instant_ahead(&sim, first_seat_alone(HANDS_OFF), (float)(count % 5) / 4, &next);
        int flashes_before = flashes;
        picture_draw(painter, canvas_on(first), style, &shown);
        assert_false(style.is_calm && (flashes > flashes_before || is_shaken(style, &shown)));
        shakes += is_shaken(style, &shown);
        if (count % 97 == 50)
            assert_same_when_drawn_afresh(style, &shown);
        stages |= 1U << game->stage;
    }
    return stages;
}

static void sit(void) {
    rig_run(1, 0);
}

static void a_whole_campaign_is_drawn_from_its_ticks_alone(void **state) {
    (void)state;
    rig_start(1, DIFFICULTY_EASY, 0);
    unsigned stages = watch(rig_let_expert_fly, CAMPAIGN_WAVES);
    rig_start_rules_1(1, DIFFICULTY_NORMAL, 0);
    stages |= watch(sit, CAMPAIGN_WAVES);
    assert_int_equal(stages, (1 << STAGE_KINDS) - 1);
    assert_true(flashes > 0 && shakes > 0);
    assert_in_range(most_items, 100, SCENE_MAX_ITEMS - 1);
}

static void a_sky_full_of_carriers_and_wrecks_can_be_drawn(void **state) {
    (void)state;
    stage();
    draw(first, (picture_style){.view = VIEW_CHASE});
    for (int i = 0; i < MAX_WRECKS; i++)
        enemy_kill(game, place_enemy(ENEMY_CARRIER, i), false);
    for (int i = 0; i < MAX_ENEMIES; i++)
        place_enemy(ENEMY_CARRIER, i)->task = (enemy_task)(i % TASKS);
    draw(second, (picture_style){.view = VIEW_CHASE, .is_calm = true});
    assert_true(plain_changes() > PIXELS / 10);
}

static void add_smoke_round_ship(render_scene *scene, const instant *shown, const void *context) {
    (void)context;
    point before = point_times(scene_place(scene, shown->ship.position), 0.9F);
    scene_add_particle(scene, &(scene_particle){before, .radius = 2, .core = 1, .opacity = 1});
}

static void no_smoke_hides_the_modern_ship(void **state) {
    (void)state;
    stage_modern();
    picture_style style = {.view = VIEW_CHASE, .extras = {.add = add_smoke_round_ship}};
    draw(first, style);
    instant shown = instant_at(&sim);
    lander_spot ship = picture_locate(WIDTH, HEIGHT, style, &shown, shown.ship.position);
    int bright = 0;
    for (int i = 0; i < PIXELS; i++) {
        int row = i / WIDTH;
        flat gap = {(float)(i % WIDTH) - ship.x, (float)row - ship.y};
        bright += flat_length(gap) < ship.scale && lightness(first[i]) > 100;
    }
    assert_true(bright > 40);
}

// The strider's body, which the two parts of each leg follow.
static const scene_item *strider_seen(const enemy *boss) {
    look();
    point place = scene_place(&seen, boss->body.position);
    for (const scene_item *item = seen.items; item < seen.items + seen.item_count; item++)
        if (item->kind == ITEM_MESH && !(item->mesh.flags & MESH_KEPT_IN_SIGHT) &&
            fabsf(item->mesh.stance.origin.x - place.x) +
                    fabsf(item->mesh.stance.origin.z - place.z) <
                0.01F)
            return item;
    fail();
    return NULL;
}

static void a_wounded_boss_leaps_and_rocks_and_then_settles(void **state) {
    (void)state;
    stage_modern();
    enemy *boss = rig_dummy(ENEMY_STRIDER, spot(20, 24, 6));
    boss->age = 100;
    pose still = strider_seen(boss)->mesh.stance;
    sim.visuals.recent.reports[REPORT_WOUND].clock = game->clock - 2;
    pose struck = strider_seen(boss)->mesh.stance;
    assert_between(still.origin.y - struck.origin.y, 0.7, 2);
    assert_between(point_dot(point_unit(still.y), point_unit(struck.y)), 0.85, 0.97);
    sim.visuals.recent.reports[REPORT_WOUND].clock = game->clock - 2 * ONE_SECOND;
    assert_memory_equal(&strider_seen(boss)->mesh.stance, &still, sizeof still);
}

static void a_leg_fades_whole_and_never_outlasts_the_body(void **state) {
    (void)state;
    enum { LEGS = 4 };
    stage_modern();
    enemy *boss = rig_dummy(ENEMY_STRIDER, spot(20, 0, 7));
    boss->age = 100;
    int faded = 0;
    for (int ahead = -12; ahead < 12; ahead++) {
        boss->body.position = spot(21, ahead, 7);
        const scene_item *body = strider_seen(boss);
        const scene_item *thigh = body + 1;
        for (int leg = 0; leg < LEGS; leg++, thigh += 2) {
            assert_int_equal(thigh->kind, ITEM_MESH);
            assert_true(thigh[0].mesh.opacity == thigh[1].mesh.opacity);
            assert_true(thigh->mesh.opacity <= body->mesh.opacity);
            faded += thigh->mesh.opacity < 0.5F;
        }
    }
    assert_true(faded > LEGS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ship_fades_only_where_it_would_hide_an_enemy),
        cmocka_unit_test(every_piece_of_every_shape_is_closed),
        cmocka_unit_test(a_fan_from_the_middle_fills_each_outline),
        cmocka_unit_test(each_enemy_shows_from_afar_under_every_sky),
        cmocka_unit_test(warnings_and_hits_show_even_when_calm),
        cmocka_unit_test(blight_shows_without_colour_on_every_island),
        cmocka_unit_test(each_wave_has_its_own_light_in_which_soils_differ_in_brightness),
        cmocka_unit_test(the_blight_pulses_and_is_no_chequer),
        cmocka_unit_test(the_most_ragged_blight_leaves_room_for_the_battle),
        cmocka_unit_test(the_flame_thins_before_an_enemy),
        cmocka_unit_test(a_wreck_before_the_ship_hides_little),
        cmocka_unit_test(the_sovereign_is_much_the_largest_boss),
        cmocka_unit_test(the_horizon_view_stands_in_for_the_classic),
        cmocka_unit_test(a_pack_replaces_only_the_enemies_that_it_names),
        cmocka_unit_test(a_whole_campaign_is_drawn_from_its_ticks_alone),
        cmocka_unit_test(a_sky_full_of_carriers_and_wrecks_can_be_drawn),
        cmocka_unit_test(no_smoke_hides_the_modern_ship),
        cmocka_unit_test(a_wounded_boss_leaps_and_rocks_and_then_settles),
        cmocka_unit_test(a_leg_fades_whole_and_never_outlasts_the_body),
    };
    painter = picture_create((lander_threads){.count = 1});
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    picture_destroy(painter);
    return failed;
}
