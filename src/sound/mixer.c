#include "sound/mixer.h"

#include <lander/game.h>

#include "pilot/hazards.h"
#include "sound/mode_sounds.h"

// One layer of a sound, as it plays.

void voice_start(voice *free_voice, sound_id sound, int layer, voicing how) {
    const sound_layer *recipe = &SOUNDS[sound].layers[layer];
    *free_voice = (voice){
        .frames_left = (recipe->delay + recipe->length) * FRAMES_PER_MS,
        .sound = (int32_t)sound,
        .layer = layer,
        .left = (int32_t)(how.left * UNITY),
        .right = (int32_t)(how.right * UNITY),
        .sharpen = (int32_t)(how.sharpen * UNITY),
        .transpose = how.transpose,
        .noise.random = wrap_add(free_voice->noise.random, (int32_t)sound * SOUND_LAYERS + layer),
    };
}

// Starts and ends at 0 with no corner, so it cannot click.
static float envelope(float swollen, float remaining) {
    float swell = swollen < 1 ? swollen * swollen * (3 - 2 * swollen) : 1;
    return swell * remaining * remaining * remaining;
}

static float wave_next(voice *playing, sound_wave wave, float hertz, int32_t age) {
    enum { WARBLE_HERTZ = 11, FLUTTER_HERTZ = 31 };
    if (wave == WAVE_NOISE)
        return noise_next(&playing->noise, hertz);
    if (wave == WAVE_WARBLE)
        hertz *= 1 + 0.08F * tremble(age, WARBLE_HERTZ);
    float tone = tone_next(&playing->phase, hertz);
    if (wave != WAVE_REED && wave != WAVE_BUZZ)
        return tone;
    float reed = reed_of(tone);
    return wave == WAVE_BUZZ ? reed * (0.6F + 0.4F * tremble(age, FLUTTER_HERTZ)) : reed;
}

// The next frame of a voice that is not free.
static stereo voice_next(voice *playing) {
    const sound_layer *recipe = &SOUNDS[(uint32_t)playing->sound % SOUND_COUNT]
                                     .layers[(uint32_t)playing->layer % SOUND_LAYERS];
    int32_t length = recipe->length * FRAMES_PER_MS;
    playing->frames_left = min32(playing->frames_left - 1, length + recipe->delay * FRAMES_PER_MS);
    int32_t age = length - playing->frames_left;
    if (age <= 0)
        return (stereo){0, 0};

    float remaining = (float)playing->frames_left / (float)length;
    float hertz =
        recipe->end_pitch + (recipe->start_pitch - recipe->end_pitch) * remaining * remaining;
    hertz *= 1 + 2 * gain_of(playing->sharpen);
    if (playing->transpose != 0)
        hertz *= interval(clamp32(playing->transpose, -OCTAVE, OCTAVE / 2));
    float sample = wave_next(playing, recipe->wave, hertz, age);
    sample *=
        recipe->level * envelope((float)age / (float)(recipe->swell * FRAMES_PER_MS), remaining);
    return (stereo){sample * gain_of(playing->left), sample * gain_of(playing->right)};
}

// All sound is synthesised from what each tick reports.

enum { VOLUME_STEP = UNITY / (30 * FRAMES_PER_MS) }; // a frame, so the whole range takes 30 ms

static const float HALF_GAIN_DISTANCE = 12, EARSHOT = 48; // tiles
static const float EAR_DISTANCE = 4;       // how far behind the ship the listener sits
static const float FAR_SOUND_DISTANCE = 5; // at which those that always carry seem to be
static const float WIDEST_PAN = 0.8F;
static const float LOUDEST_SAMPLE = 32000;

static const voicing CENTRED = {CENTRE_GAIN, CENTRE_GAIN, 0, 0};

static int free_voices(const mixer *sound) {
    int count = 0;
    for (int i = 0; i < MIXER_VOICES; i++)
        count += sound->voices[i].frames_left <= 0;
    return count;
}

// A lament is in C minor, and so goes to the minor key that shares the music's scale.
static int32_t transposition(const mixer *sound, sound_role role) {
    enum { TO_RELATIVE_MINOR = -3 };
    int32_t shift = clamp32(sound->key_shift, -OCTAVE / 2, OCTAVE / 2);
    if (role == ROLE_LAMENT && shift != 0)
        return shift + TO_RELATIVE_MINOR;
    return role == ROLE_CHIME ? shift : 0;
}

// No voice is ever cut short, which would click. The rests keep enough of them free.
static void play(mixer *sound, sound_id id, voicing how) {
    if (sound->rests[id] > 0 || how.left + how.right <= 0)
        return;
    sound->rests[id] = SOUNDS[id].rest * FRAMES_PER_MS;
    how.transpose = transposition(sound, SOUND_ROLES[id]);
    int layer = 0;
    for (int i = 0; i < MIXER_VOICES && layer < SOUND_LAYERS; i++)
        if (sound->voices[i].frames_left <= 0 && SOUNDS[id].layers[layer].wave != WAVE_NONE)
            voice_start(&sound->voices[i], id, layer++, how);
}

