// The set pieces from which the modern ship's daily course is put together. Each fills one leg of a
// valley, and asks for something of its own.
#ifndef LANDER_MODES_CHALLENGE_SET_PIECES_H
#define LANDER_MODES_CHALLENGE_SET_PIECES_H

#include "modes/challenge/challenge.h"

// They come in hands of four, and each hand is played on two days of the week.
typedef enum {
    PIECE_SLUICE,
    PIECE_HURDLES,
    PIECE_CREEK,
    PIECE_CAUSEWAY,
    PIECE_WINDOW,
    PIECE_LEAP,
    PIECE_LOCK,
    PIECE_DIVE,
    PIECE_CULVERT,
    PIECE_CROSSWIND,
    PIECE_LANES,
    PIECE_CHICANE,
    PIECE_GALE,
    PIECE_SLALOM,
    PIECE_GEYSER,
    PIECE_BRIDGES,
    PIECE_HEADLAND,
    PIECE_TRENCH,
    PIECE_CORKSCREW,
    PIECE_BOWL,
    PIECE_FIRES,
    PIECE_JAWS,
    PIECE_NEEDLE,
    PIECE_PILLARS,
    PIECE_STAIRS,
    PIECE_CASTAWAY,
    PIECE_ARCADE,
    PIECE_BOOMS,
    PIECE_ROOFTOP, // this and the rest end a course
    PIECE_WRECKING,
    PIECE_OFFERING,
    PIECE_DELIVERY,
    PIECE_GREAT_ARCH,
    PIECE_PINNACLE,
    PIECE_KINDS
} piece_kind;

enum { PIECE_LENGTH = 64, PIECE_FEATURES = 8, PIECE_STEPS = 3 };

// Both have whole numbers, for a leg that runs along Z from the origin, after a bend to the left. A
// hazard's start counts from when a fast ship comes to the leg. A headwind's speed is negative.
typedef struct {
    uint8_t kind;
    int8_t numbers[FEATURE_NUMBERS];
} piece_feature;

typedef struct {
    uint8_t kind;
    int8_t x, z, height, radius;
    uint8_t load;
} piece_step;

// Each list ends at its first row of zeros.
typedef struct {
    int32_t time; // that the scripted expert takes over it, in hundredths of a second
    piece_feature features[PIECE_FEATURES];
    piece_step steps[PIECE_STEPS];
} set_piece;

extern const set_piece SET_PIECES[PIECE_KINDS];

#endif
