/* stages.h: the stages that a player keeps, and the best runs on them.
 *
 * A stage's file is stage-HASH.dat: kept.h says why none is ever written over. A clear is a replay, in a file
 * that is named after the stage's fingerprint and not after its file. So it outlives a new name, comes back
 * when an edit is undone, and serves a stage that is not kept at all. */
#pragma once

#include "games/maker.h"
#include "runs/kept.h"
#include "runs/replay.h"
#include "runs/target.h"

#define STAGE_FILE_PREFIX "stage-"
#define CLEAR_FILE_PREFIX "clear-"

extern const FileFormat STAGE_FORMAT;

typedef enum { CLEARED_BY_PLAYER, CLEARED_BY_FRIEND, CLEARERS } Clearer;

/* Start one as {0}, and end with buffer_free(&stage.text). */
typedef struct {
    const Game *game;
    Label name;
    Buffer text;
    int64_t date;
    bool is_from_friend;
    FileName file_name; /* empty until it is saved */

    bool knows_bests;       /* see look_up_bests */
    Target bests[CLEARERS]; /* {0} where there is no clear */
} KeptStage;

/* Newest first. Start as {0}. */
typedef struct {
    KeptStage *list;
    size_t count, capacity;
} Stages;

/* ---- stages.c ---- */

bool stage_read(Span file, KeptStage *stage, Problem *problem);
/* The caller sets the date. If it fails, the stage's last file stays as it was. */
bool stage_save(Store *store, KeptStage *stage);

/* Those of one game, or with NULL of all. A damaged file is set aside. */
void stages_load(Stages *stages, Store *store, const Game *game);
/* At the end of the list, which takes over its text. It stores nothing. */
void stages_add(Stages *stages, const KeptStage *stage);
void stages_free(Stages *stages);
/* These two give NULL if there is none. */
const KeptStage *stage_named(const Stages *stages, const Label *name);
const KeptStage *stage_with_text(const Stages *stages, Span text);
/* If another file among `stages` has its name, it becomes "Name (2)". */
void tell_stage_apart(KeptStage *stage, const Stages *stages);

/* ---- clears.c ---- */

/* Clears are of a game's last mode, by its newest rules. The setup points into `text`. */
Setup setup_for_stage(const Game *game, Span text);
const Mode *mode_for_stages(const Game *game);
/* The best clear of any stage that plays as this one does. Start `best` as {0}. False if there is none. */
bool load_best_clear(Store *store, const Game *game, Span text, Clearer clearer, Replay *best);
/* How that ended, or {0}. */
Target best_result(Store *store, const Game *game, Span text, Clearer clearer);
/* Fills in `bests`, unless they are known. */
void look_up_bests(Store *store, KeptStage *stage);
/* True if the run is a win that beats the best, and has been stored in its place. A friend's need not beat
 * it, since the one who has just sent theirs is the one to race. A run of another mode or of earlier rules
 * counts as what its inputs come to in setup_for_stage. */
bool keep_clear(Store *store, const Replay *replay, Clearer clearer);
