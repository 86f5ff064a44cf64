#include "app/display.h"

#include "app/hud/gauges.h"
#include "formats/pack.h"
#include "ui/paint.h"

enum { FINGER_POINTS = 44 };

bool display_open(display *output, lander_threads threads) {
    output->painter = picture_create(threads);
    output->glyphs = glyph_cache_create();
    output->width = LANDER_HORIZON_MIN_LONG;
    output->height = LANDER_HORIZON_MIN_SHORT;
    output->density = 1;
    return output->painter && output->glyphs;
}

void display_close(display *output) {
    picture_destroy(output->painter);
    glyph_cache_destroy(output->glyphs);
    overlay_free(&output->apart);
}

void display_use_shapes(display *output, const lander_shape_pack *pack) {
    output->shapes = pack ? &pack->shapes : NULL;
    output->enemy_shapes = pack_enemies(pack);
}

ui_canvas display_layout(const display *output, const controls *hands) {
    float finger = hands->last_device == DEVICE_TOUCH ? FINGER_POINTS * output->density : 0;
    return ui_canvas_over((lander_canvas){NULL, output->width, output->height, output->width},
                          finger, output->glyphs);
}

hud_view display_hud(const display *output, activities *all, const screen_type *top) {
    hud_view hud = {.shown = activities_instant(all)};
    hud.status = simulation_status_of(hud.shown.now);
    hud.style = activities_style(all);
    hud.style.shapes = output->shapes ? output->shapes : lander_builtin_shapes();
    hud.style.enemy_shapes = &output->enemy_shapes;
    hud.style.hides_game_over = top->build != NULL;
    hud.map = &all->seat->map;
    hud.terms = all->current == ACTIVITY_PLAY ? all->play.game.line.replay.terms
                                              : all->watch.line.replay.terms;
    if (all->current == ACTIVITY_PLAY)
        hud.style.extras = guides_of(&all->play);
    return hud;
}

void display_draw_world(display *output, lander_canvas canvas, const display_content *content) {
    const hud_view *hud = &content->hud;
    const screen_frame *frame = stack_top(content->screens);
    const screen_type *top = stack_top_type(content->screens);
    int portrait = top->portrait ? top->portrait(&content->context) : 0;
    if (portrait == 0)
        picture_draw(output->painter, canvas, hud->style, &hud->shown);
    else
        picture_draw_enemy(output->painter, canvas, hud->style, &hud->shown, portrait,
                           (float)frame->age * LANDER_TICKS_PER_SECOND / SECOND);
}

// The canvas may be of a new size, so the screen is laid out afresh.
static void paint_screen(display *output, lander_canvas canvas, overlay *apart,
                         const display_content *content) {
    output->width = canvas.width;
    output->height = canvas.height;
    screen_context context = content->context;
    context.layout = display_layout(output, &context.input->hands);
    ui_canvas ui = context.layout;
    ui.canvas = canvas;
    ui.apart = apart;
    box room = stack_draw(content->screens, &context, &ui, &content->hud);
    if (content->notice) {
        banner message = {"", content->notice, room.width, true};
        output->notice_plate = banner_lay_out(&ui, &message, room.height);
        banner_draw(&ui, &message, output->notice_plate);
    }
}

void display_draw_screen(display *output, lander_canvas canvas, const display_content *content) {
    paint_screen(output, canvas, NULL, content);
}

bool display_draw_overlay(display *output, int width, int height, bool is_blank, overlay_sink *show,
                          const display_content *content) {
    overlay_begin(&output->apart, width, height, is_blank);
    paint_screen(output, (lander_canvas){NULL, width, height, width}, &output->apart, content);
    return overlay_show_changes(&output->apart, output->glyphs, show);
}
