// Invasion's gauges: its plates along the top, and the one line in which it says anything.
#include <stdio.h>

#include "app/hud/gauges.h"
#include "app/hud/invasion/marks.h"
#include "app/hud/invasion/radar.h"
#include "app/hud/split.h"
#include "modes/invasion/bosses.h"
#include "modes/invasion/cargo.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/player.h"
#include "modes/invasion/raids.h"
#include "modes/invasion/rewards.h"
#include "modes/invasion/tuning.h"
#include "modes/invasion/weapons.h"
#include "pilot/hazards.h"
#include "render/describe/describe.h"

// Invasion's three plates along the top: the ship and its arms, the score, and the island.

enum { MOST_SHIPS_DRAWN = 3, RADAR_FOOT = 106, WAVE_SEGMENTS = 10, FEW_RAIDERS = 3 };

static const float BOARD_WIDTH = 108, BOARD_HEIGHT = 42, SCORE_SIZE = 12, RADAR_FRAME = 2.5F;

static meter stock_meter(const char *label, int32_t count, int32_t most, ink colour) {
    most = max32(most, 1);
    meter stock = {label, (float)count / (float)most, 0, count > 0 ? colour : INK_QUIET, "", most};
    snprintf(stock.reading, sizeof stock.reading, "%d", (int)count);
    return stock;
}

// Where room is short, the shield is a thick bar right across the board. The other meters are small
// icons under it.
static const float ARMS_HEIGHT = 24;
static const char SHIELD_ICON[] = "01408175481501", BOOST_ICON[] = "014407 417447",
                  MISSILE_ICON[] = "4052557626353240 4748",
                  VILLAGER_ICON[] = "41o1 4246 124472 284668";

static void draw_compact_arms(const ui_canvas *ui, const meter *meters, int count) {
    static const float ICON_WIDTH = 10, BOOST_WIDTH = 24, COUNT_WIDTH = 23, PITCH = 13;
    static const float SHIELD_HEIGHT = 8, BOOST_HEIGHT = 3;
    float width = CORNER_BOARD.width - 2 * HUD_PADDING;
    vec2 left = {CORNER_BOARD.x + HUD_PADDING, CORNER_BOARD.y + CORNER_BOARD.height + 4};
    box shield = {left.x + ICON_WIDTH + 2, left.y - SHIELD_HEIGHT / 2, width - ICON_WIDTH - 2,
                  SHIELD_HEIGHT};
    paint_icon(ui, (vec2){left.x + 4, left.y}, 5, SHIELD_ICON, meters[0].colour);
    if (meters[0].share > 0) {
        draw_meter_bar(ui, shield, &meters[0]);
    } else {
        paint_box(ui, shield, 1, INK_DANGER);
        text_draw(ui, box_middle(shield), "No shield",
                  (lettering){TEXT_SMALL, INK_ON_ACCENT, ALIGN_MIDDLE, 0});
    }
    left.y += PITCH;
    const char *icons[] = {NULL, BOOST_ICON, MISSILE_ICON, VILLAGER_ICON};
    for (int i = 1; i < count; i++) {
        paint_icon(ui, (vec2){left.x + 4, left.y}, 3.4F, icons[i], meters[i].colour);
        left.x += ICON_WIDTH;
        if (i == 1)
            draw_meter_bar(ui, (box){left.x, left.y - BOOST_HEIGHT / 2, BOOST_WIDTH, BOOST_HEIGHT},
                           &meters[i]);
        else
            text_draw(ui, left, meters[i].reading,
                      (lettering){TEXT_SMALL, meters[i].colour, ALIGN_LEFT, 0});
        left.x += i == 1 ? BOOST_WIDTH + 6 : COUNT_WIDTH - ICON_WIDTH;
    }
}

