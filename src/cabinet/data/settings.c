#include "cabinet/data/settings.h"

#include "base/archive.h"

#include <stdio.h>
#include <string.h>

const Setting LANGUAGE_SETTING = {"language", AUTOMATIC, LANGUAGE_COUNT - 1, AUTOMATIC};
const Setting MUSIC_SETTING = {"music", 0, 10, 6};
const Setting EFFECTS_SETTING = {"effects", 0, 10, 8};
const Setting MUTED_SETTING = {"muted", 0, 1, 0};
const Setting CALM_SETTING = {"reduced-motion", AUTOMATIC, 1, AUTOMATIC};
const Setting PAD_SWAP_SETTING = {"pad-swap", AUTOMATIC, 1, AUTOMATIC}; /* 1: the bottom button confirms */
const Setting WORKINGS_SETTING = {"hit-boxes", 0, 1, 0};

const FileFormat SETTINGS_FORMAT = {"ORKSLset", {"설정", "settings"}, .version = 1, .size_limit = 1 << 20};
static const char KEY[] = "settings.dat";

/* The count if it has not been chosen. */
static int place_of(const Settings *settings, Setting setting)
{
    int place = 0;
    while (place < settings->count && strcmp(settings->chosen[place].name, setting.name) != 0)
        place++;
    return place;
}

int setting_value(const Settings *settings, Setting setting)
{
    int place = place_of(settings, setting);
    int value = place < settings->count ? settings->chosen[place].value : setting.usual;
    return value >= setting.lowest && value <= setting.highest ? value : setting.usual;
}

void setting_choose(Settings *settings, Setting setting, int value)
{
    int place = place_of(settings, setting);
    if (place < settings->count)
        settings->chosen[place] = settings->chosen[--settings->count];
    if (value == setting.usual || settings->count == MOST_SETTINGS)
        return;
    snprintf(settings->chosen[settings->count].name, sizeof settings->chosen[0].name, "%s", setting.name);
    settings->chosen[settings->count++].value = value;
}

static void archive_settings(Settings *settings, Archive *archive)
{
    archive_int(archive, &settings->count, 0, MOST_SETTINGS);
    for (int i = 0; i < settings->count; i++) {
        archive_name(archive, settings->chosen[i].name, sizeof settings->chosen[i].name);
        archive_int(archive, &settings->chosen[i].value, INT32_MIN, INT32_MAX);
    }
}

void settings_load(Settings *settings, Store *store)
{
    Buffer contents = {0};
    settings->count = 0;
    if (!store_load(store, KEY, &SETTINGS_FORMAT, &contents))
        return;
    Archive archive = archive_loading(buffer_span(&contents));
    archive_settings(settings, &archive);
    if (!archive_finished(&archive)) {
        Problem problem;
        fail_as_malformed(&problem);
        store_reject(store, KEY, problem);
        settings->count = 0;
    }
    buffer_free(&contents);
}

void settings_save(Settings *settings, Store *store)
{
    Buffer contents = {0};
    Archive archive = archive_saving(&contents);
    archive_settings(settings, &archive);
    store_save(store, KEY, &SETTINGS_FORMAT, buffer_span(&contents));
    buffer_free(&contents);
}
