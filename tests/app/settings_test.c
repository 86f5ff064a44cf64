// The text of the settings and of the scores.
#include <stdio.h>
#include <string.h>

#include "rig.h"
#include "settings/settings.h"

static lander_error complaint;
static int complaints;

static void complain(void *user, const lander_error *error) {
    (void)user;
    complaint = *error;
    complaints++;
}

static void read_text(player_settings *settings, const char *text) {
    complaints = 0;
    memset(settings, 0, sizeof *settings);
    settings_read(settings, text, strlen(text), complain, NULL);
}

static void settings_read_as_people_type_them(void **state) {
    (void)state;
    static const char *const VARIANTS[] = {
        "\xEF\xBB\xBFview = classic\r\nvolume = 30\r\nmouse_invert = on\r\nbind_fire = X, Pad "
        "A\r\n",
        "view\u00A0=\u00A0classic\u00A0\nvolume=30\nmouse_invert=1\nbind_fire=X,\u00A0Pad\u00A0A",
        "VIEW=Classic\rVolume=30%\rmouse-invert=YES\rbind fire=x,pad a",
        "\n[game]\n\tview\t=\t\"classic\"  \n\n; note\nvolume = 30 % # quiet\nMouse Invert = "
        "true\nbind_fire = X , PAD_A,\n",
    };
    player_settings clean;
    player_settings other;
    read_text(&clean, "view = classic\nvolume = 30\nmouse_invert = on\nbind_fire = X, Pad A\n");
    assert_int_equal(clean.value[SETTING_VOLUME], 30);
    assert_int_equal(clean.value[SETTING_VIEW], VIEW_CLASSIC);
    assert_int_equal(clean.bound[ACTION_FIRE].controls[1], CONTROL_PAD + PAD_SOUTH);
    for (size_t i = 0; i < sizeof VARIANTS / sizeof *VARIANTS; i++) {
        read_text(&other, VARIANTS[i]);
        assert_int_equal(complaints, 0);
        assert_memory_equal(&other, &clean, sizeof clean);
    }
}

static void a_bad_value_names_its_line_and_gives_the_default(void **state) {
    (void)state;
    player_settings settings;
    read_text(&settings, "speed = 20\r\n\r\nspeed = 99\r\nvolume = 10\r\n");
    assert_int_equal(complaints, 1);
    assert_int_equal(complaint.line, 3);
    assert_string_equal(complaint.message, "speed takes 10 to 50, not \"99\"; using the default");
    assert_int_equal(settings.value[SETTING_SPEED], 15);
    assert_int_equal(settings.value[SETTING_VOLUME], 10);
    read_text(&settings, "bind_fire =\nview = xééééééééééééééééé");
    assert_int_equal(complaints, 2);
    assert_int_equal(settings.bound[ACTION_FIRE].controls[0], KEY_LETTER('F'));
    assert_non_null(strstr(complaint.message, "é\"; using"));
}

static void a_misspelt_key_is_named(void **state) {
    (void)state;
    player_settings settings;
    read_text(&settings, "volume = 10\nvolme = 20\n");
    assert_true(complaints == 1 && complaint.line == 2);
    assert_non_null(strstr(complaint.message, "\"volme\""));
}

static void writing_keeps_every_other_line(void **state) {
    (void)state;
    const char *before = "# mine\nfuture_key = 7\nvolume=10 # quiet\nspeed = fast\n";
    player_settings settings;
    buffer after = {0};
    read_text(&settings, before);
    settings.value[SETTING_VOLUME] = 40;
    settings_write(&settings,
                   (settings_selection){.value = {[SETTING_VOLUME] = true, [SETTING_MUTE] = true}},
                   before, strlen(before), &after);
    assert_string_equal(after.bytes,
                        "# mine\nfuture_key = 7\nvolume = 40% # quiet\nspeed = fast\nmute = off\n");
    buffer_free(&after);
}

