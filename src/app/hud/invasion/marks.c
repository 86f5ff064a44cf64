#include "app/hud/invasion/marks.h"

#include <stdio.h>

#include "modes/invasion/bosses.h"
#include "modes/invasion/cargo.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/gates.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/tuning.h"
#include "modes/invasion/weapons.h"

// Invasion's things as the gauges draw and name them.

static const struct {
    const char *title, *promise;
} GAIN_WORDS[GAINS] = {
    [GAIN_GUN] = {"Gun", "the gun hits harder"},
    [GAIN_SHIELD] = {"Shield", "the shield takes more hits"},
    [GAIN_RACK] = {"Rack", "the ship carries more missiles"},
    [GAIN_TORCH] = {"Torch", "the exhaust cures a wider swath"},
    [GAIN_SIGHT] = {"Sight", "the gun reaches further, and wider"},
    [GAIN_SALVAGE] = {"Salvage", "more drops, from further off"},
    [GAIN_BLAST] = {"Blast", "every wave brings a blast"},
    [GAIN_SHIP] = {"Ship", "a spare one"},
    [GAIN_ARC] = {"Arc", "each hit jumps to another enemy"},
    [GAIN_FAN] = {"Fan", "two more guns look to the sides"},
    [GAIN_TAIL] = {"Tail gun", "it shoots whatever chases you"},
    [GAIN_WINGMAN] = {"Wingman", "a drone fights beside you"},
    [GAIN_SALVO] = {"Salvo", "every fifth kill fires a missile"},
    [GAIN_CLEANSE] = {"Cleanse", "each kill burns off the blight"},
    [GAIN_WAKE] = {"Wake", "boosting leaves a trail of fire"},
    [GAIN_HORN] = {"Horn", "a wide ram, which refills the boost"},
    [GAIN_CLAP] = {"Clap", "each boost begins with a blast"},
    [GAIN_MIRROR] = {"Mirror", "spends boost to reflect bolts"},
    [GAIN_HARVEST] = {"Harvest", "burning blight mends the shield"},
    [GAIN_DYNAMO] = {"Dynamo", "skimming doubles the gun's rate"},
    [GAIN_BALL] = {"Ball", "swing a boulder as a wrecking ball"},
    [GAIN_LINE] = {"Twin lines", "carry two loads at once"},
    [GAIN_GRAPNEL] = {"Grapnel", "hook anything at full speed"},
    [GAIN_SHRAPNEL] = {"Shrapnel", "boulders burst twice as wide"},
    [GAIN_CREW] = {"Crew", "villagers aboard shoot all round"},
    [GAIN_LODESTONE] = {"Lodestone", "thrown boulders home in"},
};

// Strokes from the middle to each corner fill it.
void draw_enemy_sign(const ui_canvas *ui, vec2 middle, enemy_kind kind, float radius,
                     float opacity) {
    ink colour = ink_faded(ink_of(ENEMY_LOOKS[kind].colour), opacity);
    for (int i = 0; i < OUTLINE_POINTS; i++) {
        flat start = flat_scale(enemy_outline(kind, i), radius);
        flat end = flat_scale(enemy_outline(kind, (i + 1) % OUTLINE_POINTS), radius);
        paint_line(ui, (vec2){middle.x + start.x, middle.y + start.z},
                   (vec2){middle.x + end.x, middle.y + end.z}, 0.16F * radius, colour);
        paint_line(ui, middle, (vec2){middle.x + 0.8F * start.x, middle.y + 0.8F * start.z},
                   0.3F * radius, colour);
    }
}

static void draw_village_sign(const ui_canvas *ui, vec2 middle, float radius, ink colour) {
    paint_chevron(ui, (vec2){middle.x, middle.y - 0.45F * radius}, (vec2){0, -1}, 0.9F * radius,
                  colour);
    paint_box(
        ui,
        (box){middle.x - 0.6F * radius, middle.y - 0.35F * radius, 1.2F * radius, 1.2F * radius}, 0,
        colour);
    // Without a door it looks like an arrow.
    paint_box(
        ui,
        (box){middle.x - 0.22F * radius, middle.y + 0.1F * radius, 0.44F * radius, 0.75F * radius},
        0, INK_ON_ACCENT);
}

