// A stretch of a replay as pictures and sound, at the replay's own speed.
#ifndef LANDER_APP_FILM_H
#define LANDER_APP_FILM_H

#include "host/host.h"
#include "render/picture.h"
#include "replay/timeline.h"
#include "sound/output.h"

enum { LONGEST_TICK_FRAMES = MIXER_RATE / LANDER_MIN_SPEED };

typedef struct {
    game_timeline timeline;
    simulation next; // the tick after the timeline's
    uint32_t first_tick, last_tick, fps;
    picture_painter *painter;
    picture_style style;
    lander_shape_pack *pack; // these two are for the style to point to
    enemy_shape_set enemy_shapes;
    lander_canvas canvas; // with no padding
    mixer sound;
    music_player music;
    bool has_gauges;
    host_font *font; // for them, or NULL
    struct glyph_cache *glyphs;
    struct minimap *map;
} film;

// Gives a zeroed film its own copy of a stretch of `source`, with gauges, and of the pack that
// `style` has its shapes from, if any. False if the replay ends sooner, or memory runs out.
bool film_cut(film *reel, const game_timeline *source, uint32_t first_tick, uint32_t last_tick,
              picture_style style, const lander_shape_pack *pack);

// Gives it a canvas and all else that it needs to draw. False if memory has run out.
bool film_open(film *reel, int width, int height, lander_threads threads);

// Frees those, its pack and its timeline.
void film_close(film *reel);

uint64_t film_frames(const film *reel);

// Draws a frame into `reel->canvas`. Frame 0 is the first tick.
void film_draw(film *reel, uint64_t frame);

// The pairs of samples in the whole stretch.
uint64_t film_sound_frames(const film *reel);

// Gives the sound from a tick to the next, and returns its pairs of samples. Take the ticks in
// order, from the first.
size_t film_mix(film *reel, uint32_t tick, int16_t samples[2 * LONGEST_TICK_FRAMES]);

#endif
