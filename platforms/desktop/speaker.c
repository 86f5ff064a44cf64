#include "speaker.h"

enum {
    BLOCK_FRAMES = 512,
    FRAME_BYTES = 2 * sizeof(int16_t),
    SHORTEST_QUEUE = 3 * BLOCK_FRAMES,
    LONGEST_QUEUE = APP_SAMPLE_RATE / 4,
};

// In microseconds. A try that fails can take a frame's time, so they come ever more seldom.
enum { LEAST_PATIENCE = 250000, MOST_PATIENCE = 16000000 };

static bool start_audio(void) {
    return SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
}

bool speaker_open(speaker *self) {
    SDL_AudioSpec wanted = {
        .freq = APP_SAMPLE_RATE, .format = AUDIO_S16SYS, .channels = 2, .samples = BLOCK_FRAMES};
    self->device = start_audio() ? SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0) : 0;
    self->devices_seen = SDL_GetNumAudioDevices(false);
    self->waited = 0;
    self->patience = self->device
                         ? LEAST_PATIENCE
                         : SDL_min(2 * self->patience + LEAST_PATIENCE, (uint64_t)MOST_PATIENCE);
    if (self->device)
        SDL_PauseAudioDevice(self->device, false);
    return self->device != 0;
}

// A driver that lists no device will tell of one that comes. Without a driver the count is -1.
static bool is_worth_trying(const speaker *self) {
    int devices = SDL_GetNumAudioDevices(false);
    return devices > self->devices_seen || (devices != 0 && self->waited >= self->patience);
}

static void find_device(speaker *self, uint32_t microseconds) {
    if (self->device && SDL_GetAudioDeviceStatus(self->device) == SDL_AUDIO_STOPPED) {
        SDL_CloseAudioDevice(self->device);
        self->device = 0;
        self->devices_seen = 0;
    }
    self->waited += microseconds;
    if (!self->device && self->waited >= LEAST_PATIENCE && is_worth_trying(self))
        speaker_open(self);
}

// Samples are queued from the main thread, so the app needs no lock. The queue is kept longer when
// pictures come slowly, so that it does not run dry.
void speaker_feed(speaker *self, app *lander, uint32_t microseconds_since_last) {
    find_device(self, microseconds_since_last);
    if (!self->device)
        return;
    uint64_t wanted =
        SDL_min(SHORTEST_QUEUE + (uint64_t)microseconds_since_last * APP_SAMPLE_RATE / 1000000,
                (uint64_t)LONGEST_QUEUE);
    for (uint64_t queued = SDL_GetQueuedAudioSize(self->device) / FRAME_BYTES; queued < wanted;
         queued += BLOCK_FRAMES) {
        int16_t samples[2 * BLOCK_FRAMES];
        app_mix(lander, samples, BLOCK_FRAMES);
        SDL_QueueAudio(self->device, samples, sizeof samples);
    }
}
