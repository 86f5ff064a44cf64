// Text shows as it was written, and is cut only between letters.
#include <stdio.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "fixture.h"
#include "formats/challenge_text.h"
#include "reading.h"
#include "ui/font_table.h"

enum { WIDTH = 600, HEIGHT = 380, MOST_REQUESTS = 64 };

// At this size a unit is a pixel.
static uint32_t pixels[HEIGHT][WIDTH];
static ui_canvas ui;
static overlay shapes;

static struct {
    int measured, drawn;
    char texts[MOST_REQUESTS][64]; // that were drawn
} requests;

// Each character is a solid block, half an em wide.
static int block_font(const host_text *line) {
    int width = 0;
    assert_true(utf8_is_printable(line->text));
    for (slice rest = line->text; rest.size > 0; utf8_take(&rest))
        width += line->em / 2;
    if (line->covers) {
        memset(line->covers, UINT8_MAX, (size_t)line->width * (size_t)line->baseline);
        snprintf(requests.texts[requests.drawn++ % MOST_REQUESTS], sizeof *requests.texts, "%.*s",
                 (int)line->text.size, line->text.start);
    }
    requests.measured += !line->covers;
    return width;
}

static int open_canvas(void **font) {
    memset(&requests, 0, sizeof requests);
    ui = ui_canvas_over((lander_canvas){&pixels[0][0], WIDTH, HEIGHT, WIDTH}, 0,
                        glyph_cache_create(*font ? block_font : NULL));
    return 0;
}

static int close_canvas(void **state) {
    (void)state;
    glyph_cache_destroy(ui.glyphs);
    overlay_free(&shapes);
    return 0;
}

typedef struct {
    uint32_t hash;
    pixel_area ink;
} imprint;

static imprint imprint_at(const char *text, float size) {
    imprint found = {0, {WIDTH, HEIGHT, 0, 0}};
    memset(pixels, 0, sizeof pixels);
    text_draw(&ui, (vec2){100, 100}, text, (lettering){size, 0xFFFFFFFF, ALIGN_LEFT, 0});
    for (int y = 50; y < 150; y++) {
        for (int x = 80; x < 260; x++) {
            found.hash = found.hash * 31 + pixels[y][x];
            if (pixels[y][x] >> 24 > 0x60)
                found.ink = area_union(found.ink, (pixel_area){x, y, x + 1, y + 1});
        }
    }
    return found;
}

static imprint imprint_of(const char *text) {
    return imprint_at(text, 24);
}

static const ui_canvas *listing(void) {
    ui.apart = &shapes;
    overlay_begin(&shapes, WIDTH, HEIGHT, true);
    return &ui;
}

static size_t count_listed(void) {
    size_t count = 0;
    while (overlay_shape(&shapes, count))
        count++;
    return count;
}

static void each_letter_of_three_alphabets_has_a_shape_of_its_own(void **state) {
    (void)state;
    static const char *const ALPHABETS[] = {
        "abcdefghijklmnopqrstuvwxyzßàâäæçéèêëîïñôöøœùûüÿąćęłńóśźżčďěňřšťůžğışőűțệữ",
        "ABCDEFGHJKLMNOPQRSTUVWXYZÄÅÆÇÉÑÖØÜŁŻŠİȘỆ",
        "αβγδεζηθικλμνξοπρςστυφχψωάέήίόύώϊΓΔΘΛΞΠΣΦΨΩᾶῷ",
        "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґђјљњћџўәғқңөұүБДЖЗЛФЦЧШЩЫЭЮЯ",
        "0123456789?!\"'‘’“”„«»‹›–—…•·¿¡§°×€£¥₴№™→",
    };
    uint32_t box = imprint_of("湾").hash;
    for (size_t i = 0; i < sizeof ALPHABETS / sizeof *ALPHABETS; i++) {
        uint32_t seen[100] = {box, imprint_of(" ").hash};
        size_t count = 2;
        for (const char *next = ALPHABETS[i]; *next; next += utf8_letters_size(next, 1)) {
            char letter[8];
            snprintf(letter, sizeof letter, "%.*s", FIRST_LETTERS(1, next));
            seen[count] = imprint_of(letter).hash;
            for (size_t earlier = 0; earlier < count; earlier++)
                if (seen[earlier] == seen[count])
                    fail_msg("%s is a box, a blank or another letter", letter);
            count++;
        }
    }
}

