/* settings.h: named numbers that the player has chosen. Only changed ones are stored, so a new
 * setting needs no new file format. Saving adds this copy's changes to what is stored at that moment, so two
 * copies of the arcade never undo each other's. */
#pragma once

#include "runs/store.h"

enum { MOST_SETTINGS = 512 };

typedef struct {
    const char *name;
    int lowest, highest, usual;
} Setting;

typedef struct {
    char name[48];
    int value;
    bool is_usual; /* it was put back, and is to be left out of the file */
    bool is_unsaved;
} Choice;

/* Start as {0}. */
typedef struct {
    Choice chosen[MOST_SETTINGS];
    int count;
} Settings;

enum { AUTOMATIC = -1 }; /* follow the system */

extern const Setting LANGUAGE_SETTING, MUSIC_SETTING, EFFECTS_SETTING, MUTED_SETTING, CALM_SETTING,
    PAD_SWAP_SETTING, WORKINGS_SETTING;
extern const FileFormat SETTINGS_FORMAT;

int setting_value(const Settings *settings, Setting setting);
void setting_choose(Settings *settings, Setting setting, int value);
/* Puts back all whose names begin so. */
void settings_reset(Settings *settings, const char *prefix);
/* From the contents of a file. */
bool settings_read(Settings *settings, Span contents);
/* Changes that are not saved yet are kept. */
void settings_load(Settings *settings, Store *store);
void settings_save(Settings *settings, Store *store);
