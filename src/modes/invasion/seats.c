#include "modes/invasion/seats.h"

#include "modes/invasion/geometry.h"

int32_t players_nearest(const invasion *game, vec3 place) {
    const defender *nearest = game->players;
    for (const defender *other = nearest + 1; other < game->players + game->setup.seats; other++)
        if (player_flies(other) &&
            (!player_flies(nearest) || is_near(place, other->ship.position,
                                               vec_length(vec_sub(place, nearest->ship.position)))))
            nearest = other;
    return seat_of(game, nearest);
}

bool players_are_over(const invasion *game, vec3 place, fixed distance) {
    FOR_EACH_PLAYER (const defender, player, game)
        if (is_over(place, player->ship.position, distance))
            return true;
    return false;
}

void seats_turn(invasion *game) {
    SWAP(defender, game->players[0], game->players[1]);
    for (int i = 0; i < MAX_ENEMIES; i++)
        game->enemies[i].target ^= 1;
    for (int i = 0; i < MAX_CARGO; i++)
        game->cargo[i].holder ^= 1;
    for (uint32_t i = 0; i < game->report_count; i++)
        game->reports[i].seat ^= game->reports[i].seat != NOBODY;
}