// With its arms up.
void draw_villager_sign(const ui_canvas *ui, vec2 middle, float radius) {
    ink colour = ink_of(VILLAGER_COLOUR);
    paint_disc(ui, (vec2){middle.x, middle.y - 0.7F * radius}, 0.3F * radius, colour);
    for (int i = 0; i < 4; i++)
        paint_line(ui, (vec2){middle.x, middle.y + (i < 2 ? -0.1F : 0.2F) * radius},
                   (vec2){middle.x + (i % 2 ? 1.0F : -1.0F) * (i < 2 ? 0.85F : 0.5F) * radius,
                          middle.y + (i < 2 ? -0.6F : 1) * radius},
                   0.3F * radius, colour);
}

// A blot of three lobes, dark within a bright edge.
static void draw_blight_sign(const ui_canvas *ui, vec2 middle, float radius) {
    for (int i = 0; i < 6; i++) {
        flat lobe = flat_scale(flat_towards(2.3F * (float)(i % 3)), 0.55F * radius);
        paint_disc(ui, (vec2){middle.x + lobe.x, middle.y + lobe.z}, (i < 3 ? 0.7F : 0.4F) * radius,
                   i < 3 ? INK_BLIGHT : INK_ON_ACCENT);
    }
}

const char *gain_title(gain_kind gain) {
    return GAIN_WORDS[gain].title;
}

const char *gain_promise(gain_kind gain) {
    return GAIN_WORDS[gain].promise;
}

static const float ICON_RADIUS = 4, ICON_WIDTH = 12;

float gain_label_width(const ui_canvas *ui, gain_kind gain, float size) {
    return (*gain_icon(gain) ? ICON_WIDTH : 0) + text_width(ui, gain_title(gain), size);
}

void draw_gain_label(const ui_canvas *ui, vec2 left, gain_kind gain, float size) {
    ink colour = ink_of(gain_colour(gain));
    speech_add(ui->voice, gain_title(gain));
    paint_icon(ui, (vec2){left.x + ICON_RADIUS, left.y}, ICON_RADIUS, gain_icon(gain), colour);
    left.x += gain_label_width(ui, gain, size);
    text_draw(ui, left, gain_title(gain), (lettering){size, colour, ALIGN_RIGHT, 0});
}

// Marks on what is in sight in Invasion: the lock, far raiders, points won, the gates' flags, and
// where a hit came from.

enum { POINTS_TICKS = 22, SKIM_TICKS = 25, HURT_TICKS = 18 };

static const float FAR_OFF = 30;        // tiles, beyond which a raider is a speck in the haze
static const float UNDER_THE_LINE = 84; // units from the top, past the score and the line of news

// Where it is drawn, between two ticks.
static vec3 enemy_on_show(const game_view *hud, const enemy *foe) {
    return instant_place(&hud->shown, &foe->body);
}

// Why the gun does the lock no harm, or what to do about it; or NULL.
static const char *hindrance_to(const game_view *hud, const enemy *foe) {
    const invasion *game = hud->status.invasion;
    const last_report *reports = hud_recent(hud)->reports;
    if (enemy_is_armoured(game, foe))
        return "Shielded";
    if (game->players[0].in_reach && hud_age(hud, reports[REPORT_HIT].clock) > FLASH_TICKS &&
        hud_age(hud, reports[REPORT_DEFLECTED].clock) < FLASH_TICKS)
        return "Behind armour";
    // By a boss that must be flown under, a word about height would seem to be about that.
    const enemy *boss = boss_of(game);
    bool is_asked = game->players[0].reload > 0 || is_modern(game); // its gun may fire by itself
    if (game->players[0].in_reach || !is_asked || (boss && boss_act_of(game, boss) == ACT_STALK))
        return NULL;
    if (!is_near(foe->body.position, game->players[0].ship.position,
                 weapons_gun_range(game, game->players)))
        return is_modern(game) ? NULL : "Fly closer";
    return weapons_lock_is_too_high(game, game->players) ? "Climb to hit it" : "Sink to hit it";
}

