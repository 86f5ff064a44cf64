// Invasion's gauges: its plates along the top, its bulletins, its cards and its advice.
#include <stdio.h>

#include "app/hud/gauges.h"
#include "app/hud/invasion/marks.h"
#include "app/hud/minimap.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/raids.h"
#include "modes/invasion/rewards.h"
#include "modes/invasion/show.h"
#include "modes/invasion/tuning.h"
#include "pilot/hazards.h"
#include "pilot/invasion/enemies.h"

// The whole island, with its blight, villages and enemies. It turns so that up is ahead.

static const float SEA_MARGIN = 9; // tiles
static const float RIM = 3;
static const ink VILLAGE_INK = 0xFFE8C890, DANGER_INK = 0xFFD81818;

// The land is dull, so that the blight stands out by its brightness and its stripes.
static const ink SOIL_INKS[2][SOILS] = {
    {0xFF111C48, 0xFF42604F, 0xFF62905A, 0xFFE070A0, 0xFFFF6CA0},
    {0xFF111C48, 0xFF42604F, 0xFF62905A, 0xFF705060, 0xFF38041C},
};

typedef struct {
    box area;
    vec3 middle;
    float yaw;
    float scale; // units to a tile
} scope;

// What lies beyond it is held at its edge.
static vec2 on_scope(const scope *view, vec3 place) {
    flat seen =
        flat_scale(camera_to_world(flat_between(view->middle, place), -view->yaw), view->scale);
    float edge = view->area.width / 2 - RIM;
    seen = flat_scale(seen, edge / greater(greater(fabsf(seen.x), fabsf(seen.z)), edge));
    vec2 middle = box_middle(view->area);
    return (vec2){middle.x + seen.x, middle.y - seen.z};
}

static void draw_field(const ui_canvas *ui, const scope *view, const invasion *game) {
    lander_canvas patch = paint_patch(ui, view->area);
    flat right = camera_to_world((flat){(float)TILE / (view->scale * ui->unit), 0},
                                 minimap_steady_yaw(view->yaw, patch.width));
    vec3 across = {(fixed)right.x, 0, (fixed)right.z};
    int stripe_bits = ui->unit < 1.6F ? 1 : 2;
    for (int y = 0; y < patch.height; y++) {
        uint32_t *row = patch.pixels + (ptrdiff_t)y * patch.pitch;
        int down = y - patch.height / 2;
        vec3 spot = vec_add(view->middle, (vec3){down * across.z - patch.width / 2 * across.x, 0,
                                                 -down * across.x - patch.width / 2 * across.z});
        for (int x = 0; x < patch.width; x++, spot = vec_add(spot, across))
            row[x] = SOIL_INKS[(x + y) >> stripe_bits & 1][soil_at(game, spot)];
    }
}

static void draw_dot(const ui_canvas *ui, vec2 position, float size, ink colour) {
    paint_line(ui, position, position, size + 1.4F, INK_PANEL);
    paint_line(ui, position, position, size, colour);
}

static void draw_villages(const ui_canvas *ui, const scope *view, const invasion *game) {
    for (const village *each = game->villages; each < game->villages + game->village_count;
         each++) {
        vec2 position = on_scope(view, each->position);
        if (each->houses == 0) {
            paint_cross(ui, position, 1.8F, INK_QUIET);
            continue;
        }
        if (each->is_threatened)
            paint_box(ui, (box){position.x - 2.7F, position.y - 2.7F, 5.4F, 5.4F}, 0, INK_TEXT);
        paint_box(ui, (box){position.x - 1.7F, position.y - 1.7F, 3.4F, 3.4F}, 0,
                  each->is_threatened ? DANGER_INK : VILLAGE_INK);
    }
}

static void draw_enemies(const ui_canvas *ui, const scope *view, const invasion *game) {
    FOR_EACH_ENEMY (const enemy, foe, game) {
        vec2 position = on_scope(view, foe->body.position);
        float size = 1.3F + 1.9F * in_tiles(traits_of(game, foe->kind)->radius);
        if (foe->kind == ENEMY_CARRIER) // as a dot, it would look like the ship
            draw_enemy_sign(ui, position, foe->kind, size, 1);
        else if (foe->kind != ENEMY_POD)
            draw_dot(ui, position, size, ink_of(ENEMY_LOOKS[foe->kind].colour));
    }
}

