/* speaker.h: what should be heard, as plain data. Screens fill it in and a front end plays it. */
#pragma once

enum { MOST_CUES = 32 };

typedef struct {
    const char *name; /* a sound in one of the .sounds files in assets/ */
    int semitones;    /* higher or lower than written */
} Cue;

typedef struct {
    Cue cues[MOST_CUES]; /* effects to start now; the front end empties the list */
    int cue_count;
    const char *tune; /* NULL for none */
    float tempo;      /* 1 is as written, and 0 holds the tune where it is */
    float music_volume, effects_volume;
} Speaker;

static inline void play_sound(Speaker *speaker, const char *name, int semitones)
{
    if (speaker && speaker->cue_count < MOST_CUES)
        speaker->cues[speaker->cue_count++] = (Cue){name, semitones};
}
