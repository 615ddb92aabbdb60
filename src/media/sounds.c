#include "media/sounds.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/numbers.h"

#include <stdio.h>
#include <string.h>

static Sound *sounds;
static size_t sound_count, score_capacity;

static Part read_voice(const Asset *asset, Span line)
{
    static const char *const waves[] = {"sine", "triangle", "square", "pulse",
                                        "bell", "wood",     "noise",  "hiss"};
    Part part = {.gain = 30, .attack = 3, .release = 30};
    Span word = take_word(&line);
    while (!word_is(word, waves[part.wave]))
        if ((int)++part.wave == COUNT_OF(waves))
            asset_mistake(asset, word, "모르는 소리 모양입니다 / unknown wave (src/media/sounds.h)");
    const struct {
        const char *name;
        int *value;
    } knobs[] = {{"gain", &part.gain},       {"attack", &part.attack}, {"decay", &part.decay},
                 {"release", &part.release}, {"slide", &part.slide},   {"vibrato", &part.vibrato},
                 {"pan", &part.pan},         {"echo", &part.echo}};
    while (line.size) {
        word = take_word(&line);
        int knob = 0;
        while (!word_is(word, knobs[knob].name))
            if (++knob == COUNT_OF(knobs))
                asset_mistake(asset, word, "모르는 설정입니다 / unknown setting (src/media/sounds.h)");
        *knobs[knob].value = word_number(take_word(&line), 10);
    }
    return part;
}

/* c4 is middle C; c#4 and db4 are the note above it. */
static int read_step(const Asset *asset, Span word)
{
    static const int semitones[] = {9, 11, 0, 2, 4, 5, 7}; /* of a to g, above c */
    if (word_is(word, ".") || word_is(word, "-"))
        return word.data[0] == '.' ? REST : HOLD;
    char letter = word.data[0], octave = word.data[word.size - 1];
    if (word.size > 3 || letter < 'a' || letter > 'g' || octave < '0' || octave > '9')
        asset_mistake(asset, word, "음 이름이 아닙니다 / not a note (c5, f#4, bb3)");
    int accidental = word.size == 2 ? 0 : word.data[1] == '#' ? 1 : -1;
    return 12 * (octave - '0' + 1) + semitones[letter - 'a'] + accidental;
}

static void read_steps(const Asset *asset, Span line, Sound *sound)
{
    Part *part = &sound->parts[sound->part_count - 1];
    size_t capacity = 0;
    part->steps = grow(part->steps, &capacity, (size_t)part->step_count + line.size, 1);
    while (line.size) {
        Span word = take_word(&line);
        if (!word_is(word, "|"))
            part->steps[part->step_count++] = (uint8_t)read_step(asset, word);
    }
    sound->step_count = max_int(sound->step_count, part->step_count);
}

static void read_file(const Asset *asset)
{
    Sound *sound = NULL;
    for (Span text = asset->bytes, line; take_asset_line(&text, &line);) {
        Span rest = line, word = take_word(&rest);
        if (word_is(word, "sound")) {
            sounds = grow(sounds, &score_capacity, sound_count + 1, sizeof *sounds);
            sound = memset(&sounds[sound_count++], 0, sizeof *sound);
            Span name = take_word(&rest);
            snprintf(sound->name, sizeof sound->name, "%.*s", (int)name.size, name.data);
            sound->step_milliseconds = word_number(rest, 10);
            if (sound->step_milliseconds < 1)
                asset_mistake(asset, name,
                              "뒤에 한 음의 길이가 필요합니다 / needs a step's milliseconds after it");
        } else if (sound && word_is(word, "voice") && sound->part_count < MOST_PARTS) {
            sound->parts[sound->part_count++] = read_voice(asset, rest);
        } else if (sound && sound->part_count) {
            read_steps(asset, line, sound);
        } else {
            asset_mistake(asset, line, "sound나 voice 줄이 먼저 와야 합니다 / expected 'sound' or 'voice'");
        }
    }
}

const Sound *sound_at(int index)
{
    if (!sounds)
        for (const Asset *asset = ASSETS; asset->name; asset++)
            if (asset_has_suffix(asset, ".sounds"))
                read_file(asset);
    return (size_t)index < sound_count ? &sounds[index] : NULL;
}

const Sound *sound_named(const char *name)
{
    for (int i = 0; sound_at(i); i++)
        if (strcmp(sound_at(i)->name, name) == 0)
            return sound_at(i);
    asset_is_missing(".sounds", name);
}
