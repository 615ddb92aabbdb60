#include "media/synth.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "media/sounds.h"

#include <math.h>
#include <string.h>

enum {
    MOST_VOICES = 48,
    MOST_EFFECTS = 16,
    BLOCK = 32,            /* frames between looks at the score and at pitch: under a millisecond */
    ECHO_FRAMES = 1 << 16, /* enough for ECHO_SECONDS at 384 kHz */
};
static const float ECHO_SECONDS = 0.17f, ECHO_FEEDBACK = 0.3f, SILENCE = 0.0005f;

/* One note that is sounding. */
typedef struct {
    const Part *part; /* NULL when free */
    bool is_music;
    float note, age, length; /* MIDI number; seconds; seconds */
    float phase, level, smoothed;
} Voice;

/* A place in a score. */
typedef struct {
    const Sound *sound; /* NULL when free */
    int step, semitones;
    float wait; /* steps until the next one */
} Playhead;

struct Synth {
    float rate, tempo, music_volume, effects_volume;
    Playhead tune, effects[MOST_EFFECTS];
    Voice voices[MOST_VOICES];
    Rng noise;
    float echo[ECHO_FRAMES];
    int echo_at, quiet_frames;
};

Synth *synth_create(int samples_per_second)
{
    Synth *synth = allocate(1, sizeof *synth);
    synth->rate = (float)samples_per_second;
    synth->quiet_frames = samples_per_second;
    return synth;
}

void synth_follow(Synth *synth, const Speaker *speaker)
{
    const Sound *tune = speaker->tune ? sound_named(speaker->tune) : NULL;
    if (tune != synth->tune.sound)
        synth->tune = (Playhead){.sound = tune};
    synth->tempo = speaker->music_volume > 0 ? speaker->tempo : 0;
    synth->music_volume = speaker->music_volume;
    synth->effects_volume = speaker->effects_volume;
    for (int cue = 0, slot = 0; cue < speaker->cue_count && slot < MOST_EFFECTS; slot++) {
        if (synth->effects[slot].sound)
            continue;
        Cue next = speaker->cues[cue++];
        synth->effects[slot] = (Playhead){.sound = sound_named(next.name), .semitones = next.semitones};
    }
}

/* When all voices are busy the quietest gives way. */
static void start_voice(Synth *synth, Voice voice)
{
    Voice *quietest = synth->voices;
    for (int i = 0; i < MOST_VOICES; i++)
        if (synth->voices[i].level < quietest->level)
            quietest = &synth->voices[i];
    *quietest = voice;
}

static void advance(Synth *synth, Playhead *head, float seconds, float tempo)
{
    bool is_music = head == &synth->tune;
    float step_seconds = (float)head->sound->step_milliseconds / 1000 / tempo;
    head->wait -= seconds / step_seconds;
    if (head->wait > 0)
        return;
    for (int i = 0; i < head->sound->part_count; i++) {
        const Part *part = &head->sound->parts[i];
        int at = is_music && part->step_count ? head->step % part->step_count : head->step, steps = 1;
        if (at >= part->step_count || part->steps[at] == REST || part->steps[at] == HOLD)
            continue;
        while (at + steps < part->step_count && part->steps[at + steps] == HOLD)
            steps++;
        start_voice(synth, (Voice){part, is_music, .note = (float)(part->steps[at] + head->semitones),
                                   .length = ((float)steps - 0.1f) * step_seconds, .level = 1});
    }
    head->wait += 1;
    if (++head->step >= head->sound->step_count) {
        head->step = 0;
        head->sound = is_music ? head->sound : NULL;
    }
}

/* sin(2 pi turns), from two parabolas. Good to a thousandth, and far quicker than sinf. */
static float sine(float turns)
{
    float x = 1 - 2 * (turns - floorf(turns)), rough = 4 * x * (1 - fabsf(x));
    return rough * (0.775f + 0.225f * fabsf(rough));
}

/* A saw whose jump is rounded off; a sharp one would fold back into the audible range as a whine. */
static float smooth_saw(float phase, float stride)
{
    float before = (1 - phase) / stride, after = phase / stride;
    return 2 * phase - 1 + (after < 1 ? (1 - after) * (1 - after) : 0)
           - (before < 1 ? (1 - before) * (1 - before) : 0);
}

static float pulse(float phase, float stride, float duty)
{
    float later = phase + duty;
    return 0.5f * (smooth_saw(phase, stride) - smooth_saw(later - floorf(later), stride));
}

