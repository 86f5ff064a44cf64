#include "film.h"

#include <errno.h>

#include "app/play/pace.h"
#include "app/sound/mixer.h"
#include "console.h"

enum { SOUND_FRAME_BYTES = 4, LONGEST_TICK = MIXER_RATE / LANDER_MIN_SPEED };

static uint64_t speed_of(const film *reel) {
    return (uint64_t)reel->line.tape.info.speed;
}

uint64_t film_frames(const film *reel) {
    return ((uint64_t)(reel->to - reel->from) * reel->fps + speed_of(reel) - 1) / speed_of(reel);
}

// At its own size, the classic picture is given pixel for pixel, and not at 4:3.
static void draw_unscaled(film *reel) {
    static lander_classic_frame frame;
    const world *now = &reel->line.now;
    lander_classic_draw(&frame, &now->game, &now->scene, reel->style.shapes);
    lander_classic_draw_text(&frame, &now->game);
    for (int y = 0; y < LANDER_CLASSIC_HEIGHT; y++)
        for (int x = 0; x < LANDER_CLASSIC_WIDTH; x++)
            reel->canvas.pixels[y * LANDER_CLASSIC_WIDTH + x] =
                lander_classic_colour(frame.pixels[y][x]);
}

void film_draw(film *reel, uint64_t frame) {
    timeline *line = &reel->line;
    uint64_t time = frame * speed_of(reel); // in ticks, times fps
    timeline_seek(line, reel->from + (uint32_t)(time / reel->fps));
    if (reel->style.view == VIEW_CLASSIC && reel->canvas.width == LANDER_CLASSIC_WIDTH &&
        reel->canvas.height == LANDER_CLASSIC_HEIGHT) {
        draw_unscaled(reel);
        return;
    }
    float fraction = (float)(time % reel->fps) / (float)reel->fps;
    lander_moment moment = fraction > 0
                               ? pace_look_ahead(&line->now, tape_input(&line->tape, line->tick),
                                                 fraction, &reel->next)
                               : lander_moment_between(&line->now.game, &line->now.scene, NULL, 0);
    static simulation sim;
    sim.original.game = line->now.game;
    sim.original.scene = line->now.scene;
    picture_draw(reel->painter, reel->canvas, reel->style,
                 &(instant){&sim, moment.ship, .fraction = moment.fraction});
}

static uint64_t sound_frames_before(const film *reel, uint32_t tick) {
    return (uint64_t)(tick - reel->from) * MIXER_RATE / speed_of(reel);
}

uint64_t film_sound_size(const film *reel) {
    return sound_frames_before(reel, reel->to) * SOUND_FRAME_BYTES;
}

int film_write_sound(film *reel, FILE *file) {
    mixer sound = {0};
    for (uint32_t tick = reel->from; tick < reel->to; tick++) {
        int16_t samples[2 * LONGEST_TICK];
        uint8_t bytes[sizeof samples];
        size_t frames =
            (size_t)(sound_frames_before(reel, tick + 1) - sound_frames_before(reel, tick));
        timeline_seek(&reel->line, tick);
        mixer_hear(&sound, status_of(&reel->line.now.game, &reel->line.now.scene));
        mixer_render(&sound, MIXER_MAX_VOLUME, samples, frames);
        for (size_t i = 0; i < frames * SOUND_FRAME_BYTES; i++)
            bytes[i] = (uint8_t)((uint16_t)samples[i / 2] >> i % 2 * 8);
        if (fwrite(bytes, SOUND_FRAME_BYTES, frames, file) != frames)
            return errno;
        if (was_interrupted())
            return EINTR;
        show_progress(tick + 1 - reel->from, reel->to - reel->from);
    }
    return 0;
}
