#include "app/film.h"

#include <stdlib.h>

#include "app/hud/gauges.h"
#include "app/hud/split.h"
#include "formats/imported.h"
#include "formats/pack.h"
#include "sound/mode_sounds.h"

bool film_cut(film *reel, const game_timeline *source, uint32_t first_tick, uint32_t last_tick,
              picture_style style, const lander_shape_pack *pack) {
    game_replay copy = {0};
    if (last_tick > source->replay.ticks || !replay_copy(&copy, &source->replay, last_tick)) {
        replay_free(&copy);
        return false;
    }
    timeline_begin(&reel->timeline, copy);
    reel->first_tick = first_tick;
    reel->last_tick = last_tick;
    reel->style = style;
    if (pack) {
        reel->pack = malloc(sizeof *pack);
        if (!reel->pack)
            return false;
        pack_copy(reel->pack, pack);
        reel->style.shapes = &reel->pack->shapes;
    }
    reel->enemy_shapes = pack_enemies(reel->pack);
    reel->style.enemy_shapes = &reel->enemy_shapes;
    reel->has_gauges = true;
    return true;
}

bool film_open(film *reel, int width, int height, lander_threads threads) {
    uint32_t *pixels = malloc((size_t)width * (size_t)height * sizeof *pixels);
    reel->canvas = (lander_canvas){pixels, width, height, width};
    reel->painter = picture_create(threads);
    reel->glyphs = glyph_cache_create(reel->font);
    reel->map = calloc(1, sizeof *reel->map);
    return pixels && reel->painter && reel->glyphs && reel->map;
}

void film_close(film *reel) {
    free(reel->canvas.pixels);
    free(reel->map);
    free(reel->pack);
    picture_destroy(reel->painter);
    glyph_cache_destroy(reel->glyphs);
    timeline_free(&reel->timeline);
}

static uint64_t speed_of(const film *reel) {
    return (uint64_t)reel->timeline.replay.terms.speed;
}

uint64_t film_frames(const film *reel) {
    return ((uint64_t)(reel->last_tick - reel->first_tick) * reel->fps + speed_of(reel) - 1) /
           speed_of(reel);
}

void film_draw(film *reel, uint64_t frame) {
    game_timeline *timeline = &reel->timeline;
    uint64_t time = frame * speed_of(reel); // in ticks, times fps
    timeline_seek(timeline, reel->first_tick + (uint32_t)(time / reel->fps));
    float fraction = (float)(time % reel->fps) / (float)reel->fps;
    instant shown = fraction > 0 ? instant_ahead(&timeline->now,
                                                 replay_inputs(&timeline->replay, timeline->tick),
                                                 fraction, &reel->next)
                                 : instant_at(&timeline->now);
    game_view game = {shown,       simulation_status_of(shown.now), reel->style, reel->map,
                      &reel->next, .terms = timeline->replay.terms};
    game.style.is_pixel_for_pixel = true;
    split_draw_world(reel->painter, reel->canvas, &game);
    ui_canvas ui = ui_canvas_over(reel->canvas, 0, reel->glyphs);
    game.style = reel->style;
    if (reel->has_gauges)
        gauges_draw_seats(&ui, &game, 0);
}

static uint64_t sound_frames_before(const film *reel, uint32_t tick) {
    return (uint64_t)(tick - reel->first_tick) * MIXER_RATE / speed_of(reel);
}

uint64_t film_sound_frames(const film *reel) {
    return sound_frames_before(reel, reel->last_tick);
}

size_t film_mix(film *reel, uint32_t tick, int16_t samples[2 * LONGEST_TICK_FRAMES]) {
    size_t frames = (size_t)(sound_frames_before(reel, tick + 1) - sound_frames_before(reel, tick));
    if (tick == reel->first_tick) {
        reel->sound = (mixer){0};
        reel->music = (music_player){0};
    }
    timeline_seek(&reel->timeline, tick);
    simulation_status status = simulation_status_of(&reel->timeline.now);
    instant now = instant_at(&reel->timeline.now);
    sound_output output = {&reel->sound, NULL, &reel->music, MIXER_MAX_VOLUME, USUAL_MUSIC_VOLUME};
    output_follow(output, music_cue_of(&status));
    mixer_face(&reel->sound, picture_yaw(reel->style, &now));
    mixer_hear(&reel->sound, &status);
    output_render(output, samples, frames);
    return frames;
}
