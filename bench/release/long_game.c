// lander-long-game: prints an unfinished free flight of ten hours, flown by the demonstration's
// pilot. Its stick moves in nearly every tick, so the file is as large as such a game's can be.
#include <stdio.h>
#include <stdlib.h>

#include "pilot/autopilot.h"
#include "replay/timeline.h"

enum { TICKS = 10 * 3600 * LANDER_TICKS_PER_SECOND };

int main(void) {
    static game_timeline game;
    autopilot pilot = {0};
    assist_memory assist = {0};
    timeline_begin(&game, (game_replay){.setup = setup_original(lander_original_start()),
                                        .terms.speed = LANDER_TICKS_PER_SECOND,
                                        .terms.assist = LANDER_ASSIST_FULL});
    while (game.tick < TICKS) {
        simulation_status status = simulation_status_of(&game.now);
        intent wish = autopilot_fly(&pilot, &status);
        wish.buttons &= (uint16_t) ~(INTENT_AIM | INTENT_FIRE); // a high score would bring rocks
        if (status.phase == LANDER_PHASE_OVER ||
            !replay_add(&game.replay, assist_choose(LANDER_ASSIST_FULL, &assist, &status, wish)))
            return EXIT_FAILURE;
        timeline_step(&game);
        if (game.tick % LANDER_TICKS_PER_SECOND == 0)
            timeline_add_check(&game);
    }
    buffer text = {0};
    replay_write(&text, &game.replay, false);
    return !text.failed && fwrite(text.bytes, text.size, 1, stdout) == 1 ? EXIT_SUCCESS
                                                                         : EXIT_FAILURE;
}
