// Draws the world and the top screen, and tells a screen reader of them.
#include "app/hud/gauges.h"
#include "app/hud/split.h"
#include "app/parts.h"

void close_display(display_state *display) {
    picture_destroy(display->painter);
    glyph_cache_destroy(display->glyphs);
    overlay_free(&display->apart);
}

void app_set_density(app *self, float pixels_per_point) {
    self->display.density = pixels_per_point > 0 ? pixels_per_point : 1;
}

bool app_use_letters(app *self, const uint8_t *bytes, size_t size) {
    return glyph_cache_use_letters(self->display.glyphs, bytes, size);
}

static bool shows_stage(const app *self) {
    return self->screens.trail.depth > 1 && self->screens.trail.frames[1].id == SCREEN_EDITING;
}

// The game on show, as it would be drawn now.
game_view game_view_of(app *self) {
    activity_set *activities = &self->activities;
    bool is_playing = activities->current == ACTIVITY_PLAY;
    game_view game = {activities_instant(activities), .style = activities_style(activities),
                      .map = &self->seat.map, .scratch = &self->display.friends};
    game.status = simulation_status_of(game.shown.now);
    game.terms = is_playing ? activities->play.session.timeline.replay.terms
                            : activities->watch.timeline.replay.terms;
    const shape_store *shapes = &self->store.shapes;
    game.style.shapes = shapes->pack ? &shapes->pack->shapes : lander_builtin_shapes();
    game.style.enemy_shapes = &shapes->enemies;
    game.style.hides_game_over = top_screen(self)->build != NULL;
    if (is_playing)
        game.style.extras = guides_of(&activities->play);
    editor_dress(&self->editor, shows_stage(self), &game.shown, &game.style);
    return game;
}

// On an upright screen the title's menu is below the ship, and the picture slides up to clear it.
static void lift_over_title(app *self, const screen_context *context, lander_canvas canvas,
                            game_view *game) {
    static const float SHIPS_FOOT = 0.68F; // a share of the picture's height
    if (context->frame->id != SCREEN_TITLE || !ui_is_upright(&context->layout) ||
        game->style.view == VIEW_CLASSIC)
        return;
    float hidden =
        SHIPS_FOOT - stack_prepare(&self->screens, context).panel.y / context->layout.height;
    scene_camera camera = picture_camera(canvas.width, canvas.height, game->style, &game->shown);
    camera.pitch += greater(hidden, 0) * (float)canvas.height /
                    lens_for(canvas.width, canvas.height, &camera).focal;
    game->style.camera = camera;
    game->style.has_camera = true;
}

static void draw_world(app *self, lander_canvas canvas, const game_view *game) {
    screen_context context = context_of(self);
    int portrait = top_screen(self)->portrait ? top_screen(self)->portrait(&context) : 0;
    const lander_shape_pack *pack = self->store.shapes.pack;
    game_view staged = *game;
    if (staged.style.has_camera)
        staged.style.camera = stage_camera(&self->editor.stage, canvas.width, canvas.height);
    lift_over_title(self, &context, canvas, &staged);
    if (top_screen(self)->shows_model && self->store.shapes.has_model)
        picture_draw_shape(self->display.painter, canvas, game->style, &game->shown,
                           (lander_shape){pack->vertices, pack->faces, pack->face_count});
    else if (portrait == 0)
        split_draw_world(self->display.painter, canvas, &staged);
    else
        picture_draw_enemy(self->display.painter, canvas, game->style, &game->shown, portrait,
                           (float)context.frame->age * LANDER_TICKS_PER_SECOND / SECOND);
}

// The top screen and any notice go over the world, or on a layer apart.
static void draw_screen(app *self, lander_canvas canvas, overlay *apart, const game_view *game) {
    self->display.width = canvas.width;
    self->display.height = canvas.height;
    screen_context context = context_of(self);
    ui_canvas ui = context.layout;
    ui.canvas = canvas;
    ui.apart = apart;
    ui.voice = &self->display.voice;
    speech_begin_picture(ui.voice);
    box room = stack_draw(&self->screens, &context, &ui, game);
    banner message = {"", notices_current(&self->notices), room.width, true};
    if (message.text) {
        self->display.notice_plate = banner_lay_out(&ui, &message, room.height);
        banner_draw(&ui, &message, self->display.notice_plate);
    }
}

void app_draw(app *self, lander_canvas canvas) {
    game_view game = game_view_of(self);
    draw_world(self, canvas, &game);
    draw_screen(self, canvas, NULL, &game);
}

void app_draw_world(app *self, lander_canvas canvas, bool red_first,
                    void (*progress)(int columns)) {
    game_view game = game_view_of(self);
    game.style.progress = progress;
    game.style.red_first = red_first;
    draw_world(self, canvas, &game);
}

bool app_draw_overlay(app *self, int width, int height, bool is_blank, overlay_sink *show) {
    overlay *apart = &self->display.apart;
    game_view game = game_view_of(self);
    overlay_begin(apart, width, height, is_blank);
    draw_screen(self, (lander_canvas){NULL, width, height, width}, apart, &game);
    return overlay_show_changes(apart, self->display.glyphs, show);
}

bool app_overlay_is_clear(const app *self, int left, int top, int width, int height) {
    return overlay_is_clear(&self->display.apart,
                            (pixel_area){left, top, left + width, top + height});
}

const char *app_status(app *self) {
    screen_context context = context_of(self);
    stack_describe(&self->screens, &context, self->status, sizeof self->status);
    return self->status;
}

const char *app_take_speech(app *self) {
    return speech_take(&self->display.voice);
}
