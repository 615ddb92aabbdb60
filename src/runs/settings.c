#include "runs/settings.h"

#include "base/archive.h"
#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const Setting LANGUAGE_SETTING = {
    .name = "language", .lowest = AUTOMATIC, .highest = LANGUAGE_COUNT - 1, .usual = AUTOMATIC};
const Setting MUSIC_SETTING = {.name = "music", .lowest = 0, .highest = 10, .usual = 6};
const Setting EFFECTS_SETTING = {.name = "effects", .lowest = 0, .highest = 10, .usual = 8};
const Setting MUTED_SETTING = {.name = "muted", .lowest = 0, .highest = 1, .usual = 0};
const Setting CALM_SETTING = {
    .name = "reduced-motion", .lowest = AUTOMATIC, .highest = 1, .usual = AUTOMATIC};
const Setting PAD_SWAP_SETTING = {.name = "pad-swap",
                                  .lowest = AUTOMATIC,
                                  .highest = 1,
                                  .usual = AUTOMATIC}; /* 1: the bottom button confirms */
const Setting WORKINGS_SETTING = {.name = "hit-boxes", .lowest = 0, .highest = 1, .usual = 0};

const FileFormat SETTINGS_FORMAT = {
    .mark = "ORKSLset", .name = {"설정", "settings"}, .version = 2, .size_limit = 1 << 20, .dated_from = 2};
static const char SETTINGS_FILE[] = "settings.dat";

/* The count if it has not been chosen. */
static int place_of(const Settings *settings, const char *name)
{
    int place = 0;
    while (place < settings->count && strcmp(settings->chosen[place].name, name) != 0)
        place++;
    return place;
}

int setting_value(const Settings *settings, Setting setting)
{
    int place = place_of(settings, setting.name);
    if (place == settings->count || settings->chosen[place].is_usual)
        return setting.usual;
    int value = settings->chosen[place].value;
    if (value < setting.lowest || value > setting.highest)
        return setting.usual;
    return value;
}

static void put_choice(Settings *settings, Choice choice)
{
    int place = place_of(settings, choice.name);
    if (place == MOST_SETTINGS)
        return;
    settings->chosen[place] = choice;
    if (place == settings->count)
        settings->count++;
}

void setting_choose(Settings *settings, Setting setting, int value)
{
    Choice choice = {.value = value, .is_usual = value == setting.usual, .is_unsaved = true};
    snprintf(choice.name, sizeof choice.name, "%s", setting.name);
    put_choice(settings, choice);
}

static void put_back(Choice *choice)
{
    choice->is_usual = true;
    choice->is_unsaved = true;
}

void settings_reset(Settings *settings, const char *prefix)
{
    for (Choice *choice = settings->chosen; choice < settings->chosen + settings->count; choice++)
        if (span_starts_with(span_of(choice->name), prefix))
            put_back(choice);
}

static void archive_settings(Settings *settings, Archive *archive)
{
    archive_int(archive, &settings->count, 0, MOST_SETTINGS);
    for (int i = 0; i < settings->count; i++) {
        archive_name(archive, settings->chosen[i].name, sizeof settings->chosen[i].name);
        archive_int(archive, &settings->chosen[i].value, INT32_MIN, INT32_MAX);
    }
}

bool settings_read(Settings *settings, Span contents)
{
    Archive archive = archive_loading(contents);
    memset(settings, 0, sizeof *settings);
    archive_settings(settings, &archive);
    if (!archive_finished(&archive))
        settings->count = 0;
    return archive_finished(&archive);
}

void settings_load(Settings *settings, Store *store)
{
    Buffer contents = {0};
    Settings *stored = allocate(1, sizeof *stored);
    if (store_load(store, SETTINGS_FILE, &SETTINGS_FORMAT, &contents)
        && !settings_read(stored, buffer_span(&contents))) {
        Problem problem;
        fail_as_malformed(&problem);
        store_reject(store, SETTINGS_FILE, problem);
    }
    for (int i = 0; i < settings->count; i++)
        if (settings->chosen[i].is_unsaved)
            put_choice(stored, settings->chosen[i]);
    *settings = *stored;
    free(stored);
    buffer_free(&contents);
}

void settings_save(Settings *settings, Store *store)
{
    Buffer contents = {0};
    Archive archive = archive_saving(&contents);
    Settings *changed = allocate(1, sizeof *changed);
    settings_load(settings, store);
    for (int i = 0; i < settings->count; i++) {
        Choice choice = settings->chosen[i];
        choice.is_unsaved = false;
        if (!choice.is_usual)
            put_choice(changed, choice);
    }
    archive_settings(changed, &archive);
    if (store_save(store, SETTINGS_FILE, &SETTINGS_FORMAT, buffer_span(&contents)))
        *settings = *changed;
    free(changed);
    buffer_free(&contents);
}
