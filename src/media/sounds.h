/* sounds.h: the tunes and effects of every .sounds file in assets/. Both are written the same way:
 *
 *     sound coin 60                  its name, and the milliseconds that a step lasts
 *     voice bell gain 40 decay 200   begins a part; a sound's parts play together
 *     b5 e6 - - | .                  a word a step: a note, - to hold, . to rest; | is for the eye
 */
#pragma once

#include <stdint.h>

typedef enum {
    WAVE_SINE,
    WAVE_TRIANGLE,
    WAVE_SQUARE,
    WAVE_PULSE,
    WAVE_BELL,
    WAVE_WOOD,
    WAVE_NOISE,
    WAVE_HISS
} Wave;

enum { MOST_PARTS = 8, REST = 0, HOLD = 1 }; /* any other step is a MIDI note number */

typedef struct {
    Wave wave;
    int gain;    /* per cent */
    int attack;  /* milliseconds to swell */
    int decay;   /* milliseconds to fall to a third; 0 never does */
    int release; /* the same, once the note has ended */
    int slide;   /* semitones a second */
    int vibrato; /* hundredths of a semitone */
    int pan;     /* -100 is left and 100 right */
    int echo;    /* per cent */
    uint8_t *steps;
    int step_count;
} Part;

typedef struct {
    char name[32];
    int step_milliseconds;
    Part parts[MOST_PARTS];
    int part_count;
    int step_count; /* of its longest part; shorter ones repeat in a tune */
} Sound;

/* All are read on first use. NULL past the last. */
const Sound *sound_at(int index);
/* Stops the program if there is none: names come from our own code. */
const Sound *sound_named(const char *name);
