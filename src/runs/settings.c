#include "runs/settings.h"

#include "base/archive.h"
#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const Setting LANGUAGE_SETTING = {"language", AUTOMATIC, LANGUAGE_COUNT - 1, AUTOMATIC};
const Setting MUSIC_SETTING = {"music", 0, 10, 6};
const Setting EFFECTS_SETTING = {"effects", 0, 10, 8};
const Setting MUTED_SETTING = {"muted", 0, 1, 0};
const Setting CALM_SETTING = {"reduced-motion", AUTOMATIC, 1, AUTOMATIC};
const Setting PAD_SWAP_SETTING = {"pad-swap", AUTOMATIC, 1, AUTOMATIC}; /* 1: the bottom button confirms */
const Setting WORKINGS_SETTING = {"hit-boxes", 0, 1, 0};

const FileFormat SETTINGS_FORMAT = {
    "ORKSLset", {"설정", "settings"}, .version = 2, .size_limit = 1 << 20, .dated_from = 2};
static const char KEY[] = "settings.dat";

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
    return value >= setting.lowest && value <= setting.highest ? value : setting.usual;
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

void settings_reset(Settings *settings, const char *prefix)
{
    for (Choice *choice = settings->chosen; choice < settings->chosen + settings->count; choice++)
        if (span_starts_with(span_of(choice->name), prefix))
            choice->is_usual = choice->is_unsaved = true;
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
    if (store_load(store, KEY, &SETTINGS_FORMAT, &contents)
        && !settings_read(stored, buffer_span(&contents))) {
        Problem problem;
        fail_as_malformed(&problem);
        store_reject(store, KEY, problem);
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
    if (store_save(store, KEY, &SETTINGS_FORMAT, buffer_span(&contents)))
        *settings = *changed;
    free(changed);
    buffer_free(&contents);
}