// `area` is square.
static void radar_draw(const ui_canvas *ui, box area, const game_view *hud) {
    const invasion *game = hud->status.invasion;
    scope view = {area, pad_middle(&game->land), picture_yaw(hud->style, &hud->shown),
                  area.width / 2 / (in_tiles(island_plan_of(game)->radius) + SEA_MARGIN)};
    draw_field(ui, &view, game);
    draw_goal_sign(ui, box_middle(area), AIM_PAD, 2.6F);
    draw_villages(ui, &view, game);
    for (int i = 0; i < GAIN_GATES && game->stage == STAGE_GATES; i++)
        draw_goal_sign(ui, on_scope(&view, game->gates[i].position), AIM_RING, 1.8F);
    // The nose swings round to brake and to aim, so the arrow shows the way that the ship goes.
    const lander_ship *ship = &hud->shown.ship;
    bool is_still = is_shorter(vec_level(ship->velocity), TILE / 64);
    minimap_draw_ship(ui, on_scope(&view, ship->position),
                      is_still ? ship->heading : heading_of(ship->velocity), hud);
    draw_enemies(ui, &view, game);
}

// Invasion's three plates along the top: the ship and its arms, the score, and the island.

enum { MOST_SHIPS_DRAWN = 4 };

static const float BOARD_WIDTH = 108, BOARD_HEIGHT = 42, SCORE_SIZE = 12, RADAR_FRAME = 2.5F;

static meter stock_meter(const char *label, int32_t count, int32_t most, ink colour) {
    most = max32(most, 1);
    meter stock = {label, (float)count / (float)most, 0, colour, "None", most};
    if (count > 0)
        snprintf(stock.reading, sizeof stock.reading, "%d", (int)count);
    else
        stock.colour = INK_QUIET;
    return stock;
}

static void draw_arms(const ui_canvas *ui, const simulation_status *status) {
    const invasion *game = status->invasion;
    const defender *player = &game->player;
    meter meters[] = {
        stock_meter("Shield", player->shield, full_shield(game), INK_SHIELD),
        fuel_meter(status),
        stock_meter("Missiles", player->missiles, full_rack(game), INK_TEXT),
        stock_meter("Blasts", player->blasts, tuning_of(game)->blast.most,
                    ink_of(DROP_COLOURS[DROP_BLAST])),
    };
    if (player->shield == 0)
        meters[0].colour = INK_DANGER;
    meters_draw_plate(ui, meters, sizeof meters / sizeof *meters);
}

// The bar under the multiplier is the time left for the next kill.
static void draw_score(const ui_canvas *ui, box row, const invasion *game) {
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "%d", (int)game->score);
    text_draw(ui, (vec2){row.x, row.y}, text,
              (lettering){SCORE_SIZE, INK_TEXT, ALIGN_LEFT, row.width - 20});
    if (score_multiplier(game) == 1)
        return;
    snprintf(text, sizeof text, "x%d", (int)score_multiplier(game));
    text_draw(ui, (vec2){row.x + row.width, row.y - 2}, text,
              (lettering){9, INK_ACCENT, ALIGN_RIGHT, 0});
    draw_bar(ui, (box){row.x + row.width - 15, row.y + 4.5F, 15, 1.6F},
             (float)game->chain_ticks / (float)tuning_of(game)->score.chain_ticks, INK_ACCENT);
}

static void draw_ships(const ui_canvas *ui, vec2 right, int32_t lives) {
    int32_t drawn = lives > MOST_SHIPS_DRAWN ? 1 : lives;
    if (drawn < lives) {
        char text[LINE_SIZE];
        snprintf(text, sizeof text, "%d", (int)lives);
        text_draw(ui, right, text, (lettering){TEXT_SMALL, INK_TEXT, ALIGN_RIGHT, 0});
        right.x -= text_width(ui, text, TEXT_SMALL) + 3;
    }
    for (int32_t i = 0; i < drawn; i++)
        draw_ship_sign(ui, (vec2){right.x - 4 - 10.5F * (float)i, right.y}, INK_QUIET);
}

