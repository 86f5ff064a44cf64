#include "sound/music.h"

enum {
    BLOCK_FRAMES = 256,
    FADE_FRAMES = 250 * FRAMES_PER_MS,
    VOLUME_STEP = UNITY / (30 * FRAMES_PER_MS), // these three are for a frame
    DUCK_STEP = UNITY / (10 * FRAMES_PER_MS),
    RECOVERY_STEP = UNITY / (700 * FRAMES_PER_MS),
};

static const float DUCKED_GAIN = 0.25F;

// Each layer's loudness in each ear.
static const stereo LEVELS[LAYERS] = {
    [LAYER_HARMONY] = {0.021F, 0.021F}, [LAYER_TUNE] = {0.068F, 0.068F},
    [LAYER_BASS] = {0.052F, 0.052F},    [LAYER_DRUMS] = {0.052F, 0.052F},
    [LAYER_RIPPLE] = {0.026F, 0.015F},  [LAYER_DRIVE] = {0.028F, 0.044F},
    [LAYER_DANGER] = {0.022F, 0.034F},
};

void music_follow(music_player *music, music_cue cue) {
    music->now.wanted_piece = (int32_t)cue.piece;
    music->now.wanted_layers = cue.piece == PIECE_NONE ? 0 : cue.layers;
    music->now.gathered_layers |= music->now.wanted_layers;
}

static piece_id piece_of(int32_t stored) {
    return (piece_id)((uint32_t)stored % PIECES);
}

// The notes of the last piece are dropped, so it must have faded.
static void begin_wanted_piece(music_player *music, int32_t loudness) {
    music_cue cue = {piece_of(music->now.wanted_piece), music->now.wanted_layers};
    *music = (music_player){.now.piece = (int32_t)cue.piece};
    music->now.loudness = cue.piece == PIECE_NONE ? 0 : loudness;
    music_follow(music, cue);
}

// No note is ever cut short, which would click. There is room for all that the pieces need.
static void start(music_player *music, score_note note, int32_t pulse_frames) {
    sounding_note *slot = music->notes;
    while (slot < music->notes + MUSIC_NOTES && slot->frames_left > 0)
        slot++;
    // It is let go a little early, so that a repeated note is heard as two.
    if (slot < music->notes + MUSIC_NOTES)
        note_start(slot, note.instrument, note.pitch, max32(note.pulses - 1, 0) * pulse_frames,
                   LEVELS[note.layer]);
}

static void play_pulse(music_player *music) {
    music_state *now = &music->now;
    int pulse = clamp32(now->pulse, 0, BAR_PULSES - 1);
    if (pulse == 0) {
        now->layers = now->gathered_layers;
        now->gathered_layers = now->wanted_layers;
    }
    score_bar bar = score_read(piece_of(now->piece), now->bar);
    score_note notes[MOST_PULSE_NOTES];
    int count = score_notes(&bar, pulse, notes);
    for (int i = 0; i < count; i++)
        if (now->layers & 1 << notes[i].layer)
            start(music, notes[i], bar.pulse_frames);
    now->wait = bar.pulse_frames;
    now->pulse = (pulse + 1) % BAR_PULSES;
    if (now->pulse == 0)
        now->bar = (clamp32(now->bar, 0, bar.bars) + 1) % bar.bars;
}

static float next_gain(music_state *now, int32_t loudness, bool gives_way) {
    int32_t heard = clamp32(now->loudness, 0, UNITY);
    now->loudness = clamp32(loudness, heard - VOLUME_STEP, heard + VOLUME_STEP);
    now->ducking = clamp32(
        clamp32(now->ducking, 0, UNITY) + (gives_way ? DUCK_STEP : -RECOVERY_STEP), 0, UNITY);
    now->faded = max32(now->faded + (now->piece == now->wanted_piece ? -1 : 1), 0);
    return gain_of(now->loudness) * mix(1, DUCKED_GAIN, gain_of(now->ducking)) *
           smoothstep(FADE_FRAMES, 0, (float)now->faded);
}

// Music m makes a sample s into s + m (1 - s²). That is within full scale while m is within a half,
// and is nearly their sum unless s is very loud.
static int16_t lay_under(int16_t sample, float music) {
    float loud = (float)sample / -(float)INT16_MIN;
    return (int16_t)(sample + (int)(clamp(music, -0.49F, 0.49F) * (1 - loud * loud) * INT16_MAX));
}

// A block ends wherever anything happens, so the size of calls makes no difference.
void music_add(music_player *music, float gain, int32_t warning_frames, int16_t *samples,
               size_t frames) {
    music_state *now = &music->now;
    int32_t loudness = (int32_t)(gain * UNITY);
    for (int64_t done = 0; done < (int64_t)frames;) {
        now->faded = clamp32(now->faded, 0, FADE_FRAMES);
        if (piece_of(now->piece) == PIECE_NONE || now->faded == FADE_FRAMES)
            begin_wanted_piece(music, loudness);
        if (now->piece == PIECE_NONE)
            return;
        if (now->wait <= 0)
            play_pulse(music);
        int64_t rest = (int64_t)frames - done;
        int count = rest < BLOCK_FRAMES ? (int)rest : BLOCK_FRAMES;
        count = min32(count, min32(now->wait, FADE_FRAMES - now->faded));
        now->wait = min32(now->wait, SAMPLE_RATE) - count;
        stereo sum[BLOCK_FRAMES] = {{0}};
        for (sounding_note *note = music->notes; note < music->notes + MUSIC_NOTES; note++)
            if (note->frames_left > 0)
                note_add(note, sum, count);
        for (int i = 0; i < count; i++, done++) {
            float level = next_gain(now, loudness, done < warning_frames);
            samples[2 * done] = lay_under(samples[2 * done], level * sum[i].left);
            samples[2 * done + 1] = lay_under(samples[2 * done + 1], level * sum[i].right);
        }
    }
}
