#include "app/hud/widgets.h"

enum { MOST_SEGMENTS = 20 };

static const ink SHADOW = 0xA0080A1C;
static const float TAG_SIZE = 7;

static const struct {
    const char *title;
    ink colour;
} MEDAL_LOOKS[] = {
    [MEDAL_NONE] = {"No medal", 0x48A9B0D0}, [MEDAL_BRONZE] = {"Bronze", 0xFFD98A4E},
    [MEDAL_SILVER] = {"Silver", 0xFFD5DCEA}, [MEDAL_GOLD] = {"Gold", 0xFFFFD23C},
    [MEDAL_ACE] = {"Ace", 0xFF7FE6FF},
};

void draw_plate(const sheet *layer, box area, float opacity) {
    paint_box(layer, area, HUD_CORNER, ink_faded(INK_PANEL, 0.88F * opacity));
}

void draw_label(const sheet *layer, vec2 middle, const char *text, float size, ink colour) {
    float reach = text_width(layer, text, size) / 2 + 2;
    float rim = greater(size / 16, 1 / layer->unit);
    ink shadow = ink_faded(SHADOW, (float)(colour >> 24) / UINT8_MAX);
    middle.x = clamp(middle.x, reach, layer->width - reach);
    middle.y = clamp(middle.y, size, layer->height - size - 2);
    bool is_fine = size <= TEXT_SMALL; // too thin for a rim to set it off
    if (is_fine)
        draw_plate(layer, (box){middle.x - reach - 1, middle.y - size, 2 * reach + 2, 2 * size},
                   (float)(colour >> 24) / UINT8_MAX);
    for (int corner = 0; corner < 4 && !is_fine; corner++)
        text_draw(
            layer,
            (vec2){middle.x + (corner & 1 ? rim : -rim), middle.y + (corner & 2 ? rim : -rim)},
            text, (lettering){size, shadow, ALIGN_MIDDLE, 0});
    text_draw(layer, middle, text, (lettering){size, colour, ALIGN_MIDDLE, 0});
}

void draw_tag(const sheet *layer, vec2 middle, const char *text, ink colour) {
    float reach = text_width(layer, text, TAG_SIZE) / 2 + 5;
    middle.x = clamp(middle.x, reach, layer->width - reach);
    middle.y = clamp(middle.y, TAG_SIZE, layer->height - TAG_SIZE);
    draw_plate(layer, (box){middle.x - reach, middle.y - TAG_SIZE, 2 * reach, 2 * TAG_SIZE}, 1);
    text_draw(layer, middle, text, (lettering){TAG_SIZE, colour, ALIGN_MIDDLE, 0});
}

void draw_bar(const sheet *layer, box area, float share, ink colour) {
    paint_box(layer, area, area.height / 2, INK_TRACK);
    area.width *= lesser(share, 1);
    if (share > 0)
        paint_box(layer, area, area.height / 2, colour);
}

void draw_segments(const sheet *layer, box area, int32_t filled, int32_t count, ink colour) {
    if (count > MOST_SEGMENTS) {
        draw_bar(layer, area, (float)filled / (float)count, colour);
        return;
    }
    float pitch = (area.width + 1.5F) / (float)max32(count, 1);
    for (int32_t i = 0; i < count; i++)
        paint_box(layer, (box){area.x + pitch * (float)i, area.y, pitch - 1.5F, area.height}, 1,
                  i < filled ? colour : INK_TRACK);
}

void draw_meter(const sheet *layer, vec2 corner, float width, const meter *shown) {
    box bar = {corner.x, corner.y + 9, width, 2.2F};
    text_draw(layer, (vec2){corner.x, corner.y + 3.6F}, shown->label,
              (lettering){TEXT_SMALL, INK_QUIET, ALIGN_LEFT, 0});
    text_draw(layer, (vec2){corner.x + width, corner.y + 3.6F}, shown->reading,
              (lettering){TEXT_SMALL, shown->colour, ALIGN_RIGHT, 0});
    if (shown->segments > 0)
        draw_segments(layer, bar, round_down(shown->share * (float)shown->segments + 0.5F),
                      shown->segments, shown->colour);
    else
        draw_bar(layer, bar, shown->share, shown->colour);
    if (shown->mark > 0)
        paint_box(layer, (box){bar.x + bar.width * shown->mark - 0.5F, bar.y - 1, 1, 4.2F}, 0,
                  INK_TEXT);
}

void draw_warning_sign(const sheet *layer, vec2 middle, ink disc, ink mark) {
    paint_disc(layer, middle, 5.5F, disc);
    paint_line(layer, (vec2){middle.x, middle.y - 2.8F}, (vec2){middle.x, middle.y + 0.4F}, 1.5F,
               mark);
    vec2 dot = {middle.x, middle.y + 2.9F};
    paint_line(layer, dot, dot, 1.7F, mark);
}

void draw_ship_sign(const sheet *layer, vec2 middle, ink colour) {
    static const vec2 HULL[] = {{-3.6F, 2.6F}, {0, -3}, {3.6F, 2.6F}, {0, 1}, {-3.6F, 2.6F}};
    for (int i = 0; i < 4; i++)
        paint_line(layer, (vec2){middle.x + HULL[i].x, middle.y + HULL[i].y},
                   (vec2){middle.x + HULL[i + 1].x, middle.y + HULL[i + 1].y}, 1.2F, colour);
}

// One that is not won is only a dot.
void draw_star(const sheet *layer, vec2 middle, float radius, bool is_won, float opacity) {
    ink colour = ink_faded(is_won ? MEDAL_LOOKS[MEDAL_GOLD].colour : INK_QUIET, opacity);
    paint_line(layer, middle, middle, radius * (is_won ? 0.8F : 0.5F), colour);
    for (int i = 0; i < 5 && is_won; i++) {
        flat start = flat_scale(flat_towards(HALF_TURN * 0.4F * (float)i), radius);
        flat end = flat_scale(flat_towards(HALF_TURN * 0.4F * (float)(i + 2)), radius);
        paint_line(layer, (vec2){middle.x + start.z, middle.y - start.x},
                   (vec2){middle.x + end.z, middle.y - end.x}, 0.3F * radius, colour);
    }
}

void draw_medal(const sheet *layer, vec2 middle, medal prize) {
    paint_line(layer, middle, middle, 7.5F, MEDAL_LOOKS[prize].colour);
    paint_ring(layer, middle, 2.2F, 0.6F, ink_faded(INK_PANEL, 0.5F));
}

const char *medal_title(medal prize) {
    return MEDAL_LOOKS[prize].title;
}