static void draw_arms(const ui_canvas *ui, const game_view *hud) {
    enum { ALOFT = 5 * TILE };
    const simulation_status *status = &hud->status;
    const invasion *game = status->invasion;
    const defender *player = &game->players[0];
    meter meters[] = {
        stock_meter("Shield", player->shield, full_shield(game), INK_SHIELD),
        status->craft ? boost_meter(status->craft, handling_in(game)) : fuel_meter(status),
        stock_meter("Missiles", player->missiles, full_rack(game), INK_TEXT),
        stock_meter("Blasts", player->blasts, tuning_of(game)->blast.most,
                    ink_of(DROP_COLOURS[DROP_BLAST])),
    };
    if (player->shield == 0)
        meters[0].colour = INK_DANGER;
    if (status->craft)
        meters[3] = player->aboard > 0
                        ? stock_meter("Aboard", player->aboard, tuning_of(game)->cargo.most_aboard,
                                      ink_of(VILLAGER_COLOUR))
                        : stock_meter("Repairs", game->repairs,
                                      max32(game->repairs, full_shield(game)), INK_GOOD);
    if (gauges_are_compact(ui, hud)) {
        draw_compact_arms(ui, meters, player->aboard > 0 ? 4 : 3);
        return;
    }
    // Up there its height matters more than the pad's repairs.
    if (status->craft && player->aboard == 0 &&
        status_altitude(status, status->ship.position) - status->ship.position.y > ALOFT)
        meters[3] = height_meter(hud);
    int count = status->craft && player->aboard == 0 && game->stage != STAGE_BATTLE ? 3 : 4;
    meters_draw_plate(ui, hud, meters, count);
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

// In the raids from the `first` on.
static int32_t raiders_planned(const invasion *game, int32_t first) {
    int32_t count = 0;
    for (int32_t i = first; i < raids_planned(game); i++)
        count += wave_plan_of(game)->raids[i].count + wave_plan_of(game)->raids[i].guards;
    return count;
}

// Both those that are here and those that are still to come.
static int32_t raiders_left(const invasion *game) {
    return game->stage == STAGE_ARRIVAL ? raiders_planned(game, 0)
           : game->stage == STAGE_BATTLE || game->stage == STAGE_OVERRUN
               ? raiders_planned(game, game->raid) + enemies_raiding(game)
               : 0;
}

// The last few have a segment each, and the rest share the others.
static int32_t segments_left(const invasion *game) {
    int32_t left = raiders_left(game);
    int32_t rest = max32(raiders_planned(game, 0), left) - FEW_RAIDERS;
    if (left <= FEW_RAIDERS)
        return left;
    return FEW_RAIDERS + ((WAVE_SEGMENTS - FEW_RAIDERS) * (left - FEW_RAIDERS) + rest - 1) / rest;
}

static bool is_over_sleeping_blight(const invasion *game) {
    return blight_sleeps(game) && is_blighted(soil_at(game, game->players[0].ship.position));
}

static bool is_worth_mopping(const invasion *game) {
    enum { WORTH_A_WORD = 15 };
    return blight_mopping_left(game) > 0 && blight_peril(game) - game->forsaken >= WORTH_A_WORD;
}

static bool is_high_over_gates(const invasion *game) {
    enum { HIGH = 6 * TILE, NEAR = 25 * TILE };
    vec3 gate = game->gates[GAIN_GATES / 2].position;
    vec3 ship = game->players[0].ship.position;
    return gate.y - ship.y > HIGH && is_over(ship, gate, NEAR);
}

static bool is_late(const invasion *game) {
    return game->stage == STAGE_BATTLE && score_overtime(game) > 0 && !enemies_routed_boss(game);
}

static float radar_width(const ui_canvas *ui, const game_view *hud) {
    return gauges_are_compact(ui, hud) ? COMPACT_RADAR : METERS_WIDTH;
}

// The boss's own plate stands between the board and the radar. False if there is no room.
static bool draw_boss(const ui_canvas *ui, const game_view *hud, const enemy *boss) {
    static const float WIDEST = 150, NARROWEST = 48, HEIGHT = 25, BAR_HEIGHT = 7;
    float left = CORNER_BOARD.x + CORNER_BOARD.width + 3;
    float right = ui->width - HUD_EDGE - radar_width(ui, hud) - 3;
    box plate = {greater(left, (ui->width - WIDEST) / 2), HUD_EDGE, 0, HEIGHT};
    plate.width = lesser(right - plate.x, WIDEST);
    if (!hud->status.craft || plate.width < NARROWEST)
        return false;
    draw_plate(ui, plate, 1);
    text_draw(ui, (vec2){box_middle(plate).x, plate.y + 7.5F}, ENEMY_LOOKS[boss->kind].name,
              (lettering){TEXT_SMALL, INK_TEXT, ALIGN_MIDDLE, plate.width});
    draw_segments(
        ui, (box){plate.x + HUD_CORNER, plate.y + 14, plate.width - 2 * HUD_CORNER, BAR_HEIGHT},
        boss->hull, boss->full_hull, ink_of(WEAK_COLOUR));
    return true;
}

static void draw_board(const ui_canvas *ui, const game_view *hud) {
    const invasion *game = hud->status.invasion;
    box plate = {(ui->width - BOARD_WIDTH) / 2, HUD_EDGE, BOARD_WIDTH, BOARD_HEIGHT};
    if (hud->status.craft)
        plate = CORNER_BOARD;
    float squeeze = (BOARD_HEIGHT - plate.height) / 3; // out of each gap
    box row = {plate.x + HUD_PADDING, plate.y + 12 - squeeze, plate.width - 2 * HUD_PADDING, 2.2F};
    plate.height += gauges_are_compact(ui, hud) ? ARMS_HEIGHT : 0;
    draw_plate(ui, plate, 1);
    draw_score(ui, row, game);
    char wave[LINE_SIZE];
    const enemy *boss = boss_of(game);
    int32_t left = raiders_left(game);
    bool are_few_left =
        hud->status.craft && game->wave % ISLAND_WAVES != 0 && left > 0 && left <= FEW_RAIDERS;
    bool is_rescue = raids_await_rescue(game);
    bool is_boss_apart = boss && draw_boss(ui, hud, boss);
    if (boss && !is_boss_apart)
        snprintf(wave, sizeof wave, "%s", ENEMY_LOOKS[boss->kind].name);
    else if (is_rescue)
        snprintf(wave, sizeof wave, "%d waiting", (int)cargo_count_stranded(game));
    else
        snprintf(wave, sizeof wave, are_few_left ? "%d left" : "Wave %d",
                 (int)(are_few_left ? left : game->wave));
    row.y += 15.5F - squeeze;
    text_draw(ui, (vec2){row.x, row.y},
              is_late(game) && !are_few_left && !is_rescue ? "Overtime" : wave,
              (lettering){TEXT_SMALL, is_late(game) ? INK_ACCENT : INK_QUIET, ALIGN_LEFT, 0});
    draw_ships(ui, (vec2){row.x + row.width, row.y}, game->lives);
    row.y += 7;
    if (is_boss_apart)
        return;
    if (boss)
        draw_segments(ui, row, boss->hull, boss->full_hull, ink_of(WEAK_COLOUR));
    else if (is_rescue)
        draw_segments(ui, row, cargo_count_stranded(game), WAVE_SEGMENTS, ink_of(VILLAGER_COLOUR));
    else if (hud->status.craft) // like a boss's, its bar is of what is still to be fought
        draw_segments(ui, row, segments_left(game), WAVE_SEGMENTS, INK_DANGER);
    else
        draw_segments(ui, row, raids_beaten(game), raids_planned(game), INK_GOOD);
}

// The meter is full at the limit, where the alarm begins. What lost villagers have added, which no
// skim can cure, is in their colour.
static void draw_island(const ui_canvas *ui, const game_view *hud) {
    float width = radar_width(ui, hud);
    box plate = {ui->width - HUD_EDGE - width, HUD_EDGE, width,
                 width + RADAR_FOOT - HUD_EDGE - METERS_WIDTH};
    float side = plate.width - 2 * RADAR_FRAME;
    const invasion *game = hud->status.invasion;
    int32_t peril =
        clamp32(blight_peril(game), game->blighted_tiles > 0, 100); // 0 is for none at all
    if (game->stage == STAGE_OVERRUN)
        peril = 100;
    bool is_dormant = peril > 0 && blight_sleeps(game);
    meter blight = {is_dormant            ? "Asleep"
                    : peril >= HIGH_PERIL ? "Blight!"
                                          : "Blight",
                    (float)peril / 100, .colour = is_dormant ? INK_QUIET : INK_BLIGHT};
    snprintf(blight.reading, sizeof blight.reading, "%d%%", (int)peril);
    draw_plate(ui, plate, 1);
    radar_draw(ui, (box){plate.x + RADAR_FRAME, plate.y + RADAR_FRAME, side, side}, hud);
    box bar = draw_meter(ui, (vec2){plate.x + HUD_PADDING, plate.y + plate.width},
                         plate.width - 2 * HUD_PADDING, &blight);
    bar.width *= (float)game->forsaken / 100;
    if (game->forsaken > 0)
        paint_box(ui, bar, 0, ink_of(VILLAGER_COLOUR));
}

static float invasion_draw_panels(const ui_canvas *ui, const game_view *hud) {
    draw_board(ui, hud);
    draw_arms(ui, hud);
    draw_island(ui, hud);
    return HUD_EDGE + BOARD_HEIGHT;
}

// The one line. Where it lies in the sky, it gives way to a target that comes there.

enum { GAIN_TICKS = 3 * ONE_SECOND / 2 }; // for which a gain is told before the next wave is named
enum { NEWS_TICKS = 3 * ONE_SECOND, TEXT_SIZE = 2 * LINE_SIZE };

typedef struct {
    char text[TEXT_SIZE];
    ink colour;
    float opacity;
} battle_line;

// The first thing that is said is the one that shows.
#define SAY(line, hue, strength, ...)                                                              \
    ((line)->opacity > 0 ? 0                                                                       \
                         : ((line)->colour = (hue), (line)->opacity = (strength),                  \
                            snprintf((line)->text, sizeof(line)->text, __VA_ARGS__)))

static float freshness(const game_view *hud, report_kind kind) {
    return presence(hud_age(hud, hud_recent(hud)->reports[kind].clock), NEWS_TICKS);
}

static void tell_of_carrier(battle_line *line, const invasion *game) {
    int pods = (int)enemies_count(game, ENEMY_POD);
    if (pods > 0)
        SAY(line, INK_TEXT, 1, "Carrier: %d %s left", pods, pods == 1 ? "pod" : "pods");
    else if (enemies_count(game, ENEMY_CARRIER) > 0 && !enemies_routed_boss(game))
        SAY(line, INK_ACCENT, 1, "Shoot the carrier's core");
}

static void tell_of_battle(battle_line *line, const game_view *hud) {
    const invasion *game = hud->status.invasion;
    int32_t left = tuning_of(game)->blight.alarm_ticks - game->alarm;
    gain_kind gain = (gain_kind)clamp32(hud_recent(hud)->reports[REPORT_GAIN].value, 0, GAINS - 1);
    if (game->alarm > 0)
        SAY(line, INK_DANGER, 1,
            game->forsaken >= 100 ? "Too many villagers are lost: %d s"
                                  : "Burn off the blight: %d s",
            (int)(left + ONE_SECOND - 1) / ONE_SECOND);
    if (is_late(game) && score_overtime(game) < NEWS_TICKS)
        SAY(line, INK_ACCENT, 1, "Overtime: cures score nothing now");
    if (is_modern(game) && blight_peril(game) >= GRAVE_PERIL && !enemies_routed_boss(game))
        SAY(line, INK_DANGER, 1, "The blight is near its limit");
    SAY(line, ink_of(gain_colour(gain)), freshness(hud, REPORT_GAIN), "%s: %s", gain_title(gain),
        gain_promise(gain));
    if (hud->prompt && *hud->prompt)
        SAY(line, INK_TEXT, 1, "%s", hud->prompt);
    tell_of_carrier(line, game);
    SAY(line, INK_DANGER, freshness(hud, REPORT_VILLAGE_LOST), "A village is lost");
    SAY(line, INK_DANGER, freshness(hud, REPORT_VILLAGER_LOST), "A villager is lost: blight +%d%%",
        (int)difficulty_of(game)->loss);
    if (raids_await_rescue(game))
        SAY(line, INK_TEXT, 1, "%s",
            game->players[0].aboard < tuning_of(game)->cargo.most_aboard
                ? "Winch up the villagers to end the wave."
                : "The ship is full. Take them to the pad.");
    SAY(line, INK_TEXT, freshness(hud, REPORT_STRANDED), "Villagers are stranded");
    SAY(line, INK_GOOD, freshness(hud, REPORT_SPARE_SHIP), "A spare ship");
    SAY(line, INK_GOOD, freshness(hud, REPORT_RESCUE), "%d more for a spare ship",
        (int)score_to_spare_ship(game));
}

static void tell_of_stage(battle_line *line, const game_view *hud) {
    const invasion *game = hud->status.invasion;
    const char *island = look_of_island(game)->name;
    int earned = (int)hud_recent(hud)->reports[REPORT_WAVE_BEATEN].value;
    switch (game->stage) {
    case STAGE_ARRIVAL:
        SAY(line, INK_ACCENT, 1, "Island %d: %s", (int)invasion_island(game) + 1, island);
        break;
    case STAGE_TALLY:
        if (game->wave % ISLAND_WAVES == 0)
            SAY(line, INK_GOOD, game->stage_ticks > WRECK_TICKS * 3 / 4, "%s is saved  +%d", island,
                earned);
        else
            SAY(line, INK_GOOD, 1, "Wave %d is beaten  +%d", (int)game->wave, earned);
        break;
    case STAGE_GATES:
        if (is_worth_mopping(game))
            SAY(line, INK_TEXT, 1, "You can burn blight for %d s more, or take a gate.",
                seconds_in(blight_mopping_left(game)));
        SAY(line, INK_TEXT, 1, "%s",
            is_high_over_gates(game)        ? "The three gates are below you."
            : is_over_sleeping_blight(game) ? "The blight sleeps until the next wave."
                                            : "Fly through one of the three gates.");
        break;
    case STAGE_ENDING:
        SAY(line, INK_GOOD, game->stage_ticks > WRECK_TICKS, "The islands are free");
        break;
    case STAGE_OVERRUN: SAY(line, INK_DANGER, 1, "The blight has taken %s", island); break;
    default: tell_of_battle(line, hud); break;
    }
}

static float clear_of_target(const bulletin_list *list, const game_view *hud) {
    const float height = 16, fade = 10;
    const invasion *game = hud->status.invasion;
    const enemy *foe = locked_enemy(game, game->players);
    if (!foe || list->rises)
        return 1;
    hud_camera view = hud_camera_of(list->ui, hud, 0, list->ui->height);
    hud_spot spot = hud_locate(&view, instant_place(&hud->shown, &foe->body));
    float gap = fabsf(spot.position.y - list->y - height / 2) - height / 2 -
                lesser(in_tiles(traits_of(game, foe->kind)->radius) * spot.tile, height);
    return spot.is_seen ? linearstep(0, fade, gap) : 1;
}

// What both are told of a wreck: its own player's is seat 0 here.
static void add_wreck(bulletin_list *list, const game_view *hud, int32_t seat) {
    const invasion *game = hud->status.invasion;
    const defender *player = &game->players[seat];
    const simulation *now = hud->shown.now;
    last_report aboard =
        (seat ? &now->friends_visuals : &now->visuals)->recent.reports[REPORT_ABOARD];
    const char *name = SEAT_NAMES[hud->status.seat ^ seat];
    bool has_hope = player_awaits_rescue(game, player);
    bool needs_loan = player_awaits_loan(game, player);
    int seconds = seconds_in((needs_loan ? LOAN_TICKS : LONGEST_HOPE) - player->crash_ticks);
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "%s is rescued", name);
    if (aboard.value == 0) // a villager counts from 1
        bulletin_add_headline(list, text, "", INK_GOOD,
                              presence(hud_age(hud, aboard.clock), 3 * ONE_SECOND));
    if (!has_hope && !needs_loan)
        return;
    snprintf(text, sizeof text,
             needs_loan ? "No spare ship. %s borrows one in %d s, for a tenth of the score."
                        : "%s takes a spare ship in %d s.",
             name, seconds);
    if (has_hope)
        bulletin_add_note(list,
                          seat         ? "Stop over the wreck, to rescue it for nothing."
                          : needs_loan ? "Your friend can still rescue you."
                                       : "Wait to be rescued, or climb to fly at once.",
                          INK_TEXT, 1);
    bulletin_add_note(list, text, ink_of(SEAT_COLOURS[hud->status.seat ^ seat]), 1);
}

