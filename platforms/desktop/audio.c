#include "audio.h"

enum {
    BLOCK_FRAMES = 512,
    FRAME_BYTES = 2 * sizeof(int16_t),
    SHORTEST_QUEUE = 3 * BLOCK_FRAMES,
    LONGEST_QUEUE = APP_SAMPLE_RATE / 4
};

SDL_AudioDeviceID audio_open(void) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return 0;
    SDL_AudioSpec wanted = {
        .freq = APP_SAMPLE_RATE, .format = AUDIO_S16SYS, .channels = 2, .samples = BLOCK_FRAMES};
    SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    if (device)
        SDL_PauseAudioDevice(device, false);
    return device;
}

void audio_feed(SDL_AudioDeviceID device, app *lander, uint32_t microseconds_since_last) {
    uint64_t wanted =
        SDL_min(SHORTEST_QUEUE + (uint64_t)microseconds_since_last * APP_SAMPLE_RATE / 1000000,
                (uint64_t)LONGEST_QUEUE);
    for (uint64_t queued = SDL_GetQueuedAudioSize(device) / FRAME_BYTES; queued < wanted;
         queued += BLOCK_FRAMES) {
        int16_t samples[2 * BLOCK_FRAMES];
        app_mix(lander, samples, BLOCK_FRAMES);
        SDL_QueueAudio(device, samples, sizeof samples);
    }
}