void mixer_face(mixer *sound, float yaw) {
    sound->facing = (int32_t)(uint32_t)(int64_t)(yaw * (0x1p31F / HALF_TURN));
}

static flat to_the_right(const mixer *sound) {
    return flat_towards(-(float)sound->facing * (HALF_TURN / 0x1p31F));
}

// From beyond `furthest` it is no fainter.
static voicing placed(const mixer *sound, const simulation_status *status, vec3 where,
                      float furthest) {
    flat offset = flat_between(status->ship.position, where);
    float depth = in_tiles(wrap_sub(where.y, status->ship.position.y));
    float distance = sqrtf(flat_dot(offset, offset) + depth * depth);
    float pan = WIDEST_PAN * flat_dot(offset, to_the_right(sound)) /
                sqrtf(distance * distance + EAR_DISTANCE * EAR_DISTANCE);
    distance = lesser(distance, furthest);
    float gain = linearstep(EARSHOT, EARSHOT / 2, distance) / (1 + distance / HALF_GAIN_DISTANCE);
    return (voicing){gain * sqrtf((1 - pan) / 2), gain * sqrtf((1 + pan) / 2), 0, 0};
}

static void play_placed(mixer *sound, sound_id id, const simulation_status *status, vec3 where) {
    play(sound, id, placed(sound, status, where, EARSHOT));
}

static void hear_mode(mixer *sound, const simulation_status *status) {
    const mode_sounds *mode = MODE_SOUNDS[status->mode];
    sound_event heard[MOST_TICK_SOUNDS];
    int count = mode->list ? mode->list(status, heard) : 0;
    for (const sound_event *each = heard; each < heard + count; each++) {
        voicing how = each->reach == REACH_CENTRE
                          ? CENTRED
                          : placed(sound, status, each->position,
                                   each->reach == REACH_FAR ? FAR_SOUND_DISTANCE : EARSHOT);
        how.sharpen = saturate((each->pitch - 1) / 2);
        if (each->reach != REACH_MURMUR || free_voices(sound) > MIXER_VOICES / 2)
            play(sound, each->sound, how);
    }
}

// Skimming plays a higher note for each fifth of the charge that it earns.
static void hear_charge(mixer *sound, const modern_ship *craft) {
    int32_t fifths = 5 * craft->charge / FULL_CHARGE;
    voicing how = CENTRED;
    how.sharpen = (pentatonic(fifths) - 1) / 2;
    if (craft->is_skimming && fifths > sound->charge_fifths)
        play(sound, SOUND_SKIM, how);
    sound->charge_fifths = fifths;
}

static void play_refuelling(mixer *sound, const simulation_status *status) {
    voicing how = CENTRED;
    how.sharpen = linearstep(0, LANDER_FULL_TANK, (float)status->fuel);
    play(sound, SOUND_REFUEL, how);
}

static void hear_event(mixer *sound, const simulation_status *status, const lander_event *event) {
    if (status_is_friends_event(status, event))
        return;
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

void mixer_hear(mixer *sound, const simulation_status *status) {
    for (uint32_t i = 0; i < status->event_count; i++)
        hear_event(sound, status, &status->events[i]);
    hear_mode(sound, status);
    if (status->craft)
        hear_charge(sound, status->craft);
    if (warning_low_fuel(status))
        play(sound, SOUND_LOW_FUEL, CENTRED);
    if (warning_rock(status))
        play(sound, SOUND_ROCK, CENTRED);
    sound->airborne = status->phase == LANDER_PHASE_FLY && !status->is_parked;
    const mode_sounds *mode = MODE_SOUNDS[status->mode];
    engine_hear(&sound->engine, status, to_the_right(sound),
                mode->burden ? (float)mode->burden(status) / ENTIRE : 0);
}

void mixer_hush(mixer *sound) {
    engine_hush(&sound->engine);
}

void mixer_play(mixer *sound, mixer_cue cue) {
    static const sound_id CUES[] = {
        [CUE_MOVE] = SOUND_MOVE, [CUE_CHOOSE] = SOUND_CHOOSE, [CUE_SUCCESS] = SOUND_SUCCESS};
    play(sound, CUES[cue], CENTRED);
}

int32_t mixer_warning_frames(const mixer *sound) {
    int32_t longest = 0;
    for (const voice *each = sound->voices; each < sound->voices + MIXER_VOICES; each++)
        if (SOUND_ROLES[(uint32_t)each->sound % SOUND_COUNT] == ROLE_WARNING)
            longest = max32(longest, each->frames_left);
    return longest;
}

static stereo mix_frame(mixer *sound) {
    stereo sum = engine_next(&sound->engine);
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