static void invasion_add_bulletins(bulletin_list *list, const game_view *hud) {
    const invasion *game = hud->status.invasion;
    battle_line line = {.opacity = 0};
    for (int32_t seat = 0; seat < MAX_SEATS && hud->status.friend; seat++)
        add_wreck(list, hud, seat);
    if (list->count > 0 || invasion_is_over(game))
        return;
    const enemy *boss = boss_of(game);
    bool is_gain_told = is_modern(game) && game->stage_ticks < GAIN_TICKS;
    bool has_boss_come = boss && !is_gain_told && boss->age < NEWS_TICKS && game->alarm == 0;
    if (has_boss_come)
        SAY(&line, INK_DANGER, 1, "%s attacks", ENEMY_LOOKS[boss->kind].name);
    const char *wave = wave_plan_of(game)->name;
    bool has_wave_come = wave && game->stage == STAGE_BATTLE && game->wave > 1 &&
                         within(game->stage_ticks - GAIN_TICKS, NEWS_TICKS);
    if (has_wave_come)
        SAY(&line, INK_ACCENT, 1, "Wave %d: %s", (int)game->wave, wave);
    tell_of_stage(&line, hud);
    float opacity = line.opacity * clear_of_target(list, hud);
    bool is_ceremony = has_boss_come || has_wave_come ||
                       (game->stage != STAGE_BATTLE && game->stage != STAGE_DEPARTURE &&
                        game->stage != STAGE_GATES);
    if (is_ceremony)
        bulletin_add_headline(list, line.text, "", line.colour, opacity);
    else if (game->alarm > 0 && opacity > 0)
        bulletin_add_flag(list, (flight_flag){line.text, true});
    else
        bulletin_add_note(list, line.text, line.colour, opacity);
}