// Corners close on what the gun can hit as it takes aim. A ring is for what only a missile can.
static void draw_lock(const hud_camera *view, const game_view *hud, const invasion *game) {
    if (game->players[0].lock == NOBODY || !player_flies(game->players))
        return;
    const enemy *foe = &game->enemies[game->players[0].lock];
    hud_spot spot = hud_locate(view, enemy_on_show(hud, foe));
    if (!spot.is_seen)
        return;
    float radius = clamp(1.15F * in_tiles(traits_of(game, foe->kind)->radius) * spot.tile, 7, 60);
    float aiming = greater((float)game->players[0].aiming - hud->shown.fraction, 0);
    if (game->players[0].in_reach)
        draw_bracket(view->ui, spot.position, radius + 3 * aiming,
                     aiming > 0 ? INK_ACCENT : INK_TEXT);
    else
        paint_ring(view->ui, spot.position, radius + 2, 0.8F, ink_faded(INK_TEXT, 0.8F));
    const char *hindrance = hindrance_to(hud, foe);
    if (hindrance) { // beside it, since the ship is below and the bulletins are above
        float aside = radius + 9 + text_width(view->ui, hindrance, TEXT_SMALL) / 2;
        vec2 middle = {spot.position.x + aside,
                       greater(spot.position.y, is_modern(game) ? 0 : UNDER_THE_LINE)};
        draw_label(view->ui, hud_make_way(view, middle, hindrance, TEXT_SMALL), hindrance,
                   TEXT_SMALL, INK_TEXT);
    }
    if (foe->hull < foe->full_hull) {
        vec2 above = {spot.position.x, spot.position.y - radius - 6};
        paint_box(view->ui, (box){above.x - 12, above.y - 2, 24, 4}, 2, INK_PANEL);
        draw_bar(view->ui, (box){above.x - 11, above.y - 1, 22, 2},
                 (float)foe->hull / (float)foe->full_hull, INK_TEXT);
    }
}

static void mark_far_raiders(const hud_camera *view, const game_view *hud, const invasion *game) {
    int left = 8;
    FOR_EACH_ENEMY (const enemy, foe, game) {
        float distance = flat_length(flat_between(view->ship, foe->body.position));
        hud_spot spot = hud_locate(view, enemy_on_show(hud, foe));
        if (!enemy_is_raider(foe) || distance < FAR_OFF || !spot.is_seen)
            continue;
        float reach = in_tiles(traits_of(game, foe->kind)->radius) * spot.tile;
        if (foe->kind != ENEMY_SWARM && left-- > 0)
            draw_enemy_sign(view->ui, (vec2){spot.position.x, spot.position.y - reach - 6},
                            foe->kind, 3.6F, linearstep(FAR_OFF, FAR_OFF + 4, distance));
    }
}

// Two ticks, between which the gun finds its target. They turn red if a missile finds none.
static void draw_sight(const hud_camera *view, const game_view *hud) {
    const invasion *game = hud->status.invasion;
    const invasion_tuning *tuning = tuning_of(game);
    fixed range = weapons_gun_range(game, game->players);
    bool is_refused = game->players[0].missiles > 0 && game->players[0].lock == NOBODY &&
                      hud_age(hud, hud_recent(hud)->reports[REPORT_EMPTY].clock) < ONE_SECOND;
    for (int side = -1; side <= 1; side += 2) {
        angle heading = hud->shown.ship.heading + (angle)(side * tuning->gun.cone.base);
        hud_spot spot = hud_locate(view, vec_add(view->ship, vec_heading(heading, range)));
        vec2 way = {(float)-side, 0};
        if (!spot.is_seen)
            continue;
        paint_chevron(view->ui, spot.position, way, 5.5F, ink_faded(INK_PANEL, 0.6F));
        paint_chevron(view->ui, spot.position, way, 4, is_refused ? INK_DANGER : INK_TEXT);
        if (is_refused && side > 0)
            draw_label(view->ui, (vec2){spot.position.x + 32, spot.position.y}, "No lock",
                       TEXT_SMALL, INK_TEXT);
    }
}

