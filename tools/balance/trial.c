#include "trial.h"

#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"

enum { LONGEST_TRIAL = 60 * 60 * ONE_SECOND, FIGHTING_DISTANCE = 32 * TILE };

game_setup trial_setup(const contestant *player, int number) {
    lander_random seed = random_stream((lander_random){(uint32_t)number, 0}, 0);
    random_draw(&seed);
    return setup_invasion(seed, player->level, 0);
}

// It holds each random stick and set of buttons for about a third of a second.
static intent mash(lander_random *dice, intent held) {
    if (random_below(dice, 5) != 0)
        return held;
    held.x = (int16_t)(random_below(dice, 1024) - LANDER_STICK_CENTRE);
    held.y = (int16_t)(random_below(dice, 1024) - LANDER_STICK_CENTRE);
    held.buttons = (uint8_t)(random_below(dice, INTENT_LAND) & ~LANDER_START);
    return held;
}

// An enemy that is still far out at sea does not count. A gate to choose does.
static bool has_work(const invasion *game) {
    FOR_EACH_ENEMY (const enemy, foe, game)
        if (is_over(foe->body.position, ISLAND_MIDDLE, game->land.island_radius) ||
            is_near(foe->body.position, game->player.ship.position, FIGHTING_DISTANCE))
            return true;
    return game->blighted_tiles > 0 || game->stage == STAGE_GATES;
}

trial_result trial_play(const contestant *player, int number, trial_witness witness) {
    static simulation sim;
    const invasion *game = &sim.invasion;
    simulation_start(&sim, trial_setup(player, number));
    lander_random dice = random_stream(game->setup.seed, UINT32_MAX);
    defence_pilot pilot = {.dice = number};
    assist_memory memory = {0};
    intent wish = {0};
    trial_result result = {0};
    int32_t wait = 0;
    for (bool is_last = false; !is_last;) {
        simulation_status status = simulation_status_of(&sim);
        if (player->hands == HANDS_MASHING)
            wish = mash(&dice, wish);
        else if (player->hands == HANDS_SKILLED)
            wish = defence_fly(&pilot, &player->skill, &status);
        lander_input input = assist_choose(player->assist, &memory, &status, wish);
        simulation_tick(&sim, input);
        is_last =
            ++result.ticks == LONGEST_TRIAL || game->is_won || game->phase == LANDER_PHASE_OVER;
        if (witness.tick)
            witness.tick(witness.user, input, &sim, is_last);
        wait = has_work(game) ? 0 : wait + 1;
        result.longest_wait = max32(result.longest_wait, wait);
        result.homing_ticks += memory.homing != 0;
    }
    result.wave = game->wave;
    result.score = game->score;
    result.is_won = game->is_won;
    result.is_overrun = game->stage == STAGE_OVERRUN;
    return result;
}