// Its advice, and its row.

// It is flying the serpent's way, and drawing away from the tail close behind it.
static bool has_passed_tail(const invasion *game) {
    enum { CLOSE = 25 * TILE };
    const lander_ship *ship = &game->players[0].ship;
    const enemy *tail = boss_tail(game);
    if (!tail || !player_flies(game->players))
        return false;
    vec3 nose = heading_direction(ship->heading);
    vec3 way = vec_sub(tail->body.position, ship->position);
    return is_shorter(way, CLOSE) && vec_along(way, nose) < 0 &&
           vec_along(tail->body.velocity, nose) > 0 &&
           vec_along(vec_sub(ship->velocity, tail->body.velocity), nose) > 0;
}

static bool is_serpent_aloft(const invasion *game) {
    const enemy *boss = boss_of(game);
    return boss && boss->kind == ENEMY_SERPENT && boss->task != TASK_FALL &&
           enemies_count(game, ENEMY_COIL) > 0 && !boss_tail(game);
}

// It is right under a boss that a pass would wound.
static bool is_too_slow_to_wound(const invasion *game) {
    const lander_ship *ship = &game->players[0].ship;
    const enemy *boss = boss_of(game);
    return boss && player_flies(game->players) && boss_is_open(game, boss, ACT_STALK) &&
           is_over(ship->position, boss->body.position, 2 * tuning_of(game)->bosses.slit) &&
           is_shorter(vec_level(ship->velocity), tuning_of(game)->bosses.passing_speed);
}