// The last raid to have come counts only once the sky is clear.
static int32_t raids_beaten(const invasion *game) {
    if (game->stage == STAGE_ARRIVAL)
        return 0;
    if (game->stage != STAGE_BATTLE && game->stage != STAGE_OVERRUN)
        return raids_planned(game);
    return game->raid - (enemies_raiding(game) > 0);
}

static void draw_board(const ui_canvas *ui, const invasion *game) {
    box plate = {(ui->width - BOARD_WIDTH) / 2, HUD_EDGE, BOARD_WIDTH, BOARD_HEIGHT};
    box row = {plate.x + HUD_PADDING, plate.y + 12, plate.width - 2 * HUD_PADDING, 2.2F};
    draw_plate(ui, plate, 1);
    draw_score(ui, row, game);
    char wave[LINE_SIZE];
    snprintf(wave, sizeof wave, "Wave %d", (int)game->wave);
    row.y += 15.5F;
    text_draw(ui, (vec2){row.x, row.y}, wave, (lettering){TEXT_SMALL, INK_QUIET, ALIGN_LEFT, 0});
    draw_ships(ui, (vec2){row.x + row.width, row.y}, game->player.lives);
    row.y += 7;
    draw_segments(ui, row, raids_beaten(game), raids_planned(game), INK_GOOD);
}

// The meter is full at the limit, where the alarm begins.
static void draw_island(const ui_canvas *ui, const game_view *hud) {
    box plate = {ui->width - HUD_EDGE - METERS_WIDTH, HUD_EDGE, METERS_WIDTH,
                 RADAR_FOOT - HUD_EDGE};
    float side = plate.width - 2 * RADAR_FRAME;
    const invasion *game = hud->status.invasion;
    int32_t peril = max32(blight_peril(game), game->blighted_tiles > 0); // 0 is for none at all
    if (game->stage == STAGE_OVERRUN)
        peril = 100;
    meter blight = {peril >= HIGH_PERIL ? "Blight high" : "Blight", (float)peril / 100,
                    .colour = INK_BLIGHT};
    snprintf(blight.reading, sizeof blight.reading, "%d%%", (int)peril);
    draw_plate(ui, plate, 1);
    radar_draw(ui, (box){plate.x + RADAR_FRAME, plate.y + RADAR_FRAME, side, side}, hud);
    draw_meter(ui, (vec2){plate.x + HUD_PADDING, plate.y + plate.width},
               plate.width - 2 * HUD_PADDING, &blight);
}

// Returns the foot of the one in the middle.
static float invasion_draw_panels(const ui_canvas *ui, const game_view *hud) {
    draw_arms(ui, &hud->status);
    draw_board(ui, hud->status.invasion);
    draw_island(ui, hud);
    return HUD_EDGE + BOARD_HEIGHT;
}

// The plates that Invasion shows at the foot of the picture, where they hide neither ship nor sky.

enum { ENDING_TALLY = 5 * ONE_SECOND }; // how long the last wave's tally comes before the ending

enum { TALLY_ROWS = 3, ROW_TICKS = 6 };

static const float ROW = 12.5F, TALLY_WIDTH = 200, GAP = 4;

static box plate_at_foot(const ui_canvas *ui, box room, float width, float height, float opacity) {
    box plate = {(ui->width - width) / 2, room.height - height, width, height};
    paint_box(ui, plate, HUD_CORNER, ink_faded(INK_PANEL, opacity));
    return plate;
}