// Over the ship, a word would hide what it aims at.
static vec3 beside_ship(const hud_camera *view, float side) {
    flat right = camera_to_world((flat){2.2F * side * TILE, 0}, view->camera.yaw);
    return vec_add(view->ship, (vec3){(fixed)right.x, TILE / 2, (fixed)right.z});
}

typedef struct {
    vec3 place;
    int32_t points;
    float age;
    ink colour;
} earning;

static void draw_earning(const hud_camera *view, const earning *won) {
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "+%d", (int)won->points);
    draw_floater(view, won->place, text, won->age / POINTS_TICKS, won->colour);
}

// The modern ship earns too fast for a number each. It has one sum, over the latest that is in
// sight, which takes in all that came shortly before that and so does not fall as it fades.
static void draw_points(const hud_camera *view, const game_view *hud, const invasion *game) {
    enum { OVER_THE_FIGHT = 2 * TILE };
    earning all[MAX_WRECKS + 2];
    earning *end = all;
    for (const enemy_wreck *each = game->wrecks; each < game->wrecks + MAX_WRECKS; each++)
        if (each->kind != ENEMY_NONE && each->points > 0)
            *end++ =
                (earning){each->body.position, each->points, (float)each->age + hud->shown.fraction,
                          each->multiplier > 1 ? INK_ACCENT : INK_TEXT};
    for (int i = 0; i < 2; i++) {
        last_report earned = hud_recent(hud)->reports[i ? REPORT_RESCUE : REPORT_WOUND];
        *end++ =
            (earning){beside_ship(view, 1), earned.value, hud_age(hud, earned.clock), INK_ACCENT};
    }
    earning sum = {.age = POINTS_TICKS};
    for (const earning *each = all; each < end; each++)
        if (!hud->status.craft)
            draw_earning(view, each);
        else if (each->age < sum.age && hud_locate(view, each->place).is_seen)
            sum = *each;
    sum.points = 0;
    sum.place = vec_raise(sum.place, OVER_THE_FIGHT);
    for (const earning *each = all; each < end; each++)
        sum.points += each->age < sum.age + POINTS_TICKS ? each->points : 0;
    draw_earning(view, &sum);
}

// It stands below the points that rise beside the ship, and on a plate, since cured land has the
// colour of a skim's.
static void show_by_ship(const hud_camera *view, float side, const char *text, float age,
                         ink colour) {
    static const float SIZE = 8;
    float opacity = linearstep(SKIM_TICKS, ONE_SECOND, age);
    hud_spot spot = hud_locate(view, vec_raise(beside_ship(view, side), -TILE));
    if (opacity <= 0 || !spot.is_seen)
        return;
    float width = text_width(view->ui, text, SIZE) + SIZE;
    vec2 middle = hud_make_way(view, spot.position, text, SIZE);
    draw_plate(view->ui, (box){middle.x - width / 2, middle.y - SIZE, width, 2 * SIZE}, opacity);
    text_draw(view->ui, middle, text,
              (lettering){SIZE, ink_faded(colour, opacity), ALIGN_MIDDLE, 0});
}

static void show_skim(const hud_camera *view, const game_view *hud) {
    last_report skim = hud_recent(hud)->reports[REPORT_CURE];
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "+%d", (int)skim.value);
    if (hud->status.craft && skim.value > 0)
        show_by_ship(view, -1, text, hud_age(hud, skim.clock), ink_of(CURE_COLOUR));
}

