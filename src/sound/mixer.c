#include "sound/mixer.h"

#include "maths/real.h"
#include "pilot/warnings.h"
#include "sound/battle.h"

enum { VOLUME_STEP = UNITY / (30 * FRAMES_PER_MS) }; // a frame, so the whole range takes 30 ms

static const float HALF_GAIN_DISTANCE = 12, EARSHOT = 48; // tiles
static const float EAR_DISTANCE = 4;       // how far behind the ship the listener sits
static const float FAR_SOUND_DISTANCE = 5; // at which those that always carry seem to be
static const float WIDEST_PAN = 0.8F;
static const float LOUDEST_SAMPLE = 32000;

static const voicing CENTRED = {0.7071F, 0.7071F, 0};

static int free_voices(const mixer *sound) {
    int count = 0;
    for (int i = 0; i < MIXER_VOICES; i++)
        count += sound->voices[i].frames_left <= 0;
    return count;
}

// No voice is ever cut short, which would click. The rests keep enough of them free.
static void play(mixer *sound, sound_id id, voicing how) {
    if (sound->rests[id] > 0 || how.left + how.right <= 0)
        return;
    sound->rests[id] = SOUNDS[id].rest * FRAMES_PER_MS;
    int layer = 0;
    for (int i = 0; i < MIXER_VOICES && layer < SOUND_LAYERS; i++)
        if (sound->voices[i].frames_left <= 0 && SOUNDS[id].layers[layer].wave != WAVE_NONE)
            voice_start(&sound->voices[i], id, layer++, how);
}

void mixer_face(mixer *sound, float yaw) {
    sound->facing = (int32_t)(uint32_t)(int64_t)(yaw * (0x1p31F / HALF_TURN));
}

static float to_the_right(const mixer *sound, flat offset) {
    float yaw = (float)sound->facing * (HALF_TURN / 0x1p31F);
    return flat_dot(offset, flat_towards(-yaw));
}

// From beyond `furthest` it is no fainter.
static voicing placed(const mixer *sound, const simulation_status *status, vec3 where,
                      float furthest) {
    flat offset = flat_between(status->ship.position, where);
    float depth = in_tiles(wrap_sub(where.y, status->ship.position.y));
    float distance = sqrtf(flat_dot(offset, offset) + depth * depth);
    float pan = WIDEST_PAN * to_the_right(sound, offset) /
                sqrtf(distance * distance + EAR_DISTANCE * EAR_DISTANCE);
    distance = lesser(distance, furthest);
    float gain = linearstep(EARSHOT, EARSHOT / 2, distance) / (1 + distance / HALF_GAIN_DISTANCE);
    return (voicing){gain * sqrtf((1 - pan) / 2), gain * sqrtf((1 + pan) / 2), 0};
}

static void play_placed(mixer *sound, sound_id id, const simulation_status *status, vec3 where) {
    play(sound, id, placed(sound, status, where, EARSHOT));
}

static void hear_battle(mixer *sound, const simulation_status *status) {
    battle_sound heard[MOST_BATTLE_SOUNDS];
    int count = battle_sounds(status->invasion, heard);
    for (const battle_sound *each = heard; each < heard + count; each++) {
        voicing how = each->reach == REACH_CENTRE
                          ? CENTRED
                          : placed(sound, status, each->position,
                                   each->reach == REACH_FAR ? FAR_SOUND_DISTANCE : EARSHOT);
        how.sharpen = saturate((each->pitch - 1) / 2);
        if (each->reach != REACH_MURMUR || free_voices(sound) > MIXER_VOICES / 2)
            play(sound, each->sound, how);
    }
}

static void play_refuelling(mixer *sound, const simulation_status *status) {
    voicing how = CENTRED;
    how.sharpen = linearstep(0, LANDER_FULL_TANK, (float)status->fuel);
    play(sound, SOUND_REFUEL, how);
}

