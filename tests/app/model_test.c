// Turning a model that the player has opened, and having it stay so.
#include "fixture.h"

#include <stdlib.h>

#include "formats/pack.h"

// A needle whose point is its first vertex, with a fin whose tip is its last.
#define NOSE_AHEAD "v 1 0 0\nv -1 0 -.5\nv -1 0 .5\nv -1 .7 0\n"
#define FACES "f 1 2 3\nf 1 3 4\n"
#define SIDEWAYS "o ship\nv 0 0 -1\nv -.5 0 1\nv .5 0 1\nv 0 .7 1\n" FACES

static void open_model(app *lander, const char *obj, uint32_t checksum) {
    imported_shapes *shapes = calloc(1, sizeof *shapes);
    shapes->checksum = checksum;
    assert_true(lander_pack_read_obj(&shapes->pack, obj, strlen(obj), &(lander_error){0}));
    assert_true(app_use_shapes(lander, shapes, NULL));
}

static const lander_shape *ship_drawn(app *lander) {
    return &app_inspect(lander).hud.style.shapes->shape[LANDER_SHAPE_SHIP];
}

static bool is_right(app *lander) {
    const vec3 *v = ship_drawn(lander)->vertices;
    return v[0].x - v[1].x == 2 * TILE && v[3].y < v[1].y && v[1].y == v[2].y && v[1].z > v[2].z;
}

static void by_keys_each_wrong_way_is_put_right(void **state) {
    (void)state;
    static const struct {
        const char *obj, *item;
        control way;
        int times;
    } CASES[] = {
        {SIDEWAYS, "Turn", KEY_RIGHT, 1},
        {"o ship\nv -1 0 0\nv 1 0 .5\nv 1 0 -.5\nv 1 .7 0\n" FACES, "Turn", KEY_LEFT, 2},
        {"o ship\nv 0 1 0\nv 0 -1 -.5\nv 0 -1 .5\nv -.7 -1 0\n" FACES, "Tip", KEY_RIGHT, 1},
        {"o ship\nv 0 -1 0\nv 0 1 -.5\nv 0 1 .5\nv .7 1 0\n" FACES, "Tip", KEY_LEFT, 1},
        {"o ship\nv 1 0 0\nv -1 .5 0\nv -1 -.5 0\nv -1 0 .7\n" FACES, "Roll", KEY_LEFT, 1},
    };
    for (uint32_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        open_model(game, CASES[i].obj, i);
        app_show_model(game, true);
        assert_string_equal(app_status(game), "Model: Done");
        assert_false(is_right(game));
        float base = shape_bounds(ship_drawn(game)).high.y;
        move_to(game, CASES[i].item);
        for (int presses = 0; presses < CASES[i].times; presses++)
            tap(game, CASES[i].way);
        assert_true(is_right(game));
        assert_true(shape_bounds(ship_drawn(game)).high.y == base);
        choose(game, "Done");
    }
    app *later = rig_open(&on, 2);
    for (uint32_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        open_model(later, CASES[i].obj, i);
        app_show_model(later, true);
        assert_true(is_right(later) && screen_of(later)->id == SCREEN_TITLE);
    }
    rig_close(later);
}

static void a_pad_and_a_finger_turn_it_too(void **state) {
    (void)state;
    open_model(game, "o ship\n" NOSE_AHEAD FACES, 1);
    choose(game, "Settings");
    choose(game, "Turn the model");
    tap(game, CONTROL_PAD + PAD_DOWN);
    tap(game, CONTROL_PAD + PAD_RIGHT);
    assert_true(ship_drawn(game)->vertices[0].z == -TILE);
    touch(game, 0, true, box_middle(row_of(game, "Done")));
    app_handle(game, (app_event){.kind = APP_TOUCH_CANCELLED});
    box row = row_of(game, "Turn");
    for (int down = 2; down-- > 0;) // on its left arrow
        touch(game, 0, down, (vec2){row.x + row.width - 88, box_middle(row).y});
    assert_true(is_right(game));
}

static void a_flight_pauses_for_it_and_a_pack_has_no_such_screen(void **state) {
    (void)state;
    app_new_game(game);
    open_model(game, NOSE_AHEAD "o ship\nf 1 2 3\no rock\nf 1 3 4\n", 1);
    app_show_model(game, false);
    assert_int_equal(screen_of(game)->id, SCREEN_FLYING);
    open_model(game, NOSE_AHEAD "o enemy_sower\n" FACES, 2);
    app_show_model(game, false);
    choose(game, "Turn");
    draw_at(game, 320, 200);
    assert_true(app_inspect(game).hud.style.enemy_shapes->shape[1].vertices[0].z == -TILE);
    choose(game, "Done");
    assert_int_equal(screen_of(game)->id, SCREEN_PAUSE);
}

static void the_table_may_be_edited_and_a_newer_one_is_left_alone(void **state) {
    (void)state;
    disk_put(&on, STORAGE_TURNS, "lander-turns 1\r\n\r\n1 up up\r\nA  RIGHT down # mine");
    open_model(game, SIDEWAYS, 10);
    assert_true(is_right(game));
    open_model(game, SIDEWAYS, 1);
    app_show_model(game, true);
    assert_holds(disk_file(&on, STORAGE_TURNS)->bytes, "# mine\n00000001\tahead\tdown\n");

    disk_put(&on, STORAGE_TURNS, "lander-turns 2\n");
    choose(game, "Turn");
    assert_true(is_right(game));
    assert_holds(notice_of(game), "turn is not kept");
    assert_string_equal(disk_file(&on, STORAGE_TURNS)->bytes, "lander-turns 2\n");
}

static void a_backup_carries_turns_and_undoes_none(void **state) {
    (void)state;
    const char *outcome;
    disk_put(&on, STORAGE_TURNS,
             "lander-turns 1\n1 back down\n1 right down\n2 right down\n3 back down\n");
    assert_true(app_back_up_now(game, &outcome));
    buffer backup = app_take_backup(game);
    disk_put(&on, STORAGE_TURNS, "lander-turns 1\n2 ahead down\n3 right down\n");
    assert_true(app_restore(game, backup.bytes, backup.size, &(lander_error){0}) &&
                app_finish_backup(game, &outcome));
    for (uint32_t checksum = 1; checksum <= 3; checksum++) {
        open_model(game, SIDEWAYS, checksum);
        assert_true(is_right(game));
    }
    buffer_free(&backup);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(by_keys_each_wrong_way_is_put_right),
        APP_TEST(a_pad_and_a_finger_turn_it_too),
        APP_TEST(a_flight_pauses_for_it_and_a_pack_has_no_such_screen),
        APP_TEST(the_table_may_be_edited_and_a_newer_one_is_left_alone),
        APP_TEST(a_backup_carries_turns_and_undoes_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