static float draw_enemy_card(const ui_canvas *ui, box room, const invasion *game) {
    const float indent = 32;
    const char *advice = ENEMY_PROFILES[game->card].advice;
    float opacity = linearstep(0, 4, (float)game->card_ticks);
    lettering prose = {PROSE_SIZE, 0, ALIGN_LEFT,
                       lesser(room.width, ui->width - 2 * HUD_EDGE) - indent - HUD_PADDING};
    float width = lesser(text_width(ui, advice, PROSE_SIZE), prose.limit) + indent + HUD_PADDING;
    box plate = plate_at_foot(ui, room, width, 17 + text_paragraph(ui, (vec2){0, 0}, advice, prose),
                              opacity);
    draw_enemy_sign(ui, (vec2){plate.x + indent / 2, box_middle(plate).y}, game->card, 9, opacity);
    ink colour = ink_faded(ink_of(ENEMY_LOOKS[game->card].colour), opacity);
    text_draw(ui, (vec2){plate.x + indent, plate.y + 9}, ENEMY_LOOKS[game->card].name,
              (lettering){TEXT_NORMAL, colour, ALIGN_LEFT, 0});
    prose.colour = ink_faded(INK_TEXT, opacity);
    text_paragraph(ui, (vec2){plate.x + indent, plate.y + 14.5F}, advice, prose);
    return plate.y - GAP;
}

static float draw_offers(const ui_canvas *ui, box room, const invasion *game) {
    const float indent = 46;
    float width = 0;
    for (int i = 0; i < GAIN_GATES; i++)
        width = greater(width, text_width(ui, gain_promise(game->gates[i].prize), TEXT_SMALL));
    width = lesser(width + indent + HUD_PADDING, lesser(room.width, ui->width - 2 * HUD_EDGE));
    box plate = plate_at_foot(ui, room, width, GAIN_GATES * 11 + 18, 1);
    text_draw(ui, (vec2){ui->width / 2, plate.y + 8.5F}, "Fly through one ring",
              (lettering){PROSE_SIZE, INK_ACCENT, ALIGN_MIDDLE, 0});
    for (int i = 0; i < GAIN_GATES; i++) {
        gain_kind gain = game->gates[i].prize;
        float y = plate.y + 21 + 11 * (float)i;
        text_draw(ui, (vec2){plate.x + HUD_PADDING, y}, gain_title(gain),
                  (lettering){TEXT_SMALL, ink_of(GAIN_COLOURS[gain]), ALIGN_LEFT, 0});
        text_draw(ui, (vec2){plate.x + indent, y}, gain_promise(gain),
                  (lettering){TEXT_SMALL, INK_TEXT, ALIGN_LEFT, width - indent - 2});
    }
    return plate.y - GAP;
}

// The rows come one after another.
static float draw_tally(const ui_canvas *ui, box room, const invasion *game, float age,
                        float ticks) {
    const wave_tally *tally = &game->tally;
    const int32_t points[TALLY_ROWS] = {tally->land_points, tally->village_points,
                                        tally->speed_points};
    char labels[TALLY_ROWS][LINE_SIZE];
    char text[LINE_SIZE];
    // A share of the land would seem to contradict the gauge, which shows a share of the limit.
    snprintf(labels[0], LINE_SIZE, "Clean land");
    snprintf(labels[1], LINE_SIZE, "%d of %d villages standing", (int)tally->villages,
             (int)game->village_count);
    snprintf(labels[2], LINE_SIZE, "Done in %d:%02d", (int)tally->seconds / 60,
             (int)tally->seconds % 60);
    if (game->wave % ISLAND_WAVES == 0)
        snprintf(text, sizeof text, "%s is saved", island_look_of(invasion_island(game))->name);
    else
        snprintf(text, sizeof text, "Wave %d beaten", (int)game->wave);
    float opacity = presence(age, ticks);
    box plate = plate_at_foot(ui, room, TALLY_WIDTH, 28 + TALLY_ROWS * ROW, opacity);
    text_draw(ui, (vec2){ui->width / 2, plate.y + 12}, text,
              (lettering){11, ink_faded(INK_GOOD, opacity), ALIGN_MIDDLE, TALLY_WIDTH - 12});
    for (int i = 0; i < TALLY_ROWS && age >= (float)(ROW_TICKS * (i + 1)); i++) {
        float y = plate.y + 30 + ROW * (float)i;
        snprintf(text, sizeof text, "+%d", (int)points[i]);
        text_draw(ui, (vec2){plate.x + 10, y}, labels[i],
                  (lettering){PROSE_SIZE, ink_faded(INK_TEXT, opacity), ALIGN_LEFT, 0});
        text_draw(ui, (vec2){plate.x + plate.width - 10, y}, text,
                  (lettering){PROSE_SIZE, ink_faded(INK_ACCENT, opacity), ALIGN_RIGHT, 0});
    }
    return plate.y - GAP;
}

