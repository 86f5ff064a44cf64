#include "app/hud/bulletins.h"

#include "modes/original/rules.h"
#include "pilot/hazards.h"

enum {
    LANDING_TICKS = 5 * LANDER_TICKS_PER_SECOND / 2,
    OMEN_TICKS = 4 * LANDER_TICKS_PER_SECOND,
    CAUSE_TICKS = 6 * LANDER_TICKS_PER_SECOND,
    MOST_STARS = 3,
};

static const float GAP = 3, NOTE_HEIGHT = 14, FLAG_HEIGHT = 18, TITLE_HEIGHT = 24, WIDEST = 290;
static const float TITLE_SIZE = 11, DETAIL_SIZE = 7, STAR_SPACING = 12;

box column_take_room(column *list, float width, float height) {
    box plate = {(list->layer->width - width) / 2, list->y, width, height};
    list->y += height + GAP;
    return plate;
}

void column_add_flag(column *list, flight_flag flag) {
    if (!flag.text)
        return;
    const sheet *layer = list->layer;
    float sign = flag.is_warning ? 14 : 0;
    box plate =
        column_take_room(list, text_width(layer, flag.text, TEXT_NORMAL) + 18 + sign, FLAG_HEIGHT);
    vec2 middle = box_middle(plate);
    paint_box(layer, plate, FLAG_HEIGHT / 2, flag.is_warning ? INK_DANGER : INK_PANEL);
    text_draw(
        layer, (vec2){middle.x + sign / 2, middle.y}, flag.text,
        (lettering){TEXT_NORMAL, flag.is_warning ? INK_ON_ACCENT : INK_TEXT, ALIGN_MIDDLE, 0});
    if (flag.is_warning)
        draw_warning_sign(layer, (vec2){plate.x + 10, middle.y}, INK_ON_ACCENT, INK_TEXT);
}

void column_add_note(column *list, const char *text, ink colour, float opacity) {
    if (opacity <= 0)
        return;
    box plate =
        column_take_room(list, text_width(list->layer, text, DETAIL_SIZE) + 14, NOTE_HEIGHT);
    draw_plate(list->layer, plate, opacity);
    text_draw(list->layer, box_middle(plate), text,
              (lettering){DETAIL_SIZE, ink_faded(colour, opacity), ALIGN_MIDDLE, 0});
}

void column_add_headline(column *list, const char *title, const char *detail, ink colour,
                         float opacity) {
    if (opacity <= 0)
        return;
    const sheet *layer = list->layer;
    lettering prose = {DETAIL_SIZE, 0, ALIGN_MIDDLE,
                       lesser(WIDEST, layer->width - 2 * HUD_EDGE) - 4 * HUD_PADDING};
    float width = greater(text_width(layer, title, TITLE_SIZE),
                          lesser(text_width(layer, detail, DETAIL_SIZE), prose.limit));
    float height = TITLE_HEIGHT + text_paragraph(layer, (vec2){0, 0}, detail, prose);
    box plate = column_take_room(list, width + 4 * HUD_PADDING, height);
    draw_plate(layer, plate, opacity);
    text_draw(layer, (vec2){layer->width / 2, plate.y + TITLE_HEIGHT / 2}, title,
              (lettering){TITLE_SIZE, ink_faded(colour, opacity), ALIGN_MIDDLE, 0});
    prose.colour = ink_faded(INK_TEXT, opacity);
    text_paragraph(layer, (vec2){layer->width / 2, plate.y + TITLE_HEIGHT - 3.5F}, detail, prose);
}

flight_flag danger_flag(const simulation_status *status) {
    if (warning_rock(status))
        return (flight_flag){"Falling rock", true};
    if (warning_low_fuel(status))
        return (flight_flag){status->fuel > 0 ? "Low fuel" : "No fuel", true};
    return (flight_flag){0};
}

// It stays while the next ship stands on the pad, so that there is time to read it.
static void add_crash(column *list, const hud_subject *subject) {
    const wreck *last = &subject->shown.now->show.damage.last_wreck;
    bool is_aloft = subject->status.phase == LANDER_PHASE_FLY && !subject->status.is_parked;
    if (!last->exists || is_aloft || hud_recent(subject)->landed > last->clock)
        return;
    char cause[CRASH_CAUSE_SIZE];
    crash_describe(subject->shown.now, cause);
    bool is_over = subject->status.phase == LANDER_PHASE_OVER;
    const char *what = hud_recent(subject)->last_crash > CRASH_NO_SHIELD ? "Ship lost" : "Crashed";
    column_add_headline(list, is_over ? "Game over" : what, cause, INK_DANGER,
                        presence(hud_age(subject, last->clock), CAUSE_TICKS));
}

// The stars come one after another.
static void add_landing(column *list, const hud_subject *subject) {
    float age = hud_age(subject, hud_recent(subject)->landed);
    float opacity = presence(age, LANDING_TICKS);
    if (opacity <= 0 || subject->status.phase != LANDER_PHASE_FLY)
        return;
    const sheet *layer = list->layer;
    landing_grade grade = landing_judge(hud_recent(subject)->landing_speed);
    float word = text_width(layer, grade.word, TITLE_SIZE);
    float phrase = word + 5 + text_width(layer, "landing", TITLE_SIZE);
    box plate = column_take_room(list, phrase + MOST_STARS * STAR_SPACING + 24, TITLE_HEIGHT);
    vec2 pen = {plate.x + 10, box_middle(plate).y};
    lettering style = {TITLE_SIZE, ink_faded(INK_TEXT, opacity), ALIGN_LEFT, 0};
    draw_plate(layer, plate, opacity);
    text_draw(layer, pen, grade.word, style);
    text_draw(layer, (vec2){pen.x + word + 5, pen.y}, "landing", style);
    for (int i = 0; i < MOST_STARS; i++)
        draw_star(layer, (vec2){pen.x + phrase + STAR_SPACING * (float)(i + 1), pen.y}, 4.6F,
                  i < grade.stars && age >= 2 * (float)i, opacity);
}

static void add_omens(column *list, const hud_subject *subject) {
    const recent_events *recent = hud_recent(subject);
    const simulation_status *status = &subject->status;
    column_add_headline(list, "Rocks are coming", "The more you score, the more will fall.",
                        INK_ACCENT, presence(hud_age(subject, recent->rocks_came), OMEN_TICKS));
    column_add_headline(
        list, status->gravity == GRAVITY_HEAVY ? "Heaviest gravity" : "Stronger gravity",
        status->score < OBJECT_SCORE ? "A score below zero brings it. Each shot costs a point."
                                     : "The ship falls faster, and burns more fuel.",
        INK_ACCENT, presence(hud_age(subject, recent->gravity_rose), OMEN_TICKS));
}

void bulletins_add(column *list, const hud_subject *subject) {
    add_crash(list, subject);
    add_landing(list, subject);
    if (subject->status.phase == LANDER_PHASE_FLY)
        add_omens(list, subject);
}