static void a_missing_letter_is_one_hollow_box(void **state) {
    (void)state;
    static const char *const MISSING[] = {"ก", "\xFF", "\x1B", "😀", "👍🏽", "ที่"};
    imprint box = imprint_of("湾");
    assert_int_equal(box.ink.top, 88);
    assert_int_equal(box.ink.bottom, 112);
    assert_int_equal(pixels[100][(box.ink.left + box.ink.right) / 2], 0);
    assert_true(pixels[100][box.ink.left + 1] >> 24 > 0xC0);
    for (size_t i = 0; i < sizeof MISSING / sizeof *MISSING; i++)
        assert_int_equal(imprint_of(MISSING[i]).hash, box.hash);
    assert_int_equal(imprint_of("a\u00AD\u200B\uFE0Fb").hash, imprint_of("ab").hash);
}

// A Mac spells the names of files so.
static void an_accent_that_follows_its_letter_lands_on_it(void **state) {
    (void)state;
    static const char *const PAIRS[][2] = {{"Ü", "U\u0308"}, {"é", "e\u0301"}, {"ç", "c\u0327"},
                                           {"Й", "И\u0306"}, {"í", "i\u0301"}, {"ñ", "n\u0303"}};
    for (size_t i = 0; i < sizeof PAIRS / sizeof *PAIRS; i++) {
        pixel_area whole = imprint_of(PAIRS[i][0]).ink;
        pixel_area parts = imprint_of(PAIRS[i][1]).ink;
        assert_in_range(parts.top, whole.top - 2, whole.top + 2);
        assert_in_range(parts.bottom, whole.bottom - 1, whole.bottom + 1);
        assert_in_range(parts.right, whole.right - 2, whole.right + 2);
        assert_float_equal(text_width(&ui, PAIRS[i][1], 24), text_width(&ui, PAIRS[i][0], 24), 1);
    }
}

static void a_size_is_the_height_of_a_capital_and_digits_are_of_one_width(void **state) {
    (void)state;
    for (int size = 7; size < 60; size++) {
        pixel_area ink = imprint_at("H", (float)size).ink;
        assert_int_equal(ink.bottom - ink.top, size);
        assert_float_equal(text_width(&ui, "11.17", (float)size),
                           text_width(&ui, "40.98", (float)size), 0);
    }
}

// This fills the cache several times over, and gives the sanitizers every outline to watch.
static void every_glyph_is_drawn_the_same_whatever_came_before(void **state) {
    (void)state;
    uint32_t before = imprint_of("Żółć").hash;
    for (int32_t code = 0; code < FONT_CODES; code++) {
        char text[] = {(char)(0xE0 | code >> 12), (char)(0x80 | (code >> 6 & 0x3F)),
                       (char)(0x80 | (code & 0x3F)), 0};
        if (code < 0x800)
            text[1] = (char)(0xC0 | code >> 6);
        if (code < 0x80)
            text[2] = (char)code;
        for (int size = 7; size < 40; size += 11 + code % 3)
            text_draw(&ui, (vec2){100, 100}, text + (code < 0x800) + (code < 0x80),
                      (lettering){(float)size, 0xFFFFFFFF, ALIGN_LEFT, 0});
    }
    assert_int_equal(imprint_of("Żółć").hash, before);
}

static void text_that_is_too_wide_shrinks_and_then_ends_in_an_ellipsis(void **state) {
    (void)state;
    static const char TEXT[] = "Облетибухту";
    float whole = text_width(&ui, TEXT, 20);
    for (int limit = 1; limit <= (int)whole; limit++) {
        text_draw(listing(), (vec2){0, 100}, TEXT, (lettering){20, 1, ALIGN_LEFT, (float)limit});
        size_t count = count_listed();
        assert_true(count > 0 || limit < 40);
        if (count == 0)
            continue;
        const primitive *last = overlay_shape(&shapes, count - 1);
        assert_true(last->bounds.right <= limit + 1);
        assert_int_equal(last->letter.character,
                         (float)limit >= text_width(&ui, TEXT, 16) ? L'у' : L'…');
        assert_true((last->letter.capital == 20) == (limit == (int)whole));
    }
}