static float oscillate(Synth *synth, Voice *voice, float stride)
{
    float phase = voice->phase, strike = 1 / (1 + 40 * voice->age); /* struck things are brightest at first */
    switch (voice->part->wave) {
    case WAVE_SINE: return sine(phase);
    case WAVE_TRIANGLE: return 4 * fabsf(phase - 0.5f) - 1;
    case WAVE_SQUARE: return voice->smoothed += 0.45f * (pulse(phase, stride, 0.5f) - voice->smoothed);
    case WAVE_PULSE: return voice->smoothed += 0.45f * (pulse(phase, stride, 0.25f) - voice->smoothed);
    case WAVE_BELL: return sine(phase + (0.06f + 0.3f * strike) * sine(3 * phase));
    case WAVE_WOOD: return 0.8f * sine(phase) + 0.6f * strike * sine(4 * phase);
    default: break;
    }
    /* For noise the note sets where the rumble ends and the hiss begins. */
    float white = rng_between(&synth->noise, -1, 1);
    voice->smoothed += min_float(1, 2 * PI * stride) * (white - voice->smoothed);
    return voice->part->wave == WAVE_NOISE ? 2 * voice->smoothed : white - voice->smoothed;
}

static void render_voice(Synth *synth, Voice *voice, float *samples, float *to_echo, int frames)
{
    const Part *part = voice->part;
    float moment = 1 / synth->rate;
    float sway = (float)part->vibrato / 100 * sine(5.5f * voice->age) * min_float(1, 4 * voice->age);
    float note = voice->note + (float)part->slide * voice->age + sway;
    float stride = min_float(0.45f, 440 * exp2f((note - 69) / 12) * moment);
    int fade_time = voice->age > voice->length ? max_int(1, part->release) : part->decay;
    float fade = fade_time ? 1 - 1000 * moment / (float)fade_time : 1;
    float gain = (float)part->gain / 100 * (voice->is_music ? synth->music_volume : synth->effects_volume);
    float pan = (float)part->pan / 200, swell = 1000 / (float)max_int(1, part->attack);
    for (int i = 0; i < frames; i++) {
        float sample =
            oscillate(synth, voice, stride) * gain * voice->level * min_float(1, voice->age * swell);
        *samples++ += sample * (0.5f - pan);
        *samples++ += sample * (0.5f + pan);
        to_echo[i] += sample * (float)part->echo / 100;
        voice->phase += stride;
        voice->phase -= floorf(voice->phase);
        voice->level *= fade;
        voice->age += moment;
    }
    if (voice->level < SILENCE)
        *voice = (Voice){0};
}

/* Bends loud peaks over smoothly, where cutting them off would crackle. */
static float soften(float sample)
{
    sample = clamp_float(sample, -1.5f, 1.5f);
    return sample - sample * sample * sample * 4 / 27;
}

static void render_block(Synth *synth, float *samples, int frames)
{
    float seconds = (float)frames / synth->rate, to_echo[BLOCK] = {0};
    if (synth->tune.sound && synth->tempo > 0)
        advance(synth, &synth->tune, seconds, synth->tempo);
    for (int i = 0; i < MOST_EFFECTS; i++)
        if (synth->effects[i].sound)
            advance(synth, &synth->effects[i], seconds, 1);
    for (int i = 0; i < MOST_VOICES; i++)
        if (synth->voices[i].part)
            render_voice(synth, &synth->voices[i], samples, to_echo, frames);

    int delay = clamp_int((int)(ECHO_SECONDS * synth->rate), 2, ECHO_FRAMES);
    for (int i = 0; i < frames; i++, samples += 2) {
        float *echo = &synth->echo[synth->echo_at];
        samples[0] = soften(samples[0] + 0.5f * *echo);
        samples[1] = soften(samples[1] + 0.4f * synth->echo[(synth->echo_at + delay / 3) % delay]);
        *echo = to_echo[i] + (fabsf(*echo) > SILENCE ? ECHO_FEEDBACK * *echo : 0);
        synth->echo_at = (synth->echo_at + 1) % delay;
        bool heard = fabsf(samples[0]) + fabsf(samples[1]) > SILENCE;
        synth->quiet_frames = heard ? 0 : min_int(synth->quiet_frames + 1, (int)synth->rate);
    }
}

bool synth_is_sounding(const Synth *synth)
{
    bool sounding =
        (synth->tune.sound && synth->tempo > 0) || (float)synth->quiet_frames < ECHO_SECONDS * synth->rate;
    for (int i = 0; i < MOST_EFFECTS; i++)
        sounding |= synth->effects[i].sound != NULL;
    for (int i = 0; i < MOST_VOICES; i++)
        sounding |= synth->voices[i].part != NULL;
    return sounding;
}

void synth_render(Synth *synth, float *samples, int frame_count)
{
    memset(samples, 0, (size_t)frame_count * 2 * sizeof *samples);
    if (!synth_is_sounding(synth))
        return;
    for (int done = 0; done < frame_count; done += BLOCK)
        render_block(synth, samples + (size_t)done * 2, min_int(BLOCK, frame_count - done));
}