// There is nothing to be done so far out, and no land in sight ahead.
static bool is_out_at_sea(const invasion *game) {
    enum { OFFING = GORGE_RADIUS + 16 * TILE };
    return is_modern(game) && player_flies(game->players) &&
           !is_over(game->players[0].ship.position, ISLAND_MIDDLE, OFFING);
}

static bool waits_for_no_repair(const simulation_status *status) {
    const invasion *game = status->invasion;
    return !pad_can_repair(game) && !enemies_routed_boss(game) && player_flies(game->players) &&
           game->players[0].shield < full_shield(game) &&
           is_shorter(status->ship.velocity, SPEED(3)) &&
           terrain_is_pad(status->terrain, status->ship.position.x, status->ship.position.z);
}

// On the first island, where it is still news.
static bool is_too_slow_to_reach(const invasion *game) {
    const defender *player = game->players;
    const enemy *foe = locked_enemy(game, player);
    return foe && game->wave < ISLAND_WAVES && player_flies(player) && !player->craft.is_parked &&
           !cargo_on_line(game, player, LOAD_PERSON) &&
           is_shorter(player->ship.velocity, tuning_of(game)->gun.running_speed / 2) &&
           !is_near(foe->body.position, player->ship.position, weapons_gun_range(game, player));
}

// In the second wave, until one has been hooked, whenever the gun has nothing to do.
static bool passes_unknown_boulder(const invasion *game) {
    enum { IN_VIEW = 24 * TILE };
    const defender *player = game->players;
    const cargo_item *boulder = cargo_nearest(game, player->ship.position, LOAD_BOULDER);
    if (!boulder || game->wave != 2 || player->advice.given[TIP_THROW] > 0 ||
        cargo_on_line(game, player, LOAD_BOULDER) || game->stage != STAGE_BATTLE ||
        player->lock != NOBODY || !player_flies(player))
        return false;
    vec3 way = vec_level(vec_sub(boulder->load.position, player->ship.position));
    return is_shorter(way, IN_VIEW) &&
           angle_between(heading_of(way), player->ship.heading) < QUARTER_TURN / 4;
}

