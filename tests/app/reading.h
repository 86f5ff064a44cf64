// What a player can read on the screen.
#ifndef LANDER_TESTS_APP_READING_H
#define LANDER_TESTS_APP_READING_H

#include "rig.h"

// What would be painted over the game at this size. Valid until any of these is next called.
const overlay *screen_shapes(app *game, int width, int height);

// Whether the lettering over the game, at 1280x720, holds this. Spaces do not count, and a missing
// letter reads as □.
bool screen_says(app *game, const char *words);

// Where to tap them, on a screen of the size that was last drawn.
vec2 place_of_words(app *game, const char *words, int width, int height);

// Whether a plate, a button or a letter lies over a pixel.
bool screen_covers(app *game, int width, int height, vec2 pixel);

// Fails if any lettering falls off a screen of this size.
void assert_lettering_fits(app *game, int width, int height);

// Fails if a mark or a plate is painted over the words of a corner's plate, a prompt or a pointer.
// The screen must be of the modern ship in flight.
void assert_words_are_uncovered(app *game, int width, int height);

#define assert_says(game, words) assert_true(screen_says(game, words))
#define assert_silent_on(game, words) assert_false(screen_says(game, words))

#endif
