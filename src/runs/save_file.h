/* save_file.h: what saves.c, which reads saves, shares with saver.c, which writes them. */
#pragma once

#include "runs/saves.h"

/* A save above this many bytes takes milliseconds to hash. */
enum { LARGE_SAVE_SIZE = 256 << 10 };

typedef struct {
    bool left_open;
    Span replay, snapshot;
    Occasion occasion;
} SaveFile;

void archive_save(SaveFile *file, Archive *archive);
Bookmark bookmark_of(FileName file_name, const Replay *replay, Span file, int64_t date);
/* save_is_where_we_left_it, which also gives the date of what is there. */
bool find_at_bookmark(Store *store, Bookmark bookmark, int64_t *date);
