// Everything in a picture but the landscape, listed once and sorted into the bands.
#ifndef LANDER_RENDER_HORIZON_SPRITES_H
#define LANDER_RENDER_HORIZON_SPRITES_H

#include <stdint.h>

#include "render/horizon/kernel.h"

enum { SORT_KEY_BITS = 24 };

typedef struct {
    uint32_t key; // below 2^SORT_KEY_BITS
    uint32_t index;
} sort_entry;

// From the least key to the greatest. `spare` has as much room as `entries`, and the result is in
// whichever of them is returned.
const sort_entry *sort_entries(sort_entry *entries, sort_entry *spare, int count);

enum {
    // Past either of these, the furthest scenery is left out.
    MAX_SPRITES = 8192,
    MAX_TRIANGLES = 37888,
    MAX_BANDS = LANDER_HORIZON_MAX_LONG / BAND_WIDTH,
    SPRITE_WORDS = MAX_SPRITES / 64,
};

// Where a sprite stands, and how strongly it shows.
typedef struct {
    flat place;  // from the eye
    float reach; // ground that is less than this before its place does not hide it
    float depth; // in the view; it is drawn over all that have more
    float opacity;
    float through; // the part of that which it keeps behind a hill
} placing;

// Depths for what lies under all that stands, in the order in which they are drawn.
#define IN_THE_SKY 1003.0F
#define PAINTED_ON 1002.0F
#define ON_THE_GROUND 1001.0F

typedef struct {
    pixel_area area; // on the canvas
    placing where;
    enum { SPRITE_FIGURE, SPRITE_PLATE, SPRITE_BLOB } kind;
    union {
        figure figure;
        plate plate;
        blob blob;
    };
} sprite;

typedef struct {
    int count, triangle_count;
    int64_t fill; // what the triangles cost to draw, in pixels
    sprite all[MAX_SPRITES];
    triangle triangles[MAX_TRIANGLES];
    sort_entry entries[2][MAX_SPRITES];
    const sort_entry *order;                   // from far to near
    uint64_t in_band[MAX_BANDS][SPRITE_WORDS]; // a bit for each place in `order`
} sprite_list;

static inline bool is_too_faint(float opacity) {
    return !(opacity >= 1.0F / WHOLE);
}

// Whether a ball, in the view's axes, is wholly behind the eye or to one side of the picture.
static inline bool is_out_of_sight(const camera_lens *lens, point seen, float radius) {
    float far = seen.z + radius;
    return far <= 0 || (fabsf(seen.x) - radius) * lens->focal > far * (lens->centre_x + 4);
}

// The pixels that a rectangle touches, cut to the canvas.
static inline pixel_area canvas_area(const camera_lens *lens, float left, float top, float right,
                                     float bottom) {
    float width = (float)lens->width;
    float height = (float)lens->height;
    return (pixel_area){(int)clamp(left, 0, width), (int)clamp(top, 0, height),
                        (int)clamp(right + 1, 0, width), (int)clamp(bottom + 1, 0, height)};
}

// Returns NULL if there is nothing to see, or no room.
sprite *sprites_add(sprite_list *list, pixel_area area, const placing *where);

void sprites_sort(sprite_list *list, int band_count);

#endif
