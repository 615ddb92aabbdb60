/* Samples for the page to play. Music is made a little ahead of time; an effect is made whole, once,
 * so that the page can start it with no delay. */
#include "front/web/page.h"

#include "media/synth.h"

#include <stdlib.h>

enum { RATE = 48000, CHUNK = 480, MOST_FRAMES = 6 * RATE };

static Synth *band;
static float *samples;

void web_follow_speaker(void)
{
    Speaker *speaker = cabinet_speaker(web_cabinet);
    for (int i = 0; i < speaker->cue_count && speaker->effects_volume > 0; i++)
        page_play(speaker->cues[i].name, speaker->cues[i].semitones);
    speaker->cue_count = 0;
    if (!band)
        band = synth_create(RATE);
    synth_follow(band, speaker);
}

FOR_PAGE float *web_samples(void)
{
    if (!samples)
        samples = calloc(MOST_FRAMES, 2 * sizeof *samples);
    return samples;
}

FOR_PAGE float web_effects_volume(void)
{
    return cabinet_speaker(web_cabinet)->effects_volume;
}

/* Both return how many frames they have put in web_samples. */
FOR_PAGE int web_render_music(int frame_count)
{
    if (!band || !synth_is_sounding(band) || frame_count > MOST_FRAMES)
        return 0;
    synth_render(band, web_samples(), frame_count);
    return frame_count;
}

FOR_PAGE int web_render_effect(const char *name, int semitones)
{
    Synth *soloist = synth_create(RATE);
    int frames = 0;
    synth_follow(soloist, &(Speaker){.cues = {{name, semitones}}, .cue_count = 1, .effects_volume = 1});
    for (; frames < MOST_FRAMES && synth_is_sounding(soloist); frames += CHUNK)
        synth_render(soloist, web_samples() + 2 * frames, CHUNK);
    free(soloist);
    return frames;
}
