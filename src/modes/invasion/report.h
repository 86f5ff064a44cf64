// Telling the gauges and the sound what happened in a tick. No rule reads it back.
#ifndef LANDER_MODES_INVASION_REPORT_H
#define LANDER_MODES_INVASION_REPORT_H

#include "modes/invasion/game.h"

static inline void report_add(invasion *game, invasion_report news) {
    if (game->report_count < MAX_REPORTS)
        game->reports[game->report_count++] = news;
}

static inline void report_place(invasion *game, report_kind kind, vec3 position, int32_t value) {
    report_add(game, (invasion_report){kind, position, ENEMY_NONE, value, NOBODY});
}

static inline void report_ship(invasion *game, report_kind kind, const defender *player,
                               int32_t value) {
    report_add(game, (invasion_report){kind, player->ship.position, ENEMY_NONE, value,
                                       seat_of(game, player)});
}

// News of the game as a whole.
static inline void report_game(invasion *game, report_kind kind, int32_t value) {
    report_place(game, kind, game->players[0].ship.position, value);
}

static inline void report_enemy(invasion *game, report_kind kind, const enemy *foe, int32_t value) {
    report_add(game, (invasion_report){kind, foe->body.position, foe->kind, value, NOBODY});
}

// One of the events that every mode has.
static inline void report_event(invasion *game, lander_event_kind kind, vec3 position) {
    if (game->event_count < LANDER_MAX_EVENTS)
        game->events[game->event_count++] = (lander_event){kind, position};
}

// Counters stop here, so that no game is long enough to overflow one.
enum { LARGEST_COUNT = 999999999 };

static inline void count_up(int32_t *counter, int32_t amount) {
    *counter = min32(*counter + amount, LARGEST_COUNT);
}

static inline void count_down(int32_t *timer) {
    *timer = max32(*timer - 1, 0);
}

#endif
