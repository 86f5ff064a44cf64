#include "modes/invasion/gates.h"

#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/report.h"
#include "modes/invasion/rewards.h"
#include "modes/invasion/seats.h"
#include "modes/invasion/tuning.h"

enum { AHEAD = 16 * TILE, APART = 8 * TILE, HEIGHT = 7 * TILE / 2 };

// Three different gains, by the first steps of a shuffle. They stand in a row along x, beyond the
// ship along z, where a view to the north shows them.
static void raise_to_the_north(invasion *game) {
    gain_kind deck[GAIN_SHIP];
    for (int i = 0; i < GAIN_SHIP; i++)
        deck[i] = (gain_kind)i;
    for (int i = 0; i < GAIN_GATES; i++) {
        int32_t drawn = i + random_below(&game->random, GAIN_SHIP - i);
        gain_kind prize = deck[drawn];
        deck[drawn] = deck[i];
        vec3 place = vec_add(game->players[0].ship.position, (vec3){(i - 1) * APART, 0, AHEAD});
        game->gates[i] = (gain_gate){
            .position = vec_raise(ground_below(game, place), HEIGHT),
            .prize = game->gains[prize] < tuning_of(game)->ship.most_gains ? prize : GAIN_SHIP,
        };
    }
}

static bool is_on_offer(const invasion *game, gain_kind gain) {
    return game->gates[0].prize == gain || game->gates[1].prize == gain ||
           game->gates[2].prize == gain;
}

// One that is neither taken nor on offer, and of the family if it has any left. It follows from the
// seed and from what was taken, so that everyone is offered the same in a daily run.
static gain_kind draw_gain(const invasion *game, gain_family family, int32_t wave) {
    lander_random random =
        random_stream(game->setup.seed, ~(uint32_t)(FAMILIES * wave + (int32_t)family));
    int32_t first = random_below(&random, FAMILY_GAINS);
    for (int32_t i = 0; i < FAMILIES * FAMILY_GAINS; i++) {
        gain_kind gain =
            (gain_kind)(FIRST_FAMILY_GAIN +
                        ((int32_t)family + i / FAMILY_GAINS) % FAMILIES * FAMILY_GAINS +
                        (first + i) % FAMILY_GAINS);
        if (!has_gain(game, gain) && !is_on_offer(game, gain))
            return gain;
    }
    return GAIN_SHIP;
}

// A row of gates, as it is seen from `origin`.
typedef struct {
    vec3 origin;
    angle heading;
    fixed distance;
} gate_row;

static vec3 place_in_row(gate_row row, int gate, fixed further) {
    return vec_add(vec_add(row.origin, vec_heading(row.heading, row.distance + further)),
                   vec_heading(row.heading + QUARTER_TURN, (gate - 1) * APART));
}

// Whether a solid stands at a gate, or where a ship would fly on from it.
static bool is_row_crowded(const invasion *game, gate_row row) {
    enum { RUN_OUT = 6 * TILE };
    for (const solid_block *solid = game->blocks.all; solid < game->blocks.all + game->blocks.count;
         solid++)
        for (int i = 0; i < 2 * GAIN_GATES; i++)
            if (block_covers(solid, place_in_row(row, i / 2, i % 2 * RUN_OUT), GAIN_GATE_RADIUS))
                return true;
    return false;
}

// Whether a cliff would lift one gate out of the row.
static bool is_row_broken(const invasion *game, gate_row row) {
    enum { STEP = 4 * TILE };
    fixed middle = crest_below(game, place_in_row(row, GAIN_GATES / 2, 0)).y;
    for (int i = 0; i < GAIN_GATES; i++)
        if (magnitude(crest_below(game, place_in_row(row, i, 0)).y - middle) > STEP)
            return true;
    return false;
}

// Whether a solid stands on the last of the way to the middle of the row.
static bool is_row_hidden(const invasion *game, gate_row row) {
    enum { LOOKS = 5, STRIDE = 4 * TILE };
    for (const solid_block *solid = game->blocks.all; solid < game->blocks.all + game->blocks.count;
         solid++)
        for (int i = 1; i < LOOKS; i++)
            if (block_covers(solid, place_in_row(row, GAIN_GATES / 2, -i * STRIDE), 2 * TILE))
                return true;
    return false;
}

