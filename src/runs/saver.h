/* saver.h: writes a game's save. A large one is written over several frames, so that none of them stalls. */
#pragma once

#include "runs/saves.h"

typedef enum { SAVER_IDLE, SAVER_HASHING_SNAPSHOT, SAVER_HASHING_FILE, SAVER_WRITING } SaverStage;

/* Start one as {0}. It keeps its buffers from one save to the next. */
typedef struct {
    SaverStage stage;
    bool has_failed; /* the last save that it finished; the store's trouble says why */

    Store *store;
    Bookmark *bookmark;
    const Replay *replay;
    Replay as_it_stood; /* a shallow copy, from when the save was begun */
    Occasion occasion;
    bool left_open;
    int64_t date;

    Buffer snapshot, file;
    uint64_t hash; /* of the first `hashed` bytes of one of those */
    size_t hashed;
} Saver;

/* Takes the snapshot, and writes a small save at once. Until a large one is written the game may go on, but
 * its replay must only grow, and its bookmark be left alone. A save that was under way is dropped. */
void saver_begin(Saver *saver, Store *store, Bookmark *bookmark, Occasion occasion, const Replay *replay,
                 const Run *run, bool left_open);
bool saver_is_busy(const Saver *saver);
/* A frame's share of the work. */
void saver_work(Saver *saver);
void saver_finish(Saver *saver);
/* Drops a save that is under way. The file stays as it was. */
void saver_free(Saver *saver);