static void any_settings_survive_writing_and_reading(void **state) {
    (void)state;
    static const int RANGES[][2] = {{1, CONTROL_MOUSE - 1},
                                    {CONTROL_MOUSE, 5},
                                    {CONTROL_PAD, PAD_BUTTON_COUNT},
                                    {CONTROL_AXIS, 8},
                                    {CONTROL_RAW_BUTTON, RAW_BUTTON_COUNT},
                                    {CONTROL_RAW_AXIS, 2 * RAW_AXIS_COUNT}};
    settings_selection everything;
    memset(&everything, true, sizeof everything);
    uint32_t seed = 1;
    for (int round = 0; round < 100; round++) {
        player_settings settings;
        player_settings again;
        read_text(&settings, "shapes = C:\\my shapes #2\\a=b.obj");
        for (int i = 0; i < 40; i++) {
            setting changed = next_random(&seed) % SETTING_COUNT;
            settings.value[changed] =
                setting_stepped(changed, settings.value[changed], i % 3 ? 1 : -1);
            const int *range = RANGES[next_random(&seed) % 6];
            control which = range[0] + (control)(next_random(&seed) % (uint32_t)range[1]);
            action to = next_random(&seed) % ACTION_COUNT;
            bindings_assign(settings.bound, to, which);
            for (action what = 0; what < ACTION_COUNT; what++)
                assert_int_equal(binding_has(&settings.bound[what], which), what == to);
        }
        buffer text = {0};
        settings_write(&settings, everything, NULL, 0, &text);
        read_text(&again, text.bytes);
        assert_int_equal(complaints, 0);
        assert_string_equal(again.shapes, "C:\\my shapes #2\\a=b.obj");
        assert_memory_equal(&again, &settings, sizeof settings);
        buffer_free(&text);
    }
}

static void each_table_keeps_its_ten_best(void **state) {
    (void)state;
    static score_list list;
    static score_list again;
    int32_t best[3] = {INT32_MIN, INT32_MIN, INT32_MIN};
    uint32_t seed = 2;
    for (uint32_t i = 0; i < 300; i++) {
        score_entry entry = {{.terms = {.assist = i % 3, .speed = 15}},
                             (int32_t)(next_random(&seed) % 2000) - 500,
                             i,
                             0,
                             "2001-09-09",
                             "a.replay"};
        int place = scores_add(&list, &entry);
        assert_int_equal(place == 1, entry.score > best[i % 3]);
        assert_int_equal(scores_add(&list, &entry), place);
        best[i % 3] = place == 1 ? entry.score : best[i % 3];
    }
    assert_int_equal(list.count, 3 * TABLE_LENGTH);
    buffer text = {0};
    scores_write(&list, &text);
    assert_true(scores_read(&again, text.bytes, text.size, &(fault){0}));
    for (int i = 0; i < list.count; i++) {
        assert_int_equal(again.entries[i].table.terms.assist, i / TABLE_LENGTH);
        assert_int_equal(again.entries[i].checksum, list.entries[i].checksum);
        assert_true(i % TABLE_LENGTH ? again.entries[i].score <= again.entries[i - 1].score
                                     : again.entries[i].score == best[i / TABLE_LENGTH]);
    }
    buffer_free(&text);
}

static void a_score_cannot_name_a_file_elsewhere(void **state) {
    (void)state;
    static score_list list;
    const char *text = "lander-scores 1\r\nFULL 15 900 No 2001-09-09 1F "
                       "a.replay\r\nfull\t15\t9\tno\t2001-09-09\t1\t../x\n";
    fault why;
    assert_false(scores_read(&list, text, strlen(text), &why));
    assert_true(why.cause == CAUSE_MALFORMED && why.error.line == 3);
    assert_int_equal(list.count, 1);
    assert_int_equal(list.entries[0].score, 900);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_read_as_people_type_them),
        cmocka_unit_test(a_bad_value_names_its_line_and_gives_the_default),
        cmocka_unit_test(a_misspelt_key_is_named),
        cmocka_unit_test(writing_keeps_every_other_line),
        cmocka_unit_test(any_settings_survive_writing_and_reading),
        cmocka_unit_test(each_table_keeps_its_ten_best),
        cmocka_unit_test(a_score_cannot_name_a_file_elsewhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
