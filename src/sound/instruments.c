#include "sound/instruments.h"

const char *const INSTRUMENT_NAMES[INSTRUMENTS] = {
    "flute", "horn", "reed", "harp", "marimba", "bell", "strings", "bass", "k", "s", "h", "t"};

enum { PARTIALS = 4, VIBRATO_HERTZ = 5, LONGEST_NOTE = 4 * SAMPLE_RATE };

typedef struct {
    int16_t swell, release;   // milliseconds
    int16_t decay;            // milliseconds until it is a quarter as strong
    int16_t mellowing;        // the same for its overtones, which fade besides
    float partials[PARTIALS]; // the levels of the note and of its first overtones
    float vibrato;            // as a share of the pitch
    float chorus;             // the level of a slightly sharp copy, which widens it
    float thump;              // how far above its pitch it starts, as a share of that
    float hiss;               // the level of a band of noise round the note
} instrument_recipe;

// clang-format off
static const instrument_recipe RECIPES[INSTRUMENTS] = {
    //                     swell release decay mellow  partials                vibrato chorus thump hiss
    [INSTRUMENT_FLUTE] =   { 35, 130,  9000, 4000, {0.86F, 0.20F, 0.09F, 0.02F}, 0.004F, 0.15F, 0,    0},
    [INSTRUMENT_HORN] =    { 45, 140,  8000, 2500, {0.74F, 0.46F, 0.24F, 0.10F}, 0.002F, 0.20F, 0,    0},
    [INSTRUMENT_REED] =    { 20,  80,  6000, 5000, {0.76F, 0.14F, 0.36F, 0.08F}, 0.002F, 0.25F, 0,    0},
    [INSTRUMENT_HARP] =    {  5, 260,   900,  500, {1.10F, 0.50F, 0.24F, 0.10F}, 0,      0.20F, 0,    0},
    [INSTRUMENT_MARIMBA] = {  4, 200,   520,  110, {1.45F, 0,     0.10F, 0.50F}, 0,      0.10F, 0,    0},
    [INSTRUMENT_BELL] =    {  4, 520,  1300,  800, {1.05F, 0.30F, 0.04F, 0.22F}, 0,      0.30F, 0,    0},
    [INSTRUMENT_STRINGS] = {220, 260, 16000, 9000, {0.80F, 0.36F, 0.18F, 0.08F}, 0.001F, 0.45F, 0,    0},
    [INSTRUMENT_BASS] =    {  8,  70,  2200, 1100, {0.85F, 0.50F, 0.22F, 0.08F}, 0,      0,     0,    0},
    [INSTRUMENT_KICK] =    {  3, 200,   170,   60, {1.60F, 0.30F},               0,      0,     1.6F, 0},
    [INSTRUMENT_SNARE] =   {  3, 170,   110,   60, {0},                          0,      0,     0,    2.2F},
    [INSTRUMENT_HAT] =     {  3,  70,    50,   60, {0},                          0,      0,     0,    0.8F},
    [INSTRUMENT_TOM] =     {  3, 260,   220,   80, {1.00F, 0.30F},               0,      0,     0.7F, 0},
};
// clang-format on

static const float HISS_WIDTH = 2200;                 // hertz
static const float THUMP_FRAMES = 25 * FRAMES_PER_MS; // until the pitch is most of the way down

void note_start(sounding_note *free_note, instrument_id instrument, int pitch, int32_t frames,
                stereo level) {
    *free_note = (sounding_note){
        .frames_left = frames + RECIPES[instrument].release * FRAMES_PER_MS,
        .instrument = (int32_t)instrument,
        .pitch = pitch,
        .left = (int32_t)(level.left * UNITY),
        .right = (int32_t)(level.right * UNITY),
        .noise.random = wrap_add(free_note->noise.random, pitch),
    };
}

// From 1 at age 0, through a quarter at `milliseconds`.
static float dying(float age, int milliseconds) {
    float frames = (float)(milliseconds * FRAMES_PER_MS);
    float share = frames / (frames + age);
    return share * share;
}

// Chebyshev's polynomials turn a sine wave into its overtones, one each.
static float with_overtones(float tone, const float partials[PARTIALS], float brightness) {
    float second = 2 * tone * tone - 1;
    float third = 2 * tone * second - tone;
    float fourth = 2 * second * second - 1;
    return partials[0] * tone +
           brightness * (partials[1] * second + partials[2] * third + partials[3] * fourth);
}

// What changes slowly in a note. It is worked out once in a stride, and runs straight between.
enum { STRIDE = 32 }; // frames

typedef struct {
    float gain, brightness;
    float
        lead; // the frames by which its wave is ahead of a steady one, whose slope bends its pitch
} note_shape;

static note_shape shape_at(const instrument_recipe *recipe, int32_t age, int32_t length) {
    float time = (float)age;
    return (note_shape){
        smoothstep(0, (float)(recipe->swell * FRAMES_PER_MS), time) * dying(time, recipe->decay) *
            smoothstep(0, (float)(recipe->release * FRAMES_PER_MS), (float)(length - age)),
        dying(time, recipe->mellowing),
        recipe->thump * THUMP_FRAMES * time / (THUMP_FRAMES + time) +
            recipe->vibrato * (SAMPLE_RATE / (2 * HALF_TURN * VIBRATO_HERTZ)) *
                tremble(age, VIBRATO_HERTZ)};
}

void note_add(sounding_note *note, stereo *sum, int frames) {
    const instrument_recipe *recipe = &RECIPES[(uint32_t)note->instrument % INSTRUMENTS];
    angle step = phase_step(440 * interval(clamp32(note->pitch, 0, HIGHEST_PITCH) - PITCH_OF_A4));
    angle sharp_step = step + step / 256;
    stereo level = {gain_of(note->left), gain_of(note->right)};
    int32_t age = clamp32(note->age, 0, 2 * LONGEST_NOTE);
    int32_t length = age + clamp32(note->frames_left, 0, LONGEST_NOTE);
    int32_t end = min32(age + frames, length);
    note_shape next = shape_at(recipe, age - age % STRIDE, length);
    for (int32_t start = age - age % STRIDE; age < end; start += STRIDE) {
        note_shape last = next;
        next = shape_at(recipe, start + STRIDE, length);
        angle phase = (angle)start * step + (angle)(int64_t)(last.lead * (float)step);
        angle bent_step = step + (angle)(int64_t)((next.lead - last.lead) * (float)step / STRIDE);
        for (int32_t stop = min32(start + STRIDE, end); age < stop; age++, sum++) {
            float along = (float)(age - start) / STRIDE;
            float tone = sine_between(phase + (angle)(age - start) * bent_step);
            float middle = recipe->hiss > 0
                               ? recipe->hiss * tone * noise_next(&note->noise, HISS_WIDTH)
                               : with_overtones(tone, recipe->partials,
                                                mix(last.brightness, next.brightness, along));
            // The two ears have the copy in opposite senses, so one loudspeaker has none of it.
            float side = recipe->chorus * sine_between((angle)age * sharp_step);
            float gain = mix(last.gain, next.gain, along);
            sum->left += gain * level.left * (middle + side);
            sum->right += gain * level.right * (middle - side);
        }
    }
    note->age = age;
    note->frames_left = length - age;
}