static void a_paragraph_keeps_every_letter_whole_at_any_width(void **state) {
    (void)state;
    for (int limit = 1; limit < 200; limit++) {
        text_paragraph(listing(), (vec2){0, 0}, "Лети e\u0301e\u0301e\u0301 к\nкольцу",
                       (lettering){10, 1, ALIGN_LEFT, (float)limit});
        assert_int_equal(count_listed(), 17);
        for (size_t i = 0; i < 17; i++) {
            const primitive *shape = overlay_shape(&shapes, i);
            assert_int_equal(shape->letter.character, L"Летиe\u0301e\u0301e\u0301ккольцу"[i]);
            assert_true(shape->bounds.right <= max32(limit, 10) + 1);
            if (shape->letter.character == 0x301)
                assert_in_range(overlay_shape(&shapes, i - 1)->bounds.top - shape->bounds.top, 1,
                                6);
        }
    }
}

static void the_host_draws_only_what_the_font_lacks_and_only_once(void **state) {
    (void)state;
    imprint first = imprint_at("ó湾をźก", 16);
    assert_int_equal(requests.drawn, 2);
    assert_string_equal(requests.texts[0], "湾を");
    assert_string_equal(requests.texts[1], "ก");
    assert_float_equal(text_width(&ui, "ó湾をźก", 16), text_width(&ui, "óź", 16) + 3 * 11, 2);
    assert_int_equal(pixels[107][100 + (int)text_width(&ui, "ó", 16) + 5], 0xFFFFFFFF);
    assert_int_equal(pixels[108][100 + (int)text_width(&ui, "ó", 16) + 5], 0);
    assert_int_equal(imprint_at("ó湾をźก", 16).hash, first.hash);
    imprint_of("Über “Łódź”");
    imprint_of("湾\xE6\xB9");
    assert_int_equal(requests.measured + requests.drawn, 4);
}

static void the_host_orders_a_line_that_runs_from_right_to_left(void **state) {
    (void)state;
    imprint_of("סיבוב 2 fast!");
    assert_int_equal(requests.drawn, 1);
    assert_string_equal(requests.texts[0], "סיבוב 2 fast!");
}

static void a_script_without_spaces_is_broken_between_letters(void **state) {
    (void)state;
    text_paragraph(&ui, (vec2){0, 0}, "湾を一周ที่นี่", (lettering){16, 1, ALIGN_LEFT, 4 * 11});
    assert_int_equal(requests.drawn, 3);
    assert_string_equal(requests.texts[0], "湾を一周");
    assert_string_equal(requests.texts[1], "ที่");
    assert_string_equal(requests.texts[2], "นี่");
}

static void the_hosts_letters_outlast_any_number_of_others(void **state) {
    (void)state;
    uint32_t before = imprint_of("湾").hash;
    for (int size = 7; size < 400; size++)
        text_draw(listing(), (vec2){0, 0}, "を", (lettering){(float)size, 1, ALIGN_LEFT, 0});
    ui.apart = NULL;
    assert_int_equal(imprint_of("湾").hash, before);
}

static void text_is_cut_only_between_letters(void **state) {
    (void)state;
    static const char *const LETTERS[] = {
        "a", "Ж", "e\u0301\u0323", "湾", "👩‍🚀", "🇵🇱", "🇺🇦", "क्षि", "ที่", "か\u3099", "z"};
    enum { COUNT = sizeof LETTERS / sizeof *LETTERS };
    char whole[128] = "";
    size_t ends[COUNT + 1] = {0};
    for (size_t i = 0; i < COUNT; i++)
        ends[i + 1] = ends[i] + (size_t)sprintf(whole + ends[i], "%s", LETTERS[i]);
    for (size_t most = 0, fitting = 0; most <= ends[COUNT]; most++) {
        char out[128];
        fitting += most == ends[fitting + 1];
        assert_int_equal(utf8_cut(slice_of(whole), most).size, ends[fitting]);
        assert_int_equal(utf8_letters_size(whole, (int)fitting), ends[fitting]);
        utf8_print(out, most + 1, "%s", whole);
        size_t kept = 0;
        while (kept < fitting && ends[kept] < strlen(out))
            kept++;
        assert_int_equal(strlen(out), ends[kept]);
        assert_true(fitting == COUNT ? kept == COUNT : kept + 2 >= fitting);
    }
}

