#include "app/hud/invasion/panels.h"

#include <stdio.h>

#include "app/hud/invasion/radar.h"
#include "app/hud/invasion/signs.h"
#include "app/hud/meters.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/island.h"
#include "modes/invasion/raids.h"
#include "modes/invasion/rewards.h"
#include "modes/invasion/tuning.h"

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

static void draw_arms(const sheet *layer, const simulation_status *status) {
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
    meters_draw_plate(layer, meters, sizeof meters / sizeof *meters);
}

// The bar under the multiplier is the time left for the next kill.
static void draw_score(const sheet *layer, box row, const invasion *game) {
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "%d", (int)game->score);
    text_draw(layer, (vec2){row.x, row.y}, text,
              (lettering){SCORE_SIZE, INK_TEXT, ALIGN_LEFT, row.width - 20});
    if (score_multiplier(game) == 1)
        return;
    snprintf(text, sizeof text, "x%d", (int)score_multiplier(game));
    text_draw(layer, (vec2){row.x + row.width, row.y - 2}, text,
              (lettering){9, INK_ACCENT, ALIGN_RIGHT, 0});
    draw_bar(layer, (box){row.x + row.width - 15, row.y + 4.5F, 15, 1.6F},
             (float)game->chain_ticks / (float)tuning_of(game)->score.chain_ticks, INK_ACCENT);
}

static void draw_ships(const sheet *layer, vec2 right, int32_t lives) {
    int32_t drawn = lives > MOST_SHIPS_DRAWN ? 1 : lives;
    if (drawn < lives) {
        char text[LINE_SIZE];
        snprintf(text, sizeof text, "%d", (int)lives);
        text_draw(layer, right, text, (lettering){TEXT_SMALL, INK_TEXT, ALIGN_RIGHT, 0});
        right.x -= text_width(layer, text, TEXT_SMALL) + 3;
    }
    for (int32_t i = 0; i < drawn; i++)
        draw_ship_sign(layer, (vec2){right.x - 4 - 10.5F * (float)i, right.y}, INK_QUIET);
}

// The last raid to have come counts only once the sky is clear.
static int32_t raids_beaten(const invasion *game) {
    if (game->stage == STAGE_ARRIVAL)
        return 0;
    if (game->stage != STAGE_BATTLE && game->stage != STAGE_OVERRUN)
        return raids_planned(game);
    return game->raid - (enemies_raiding(game) > 0);
}

static void draw_board(const sheet *layer, const invasion *game) {
    box plate = {(layer->width - BOARD_WIDTH) / 2, HUD_EDGE, BOARD_WIDTH, BOARD_HEIGHT};
    box row = {plate.x + HUD_PADDING, plate.y + 12, plate.width - 2 * HUD_PADDING, 2.2F};
    draw_plate(layer, plate, 1);
    draw_score(layer, row, game);
    char wave[LINE_SIZE];
    snprintf(wave, sizeof wave, "Wave %d", (int)game->wave);
    row.y += 15.5F;
    text_draw(layer, (vec2){row.x, row.y}, wave, (lettering){TEXT_SMALL, INK_QUIET, ALIGN_LEFT, 0});
    draw_ships(layer, (vec2){row.x + row.width, row.y}, game->player.lives);
    row.y += 7;
    draw_segments(layer, row, raids_beaten(game), raids_planned(game), INK_GOOD);
}

// The meter is full at the limit, where the alarm begins.
static void draw_island(const sheet *layer, const hud_subject *subject) {
    box plate = {layer->width - HUD_EDGE - METERS_WIDTH, HUD_EDGE, METERS_WIDTH,
                 RADAR_FOOT - HUD_EDGE};
    float side = plate.width - 2 * RADAR_FRAME;
    const invasion *game = subject->status.invasion;
    int32_t peril = max32(blight_peril(game), game->blighted_tiles > 0); // 0 is for none at all
    if (game->stage == STAGE_OVERRUN)
        peril = 100;
    meter blight = {peril >= HIGH_PERIL ? "Blight high" : "Blight", (float)peril / 100,
                    .colour = INK_BLIGHT};
    snprintf(blight.reading, sizeof blight.reading, "%d%%", (int)peril);
    draw_plate(layer, plate, 1);
    radar_draw(layer, (box){plate.x + RADAR_FRAME, plate.y + RADAR_FRAME, side, side}, subject);
    draw_meter(layer, (vec2){plate.x + HUD_PADDING, plate.y + plate.width},
               plate.width - 2 * HUD_PADDING, &blight);
}

float invasion_draw_panels(const sheet *layer, const hud_subject *subject) {
    draw_arms(layer, &subject->status);
    draw_board(layer, subject->status.invasion);
    draw_island(layer, subject);
    return HUD_EDGE + BOARD_HEIGHT;
}
