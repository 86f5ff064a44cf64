// Invasion's own shapes. Each is a few spindles, turned as on a lathe, so each is closed, and
// breaks into pieces that are closed too.
#ifndef LANDER_RENDER_DESCRIBE_INVASION_MODELS_H
#define LANDER_RENDER_DESCRIBE_INVASION_MODELS_H

#include "modes/invasion/game.h"

// An enemy's body has the number of its kind.
typedef enum {
    MODEL_LIMBS = ENEMY_KINDS,              // plus a kind: the part of it that moves, if any does
    MODEL_DROP = MODEL_LIMBS + ENEMY_KINDS, // plus a drop_kind
    MODEL_MISSILE = MODEL_DROP + DROP_MISSILE,
    MODEL_ARM = MODEL_DROP + DROP_KINDS, // from a carrier to a pod
    MODEL_GATE,
    MODEL_GUN,
    MODEL_TORCH,
    MODEL_SIGHT,
    MODEL_TWISTED_TREE,
    MODEL_THORNS,
    MODEL_FLOWERS,
    MODELS
} model_id;

enum { SPINDLE_RINGS = 4, MIRRORED = -2 };

// Lengths are in hundredths of the model's size, with x towards the nose and y UP. Colours are
// 0xRGB.
typedef struct {
    int16_t model;
    int16_t copies; // spaced evenly round the upright; or MIRRORED, for a left and a right
    int16_t start[3], end[3];
    int16_t sides;
    int16_t depth; // as a percentage of its width, which is level: a wing has little, a fin much
    int16_t tip;   // the colour from the last ring to the end
    struct {
        int16_t along;  // the percentage of the way from the start to the end
        int16_t radius; // 0 after the last ring
        int16_t colour; // from the ring before, or from the start
    } rings[SPINDLE_RINGS];
} spindle;

// Those of one model are together.
extern const spindle SPINDLES[];
extern const int SPINDLE_COUNT;

#endif
