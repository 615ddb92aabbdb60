/* Feeding the synthesizer's samples to SDL, which asks for them on a thread of its own. */
#include "front/window/window.h"

#include "media/synth.h"

static SDL_AudioDeviceID device;
static Synth *synth;

static void fill(void *unused, Uint8 *stream, int size)
{
    (void)unused;
    synth_render(synth, (float *)(void *)stream, size / (2 * (int)sizeof(float)));
}

bool audio_open(void)
{
    SDL_AudioSpec wanted = {
        .freq = 48000, .format = AUDIO_F32SYS, .channels = 2, .samples = 512, .callback = fill};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (!device)
        return false;
    synth = synth_create(wanted.freq);
    SDL_PauseAudioDevice(device, 0);
    return true;
}

void audio_follow(Speaker *speaker)
{
    if (device) {
        SDL_LockAudioDevice(device);
        synth_follow(synth, speaker);
        SDL_UnlockAudioDevice(device);
    }
    speaker->cue_count = 0;
}

void audio_close(void)
{
    if (device)
        SDL_CloseAudioDevice(device);
    free(synth);
}
