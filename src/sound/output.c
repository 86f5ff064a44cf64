#include "sound/output.h"

#include <string.h>

void output_follow(sound_output output, music_cue cue) {
    if (output.music_volume == 0)
        cue.piece = PIECE_NONE;
    music_follow(output.music, cue);
    output.own->key_shift = score_key_shift(cue.piece);
    if (output.friend)
        output.friend->key_shift = output.own->key_shift;
}

// Each of two seats is heard mostly from its own side of the screen.
enum { NEAR_SHARE = 3, SHARES = 4 };

static void add_friend(mixer *friend, int volume, int16_t *samples, size_t frames) {
    enum { PART = 256 };
    for (size_t done = 0; done < frames; done += PART) {
        int16_t friends[2 * PART];
        size_t count = frames - done < PART ? frames - done : PART;
        mixer_render(friend, volume, friends, count);
        for (size_t i = 0; i < 2 * count; i++) {
            int share = i % 2 ? SHARES - NEAR_SHARE : NEAR_SHARE;
            samples[2 * done + i] =
                (int16_t)((share * samples[2 * done + i] + (SHARES - share) * friends[i]) / SHARES);
        }
    }
}

static float share_of(int volume) {
    return saturate((float)volume / MIXER_MAX_VOLUME);
}

void output_render(sound_output output, int16_t *samples, size_t frames) {
    float gain = share_of(output.volume) * share_of(output.volume) * share_of(output.music_volume);
    int32_t warning = mixer_warning_frames(output.own);
    mixer_render(output.own, output.volume, samples, frames);
    if (output.friend) {
        gain *= (float)NEAR_SHARE / SHARES;
        warning = max32(warning, mixer_warning_frames(output.friend));
        add_friend(output.friend, output.volume, samples, frames);
    }
    music_add(output.music, gain, warning, samples, frames);
}

void splice_begin(sound_splice *splice, sound_output old) {
    int16_t tail[2 * SPLICE_TAIL];
    output_render(old, tail, SPLICE_TAIL);
    splice_apply(splice, tail, SPLICE_TAIL);
    memcpy(splice->tail, tail, sizeof tail);
    splice->frames_left = SPLICE_END;
}

void splice_apply(sound_splice *splice, int16_t *samples, size_t frames) {
    for (size_t i = 0; i < frames && splice->frames_left > 0; i++) {
        int age = SPLICE_END - splice->frames_left--;
        bool is_old = age < SPLICE_TAIL;
        const int16_t *heard = is_old ? splice->tail + (ptrdiff_t)2 * age : samples + 2 * i;
        float gain = is_old ? smoothstep(SPLICE_TAIL, 0, (float)age)
                            : smoothstep(SPLICE_GAP, SPLICE_END, (float)age);
        samples[2 * i] = (int16_t)(gain * (float)heard[0]);
        samples[2 * i + 1] = (int16_t)(gain * (float)heard[1]);
    }
}
