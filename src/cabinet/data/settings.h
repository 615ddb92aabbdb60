/* settings.h: named numbers that the player has chosen. Only changed ones are stored, so a new
 * setting needs no new file format. */
#pragma once

#include "cabinet/data/store.h"

enum { MOST_SETTINGS = 512 };

typedef struct {
    const char *name;
    int lowest, highest, usual;
} Setting;

typedef struct {
    struct {
        char name[48];
        int value;
    } chosen[MOST_SETTINGS];
    int count;
} Settings;

enum { AUTOMATIC = -1 }; /* follow the system */

extern const Setting LANGUAGE_SETTING, MUSIC_SETTING, EFFECTS_SETTING, MUTED_SETTING, CALM_SETTING,
    PAD_SWAP_SETTING, WORKINGS_SETTING;
extern const FileFormat SETTINGS_FORMAT;

int setting_value(const Settings *settings, Setting setting);
void setting_choose(Settings *settings, Setting setting, int value);
void settings_load(Settings *settings, Store *store);
void settings_save(Settings *settings, Store *store);