// A new enemy's card, a wave's tally, or what the gates offer, at the foot of `room`. Returns the
// foot of what is left free.
static float invasion_draw_card(const ui_canvas *ui, box room, const game_view *hud) {
    const invasion *game = hud->status.invasion;
    float age = (float)game->stage_ticks + hud->shown.fraction;
    if (game->phase == LANDER_PHASE_OVER)
        return room.height;
    if (game->stage == STAGE_TALLY)
        return draw_tally(ui, room, game, age, (float)tuning_of(game)->stage_ticks[STAGE_TALLY]);
    if (game->stage == STAGE_ENDING && age < ENDING_TALLY)
        return draw_tally(ui, room, game, age, ENDING_TALLY);
    if (game->stage == STAGE_GATES)
        return draw_offers(ui, room, game);
    return game->card != ENEMY_NONE && game->stage == STAGE_BATTLE ? draw_enemy_card(ui, room, game)
                                                                   : room.height;
}

// What Invasion tells in words: its stages, its raids and its alarm.

enum { NEWS_TICKS = 3 * ONE_SECOND };

static const float NAME_SIZE = 18;
static const float SECOND_ROW = 30; // a bulletin that starts less far down is the first or second

static void add_proclamation(bulletin_list *list, const char *title, const char *detail,
                             float opacity) {
    const ui_canvas *ui = list->ui;
    if (opacity <= 0)
        return;
    float size = NAME_SIZE * lesser((ui->width - 50) / text_width(ui, title, NAME_SIZE), 1);
    float width = greater(text_width(ui, title, size), text_width(ui, detail, PROSE_SIZE));
    box plate = bulletin_take_room(list, width + 28, 48);
    draw_plate(ui, plate, opacity);
    text_draw(ui, (vec2){ui->width / 2, plate.y + 18}, title,
              (lettering){size, ink_faded(INK_TEXT, opacity), ALIGN_MIDDLE, 0});
    text_draw(ui, (vec2){ui->width / 2, plate.y + 39}, detail,
              (lettering){PROSE_SIZE, ink_faded(INK_ACCENT, opacity), ALIGN_MIDDLE, 0});
}

static void add_arrival(bulletin_list *list, const invasion *game, float opacity) {
    int island = (int)invasion_island(game);
    char detail[LINE_SIZE];
    if (island < CAMPAIGN_ISLANDS)
        snprintf(detail, sizeof detail, "Island %d of %d", island + 1, CAMPAIGN_ISLANDS);
    else
        snprintf(detail, sizeof detail, "Island %d: they keep on coming", island + 1);
    add_proclamation(list, island_look_of(island)->name, detail, opacity);
}

static float freshness(const game_view *hud, report_kind kind) {
    return presence(hud_age(hud, hud_recent(hud)->reports[kind].clock), NEWS_TICKS);
}

static void add_peril(bulletin_list *list, const invasion *game) {
    char text[LINE_SIZE];
    int32_t left = tuning_of(game)->blight.alarm_ticks - game->alarm;
    int peril = (int)blight_peril(game);
    if (game->alarm > 0)
        snprintf(text, sizeof text, "Burn off the blight: %d s",
                 (int)(left + ONE_SECOND - 1) / ONE_SECOND);
    else
        snprintf(text, sizeof text, "Blight at %d%% of its limit", peril);
    if (game->alarm > 0 || peril >= PERIL_OF_NOTE)
        bulletin_add_flag(list, (flight_flag){text, game->alarm > 0 || peril >= HIGH_PERIL});
}