static const char *invasion_prompt(const play_activity *play, const simulation_status *status) {
    static const char *const WORDS[TIPS] = {
        [TIP_LIFT_OFF] = "Push {forward} to lift off.",
        [TIP_REPAIR] = "No shield. Stop over the pad to mend it.",
        [TIP_UNDER] = "To wound it, hold {hover} and rush the yellow circle.",
        [TIP_CHASE] = "Chase its tail down the gorge, and shoot.",
        [TIP_SLING] = "Only a boulder cracks it. Stop over one.",
        [TIP_LANE] = "Come in along the blue lane, between the fences.",
        [TIP_THROW] = "{winch} throws the boulder at the white mark.",
        [TIP_AIM] = "Point the nose at the sower, and hold {fire}.",
        [TIP_DELIVER] = "Take them to the pad, to mend and build ships.",
        [TIP_WINCH] = "Stop over the villagers to winch them up.",
        [TIP_CURE] = "Hold {hover} to skim the blight and burn it off.",
        [TIP_CLIMB] = "It is too high for the gun. Hold {thrust}.",
        [TIP_BOOST] = "Press {boost}, and ram them at full speed.",
        [TIP_MISSILE] = "{missile} sends a missile at the marked enemy.",
    };
    invasion_tip tip = status->invasion->players[0].advice.tip;
    if (warning_low_fuel(status) && !play->session.seat->assist.homing)
        return "Land on the pad to refuel.";
    if (status->craft && status->craft->is_parked &&
        !terrain_is_pad(status->terrain, status->ship.position.x, status->ship.position.z))
        return WORDS[TIP_LIFT_OFF];
    if (is_out_at_sea(status->invasion))
        return "You are out at sea. Follow the arrow to the pad.";
    if (waits_for_no_repair(status))
        return "The pad has no repairs left. Each villager brings one.";
    if (is_too_slow_to_wound(status->invasion))
        return "Too slow to wound it. Fly off, and come in fast.";
    if (has_passed_tail(status->invasion))
        return "You have passed its tail. Brake with {backward}.";
    if (tip == TIP_AIM && controls_fire_by_themselves(&play->session.seat->input.controls))
        return "Point the nose at the sower. The gun fires itself.";
    if (tip != TIP_NONE || !status->craft)
        return WORDS[tip];
    if (is_serpent_aloft(status->invasion))
        return "It is safe in the air. Catch it in the gorge again.";
    if (is_too_slow_to_reach(status->invasion))
        return "It is out of range. The gun reaches further at speed.";
    if (passes_unknown_boulder(status->invasion))
        return "Stop over that boulder. Thrown, it kills all round.";
    return NULL;
}

