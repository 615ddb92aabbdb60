/* state.h: the code lab's state, and what this folder's files ask of one another. */
#pragma once

#include "cabinet/code/code_lab.h"
#include "cabinet/editor/editor.h"
#include "runs/drafts.h"

typedef struct CodeLab {
    const Game *game; /* NULL while it is closed */
    Field field;
    Editor editor;
    int page;
    bool has_draft[CODE_PAGES];
    Buffer file;      /* the program that was opened */
    Buffer next_file; /* one that waits for an answer */

    /* The text's revision when it was last run, saved and looked at. */
    int ran_revision, saved_revision, seen_revision;
    float changed_at;
    bool saving_fails;
    uint64_t draft_hash;   /* of the page's draft as this copy last read or wrote it */
    Machine *machine;      /* running, or kept for its report */
    bool has_just_started; /* its first slice is owed, even if it did not compile */
    bool has_ended_well;   /* whatever the game made of its output */
} CodeLab;

/* drafts.c */
bool has_unsaved_text(const CodeLab *code_lab);
/* Shows the page on which the player last wrote. */
void open_last_page(Cabinet *cabinet);
void turn_to_page(Cabinet *cabinet, int page);
void ask_to_restore_example(Cabinet *cabinet);

/* code_lab.c */
bool program_is_running(const CodeLab *code_lab);
void drop_machine(CodeLab *code_lab);