// What is to be done about it next.
static void add_carrier(bulletin_list *list, const invasion *game) {
    char text[LINE_SIZE];
    int pods = (int)enemies_count(game, ENEMY_POD);
    FOR_EACH_ENEMY (const enemy, foe, game) {
        if (foe->kind != ENEMY_CARRIER || foe->task == TASK_FALL)
            continue;
        if (pods > 0)
            snprintf(text, sizeof text, "Carrier: %d %s left", pods, pods == 1 ? "pod" : "pods");
        else if (enemy_is_armoured(game, foe))
            snprintf(text, sizeof text, "Carrier: wait for its core to open");
        else
            snprintf(text, sizeof text, "Shoot the carrier's core: %d%% left",
                     (int)max32(100 * foe->hull / max32(foe->full_hull, 1), 1));
        bulletin_add_note(list, text, pods > 0 ? INK_TEXT : INK_ACCENT, 1);
    }
}

// The first of a wave comes with the wave's own headline.
static void add_raid(bulletin_list *list, const game_view *hud) {
    const invasion *game = hud->status.invasion;
    char text[LINE_SIZE];
    int32_t wait = raids_ticks_to_next(game);
    if (wait > 0 && game->raid > 0 && enemies_raiding(game) == 0) {
        snprintf(text, sizeof text, "Next raid in %d s, or once the land is clean",
                 (int)(wait + ONE_SECOND - 1) / ONE_SECOND);
        bulletin_add_note(list, text, INK_TEXT, 1);
    } else if (game->raid > 1 && game->raid <= raids_planned(game) && !enemies_are_routed(game)) {
        const raid_plan *plan = &wave_plan_of(game)->raids[game->raid - 1];
        char count[16] = "";
        if (plan->count > 1)
            snprintf(count, sizeof count, " x%d", (int)plan->count);
        snprintf(text, sizeof text, "Raid: %s%s%s", ENEMY_LOOKS[plan->kind].name, count,
                 plan->guards > 0 ? ", guarded" : "");
        float opacity = freshness(hud, REPORT_RAID);
        if (plan->kind == ENEMY_CARRIER)
            bulletin_add_headline(list, "The carrier is coming", "", INK_ACCENT, opacity);
        else
            bulletin_add_note(list, text, INK_ACCENT, opacity);
    }
}

// Harm that would otherwise seem to come from nowhere.
static void add_surprises(bulletin_list *list, const invasion *game, float age) {
    bool is_showering = false;
    for (uint32_t i = 0; i < game->shot_count; i++)
        is_showering |= game->shots[i].kind == SHOT_SPORE && game->shots[i].source == ENEMY_NONE;
    // After the first island it is no news.
    if (is_showering && invasion_island(game) == 0)
        bulletin_add_note(list, "Spores are falling from the sky", INK_TEXT, 1);
    if (game->wave == tuning_of(game)->blight.armed_spires_wave)
        bulletin_add_note(list, "From now on, spires shoot", INK_TEXT,
                          presence(age - NEWS_TICKS, 2 * NEWS_TICKS));
}

static void add_villages(bulletin_list *list, const game_view *hud) {
    float loss = freshness(hud, REPORT_VILLAGE_LOST);
    bulletin_add_note(list, loss > 0 ? "A village is lost" : "A village is being ruined",
                      INK_DANGER, loss > 0 ? loss : freshness(hud, REPORT_HOUSE_RUINED));
}

// Lesser news gives way rather than hang down over the enemies, and always to a carrier.
static void add_battle(bulletin_list *list, const game_view *hud, float age) {
    const invasion *game = hud->status.invasion;
    float lowest = list->y + SECOND_ROW;
    char text[LINE_SIZE];
    add_peril(list, game);
    if (game->player.shield == 0 && game->phase == LANDER_PHASE_FLY)
        bulletin_add_flag(list, (flight_flag){"No shield: the pad repairs it", true});
    snprintf(text, sizeof text, "Wave %d", (int)game->wave);
    if (game->wave > 1) // it would hide the first sower, which comes down straight ahead
        bulletin_add_headline(list, text, "", INK_ACCENT, presence(age, 2 * ONE_SECOND));
    if (list->y < lowest)
        add_raid(list, hud);
    add_carrier(list, game);
    if (enemies_count(game, ENEMY_CARRIER) > 0)
        return;
    if (list->y < lowest)
        add_villages(list, hud);
    if (list->y < lowest)
        add_surprises(list, game, age);
}

