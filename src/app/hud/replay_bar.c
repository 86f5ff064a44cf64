#include "app/hud/replay_bar.h"

#include <stdio.h>

#include "base/utf8.h"
#include "formats/challenge_text.h"

static const float WIDEST = 440, PADDING = 8, CAPTION_HEIGHT = 15, SEEK_HEIGHT = 22,
                   BUTTON_HEIGHT = 20, NARROWEST_BUTTON = 36;

static const struct {
    const char *label;
    float share; // of a row
    app_command command;
} BUTTONS[] = {
    {"< Step", 11, {DO_TRANSPORT, TRANSPORT_STEP_BACK}},
    {"Pause", 11, {DO_TRANSPORT, TRANSPORT_PLAY}},
    {"Step >", 11, {DO_TRANSPORT, TRANSPORT_STEP}},
    {"Slower", 11, {DO_TRANSPORT, TRANSPORT_SLOWER}},
    {"Faster", 11, {DO_TRANSPORT, TRANSPORT_FASTER}},
    {"View", 10, {DO_SWITCH_VIEW, 1}},
    {"Clip", 15, {DO_CLIP, 0}},
    {"Take over", 16, {DO_TAKE_OVER, 0}},
    {"Menu", 10, {DO_PAUSE, 0}},
};

enum { BUTTON_COUNT = sizeof BUTTONS / sizeof *BUTTONS, UPPER_BUTTONS = 5, DESCRIPTION_SIZE = 192 };

static float panel_width(const ui_canvas *ui) {
    return lesser(WIDEST, ui->width - PADDING);
}

// Where one row would be too fine for a finger or for the words, the buttons take two.
static bool has_two_rows(const ui_canvas *ui) {
    return (panel_width(ui) - PADDING) * BUTTONS[0].share / 100 <
           greater(ui->finger, NARROWEST_BUTTON);
}

static float button_height(const ui_canvas *ui) {
    return greater(BUTTON_HEIGHT, ui->finger);
}

static box panel_of(const ui_canvas *ui) {
    float buttons = has_two_rows(ui) ? 2 * button_height(ui) + 2 : button_height(ui);
    float height = CAPTION_HEIGHT + SEEK_HEIGHT + buttons + 5;
    return (box){(ui->width - panel_width(ui)) / 2, ui->height - height - PADDING / 2,
                 panel_width(ui), height};
}

static box seek_bar_of(const ui_canvas *ui) {
    box panel = panel_of(ui);
    return (box){panel.x + PADDING, panel.y + CAPTION_HEIGHT, panel.width - 2 * PADDING,
                 SEEK_HEIGHT};
}

static float share_of(replay_bar bar, int index) {
    return BUTTONS[index].command.kind != DO_CLIP || bar.can_clip ? BUTTONS[index].share : 0;
}

static float shares_between(replay_bar bar, int first, int end) {
    float sum = 0;
    for (int i = first; i < end; i++)
        sum += share_of(bar, i);
    return sum;
}

static box button_of(replay_bar bar, int index) {
    const ui_canvas *ui = bar.ui;
    box panel = panel_of(ui);
    bool is_upper = has_two_rows(ui) && index < UPPER_BUTTONS;
    int first = has_two_rows(ui) && !is_upper ? UPPER_BUTTONS : 0;
    float scale = (panel.width - PADDING) /
                  shares_between(bar, first, is_upper ? UPPER_BUTTONS : BUTTON_COUNT);
    box button = {panel.x + PADDING / 2, panel.y + panel.height - button_height(ui) - 4,
                  share_of(bar, index) * scale, button_height(ui)};
    button.x += shares_between(bar, first, index) * scale;
    button.y -= is_upper ? button_height(ui) + 2 : 0;
    return button;
}

float replay_bar_top(replay_bar bar) {
    return panel_of(bar.ui).y;
}

app_command replay_bar_button_at(replay_bar bar, vec2 position) {
    for (int i = 0; i < BUTTON_COUNT; i++)
        if (box_holds(button_of(bar, i), position))
            return BUTTONS[i].command;
    return (app_command){DO_NOTHING, 0};
}

// A finger may come down on the caption above it too.
bool replay_bar_seeks_at(replay_bar bar, vec2 position) {
    box track = seek_bar_of(bar.ui);
    float extra = greater(bar.ui->finger - track.height, 0);
    return box_holds((box){track.x, track.y - extra, track.width, track.height + extra}, position);
}

uint32_t replay_bar_tick_at(replay_bar bar, const watch_activity *watch, float x) {
    box track = seek_bar_of(bar.ui);
    return (uint32_t)(saturate((x - track.x) / track.width) * (float)watch->timeline.replay.ticks +
                      0.5F);
}

static float way_along(box track, const watch_activity *watch, uint32_t tick) {
    return track.width * (float)tick / greater((float)watch->timeline.replay.ticks, 1);
}

static void draw_clip(const ui_canvas *ui, box track, const watch_activity *watch) {
    float mark = track.x + way_along(track, watch, watch->clip_mark);
    float now = track.x + way_along(track, watch, watch->timeline.tick);
    float y = box_middle(track).y;
    paint_box(ui, (box){lesser(mark, now), y - 5, fabsf(now - mark), 10}, 0,
              ink_faded(INK_TEXT, 0.3F));
    paint_box(ui, (box){mark - 0.75F, y - 7, 1.5F, 14}, 0, INK_TEXT);
}

