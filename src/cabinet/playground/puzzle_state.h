/* puzzle_state.h: what the list of puzzles, the task and the judging share. */
#pragma once

#include "cabinet/playground/keeping.h"
#include "donghyun/puzzles/judge.h"
#include "media/particles.h"
#include "runs/puzzle_bests.h"

typedef struct Puzzling {
    PuzzleBests bests;
    bool has_read_bests;
    bool is_list_new; /* the keys are yet to be put on the first puzzle that is unsolved */

    /* The rest is about one program on the desk, and is dropped when another takes its place. */
    int programs_shown;
    bool shows_hint;
    Judge *judge;         /* at work, or with its ruling; or NULL */
    int judged_revision;  /* of the program's text */
    float desk_opened_at; /* as the judging began. It differs once another screen has been on top */
    bool is_ruling_new;   /* the task is yet to bring it into view */

    /* Of a pass. */
    int measured[MEASURE_COUNT];
    bool has_beaten[MEASURE_COUNT]; /* an earlier best */
    bool is_kept;                   /* false if the store would not take it */
    bool is_from_link;              /* and so it was not offered to the store */
    Particles confetti;
    float confetti_until; /* on the interface's clock */
} Puzzling;

/* ---- judging.c ---- */

/* Brought up to date with the desk and the store. */
Puzzling *current_puzzling(Cabinet *cabinet);
/* Puts the player's answer to it on the desk. */
void turn_to_puzzle(Cabinet *cabinet, int puzzle);
/* 0 if all are solved. */
int first_unsolved_puzzle(const PuzzleBests *bests);
/* "12 letters", "40 steps". */
Label puzzle_measure_text(PuzzleMeasure measure, int amount, Language language);
/* True if the player's best is at least as good as the par. */
bool has_made_par(const PuzzleBests *bests, int puzzle, PuzzleMeasure measure);
int puzzle_par(int puzzle, PuzzleMeasure measure);
