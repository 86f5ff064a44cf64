#include "ui/banner.h"

#include <math.h>

#include "ui/text.h"

static const float MARGIN = 8, PADDING = 6, HEADING_HEIGHT = 12, CLOSER_WIDTH = 18;

static lettering prose(const sheet *layer, const banner *content) {
    float room = fminf(content->width, layer->width - 2 * MARGIN) - 2 * PADDING;
    return (lettering){TEXT_SMALL * 1.15F, 0, ALIGN_MIDDLE,
                       room - (content->can_close ? CLOSER_WIDTH : 0)};
}

box banner_lay_out(const sheet *layer, const banner *content, float bottom) {
    lettering style = prose(layer, content);
    float head = *content->heading ? HEADING_HEIGHT : 0;
    float height = head + text_paragraph(layer, (vec2){0, 0}, content->text, style) + PADDING;
    float widest = fmaxf(text_width(layer, content->text, style.size),
                         text_width(layer, content->heading, TEXT_SMALL));
    float width =
        fminf(widest, style.limit) + 2 * PADDING + (content->can_close ? CLOSER_WIDTH : 0);
    return (box){(layer->width - width) / 2, bottom - height, width, height};
}

void banner_draw(const sheet *layer, const banner *content, box plate) {
    lettering style = prose(layer, content);
    float middle = layer->width / 2 - (content->can_close ? CLOSER_WIDTH / 2 : 0);
    float head = *content->heading ? HEADING_HEIGHT : 0;
    paint_box(layer, plate, 4, content->can_close ? INK_NOTICE : INK_PANEL);
    text_draw(layer, (vec2){middle, plate.y + 9}, content->heading,
              (lettering){TEXT_SMALL, INK_ACCENT, ALIGN_MIDDLE, style.limit});
    style.colour = INK_TEXT;
    text_paragraph(layer, (vec2){middle, plate.y + head + PADDING / 2}, content->text, style);
    if (content->can_close)
        paint_cross(layer, (vec2){plate.x + plate.width - CLOSER_WIDTH * 0.6F, box_middle(plate).y},
                    2.5F, INK_QUIET);
}