// A crash is a cross above the bar, and a landing an arrow below it.
static void draw_seek_bar(const ui_canvas *ui, const watch_activity *watch) {
    box bar = seek_bar_of(ui);
    float y = box_middle(bar).y;
    float done = way_along(bar, watch, watch->timeline.tick);
    if (watch->has_clip_mark)
        draw_clip(ui, bar, watch);
    paint_box(ui, (box){bar.x, y - 1.5F, bar.width, 3}, 1.5F, INK_TRACK);
    paint_box(ui, (box){bar.x, y - 1.5F, done, 3}, 1.5F, INK_ACCENT);
    for (int i = 0; i < WATCH_MARKS; i++) {
        float x = bar.x + bar.width * ((float)i + 0.5F) / WATCH_MARKS;
        if (watch->marks[i] & MARK_CRASH)
            paint_cross(ui, (vec2){x, y - 6}, 2.2F, INK_DANGER);
        if (watch->marks[i] & MARK_LANDING)
            paint_chevron(ui, (vec2){x, y + 6}, (vec2){0, -1}, 2.5F, INK_GOOD);
    }
    paint_disc(ui, (vec2){bar.x + done, y}, 4, INK_TEXT);
}

// How it ends is known only once the scout has got there.
static void describe_replay(const watch_activity *watch, char out[DESCRIPTION_SIZE]) {
    const game_replay *replay = &watch->timeline.replay;
    simulation_status end = simulation_status_of(&watch->scout.now);
    const char *title = end.course        ? course_title(end.course)
                        : end.invasion    ? "Invasion"
                        : replay->is_1987 ? "The original"
                                          : "Free flight";
    char value[VALUE_SIZE];
    if (watch->scout.tick < replay->ticks) {
        utf8_print(out, DESCRIPTION_SIZE, "%s", title);
    } else if (end.invasion) {
        utf8_print(out, DESCRIPTION_SIZE, "%s: wave %d, score %d", title, (int)end.wave,
                   (int)end.score);
    } else if (!end.course) {
        utf8_print(out, DESCRIPTION_SIZE, "%s: score %d", title, (int)end.score);
    } else if (end.outcome == LANDER_WON) {
        medal prize = challenge_award(end.course, end.progress, replay->terms);
        challenge_write_result(value, end.course, end.progress);
        utf8_print(out, DESCRIPTION_SIZE, "%s: %s, %s", title,
                   prize == MEDAL_NONE ? "won" : medal_name(prize), value);
    } else {
        utf8_print(out, DESCRIPTION_SIZE, "%s: not finished", title);
    }
}

static void draw_caption(const ui_canvas *ui, const watch_activity *watch) {
    box panel = panel_of(ui);
    const game_timeline *timeline = &watch->timeline;
    unsigned now = timeline->tick / (unsigned)timeline->replay.terms.speed;
    unsigned all = timeline->replay.ticks / (unsigned)timeline->replay.terms.speed;
    char rate[16];
    if (watch->state.rate < NORMAL_RATE)
        snprintf(rate, sizeof rate, "1/%d", (int)(NORMAL_RATE / watch->state.rate));
    else
        snprintf(rate, sizeof rate, "%d", (int)(watch->state.rate / NORMAL_RATE));
    char caption[96];
    char tick[24] = ""; // for `lander render` and `lander explain`, which go by it
    if (watch->state.is_paused)
        snprintf(tick, sizeof tick, "tick %u   ", (unsigned)timeline->tick);
    snprintf(caption, sizeof caption, "%s%sx   %u:%02u / %u:%02u", tick, rate, now / 60, now % 60,
             all / 60, all % 60);
    float room = panel.width - 3 * PADDING - text_width(ui, caption, TEXT_SMALL);
    char description[DESCRIPTION_SIZE];
    describe_replay(watch, description);
    text_draw(ui, (vec2){panel.x + PADDING, panel.y + 9}, description,
              (lettering){TEXT_SMALL, INK_ACCENT, ALIGN_LEFT, fmaxf(room, 1)});
    text_draw(ui, (vec2){panel.x + panel.width - PADDING, panel.y + 9}, caption,
              (lettering){TEXT_SMALL, INK_TEXT, ALIGN_RIGHT, 0});
}

static const char *label_of(int index, const watch_activity *watch) {
    app_command command = BUTTONS[index].command;
    if (command.kind == DO_TRANSPORT && command.argument == TRANSPORT_PLAY &&
        watch->state.is_paused)
        return "Play";
    if (command.kind == DO_CLIP && watch->has_clip_mark)
        return watch->clip_mark == watch->timeline.tick ? "Unmark" : "Save clip";
    return BUTTONS[index].label;
}

void replay_bar_draw(replay_bar bar, const watch_activity *watch, vec2 pointed_at) {
    const ui_canvas *ui = bar.ui;
    paint_box(ui, panel_of(ui), 6, INK_PANEL);
    draw_caption(ui, watch);
    draw_seek_bar(ui, watch);
    for (int i = 0; i < BUTTON_COUNT; i++) {
        box button = button_of(bar, i);
        bool is_lit = box_holds(button, pointed_at);
        if (button.width == 0)
            continue;
        paint_box(ui, (box){button.x + 1, button.y, button.width - 2, button.height}, 3,
                  is_lit ? INK_ACCENT : INK_TRACK);
        text_draw(ui, box_middle(button), label_of(i, watch),
                  (lettering){TEXT_SMALL, is_lit ? INK_ON_ACCENT : INK_TEXT, ALIGN_MIDDLE, 0});
    }
}
