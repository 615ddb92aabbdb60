/* store.h: where a player's things are kept: named files in a folder, or in a browser's database. */
#pragma once

#include "base/archive.h"
#include "base/envelope.h"

#include <stdint.h>

static const int64_t END_OF_TIME = INT64_C(1) << 36; /* far off, but still a date that localtime can give */

enum { FILE_NAME_SIZE = 128, STORED_SIZE_LIMIT = 64 << 20 };

typedef struct Store Store;
struct Store {
    /* False if there is no such file. */
    bool (*read)(Store *store, const char *file_name, Buffer *bytes);
    /* All or nothing: a write that fails leaves what was there. */
    bool (*write)(Store *store, const char *file_name, Span bytes, Problem *problem);
    void (*remove)(Store *store, const char *file_name);
    /* Adds every file's name, each followed by a line feed. */
    void (*list)(Store *store, Buffer *file_names);
    /* Seconds since 1970, for dating what is saved. It may be NULL. */
    int64_t (*clock)(void);

    /* The last thing that went wrong, until the cabinet has told the player. */
    bool troubled;
    Problem trouble;
};

typedef struct {
    char text[FILE_NAME_SIZE];
} FileName;

/* Takes the next name off a list that `list` made. False at its end. */
bool take_file_name(Span *file_names, FileName *file_name);

/* What is inside a file's envelope. */
typedef struct {
    int version;
    int64_t date; /* 0 if it has none. By this an import tells the newer of two */
    Span contents;
} Unwrapped;

bool unwrap_file(const FileFormat *format, Span file, Unwrapped *unwrapped, Problem *problem);
/* For loading the contents. It is told which version of the format they are in. */
Archive archive_of(Unwrapped unwrapped);

bool store_write(Store *store, const char *file_name, Span bytes);
/* The same, refusing a file so large that it could not be read again. */
bool store_write_sealed(Store *store, const char *file_name, const FileFormat *format, Span file);
/* What a file that is saved now is dated. */
int64_t store_date(const Store *store);
/* Seals `contents` in an envelope and writes that. */
bool store_save(Store *store, const char *file_name, const FileFormat *format, Span contents);
/* False if the file is missing, or cannot be opened and has been set aside. */
bool store_load(Store *store, const char *file_name, const FileFormat *format, Buffer *contents);
/* Moves a file to a name of its own that starts with "aside-", where nothing will overwrite it. */
bool store_set_aside(Store *store, const char *file_name);
/* The same, telling the player why. */
void store_reject(Store *store, const char *file_name, Problem why);