static flight_goal next_goal(const simulation_status *status) {
    const invasion *game = status->invasion;
    const defender *player = game->players;
    const enemy *boss = boss_of(game);
    const cargo_item *boulder = cargo_nearest(game, player->ship.position, LOAD_BOULDER);
    if (is_out_at_sea(game))
        return (flight_goal){AIM_PAD, pad_middle(status->terrain)};
    if (game->stage == STAGE_GATES && is_modern(game))
        return (flight_goal){0}; // a gate does all that the pad does
    if (player->aboard > 0 || (player->shield == 0 && !status->is_parked && pad_can_repair(game)))
        return (flight_goal){AIM_PAD, pad_middle(status->terrain)};
    if (boss && boss->task != TASK_FALL && boss_act_of(game, boss) == ACT_DIG_IN && boulder &&
        !cargo_on_line(game, player, LOAD_BOULDER))
        return (flight_goal){AIM_LOAD, boulder->load.position};
    return (flight_goal){0};
}

// Its prompt is the one line.
static float leave_foot_free(const ui_canvas *ui, const game_view *hud, box room) {
    (void)ui, (void)hud;
    return room_edge(room);
}

static bool is_sunrise(const simulation_status *status) {
    return has_sun_risen(status->invasion);
}

const mode_gauges INVASION_GAUGES = {
    .draw_panels = invasion_draw_panels,
    .map_foot = RADAR_FOOT,
    .draw_marks = invasion_draw_targets,
    .add_bulletins = invasion_add_bulletins,
    .draw_pointers = invasion_draw_pointers,
    .draw_foot = leave_foot_free,
    .goal = next_goal,
    .prompt = invasion_prompt,
    .is_finale = is_sunrise,
};