static void name_drop(const hud_camera *view, const game_view *hud) {
    static const char *const NAMES[DROP_KINDS] = {[DROP_FUEL] = "+ Fuel",
                                                  [DROP_SHIELD] = "+ Shield",
                                                  [DROP_MISSILE] = "+ Missile",
                                                  [DROP_BLAST] = "+ Blast"};
    last_report taken = hud_recent(hud)->reports[REPORT_DROP_TAKEN];
    int32_t kind = clamp32(taken.value, 0, DROP_KINDS - 1);
    float age = hud_age(hud, taken.clock);
    ink colour = ink_of(DROP_COLOURS[kind]);
    if (hud->status.craft)
        show_by_ship(view, 1, kind == DROP_FUEL ? "+ Boost" : NAMES[kind], age, colour);
    else
        draw_floater(view, beside_ship(view, -1), NAMES[kind], age / POINTS_TICKS, colour);
}

// An arc round the ship, with a point towards the attacker.
static void draw_hurt(const hud_camera *view, const game_view *hud, const invasion *game) {
    float age = hud_age(hud, hud_recent(hud)->reports[REPORT_HURT].clock);
    if (age >= HURT_TICKS || !player_flies(game->players))
        return;
    hud_spot ship = hud_locate(view, view->ship);
    vec2 way = pointer_way(view, game->players[0].hit_from);
    float bearing = flat_bearing((flat){way.x, way.y});
    float radius = clamp(1.9F * ship.tile, 26, 60);
    ink colour = ink_faded(ink_of(DANGER_COLOUR), linearstep(HURT_TICKS, HURT_TICKS / 2.0F, age));
    for (int i = -3; i < 3; i++) {
        flat start = flat_scale(flat_towards(bearing + 0.16F * (float)i), radius);
        flat end = flat_scale(flat_towards(bearing + 0.16F * (float)(i + 1)), radius);
        paint_line(view->ui, (vec2){ship.position.x + start.x, ship.position.y + start.z},
                   (vec2){ship.position.x + end.x, ship.position.y + end.z},
                   5 - fabsf((float)i + 0.5F), colour);
    }
    paint_chevron(
        view->ui,
        (vec2){ship.position.x + way.x * (radius + 8), ship.position.y + way.y * (radius + 8)}, way,
        6, colour);
}

static const float FLAG_HEIGHT = 14, FLAG_PITCH = 16, FLAG_POINT = 10, TITLE_SIZE = 7;

static hud_spot top_of_gate(const hud_camera *view, const gain_gate *gate) {
    hud_spot spot = hud_locate(view, gate->position);
    spot.position.y -= in_tiles(GAIN_GATE_RADIUS) * spot.tile;
    return spot;
}

// The gain's name and its promise, in one line that flies from a pole on its gate. On a wide canvas
// it keeps between the corners. If the gate is out of sight, the flag points to that side instead.
static void draw_gate_flag(const hud_camera *view, float top, const gain_gate *gate) {
    const ui_canvas *ui = view->ui;
    gain_kind gain = gate->prize;
    hud_spot spot = top_of_gate(view, gate);
    float side = spot.is_seen ? 0 : copysignf(1, pointer_way(view, gate->position).x);
    ink colour = ink_of(gain_colour(gain));
    float title = gain_label_width(ui, gain, TITLE_SIZE) + 9;
    float left = ui->width < NARROW ? 2 : CORNER_BOARD.x + CORNER_BOARD.width + ui->finger + 2;
    float right = ui->width - (ui->width < NARROW ? 2 : HUD_EDGE + METERS_WIDTH + 2);
    box flag = {0, top, title + text_width(ui, gain_promise(gain), TEXT_SMALL) + HUD_CORNER,
                FLAG_HEIGHT};
    flag.x =
        clamp((spot.is_seen ? spot.position.x : greater(side, 0) * ui->width) - flag.width / 2,
              left + (side < 0 ? FLAG_POINT : 0), right - flag.width - (side > 0 ? FLAG_POINT : 0));
    float y = box_middle(flag).y;
    vec2 hoist = {clamp(spot.position.x, flag.x + 2, flag.x + flag.width - 2), top + FLAG_HEIGHT};
    if (!spot.is_seen) {
        vec2 tip = {box_middle(flag).x + side * (flag.width + FLAG_POINT) / 2, y};
        paint_chevron(ui, tip, (vec2){side, 0}, 5.5F, INK_PANEL);
        paint_chevron(ui, tip, (vec2){side, 0}, 4, colour);
    } else if (spot.position.y > hoist.y) {
        paint_line(ui, hoist, spot.position, 3.4F, INK_PANEL); // or the gate's beam would drown it
        paint_line(ui, hoist, spot.position, 1.6F, colour);
    }
    paint_box(ui, flag, HUD_CORNER, pixel_blend(INK_PANEL, colour, 40));
    draw_gain_label(ui, (vec2){flag.x + 4, y}, gain, TITLE_SIZE);
    speech_add(ui->voice, gain_promise(gain));
    text_draw(ui, (vec2){flag.x + title, y}, gain_promise(gain),
              (lettering){TEXT_SMALL, INK_TEXT, ALIGN_LEFT, 0});
}