static void messages_stay_sound_text(void **state) {
    (void)state;
    static challenge course;
    lander_error error;
    static const char TEXT[] = "lander-challenge 1\nЖ\xFF\xC2\x9BЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ";
    assert_false(challenge_read(&course, TEXT, strlen(TEXT), &error));
    assert_string_equal(error.message, "\"Ж???ЖЖЖЖЖЖЖЖЖЖЖЖЖ\" is not a word that challenges use");
    buffer long_name = {0};
    for (int i = 0; i < NOTICE_SIZE; i++)
        buffer_print(&long_name, "Ж");
    app_notify(game, long_name.bytes);
    assert_in_range(strlen(notice_of(game)), NOTICE_SIZE - 4, NOTICE_SIZE);
    assert_true(utf8_is_printable(slice_of(notice_of(game))));
    buffer_free(&long_name);
}

// It has as many bytes as a name may.
#define NAME "Don’t crash: Über Łódź – Круг, Ωμέγα… 湾"

static void a_name_shows_as_written_wherever_it_goes(void **state) {
    (void)state;
    static const char TEXT[] = "lander-challenge 1\nname " NAME "\nabout Écoute: “żółć” …\n"
                               "prompt Лети: {thrust}.\ngate 4 4 6 3\n";
    lander_error error;
    assert_int_equal(strlen(NAME), LONGEST_NAME);
    assert_true(app_open(game, "mine.challenge", TEXT, strlen(TEXT), &error));
    assert_says(game, "Don’t crash: Über Łódź – Круг, Ωμέγα… □");
    assert_says(game, "Écoute: “żółć” …");
    assert_says(game, "Лети: Space");
    tap(game, KEY_SPACE);
    key(game, KEY_SPACE, true);
    run_seconds(game, 8);
    assert_holds(stored_replay(game, &on)->bytes, "\nchallenge name " NAME "\n");
    buffer shared = {0};
    app_caption(game, &shared);
    assert_holds(shared.bytes, "Lander, " NAME ": ");
    buffer_cut(&shared, 0);
    assert_true(app_replay_text(game, &shared));

    reopen();
    go_to(game, "Games");
    run_seconds(game, 1);
    assert_holds(app_status(game), "Games: Don’t crash: Über Łódź –");
    assert_says(game, "Don’t crash: Über Łódź –");
    assert_true(app_watch(game, "Полёт.replay", shared.bytes, shared.size, &error));
    assert_string_equal(app_status(game), NAME ": Race this");
    buffer_free(&shared);
}

#define FONT_TEST(name) cmocka_unit_test_setup_teardown(name, open_canvas, close_canvas)
#define HOST_TEST(name)                                                                            \
    cmocka_unit_test_prestate_setup_teardown(name, open_canvas, close_canvas, &requests)

static void a_banner_leaves_no_word_alone_on_a_line(void **state) {
    (void)state;
    draw_at(game, 1280, 720);
    ui_canvas ui = app_inspect(game).context.layout;
    const char *text = "Somebody is stranded, so brake over them with the stick pulled back.";
    banner one_line = {"", text, BANNER_WIDTH, false};
    box whole = banner_lay_out(&ui, &one_line, 0);
    box wrapped = banner_lay_out(&ui, &(banner){"", text, whole.width - 5, false}, 0);
    assert_true(wrapped.height > whole.height && wrapped.height < 2 * whole.height);
    assert_true(wrapped.width < 0.7F * whole.width);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FONT_TEST(each_letter_of_three_alphabets_has_a_shape_of_its_own),
        FONT_TEST(a_missing_letter_is_one_hollow_box),
        FONT_TEST(an_accent_that_follows_its_letter_lands_on_it),
        FONT_TEST(a_size_is_the_height_of_a_capital_and_digits_are_of_one_width),
        FONT_TEST(every_glyph_is_drawn_the_same_whatever_came_before),
        FONT_TEST(text_that_is_too_wide_shrinks_and_then_ends_in_an_ellipsis),
        FONT_TEST(a_paragraph_keeps_every_letter_whole_at_any_width),
        HOST_TEST(the_host_draws_only_what_the_font_lacks_and_only_once),
        HOST_TEST(the_host_orders_a_line_that_runs_from_right_to_left),
        HOST_TEST(a_script_without_spaces_is_broken_between_letters),
        HOST_TEST(the_hosts_letters_outlast_any_number_of_others),
        cmocka_unit_test(text_is_cut_only_between_letters),
        APP_TEST(messages_stay_sound_text),
        APP_TEST(a_name_shows_as_written_wherever_it_goes),
        APP_TEST(a_banner_leaves_no_word_alone_on_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
