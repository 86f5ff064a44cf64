#include "app/hud/stick.h"

#include "app/hud/gauges.h"

static const float RADIUS = 14;

// Without an assist, all useful tilts lie near the stick's middle, so it shows just that part.
void stick_draw(const sheet *layer, const hud_subject *subject, intent wish, lander_assist assist) {
    static const struct {
        uint8_t button;
        const char *name, *assisted_name;
    } LAMPS[] = {{INTENT_THRUST, "Thrust", "Climb"},
                 {INTENT_HOVER, "Hover", "Descend"},
                 {INTENT_FIRE, "Fire", "Fire"}};
    float reach = assist == LANDER_ASSIST_OFF ? LANDER_STICK_CENTRE / 2.0F : LANDER_STICK_CENTRE;
    flat stick = camera_to_world(flat_scale((flat){wish.x, wish.y}, 1 / reach),
                                 -picture_yaw(subject->style, &subject->shown));
    stick = flat_scale(stick, (RADIUS - 3) / greater(flat_length(stick), 1));
    vec2 middle = {layer->width - HUD_EDGE - RADIUS - 4, gauges_below_map(layer, subject) + RADIUS};
    vec2 knob = {middle.x + stick.x, middle.y - stick.z};
    paint_disc(layer, middle, RADIUS, ink_faded(INK_PANEL, 0.74F));
    paint_line(layer, middle, middle, 2, INK_QUIET);
    paint_line(layer, middle, knob, 1, INK_ACCENT);
    paint_line(layer, knob, knob, 5, INK_ACCENT);
    for (int i = 0; i < 3; i++)
        if (wish.buttons & LAMPS[i].button)
            draw_label(layer, (vec2){middle.x, middle.y + RADIUS + 7 + 9 * (float)i},
                       assist == LANDER_ASSIST_FULL ? LAMPS[i].assisted_name : LAMPS[i].name,
                       TEXT_SMALL, INK_TEXT);
}