// If a gate is in sight, the flags of all three fly one below another, over both the gates and the
// ship, since a narrow picture seldom holds the whole row. False if none is in sight.
static bool name_gates(const hud_camera *view, const invasion *game) {
    bool is_seen = false;
    float foot = hud_locate(view, vec_raise(view->ship, TILE)).position.y;
    for (int i = 0; i < GAIN_GATES; i++) {
        hud_spot spot = top_of_gate(view, &game->gates[i]);
        foot = spot.is_seen ? lesser(foot, spot.position.y) : foot;
        is_seen |= spot.is_seen;
    }
    float top = greater(foot - HUD_PADDING - FLAG_PITCH * GAIN_GATES,
                        view->tabs && view->ui->width >= NARROW ? HUD_EDGE : view->clear.y);
    for (int i = 0; is_seen && i < GAIN_GATES; i++)
        draw_gate_flag(view, top + FLAG_PITCH * (float)i, &game->gates[i]);
    return is_seen;
}

void invasion_draw_targets(const hud_camera *view, const game_view *hud) {
    const invasion *game = hud->status.invasion;
    if (invasion_is_over(game))
        return;
    mark_far_raiders(view, hud, game);
    if (hud->status.craft && game->stage == STAGE_BATTLE && player_flies(game->players))
        draw_sight(view, hud);
    draw_lock(view, hud, game);
    draw_points(view, hud, game);
    name_drop(view, hud);
    show_skim(view, hud);
    draw_hurt(view, hud, game);
}

// Pointers to what matters in Invasion and cannot be seen.

enum { FEW_TILES = 20 };
enum { MOST_RAIDERS = 2, MOST_POINTERS = MAX_ENEMIES + MOST_RAIDERS + 5 };

// In units, between the places that discs have or would have. Attacks from one side share a disc
// only if they would all but hide each other.
static const float ATTACK_SPACING = 9, SPACING = 24, SIGN_RADIUS = 5;

// The places round the edge that have a pointer.
typedef struct {
    const hud_camera *view;
    vec2 taken[MOST_POINTERS];
    int count;
} rim;

static bool claim(rim *edge, vec3 place, float spacing) {
    vec2 way = pointer_way(edge->view, place);
    vec2 wanted = pointer_place(edge->view, way);
    if (!pointer_has_room(edge->view, way))
        return false;
    if (edge->view->tabs && way.x > 0) // a tab on one side does not stand for the other
        wanted.x += SPACING;
    for (int i = 0; i < edge->count; i++)
        if (flat_length((flat){wanted.x - edge->taken[i].x, wanted.y - edge->taken[i].y}) < spacing)
            return false;
    edge->taken[edge->count++] = wanted;
    return true;
}

// In the picture, and not behind the gauges in its top corners.
static bool is_seen(const rim *edge, vec3 place) {
    hud_spot spot = hud_locate(edge->view, place);
    float from_side = lesser(spot.position.x - corner_buttons_width(edge->view->ui),
                             edge->view->ui->width - spot.position.x);
    return spot.is_seen && (spot.position.y > edge->view->corners - HUD_EDGE ||
                            from_side > HUD_EDGE + METERS_WIDTH);
}