static void hear_event(mixer *sound, const simulation_status *status, const lander_event *event) {
    switch (event->kind) {
    case LANDER_EVENT_SHOT: play(sound, SOUND_SHOT, CENTRED); break;
    case LANDER_EVENT_BURST: play_placed(sound, SOUND_BURST, status, event->position); break;
    case LANDER_EVENT_DESTROYED:
        play_placed(sound, SOUND_DESTRUCTION, status, event->position);
        break;
    case LANDER_EVENT_SPLASH: play_placed(sound, SOUND_SPLASH, status, event->position); break;
    case LANDER_EVENT_REFUEL: play_refuelling(sound, status); break;
    case LANDER_EVENT_CRASH: play(sound, SOUND_CRASH, CENTRED); break;
    case LANDER_EVENT_GAME_OVER: play(sound, SOUND_GAME_OVER, CENTRED); break;
    case LANDER_EVENT_LANDING:
        if (sound->airborne)
            play(sound, SOUND_TOUCHDOWN, CENTRED);
        break;
    default: break;
    }
}

static void hear_judge(mixer *sound, challenge_outcome outcome) {
    if (outcome == OUTCOME_UNFINISHED)
        play(sound, SOUND_CHOOSE, CENTRED);
    else if (outcome != OUTCOME_CRASHED)
        play(sound, outcome == OUTCOME_WON ? SOUND_SUCCESS : SOUND_GAME_OVER, CENTRED);
}

void mixer_hear(mixer *sound, const simulation_status *status) {
    for (uint32_t i = 0; i < status->event_count; i++)
        hear_event(sound, status, &status->events[i]);
    if (status->invasion)
        hear_battle(sound, status);
    if (status->progress && status->progress->is_news)
        hear_judge(sound, status->progress->outcome);
    if (warning_low_fuel(status))
        play(sound, SOUND_LOW_FUEL, CENTRED);
    if (warning_rock(status))
        play(sound, SOUND_ROCK, CENTRED);
    sound->airborne = status->phase == LANDER_PHASE_FLY && !status->is_parked;
    sound->engine.burn = status->burn;
}

void mixer_hush(mixer *sound) {
    sound->engine.burn = 0;
}

void mixer_play(mixer *sound, mixer_cue cue) {
    static const sound_id CUES[] = {
        [CUE_MOVE] = SOUND_MOVE, [CUE_CHOOSE] = SOUND_CHOOSE, [CUE_SUCCESS] = SOUND_SUCCESS};
    play(sound, CUES[cue], CENTRED);
}

static stereo mix_frame(mixer *sound) {
    float engine = engine_next(&sound->engine);
    stereo sum = {engine * CENTRED.left, engine * CENTRED.right};
    for (int i = 0; i < MIXER_VOICES; i++) {
        if (sound->voices[i].frames_left <= 0)
            continue;
        stereo part = voice_next(&sound->voices[i]);
        sum.left += part.left;
        sum.right += part.right;
    }
    return sum;
}

// Squared, which makes the steps of the setting sound more even.
static float ease_volume(mixer *sound, int volume) {
    int32_t wanted = clamp32(volume, 0, MIXER_MAX_VOLUME) * UNITY / MIXER_MAX_VOLUME;
    int32_t now = clamp32(sound->loudness, 0, UNITY);
    sound->loudness = clamp32(wanted, now - VOLUME_STEP, now + VOLUME_STEP);
    return gain_of(sound->loudness) * gain_of(sound->loudness);
}

// Rounds off the peaks, so that no sum of sounds can reach full scale.
static int16_t to_sample(float signal, float gain) {
    return (int16_t)(LOUDEST_SAMPLE * gain * signal / sqrtf(1 + signal * signal));
}

static void count_down_rests(mixer *sound, size_t frames) {
    for (int id = 0; id < SOUND_COUNT; id++) {
        size_t rest = (size_t)clamp32(sound->rests[id], 0, SOUNDS[id].rest * FRAMES_PER_MS);
        sound->rests[id] = rest > frames ? (int32_t)(rest - frames) : 0;
    }
}

void mixer_render(mixer *sound, int volume, int16_t *samples, size_t frames) {
    for (size_t i = 0; i < frames; i++) {
        stereo frame = mix_frame(sound);
        float gain = ease_volume(sound, volume);
        samples[2 * i] = to_sample(frame.left, gain);
        samples[2 * i + 1] = to_sample(frame.right, gain);
    }
    count_down_rests(sound, frames);
}
