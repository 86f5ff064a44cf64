#include "app/screens/award.h"

#include "app/hud/gauges.h"
#include "ui/menu.h"

static const float RADIUS = 16, BAR_Y = 43, BAR_HEIGHT = 3;

// In medals: 2.5 is half-way from silver to gold. The bar begins at 0.5, which is for a run
// that is twice as bad as bronze.
static float standing_of(const award *won) {
    if (won->prize == MEDAL_NONE && won->counts) {
        float bronze = (float)challenge_threshold(won->course, MEDAL_BRONZE);
        float value = (float)won->value;
        return lesser(bronze, value) / (greater(bronze, value) + 1);
    }
    if (won->prize == MEDAL_NONE || won->prize == MEDAL_ACE)
        return (float)won->prize;
    int32_t held = challenge_threshold(won->course, won->prize);
    int32_t next = challenge_threshold(won->course, won->prize + 1);
    return (float)won->prize + (float)(won->value - held) / (float)(next - held);
}

// Each medal stands in the middle of its share of the bar.
static void draw_ladder(const ui_canvas *ui, box area, const challenge *course, float standing) {
    float pitch = area.width / MEDALS;
    draw_bar(ui, (box){area.x, area.y + BAR_Y - BAR_HEIGHT / 2, area.width, BAR_HEIGHT},
             standing < MEDALS ? (standing - 0.5F) / MEDALS : 1,
             standing < 1 ? INK_TEXT : medal_ink((medal)standing));
    for (medal prize = MEDAL_BRONZE; prize <= MEDAL_ACE; prize++) {
        vec2 middle = {area.x + pitch * ((float)prize - 0.5F), area.y + BAR_Y};
        bool is_lit = standing >= (float)prize;
        char text[LINE_SIZE];
        write_medal(text, course, prize);
        paint_disc(ui, middle, 5, medal_ink(prize));
        if (!is_lit)
            paint_disc(ui, middle, 3.8F, INK_ON_ACCENT);
        text_draw(ui, (vec2){middle.x, middle.y + 12}, text,
                  (lettering){TEXT_SMALL, is_lit ? medal_ink(prize) : INK_QUIET, ALIGN_MIDDLE,
                              pitch - 2});
    }
}

// The pieces are thrown out in a sunflower's spiral, and the air soon stops them but for their
// fall. Then they shrink away.
void award_draw_confetti(const ui_canvas *ui, box panel, int32_t age) {
    enum { PIECES = 140 };
    static const float LIFE = 2, GOLDEN_ANGLE = 2.4F, FALL = 26;
    static const float NEAREST = 0.3F, FURTHEST = 0.7F; // shares of the canvas
    float seconds = (float)(age - AWARD_TIME) / SECOND;
    vec2 middle = box_middle(panel);
    for (int i = 0; i < PIECES && seconds > 0 && seconds < LIFE; i++) {
        flat way =
            flat_scale(flat_towards(GOLDEN_ANGLE * (float)i),
                       mix(NEAREST, FURTHEST, (float)i / PIECES) * seconds / (seconds + 0.1F));
        float size = 3 * linearstep(LIFE, LIFE / 2, seconds);
        flat spin = flat_scale(flat_towards((float)i + 9 * seconds), size);
        vec2 place = {middle.x + way.x * ui->width,
                      middle.y + way.z * ui->height + FALL * seconds * (seconds - 1)};
        if (!box_holds(panel, place))
            paint_line(ui, place, (vec2){place.x + spin.x, place.y + spin.z}, size,
                       medal_ink(MEDAL_BRONZE + (medal)(i % MEDALS)));
    }
}

void award_draw(const ui_canvas *ui, box area, const award *won, int32_t age) {
    static const float STRIKE = 0.15F; // seconds in which the medal comes down to its size
    float seconds = (float)(age - AWARD_TIME) / SECOND;
    vec2 middle = {area.x + area.width - RADIUS - 2, area.y + RADIUS};
    ink colour = won->prize == MEDAL_NONE ? INK_QUIET : medal_ink(won->prize);
    const char *title = medal_title(won->prize);
    draw_ladder(ui, area, won->course, standing_of(won) * linearstep(0, AWARD_TIME, (float)age));
    if (seconds < 0)
        return;
    float radius = RADIUS * (1 + linearstep(STRIKE, 0, seconds));
    paint_disc(ui, middle, radius, medal_ink(won->prize));
    paint_ring(ui, middle, radius - 2.5F, 0.8F, ink_faded(INK_PANEL, 0.6F));
    if (won->prize != MEDAL_NONE)
        text_draw(ui, middle, (char[]){title[0], 0},
                  (lettering){RADIUS, INK_ON_ACCENT, ALIGN_MIDDLE, 0});
    middle.x -= RADIUS + 5;
    text_draw(ui, (vec2){middle.x, middle.y - (won->news[0] ? 6.0F : 0)}, title,
              (lettering){HEADLINE_SIZE, colour, ALIGN_RIGHT, 0});
    text_draw(ui, (vec2){middle.x, middle.y + 8}, won->news,
              (lettering){TEXT_SMALL, INK_GOOD, ALIGN_RIGHT, 0});
}

void award_draw_cup(const ui_canvas *ui, box area, const char *name, medal held, int32_t age) {
    enum { RAYS = 14 };
    static const float RISE = 0.35F, SHINE = 3; // seconds
    float seconds = (float)(age - AWARD_TIME) / SECOND;
    float size = area.width * smoothstep(0, RISE, seconds);
    vec2 middle = {box_middle(area).x, box_middle(area).y - TEXT_SMALL};
    paint_box(ui, area, HUD_CORNER, ink_faded(medal_ink(held), 0.12F));
    if (seconds <= 0)
        return;
    for (int i = 0; i < RAYS; i++) {
        flat way = flat_scale(
            flat_towards(2 * HALF_TURN * (float)i / RAYS + smoothstep(-SHINE, SHINE, seconds)),
            size);
        float reach = i % 2 ? 0.37F : 0.4F;
        paint_line(ui, (vec2){middle.x + 0.33F * way.x, middle.y + 0.33F * way.z},
                   (vec2){middle.x + reach * way.x, middle.y + reach * way.z}, size / 50,
                   ink_faded(medal_ink(held), 0.7F));
    }
    draw_cup(ui, middle, 0.25F * size, medal_ink(held));
    text_draw(ui, (vec2){middle.x, area.y + area.height - TEXT_NORMAL}, name,
              (lettering){TEXT_NORMAL, medal_ink(held), ALIGN_MIDDLE, area.width});
}