// A ring closes on its disc, or its tab draws in, as the shot comes due.
static vec2 draw_attack_pointer(const hud_camera *view, vec2 way, float ticks_left) {
    ink red = ink_of(DANGER_COLOUR);
    if (view->tabs) {
        vec2 middle = draw_tab(view, way, TAB_ROOM + ticks_left, red, INK_TEXT);
        paint_disc(view->ui, middle, TAB_ROOM / 2 - 0.5F, INK_PANEL);
        return middle;
    }
    vec2 middle = pointer_place(view, way);
    paint_disc(view->ui, middle, 10.5F, red);
    paint_ring(view->ui, middle, 10.5F + 0.8F * ticks_left, 1.3F, red);
    return draw_pointer(view, way, INK_TEXT);
}

// One that is in the picture may still be behind a plate, or under a thumb.
static void point_at_attacks(rim *edge, const game_view *hud) {
    const hud_camera *view = edge->view;
    FOR_EACH_ENEMY (const enemy, foe, hud->status.invasion) {
        vec3 place = enemy_on_show(hud, foe);
        hud_spot spot = hud_locate(view, place);
        bool is_in_plain_sight = spot.is_seen && box_holds(view->clear, spot.position);
        if (!enemy_threatens(foe) || foe->target != 0 || is_in_plain_sight ||
            !claim(edge, place, view->tabs ? SPACING : ATTACK_SPACING))
            continue;
        vec2 middle =
            draw_attack_pointer(view, pointer_way(view, place),
                                clamp((float)foe->warning - hud->shown.fraction, 0, ONE_SECOND));
        draw_enemy_sign(view->ui, middle, foe->kind, SIGN_RADIUS, 1);
    }
}

// Of those that are further off than `*distance`, which it moves on. With no raiders, spires count.
static const enemy *next_nearest(const hud_camera *view, const invasion *game, float *distance) {
    bool has_raiders = enemies_raiding(game) > 0;
    const enemy *nearest = NULL;
    float least = INFINITY;
    FOR_EACH_ENEMY (const enemy, foe, game) {
        float away = flat_length(flat_between(view->ship, foe->body.position));
        bool counts = has_raiders ? enemy_is_raider(foe) && !kind_is_boss(foe->kind)
                                  : foe->kind == ENEMY_SPIRE;
        if (counts && away > *distance && away < least) {
            nearest = foe;
            least = away;
        }
    }
    *distance = least;
    return nearest;
}

static void point_at_raiders(rim *edge, const game_view *hud) {
    float distance = -1;
    int shown = 0;
    for (const enemy *foe; shown < MOST_RAIDERS &&
                           (foe = next_nearest(edge->view, hud->status.invasion, &distance));) {
        vec3 place = enemy_on_show(hud, foe);
        if (is_seen(edge, place) || !claim(edge, place, SPACING))
            continue;
        vec2 middle = draw_pointer(edge->view, pointer_way(edge->view, place),
                                   ink_of(ENEMY_LOOKS[foe->kind].colour));
        draw_enemy_sign(edge->view->ui, middle, foe->kind, SIGN_RADIUS, 1);
        shown++;
    }
}

// In a chase, it is the tail that matters.
static void point_at_boss(rim *edge, const game_view *hud) {
    const enemy *marked = NULL;
    FOR_EACH_ENEMY (const enemy, foe, hud->status.invasion)
        if ((kind_is_boss(foe->kind) && !marked) ||
            (foe->kind == ENEMY_COIL &&
             (!marked || marked->kind != ENEMY_COIL || foe->arm > marked->arm)))
            marked = foe;
    if (!marked || is_seen(edge, marked->body.position) || !claim(edge, marked->body.position, 0))
        return;
    vec2 middle = draw_pointer(edge->view, pointer_way(edge->view, marked->body.position),
                               ink_of(WEAK_COLOUR));
    draw_enemy_sign(edge->view->ui, middle, marked->kind, SIGN_RADIUS, 1);
}

