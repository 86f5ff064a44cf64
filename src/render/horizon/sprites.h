// Everything in a picture but the ground and the sky, listed once and sorted into the bands.
#ifndef LANDER_RENDER_HORIZON_SPRITES_H
#define LANDER_RENDER_HORIZON_SPRITES_H

#include "render/horizon/kernel.h"

enum {
    MAX_SPRITES = 8192, // past this, the furthest scenery is left out
    MAX_BANDS = LANDER_HORIZON_MAX_LONG / BAND_WIDTH + 1,
    SPRITE_WORDS = MAX_SPRITES / 64,
};

typedef struct {
    const lander_shape *shape;
    pose stance;
    bool turns;          // it shows only the faces that face the eye
    float outline, blur; // in pixels
    air_sample seen;     // all zero for a shadow
} figure;

typedef struct {
    box area;      // on the canvas
    int ridge_row; // the last row of ground that can hide it
    float opacity, ghost;
    bool is_blob;
    union {
        figure figure;
        blob blob;
    };
} sprite;

typedef struct {
    int count;
    sprite all[MAX_SPRITES];
    uint32_t layer[MAX_SPRITES]; // the lowest is drawn first
    uint16_t order[MAX_SPRITES], half_sorted[MAX_SPRITES];
    uint64_t in_band[MAX_BANDS][SPRITE_WORDS]; // a bit for each place in `order`
} sprite_list;

// For sprites_add: it lies flat, under all that stands.
#define ON_THE_GROUND 1e6F

// Returns the place for one more, to be drawn in order of depth, or NULL if the list is full.
sprite *sprites_add(sprite_list *list, float z);

// Band 0 starts at column `first_left`.
void sprites_sort(sprite_list *list, int first_left, int band_count);

#endif
