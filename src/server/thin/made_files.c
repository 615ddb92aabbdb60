/* Makes a PNG, a WAV or a font file out of the assets. */
#include "server/thin/made_files.h"

#include "base/assets.h"
#include "media/sounds.h"
#include "media/sprites.h"
#include "media/synth.h"
#include "media/text.h"

#include <stb/stb_image_write.h>
#include <stdlib.h>
#include <string.h>

enum {
    SAMPLES_PER_SECOND = 22050,
    BYTES_PER_SAMPLE = 2,
    CHUNK_SAMPLES = SAMPLES_PER_SECOND / 50, /* the synthesizer is asked for 20 ms at a time */
    HALF_OF_LOUDEST = 16383,                 /* so that left and right, added, still fit in 16 bits */
    BYTES_PER_PIXEL = 4,
};

/* The lowest byte first. */
static void add_little_endian(Buffer *out, uint32_t number, int byte_count)
{
    for (int i = 0; i < byte_count; i++)
        buffer_add_byte(out, (number >> (8 * i)) & 0xff);
}

/* Plays one chunk, and adds the first `count` of its samples, with left and right mixed into one. */
static void add_chunk(Synth *synth, int count, Buffer *samples)
{
    float stereo[2 * CHUNK_SAMPLES];
    synth_render(synth, stereo, CHUNK_SAMPLES);
    for (size_t i = 0; i < CHUNK_SAMPLES && (int)i < count; i++) {
        float left = stereo[2 * i];
        float right = stereo[2 * i + 1];
        int sample = (int)((left + right) * HALF_OF_LOUDEST);
        add_little_endian(samples, (uint32_t)sample, BYTES_PER_SAMPLE);
    }
}

/* Until it has died away. */
static void play_effect(Synth *synth, const Sound *sound, Buffer *samples)
{
    Speaker speaker = {.effects_volume = 1};
    play_sound(&speaker, sound->name, 0);
    synth_follow(synth, &speaker);
    while (synth_is_sounding(synth))
        add_chunk(synth, CHUNK_SAMPLES, samples);
}

/* Exactly once round, so that the page can loop it. */
static void play_tune(Synth *synth, const Sound *sound, Buffer *samples)
{
    int64_t milliseconds = (int64_t)sound->step_count * sound->step_milliseconds;
    int sample_count = (int)(milliseconds * SAMPLES_PER_SECOND / 1000);
    synth_follow(synth, &(Speaker){.tune = sound->name, .tempo = 1, .music_volume = 1});
    for (int done = 0; done < sample_count; done += CHUNK_SAMPLES)
        add_chunk(synth, sample_count - done, samples);
}

static void add_wav(Span samples, Buffer *file)
{
    enum { REST_OF_HEADER_BYTES = 36, FORMAT_BYTES = 16, UNCOMPRESSED = 1, CHANNELS = 1 };
    buffer_printf(file, "RIFF");
    add_little_endian(file, REST_OF_HEADER_BYTES + (uint32_t)samples.size, 4);
    buffer_printf(file, "WAVEfmt ");
    add_little_endian(file, FORMAT_BYTES, 4);
    add_little_endian(file, UNCOMPRESSED, 2);
    add_little_endian(file, CHANNELS, 2);
    add_little_endian(file, SAMPLES_PER_SECOND, 4);
    add_little_endian(file, SAMPLES_PER_SECOND * BYTES_PER_SAMPLE, 4);
    add_little_endian(file, BYTES_PER_SAMPLE, 2);
    add_little_endian(file, 8 * BYTES_PER_SAMPLE, 2);
    buffer_printf(file, "data");
    add_little_endian(file, (uint32_t)samples.size, 4);
    buffer_add(file, samples);
}

static bool is_file_of(const char *name, const char *folder, const Sound *sound)
{
    Label its_name = text_format("%s/%s.wav", folder, sound->name);
    return strcmp(name, its_name.text) == 0;
}

static bool make_sound(const char *name, Buffer *file)
{
    for (int i = 0; sound_at(i); i++) {
        const Sound *sound = sound_at(i);
        bool is_tune = is_file_of(name, "tunes", sound);
        if (!is_tune && !is_file_of(name, "effects", sound))
            continue;
        Synth *synth = synth_create(SAMPLES_PER_SECOND);
        Buffer samples = {0};
        if (is_tune)
            play_tune(synth, sound, &samples);
        else
            play_effect(synth, sound, &samples);
        add_wav(buffer_span(&samples), file);
        buffer_free(&samples);
        free(synth);
        return true;
    }
    return false;
}

/* stb hands the PNG to this. */
static void add_png_bytes(void *file, void *bytes, int size)
{
    buffer_add(file, (Span){bytes, (size_t)size});
}

bool make_file(const char *name, Buffer *file)
{
    if (strcmp(name, "sprites.png") == 0) {
        stbi_write_png_to_func(add_png_bytes, file, SHEET_SIDE, SHEET_SIDE, BYTES_PER_PIXEL,
                               sprite_sheet()->pixels, 0);
        return file->size > 0;
    }
    Span font = asset_named(FONT_ASSETS, name);
    if (font.size > 0) {
        buffer_set(file, font);
        return true;
    }
    return make_sound(name, file);
}