static void point_at_villager(rim *edge, const invasion *game) {
    const cargo_item *villager = cargo_nearest(game, edge->view->ship, LOAD_PERSON);
    if (villager && !is_seen(edge, villager->load.position) &&
        claim(edge, villager->load.position, SPACING))
        draw_villager_sign(edge->view->ui,
                           draw_pointer(edge->view,
                                        pointer_way(edge->view, villager->load.position),
                                        ink_of(VILLAGER_COLOUR)),
                           SIGN_RADIUS);
}

// Only the nearest, which is named until the player can be expected to know the sign.
static void point_at_village(rim *edge, const invasion *game) {
    const village *nearest = NULL;
    float least = INFINITY;
    for (const village *each = game->villages; each < game->villages + game->village_count;
         each++) {
        float away = flat_length(flat_between(edge->view->ship, each->position));
        if (each->is_threatened && away < least) {
            nearest = each;
            least = away;
        }
    }
    if (!nearest || is_seen(edge, nearest->position) || !claim(edge, nearest->position, SPACING))
        return;
    vec2 way = pointer_way(edge->view, nearest->position);
    vec2 middle = draw_pointer(edge->view, way, INK_BLIGHT);
    draw_village_sign(edge->view->ui, middle, 4.4F, INK_DANGER);
    if (game->wave < ISLAND_WAVES)
        label_pointer(edge->view, way, "Village");
}

static bool find_blight(const invasion *game, vec3 ship, vec3 *nearest) {
    float least = INFINITY;
    for (int32_t cell = 0; cell < FIELD_CELLS; cell++) {
        if (!is_blighted((soil_kind)game->field[cell]))
            continue;
        flat way = flat_between(ship, field_place(cell));
        if (flat_dot(way, way) < least) {
            least = flat_dot(way, way);
            *nearest = field_place(cell);
        }
    }
    return least < INFINITY;
}

// So little is easily lost behind a tree or the ship.
static void mark_last_blight(const ui_canvas *ui, vec2 middle) {
    paint_chevron(ui, (vec2){middle.x, middle.y + 10}, (vec2){0, 1}, 3.5F, INK_BLIGHT);
    paint_disc(ui, middle, 6.5F, INK_PANEL);
    draw_blight_sign(ui, middle, 3.4F);
}

static void point_at_blight(rim *edge, const simulation_status *status) {
    const invasion *game = status->invasion;
    vec3 place = {0};
    bool matters = game->alarm > 0 || enemies_raiding(game) == 0 ||
                   game->players[0].advice.tip == TIP_CURE || blight_peril(game) >= PERIL_OF_NOTE;
    if (!matters || !find_blight(game, edge->view->ship, &place))
        return;
    place.y = status_altitude(status, place);
    hud_spot spot = hud_locate(edge->view, place);
    vec2 over = {spot.position.x, spot.position.y - 17};
    if (spot.is_seen && hud_is_clear(edge->view, over) && game->blighted_tiles <= FEW_TILES)
        mark_last_blight(edge->view->ui, over);
    if (!spot.is_seen && claim(edge, place, SPACING))
        draw_blight_sign(edge->view->ui,
                         draw_pointer(edge->view, pointer_way(edge->view, place), INK_BLIGHT),
                         4.2F);
}

void invasion_draw_pointers(const hud_camera *view, const game_view *hud, flight_goal goal) {
    const invasion *game = hud->status.invasion;
    rim edge = {.view = view};
    if (player_flies(game->players) && game->stage == STAGE_GATES && !name_gates(view, game) &&
        goal.kind == AIM_NONE)
        draw_goal_pointer(view, (flight_goal){AIM_RING, game->gates[GAIN_GATES / 2].position},
                          "Gates");
    if (!player_flies(game->players) || game->stage != STAGE_BATTLE || enemies_routed_boss(game))
        return;
    point_at_attacks(&edge, hud);
    if (!view->tabs && goal.kind != AIM_NONE && !is_seen(&edge, goal.place))
        claim(&edge, goal.place, 0);
    point_at_boss(&edge, hud);
    point_at_villager(&edge, game);
    point_at_raiders(&edge, hud);
    point_at_blight(&edge, &hud->status);
    if (!is_modern(game))
        point_at_village(&edge, game);
}
