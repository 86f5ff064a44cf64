#include "modes/invasion/gates.h"

#include "modes/invasion/geometry.h"
#include "modes/invasion/report.h"
#include "modes/invasion/score.h"
#include "modes/invasion/tuning.h"

enum { AHEAD = 16 * TILE, APART = 8 * TILE, HEIGHT = 7 * TILE / 2 };

// Three different gains, by the first steps of a shuffle.
void gates_raise(invasion *game) {
    gain_kind deck[GAIN_SHIP];
    for (int i = 0; i < GAIN_SHIP; i++)
        deck[i] = (gain_kind)i;
    for (int i = 0; i < GAIN_GATES; i++) {
        int32_t drawn = i + random_below(&game->random, GAIN_SHIP - i);
        gain_kind prize = deck[drawn];
        deck[drawn] = deck[i];
        vec3 place = vec_add(game->player.ship.position, (vec3){(i - 1) * APART, 0, AHEAD});
        game->gates[i] = (gain_gate){
            .position = vec_raise(ground_below(&game->land, place), HEIGHT),
            .prize =
                game->player.gains[prize] < tuning_of(game)->ship.most_gains ? prize : GAIN_SHIP,
        };
    }
    report_place(game, REPORT_GATES, game->gates[1].position, 0);
}

// Height counts for half, since it is hard to judge.
static bool is_entered(const lander_ship *ship, const gain_gate *gate) {
    vec3 offset = vec_sub(gate->position, ship->position);
    offset.y /= 2;
    return passes_within(offset, vec_level(ship->velocity), GAIN_GATE_RADIUS);
}

bool gates_enter(invasion *game) {
    if (game->phase != LANDER_PHASE_FLY || game->stage_ticks < GAIN_GATE_OPENING)
        return false;
    for (const gain_gate *gate = game->gates; gate < game->gates + GAIN_GATES; gate++) {
        if (!is_entered(&game->player.ship, gate))
            continue;
        int32_t *level = &game->player.gains[gate->prize];
        *level = min32(*level + 1, tuning_of(game)->ship.most_gains);
        if (gate->prize == GAIN_SHIP)
            score_spare_ship(game);
        report_place(game, REPORT_GAIN, gate->position, (int32_t)gate->prize);
        return true;
    }
    return false;
}