// It faces the ship, over the island, and as near its nose as is clear. But it is never right
// ahead, where a ship that flew on would take a gate unread. One that is far out at sea finds it
// on the way home.
static gate_row choose_row(const invasion *game) {
    enum { SIDES = 24, FIRST_SIDE = 2, INSHORE = 6 * TILE, FROM_SHIP = 24 * TILE };
    const lander_ship *ship = &game->players[players_nearest(game, ISLAND_MIDDLE)].ship;
    vec3 home = vec_level(vec_sub(ISLAND_MIDDLE, ship->position));
    fixed land = island_plan_of(game)->radius - INSHORE;
    fixed distance = max32(FROM_SHIP, vec_length(home) - land / 2);
    bool is_home_leftwards = (int32_t)(heading_of(home) - ship->heading) > 0;
    gate_row second_best = {ISLAND_MIDDLE, heading_of(home), 0};
    for (int i = 2 * FIRST_SIDE; i <= SIDES; i++) {
        angle turn = turn_share(i / 2, SIDES);
        gate_row row = {ship->position,
                        ship->heading + (i % 2 == is_home_leftwards ? 0 - turn : turn), distance};
        if (!is_over(place_in_row(row, GAIN_GATES / 2, 0), ISLAND_MIDDLE, land) ||
            is_row_crowded(game, row))
            continue;
        if (!is_row_broken(game, row) && !is_row_hidden(game, row))
            return row;
        second_best = second_best.distance == 0 ? row : second_best;
    }
    return second_best;
}

static void stand_in_row(invasion *game, gate_row row) {
    enum { CRUISING = 5 * TILE / 2 };
    for (int i = 0; i < GAIN_GATES; i++)
        game->gates[i].position = vec_raise(crest_below(game, place_in_row(row, i, 0)), CRUISING);
}

// One of each family. The last row is on offer until each is replaced, so no gain comes twice
// running.
static void raise_before_the_ship(invasion *game) {
    stand_in_row(game, choose_row(game));
    for (int i = 0; i < GAIN_GATES; i++)
        game->gates[i].prize = draw_gain(game, (gain_family)i, game->wave);
}

void gates_raise(invasion *game) {
    (is_modern(game) ? raise_before_the_ship : raise_to_the_north)(game);
    report_place(game, REPORT_GATES, game->gates[1].position, 0);
}

// It holds still for a ship that has come close enough to choose, and turns into no solid or cliff.
// It turns the short way, so that its ends never change places.
void gates_face_ship(invasion *game) {
    enum { CHOOSING = 16 * TILE };
    vec3 middle = game->gates[GAIN_GATES / 2].position;
    vec3 ship = game->players[players_nearest(game, middle)].ship.position;
    if (!is_modern(game) || is_over(ship, middle, CHOOSING))
        return;
    gate_row row = {middle, heading_of(vec_sub(middle, ship)), 0};
    if (!is_over(place_in_row(row, 0, 0), game->gates[0].position, 3 * APART / 2))
        row.heading += 2U * QUARTER_TURN;
    if (!is_row_crowded(game, row) && !is_row_broken(game, row))
        stand_in_row(game, row);
}

// Height counts for half, since it is hard to judge.
static bool is_entered(const defender *player, const gain_gate *gate) {
    vec3 offset = vec_sub(gate->position, player->ship.position);
    offset.y /= 2;
    return player_flies(player) &&
           passes_within(offset, vec_level(player->ship.velocity), GAIN_GATE_RADIUS);
}

static void take(invasion *game, const gain_gate *gate) {
    int32_t *level = &game->gains[gate->prize];
    *level = min32(*level + 1, tuning_of(game)->ship.most_gains);
    if (gate->prize == GAIN_SHIP)
        score_spare_ship(game);
    report_place(game, REPORT_GAIN, gate->position, (int32_t)gate->prize);
}

bool gates_enter(invasion *game) {
    for (int i = 0; i < game->setup.seats * GAIN_GATES && game->stage_ticks >= GAIN_GATE_OPENING;
         i++) {
        if (is_entered(&game->players[i / GAIN_GATES], &game->gates[i % GAIN_GATES])) {
            take(game, &game->gates[i % GAIN_GATES]);
            return true;
        }
    }
    return false;
}

void gates_give_head_start(invasion *game) {
    static const gain_kind FIRST_RULES[CAMPAIGN_ISLANDS - 1] = {GAIN_GUN, GAIN_SHIELD, GAIN_RACK};
    for (int32_t i = 0; i < CAMPAIGN_ISLANDS - 1 && !is_modern(game); i++)
        game->gains[FIRST_RULES[i]] += i < game->setup.island;
    uint32_t asked = (uint32_t)game->setup.gains;
    for (int32_t wave = 1; wave < game->wave && is_modern(game); wave++, asked &= asked - 1)
        game->gains[asked ? FIRST_FAMILY_GAIN + __builtin_ctz(asked)
                          : (int)draw_gain(game, (gain_family)(wave % FAMILIES), wave)]++;
}
