#include "sound/mixer.h"

#include <lander/game.h>

#include "maths/real.h"
#include "pilot/hazards.h"

// The two sources of all sound: a sine wave and filtered noise. Any state is a valid one.

static float gain_of(int32_t stored) {
    return (float)clamp32(stored, 0, UNITY) / UNITY;
}

static float sine_between(angle phase) {
    enum { STEP = 1 << 22 }; // between the entries of the game's table
    float before = (float)sine(phase);
    float after = (float)sine(phase + STEP);
    return (before + (after - before) * (float)(phase & (STEP - 1)) / STEP) * 0x1p-31F;
}

// The next sample of a sine wave, between -1 and 1.
static float tone_next(int32_t *phase, float hertz) {
    *phase = wrap_add(*phase, (int32_t)(hertz * (0x1p32F / SAMPLE_RATE)));
    return sine_between((angle)*phase);
}

// The next sample of noise that falls away above `hertz`. It is about as loud at any pitch, and
// seldom beyond -1 and 1.
static float noise_next(noise_source *noise, float hertz) {
    float share = hertz / (hertz + SAMPLE_RATE / 6.283F);
    int64_t weight = (int64_t)(share * UNITY);
    noise->random = (int32_t)((uint32_t)noise->random * 1664525U + 1013904223U);
    int32_t value = noise->random;
    for (size_t i = 0; i < sizeof noise->stages / sizeof *noise->stages; i++) {
        int64_t stage = noise->stages[i];
        value = noise->stages[i] = (int32_t)(stage + (value - stage) * weight / UNITY);
    }
    return (float)value * 0x1p-31F * 1.4F / sqrtf(share);
}

// The engine: a deep roar for thrust, and a breathy hum for hover.

// Time constants, in frames. The fall is slow, so that an assist's pulses merge into a throb.
enum { RISE = 60 * FRAMES_PER_MS, FALL = 240 * FRAMES_PER_MS };

// Pitches, in hertz, are those at full blast, and sink as the jet dies.
typedef struct {
    float roar_pitch, roar_level;
    float hum_pitch, hum_level;
} jet_recipe;

static const jet_recipe THRUST_JET = {620, 0.40F, 62, 0.07F};
static const jet_recipe HOVER_JET = {1700, 0.09F, 131, 0.05F};

static float jet_next(engine_jet *jet, const jet_recipe *recipe, bool is_lit) {
    // The extra step brings a dying jet all the way to silence.
    int32_t level = clamp32(jet->level, 0, UNITY);
    jet->level = is_lit ? level + (UNITY - level) / RISE : max32(level - level / FALL - 2, 0);
    if (jet->level == 0)
        return 0;
    float gain = gain_of(jet->level);
    float roar = noise_next(&jet->noise, recipe->roar_pitch * (0.6F + 0.4F * gain));
    float hum = tone_next(&jet->phase, recipe->hum_pitch * (0.85F + 0.15F * gain));
    return gain * (roar * recipe->roar_level + hum * recipe->hum_level);
}

static float engine_next(engine_sound *engine) {
    return jet_next(&engine->thrust, &THRUST_JET, engine->buttons & LANDER_THRUST) +
           jet_next(&engine->hover, &HOVER_JET, engine->buttons & LANDER_HOVER);
}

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
        .noise.random = wrap_add(free_voice->noise.random, (int32_t)sound * SOUND_LAYERS + layer),
    };
}

// Starts and ends at 0 with no corner, so it cannot click.
static float envelope(float swollen, float remaining) {
    float swell = swollen < 1 ? swollen * swollen * (3 - 2 * swollen) : 1;
    return swell * remaining * remaining * remaining;
}

// A slow sine wave, which starts with the layer.
static float tremble(int32_t age, uint32_t hertz) {
    return sine_between((angle)age * hertz * (UINT32_MAX / SAMPLE_RATE));
}

// A polynomial of a sine wave has no overtone beyond its degree, so a reed cannot alias.
static float wave_next(voice *playing, sound_wave wave, float hertz, int32_t age) {
    enum { WARBLE_HERTZ = 11, FLUTTER_HERTZ = 31 };
    if (wave == WAVE_NOISE)
        return noise_next(&playing->noise, hertz);
    if (wave == WAVE_WARBLE)
        hertz *= 1 + 0.08F * tremble(age, WARBLE_HERTZ);
    float tone = tone_next(&playing->phase, hertz);
    if (wave != WAVE_REED && wave != WAVE_BUZZ)
        return tone;
    float square = tone * tone;
    float reed = tone * (3.5F + square * (4.2F * square - 6.8F)) + 0.3F * (2 * square - 1);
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

static int challenge_sounds(const simulation_status *status, sound_event sounds[MOST_TICK_SOUNDS]) {
    challenge_outcome outcome = status->progress->outcome;
    sound_id verdict = outcome == OUTCOME_WON ? SOUND_SUCCESS : SOUND_GAME_OVER;
    sounds[0] = (sound_event){outcome == OUTCOME_UNFINISHED ? SOUND_CHOOSE : verdict, REACH_CENTRE,
                              .pitch = 1};
    return status->progress->is_news && outcome != OUTCOME_CRASHED;
}

static int modern_sounds(const simulation_status *status, sound_event sounds[MOST_TICK_SOUNDS]) {
    static const struct {
        int32_t news;
        sound_id sound;
    } HEARD[] = {{HAD_BLOW, SOUND_THUMP},  {HAD_BOOST, SOUND_BOOST},     {HAD_HOOKING, SOUND_LOCK},
                 {HAD_RELEASE, SOUND_POP}, {HAD_LOST_LOAD, SOUND_EMPTY}, {HAD_MISS, SOUND_WARNING}};
    const modern_game *game = status->modern;
    int count = challenge_sounds(status, sounds);
    for (size_t i = 0; i < sizeof HEARD / sizeof *HEARD; i++)
        if (game->own.news & HEARD[i].news)
            sounds[count++] = (sound_event){HEARD[i].sound, REACH_CENTRE, .pitch = 1};
    return count;
}

static mode_sounds *const MODE_SOUNDS[MODE_COUNT] = {
    [MODE_CHALLENGE] = challenge_sounds,
    [MODE_INVASION] = invasion_sounds,
    [MODE_MODERN] = modern_sounds,
};

static void hear_mode(mixer *sound, const simulation_status *status) {
    sound_event heard[MOST_TICK_SOUNDS];
    int count = MODE_SOUNDS[status->mode] ? MODE_SOUNDS[status->mode](status, heard) : 0;
    // The note of skimming rises with the charge.
    if (status->craft && status->craft->is_skimming && status->phase == LANDER_PHASE_FLY)
        heard[count++] = (sound_event){SOUND_SKIM, REACH_CENTRE,
                                       .pitch = 1 + (float)status->craft->charge / FULL_CHARGE};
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
    if (warning_low_fuel(status))
        play(sound, SOUND_LOW_FUEL, CENTRED);
    if (warning_rock(status))
        play(sound, SOUND_ROCK, CENTRED);
    sound->airborne = status->phase == LANDER_PHASE_FLY && !status->is_parked;
    sound->engine.buttons = status->burn;
}

void mixer_hush(mixer *sound) {
    sound->engine.buttons = 0;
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
