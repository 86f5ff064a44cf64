// Prints the checksums of whole campaigns of Invasion, which must be the same on every platform:
// of the replay on standard input, or with an argument, of the expert's games on each difficulty.
#include <stdio.h>
#include <stdlib.h>

#include "pilot/flight.h"
#include "pilot/invasion/defence.h"
#include "replay/timeline.h"

static void print_state(const simulation *sim) {
    printf("wave %ld, tick %lu, score %ld, checksum %08lx\n", (long)sim->invasion.wave,
           (unsigned long)sim->invasion.clock, (long)sim->invasion.score,
           (unsigned long)simulation_checksum(sim));
}

// Two fly the one on normal.
static void play(difficulty_level level) {
    static simulation sim;
    game_setup setup = setup_invasion((lander_random){1, 2}, level, 0);
    setup.seats = 1 + (level == DIFFICULTY_NORMAL);
    simulation_start(&sim, setup);
    defence_pilot pilots[MAX_SEATS] = {0};
    while (!invasion_is_over(&sim.invasion)) {
        lander_input inputs[MAX_SEATS];
        for (int32_t seat = 0; seat < setup.seats; seat++)
            inputs[seat] =
                input_of(defence_fly(&pilots[seat], &DEFENCE_EXPERT, &sim.invasion, seat));
        simulation_tick_seats(&sim, inputs);
        if (sim.invasion.stage_ticks == 0)
            print_state(&sim);
    }
    puts(sim.invasion.is_won ? "campaign won" : "campaign lost");
}

static bool verify_input(void) {
    static replay_verifier verifier;
    buffer text = {0};
    char piece[BUFSIZ];
    for (size_t size; (size = fread(piece, 1, sizeof piece, stdin)) > 0;)
        buffer_add(&text, piece, size);
    game_replay replay = {0};
    fault why;
    bool is_verified = replay_read(&replay, text.bytes, text.size, &why) &&
                       verifier_run(&verifier, &replay) == VERDICT_VERIFIED;
    if (is_verified)
        print_state(&verifier.now);
    replay_free(&replay);
    buffer_free(&text);
    return is_verified;
}

int main(int argc, char **argv) {
    (void)argv;
    if (argc == 1)
        return verify_input() ? EXIT_SUCCESS : EXIT_FAILURE;
    for (difficulty_level level = 0; level < DIFFICULTIES; level++)
        play(level);
    return EXIT_SUCCESS;
}