static void invasion_add_bulletins(bulletin_list *list, const game_view *hud) {
    const invasion *game = hud->status.invasion;
    float age = (float)game->stage_ticks + hud->shown.fraction;
    float ticks = (float)tuning_of(game)->stage_ticks[game->stage];
    gain_kind gain = (gain_kind)clamp32(hud_recent(hud)->reports[REPORT_GAIN].value, 0, GAINS - 1);
    if (game->phase == LANDER_PHASE_OVER && game->stage != STAGE_OVERRUN)
        return;
    switch (game->stage) {
    case STAGE_ARRIVAL: add_arrival(list, game, linearstep(ticks, ticks - 5, age)); break;
    case STAGE_BATTLE: add_battle(list, hud, age); break;
    case STAGE_ENDING:
        add_proclamation(list, "The invasion is beaten",
                         "The islands are free. Fly on, if you dare.",
                         presence(age - ENDING_TALLY, ticks - ENDING_TALLY));
        break;
    case STAGE_DEPARTURE:
        bulletin_add_headline(list, gain_title(gain), gain_promise(gain),
                              ink_of(GAIN_COLOURS[gain]), 1);
        break;
    case STAGE_OVERRUN:
        add_proclamation(list, "The island is lost", "The blight has taken it.", 1);
        break;
    default: break;
    }
    bulletin_add_note(list, "A spare ship", INK_GOOD, freshness(hud, REPORT_SPARE_SHIP));
}

// Its advice, and its row.

static const char *invasion_prompt(const play_activity *play, const simulation_status *status) {
    static const struct {
        const char *plain, *assisted; // the second is for the full assist, if it differs
    } WORDS[HINTS] = {
        [HINT_TAKE_OFF] = {"Rise with {thrust} before you tilt with {steer}.",
                           "Take off with {steer}."},
        [HINT_APPROACH] = {"Fly at the orange sower. If it is out of sight, follow its arrow.",
                           NULL},
        [HINT_SHOOT] = {"Hold {fire}. The gun aims itself at what is in the bracket.", NULL},
        [HINT_CURE] =
            {"Fly over the blight: your exhaust burns it off. At 100% the island is lost.", NULL},
        [HINT_MISSILE] = {"Press {missile} for a homing missile. The pad has more.", NULL},
        [HINT_CLIMB] = {"It is too high for the gun. Climb with {thrust}.", NULL},
        [HINT_BLAST] = {"Press {blast} to blast everything near you.", NULL},
        [HINT_PAD] = {"Land on the pad to repair, refuel and rearm.",
                      "Press {land} to fly home and repair, refuel and rearm."},
        [HINT_SINK] = {"You are too high. Come down.", "You are too high. Sink with {hover}."},
    };
    bool is_full = assist_flies_itself(play->session.timeline.replay.terms.assist);
    invasion_hint hint = invasion_hint_of(status->invasion);
    if (play->session.seat->assist.homing)
        return NULL;
    if (hint == HINT_NONE && warning_low_fuel(status))
        hint = HINT_PAD;
    return is_full && WORDS[hint].assisted ? WORDS[hint].assisted : WORDS[hint].plain;
}

static flight_goal next_goal(const simulation_status *status) {
    const invasion *game = status->invasion;
    if (game->stage == STAGE_GATES)
        return (flight_goal){AIM_RING, game->gates[GAIN_GATES / 2].position};
    bool needs_repair = game->player.shield == 0 && !status->is_parked;
    return (flight_goal){needs_repair ? AIM_PAD : AIM_NONE, pad_middle(status->terrain)};
}

static float draw_foot(const ui_canvas *ui, const game_view *hud, box room) {
    room.height = draw_prompt(ui, hud, room);
    return invasion_draw_card(ui, room, hud);
}

const mode_gauges INVASION_GAUGES = {
    .draw_panels = invasion_draw_panels,
    .map_foot = RADAR_FOOT,
    .draw_marks = invasion_draw_targets,
    .add_bulletins = invasion_add_bulletins,
    .draw_pointers = invasion_draw_pointers,
    .draw_foot = draw_foot,
    .goal = next_goal,
    .prompt = invasion_prompt,
};
