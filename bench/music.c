// What the music costs to play.
#include "measure.h"

#include <time.h>

#include "sound/music.h"

enum { SECONDS = 20, ROUNDS = 3, CALLS_A_SECOND = 60, CALL_FRAMES = SAMPLE_RATE / CALLS_A_SECOND };

// In seconds of the processor's time.
static double time_piece(piece_id piece) {
    music_player music = {0};
    clock_t start = clock();
    for (int call = 0; call < SECONDS * CALLS_A_SECOND; call++) {
        int16_t samples[2 * CALL_FRAMES] = {0};
        score_key_shift(piece); // as the app does for each picture
        music_follow(&music, (music_cue){piece, ALL_LAYERS});
        music_add(&music, 1, 0, samples, CALL_FRAMES);
    }
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

double music_cost(void) {
    double worst = 0;
    for (piece_id piece = PIECE_TITLE; piece < PIECES; piece++) {
        double least = INFINITY;
        for (int round = 0; round < ROUNDS; round++)
            least = fmin(least, time_piece(piece));
        worst = fmax(worst, least);
    }
    return 100 * worst / SECONDS;
}
