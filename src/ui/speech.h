// What the screen says in words, for a screen reader. Each picture says all that it shows, and only
// what the picture before did not say is passed on.
#ifndef LANDER_UI_SPEECH_H
#define LANDER_UI_SPEECH_H

#include <stdbool.h>
#include <stdint.h>

enum { MOST_PHRASES = 24, SPEECH_SIZE = 2048 };

typedef struct {
    int count;
    uint32_t hashes[MOST_PHRASES];
} phrase_set;

// Zeroed, it has said nothing.
typedef struct {
    phrase_set now, before;
    bool is_taken;
    char news[SPEECH_SIZE];
} speech;

void speech_begin_picture(speech *voice);

// Both do nothing if `voice` is NULL. The second is for a count or a clock, which is not said again
// when only its figures change.
void speech_add(speech *voice, const char *text);
void speech_add_running(speech *voice, const char *text);

// What is new since the last call, a phrase to a line. Valid until the next picture.
const char *speech_take(speech *voice);

#endif
