#include "formats/invasion_text.h"

#include <stdio.h>

#include "formats/trace.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/game.h"

size_t invasion_trace_header(char out[LANDER_LINE_SIZE]) {
    return (size_t)snprintf(out, LANDER_LINE_SIZE,
                            "tick\tphase\tx\ty\tz\tvx\tvy\tvz\tpitch\theading\tscore\tfuel\tlives\t"
                            "shield\tmissiles\tblasts\twave\tstage\tenemies\tblighted\tchecksum\n");
}

size_t invasion_trace_line(char out[LANDER_LINE_SIZE], uint32_t tick, const invasion *game) {
    static const char STAGE_NAMES[STAGE_KINDS][10] = {"arrival", "battle",    "tally",  "ending",
                                                      "gates",   "departure", "overrun"};
    const defender *player = &game->player;
    size_t length = trace_start_line(out, tick, game->phase, &player->ship);
    return length + (size_t)snprintf(out + length, LANDER_LINE_SIZE - length,
                                     "%d\t%d\t%d\t%d\t%d\t%d\t%d\t%s\t%d\t%d\t%08x\n",
                                     (int)game->score, (int)player->fuel, (int)player->lives,
                                     (int)player->shield, (int)player->missiles,
                                     (int)player->blasts, (int)game->wave, STAGE_NAMES[game->stage],
                                     MAX_ENEMIES - (int)enemies_count(game, ENEMY_NONE),
                                     (int)game->blighted_tiles, (unsigned)invasion_checksum(game));
}
