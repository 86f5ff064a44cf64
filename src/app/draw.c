// One frame: the game, then whatever lies over it.
#include <math.h>
#include <stdio.h>

#include "app/controls/wording.h"
#include "app/navigation.h"
#include "app/pilot/warnings.h"
#include "app/ui/gauges.h"

static const float BANNER_WIDTH = 360, BANNER_GAP = 8;

static bool uses_touch(const app *self) {
    return self->live.hands.last_device == DEVICE_TOUCH;
}

sheet current_sheet(const app *self) {
    return sheet_over((lander_canvas){NULL, self->width, self->height, self->width},
                      uses_touch(self), self->glyphs);
}

static const lander_vec3 *lesson_ring(const app *self) {
    if (self->live.lesson.number == NO_LESSON)
        return NULL;
    const lesson_step *step = lesson_step_of(&self->live.lesson);
    return step->goal == GOAL_RING ? &step->ring : NULL;
}

// Without an assist, all useful tilts lie near the stick's middle, so the gauge shows just that
// part.
static place stick_shown(float x, float y, lander_assist assist) {
    float reach = assist == LANDER_ASSIST_OFF ? LANDER_STICK_CENTRE / 2.0F : LANDER_STICK_CENTRE;
    return (place){x / reach, y / reach};
}

static void draw_flag(const app *self, const sheet *on) {
    const lander_game *game = app_game(self);
    const assist_memory *assist = &self->game.assist;
    if (self->live.is_rewinding)
        gauges_draw_flag(on, "<< REWIND", false);
    else if (current_view(self) == VIEW_CLASSIC || game->phase != LANDER_PHASE_FLY)
        return;
    else if (warning_rock(status_of(game, NULL)))
        gauges_draw_flag(on, "FALLING ROCK", true);
    else if (assist->homing)
        gauges_draw_flag(on, assist->forced ? "LOW FUEL: GOING HOME" : "LANDING", assist->forced);
    else if (warning_low_fuel(status_of(game, NULL)))
        gauges_draw_flag(on, game->fuel > 0 ? "LOW FUEL" : "NO FUEL", true);
    else if (status_of(game, NULL)->is_parked && self->live.has_flown)
        gauges_draw_flag(on, game->fuel < LANDER_FULL_TANK * 99 / 100 ? "REFUELLING" : "TANK FULL",
                         false);
}

// What a player most needs to be told just now, or NULL.
static const char *advice(const app *self) {
    const lander_game *game = app_game(self);
    bool is_full = current_assist(self) == LANDER_ASSIST_FULL;
    if (self->live.is_rewinding)
        return NULL;
    if (game->phase == LANDER_PHASE_CRASH)
        return self->game.is_recorded && !plays_as_in_1987(self) ? "Hold {rewind} to rewind."
                                                                 : NULL;
    if (self->live.lesson.number != NO_LESSON)
        return lesson_step_of(&self->live.lesson)->text;
    if (is_full && !self->game.assist.homing && warning_low_fuel(status_of(game, NULL)))
        return "Press {land} to fly home and refuel.";
    if (self->live.has_flown || (plays_as_in_1987(self) && !status_of(game, NULL)->is_parked))
        return NULL;
    return is_full ? "Steer with {steer}. Shoot the scenery with {fire}. Press {land} to fly home "
                     "to refuel."
                   : "Rise with {thrust} before you tilt with {steer}. Shoot with {fire}.";
}

// Returns the y above which the screen is still free.
static float draw_advice(const app *self, const sheet *on, float bottom, float width) {
    const char *pattern = advice(self);
    if (!pattern)
        return bottom;
    const lesson_progress *progress = &self->live.lesson;
    char heading[64] = "";
    char tally[32] = "";
    char text[MENU_BODY_SIZE];
    if (progress->number != NO_LESSON) {
        const lesson_step *step = lesson_step_of(progress);
        if (step->goal == GOAL_DESTROY)
            snprintf(tally, sizeof tally, "  (%d of %d)", (int)progress->count, step->amount);
        snprintf(heading, sizeof heading, "Lesson %d: %s%s", (int)progress->number + 1,
                 LESSONS[progress->number].name, tally);
    }
    wording_fill(text, sizeof text, pattern, &self->live.hands, &self->chosen,
                 current_assist(self));
    return gauges_draw_banner(on, bottom, width, heading, text) - BANNER_GAP / 2;
}

static float draw_flight(const app *self, const sheet *on) {
    float bottom = on->height - BANNER_GAP;
    float width = BANNER_WIDTH;
    if (uses_touch(self)) {
        touch_draw(&self->touch, &self->live.hands, on, current_assist(self));
        float between_thumbs = on->width - 2 * TOUCH_AREA_WIDTH;
        if (between_thumbs > BANNER_WIDTH / 2)
            width = fminf(width, between_thumbs);
        else
            bottom -= TOUCH_AREA_HEIGHT;
    } else if (current_view(self) == VIEW_HORIZON) {
        intent wish = current_intent(self);
        gauges_draw_stick(on, stick_shown(wish.x, wish.y, current_assist(self)), wish.buttons,
                          false);
    }
    draw_flag(self, on);
    return draw_advice(self, on, bottom, width);
}

static float draw_replay(const app *self, const sheet *on) {
    const timeline *line = &self->watch.line;
    if (line->tick > 0) {
        lander_input input = tape_input(&line->tape, line->tick - 1);
        place stick = stick_shown((float)input.x - LANDER_STICK_CENTRE,
                                  (float)input.y - LANDER_STICK_CENTRE, LANDER_ASSIST_OFF);
        gauges_draw_stick(on, stick, input.buttons, current_view(self) == VIEW_CLASSIC);
    }
    place pointer = {self->pointer.x / on->unit, self->pointer.y / on->unit};
    deck_draw(on, &self->watch, uses_touch(self) ? DECK_NOTHING : deck_part_at(on, pointer));
    return deck_top(on) - BANNER_GAP / 2;
}

void app_draw(app *self, lander_canvas canvas) {
    self->width = canvas.width;
    self->height = canvas.height;
    sheet on = current_sheet(self);
    on.canvas = canvas;

    lander_moment moment = current_moment(self);
    picture_style style = {
        .view = current_view(self),
        .shapes = self->shapes ? self->shapes : lander_builtin_shapes(),
        .distance = self->chosen.value[SETTING_DISTANCE],
    };
    static simulation sim;
    sim.original.game = *moment.game;
    sim.original.scene = world_on_show(self)->scene;
    picture_draw(self->painter, canvas, style,
                 &(instant){&sim, moment.ship, .fraction = moment.fraction});
    bool in_menu = self->live.screen > SCREEN_WATCHING;
    if (!in_menu && style.view == VIEW_HORIZON)
        gauges_draw(&on, &self->map, &moment, lesson_ring(self));

    float free_above = on.height - BANNER_GAP;
    if (in_menu) {
        menu list;
        menu_prepare(self, &list);
        menu_draw(&list, &on, self->live.cursors[self->live.screen], self->live.scroll);
    } else {
        free_above = (self->live.screen == SCREEN_FLYING ? draw_flight : draw_replay)(self, &on);
    }
    if (self->notices.count > 0)
        gauges_draw_banner(&on, free_above, BANNER_WIDTH, "", self->notices.text[0]);
}
