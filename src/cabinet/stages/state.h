/* state.h: what this folder's screens share. My stages lies under the others. Over it is a stage's page, or
 * the maker, or the maker and then the page; and these are about the stage in hand. */
#pragma once

#include "cabinet/stages/stages.h"

typedef struct StageShelf {
    Stages rows; /* of the list that is on top */
    bool rows_are_fresh;

    KeptStage stage;     /* the one in hand, as it was last written out. It has no game if there is none */
    void *bench;         /* the maker's memory, with that stage open in it */
    int written_changes; /* StageMaker.count_changes, as it was then */
    bool is_unsaved;     /* `stage` is not what its file has */
    double save_at;      /* on the clock of real_seconds; 0 if nothing waits */
    bool was_edited;     /* so the maker has something to undo */
    bool has_earlier;    /* see earlier.c */
    bool has_told_of_times;
    MakerWish wish;
    Legend legend;
    Field field; /* for a name */

    KeptStage parked;   /* the stage that was last edited and put down: only its game and text */
    void *parked_bench; /* the maker's memory as it was then, undo list and all; or NULL */
    FileName left_file; /* of the stage that was just put down, for the list to put the keys on; or empty */

    KeptStage to_mend; /* it waits for the answer to a question */
} StageShelf;

extern const Screen STAGES_SCREEN, STAGE_PAGE_SCREEN, MAKER_SCREEN;

/* in_hand.c */
/* A copy of it becomes the stage in hand. With no name, it takes the one in its text. False, with a notice,
 * if the maker cannot open it or the last one could not be saved. */
bool take_up_stage(Cabinet *cabinet, const KeptStage *stage);
void put_down_stage(Cabinet *cabinet);
bool stage_has_changed(const StageShelf *shelf);
/* Saves it as it is, under a name that no other stage has. */
bool store_stage_in_hand(Cabinet *cabinet);
/* Gives it that name, or one with a number after it, in its text too. With `is_copy` its file stays as it is.
 * If it cannot be saved, nothing changes. */
bool save_stage_as(Cabinet *cabinet, Label name, bool is_copy);

/* earlier.c */
FileName earlier_file_name(const KeptStage *stage);
/* The stage in hand has just been saved, and `before` was its text until then. */
void set_aside_if_big_change(Cabinet *cabinet, Span before);
/* The stage in hand has a new name, or with NULL has been deleted. */
void move_earlier_version(Cabinet *cabinet, const KeptStage *from, const KeptStage *to);

/* arrivals.c */
/* It opens as a stage of its own, so the one in hand is not lost. */
void open_earlier_version(Cabinet *cabinet);

/* list.c */
/* "Your best 0:12.34", or "Not cleared yet". */
Label best_in_words(const KeptStage *stage, Language language);
void draw_stage_picture(Ui *ui, const KeptStage *stage, Rect rect);

/* page.c */
void offer_file_of(Cabinet *cabinet, const KeptStage *stage);
/* The same for the stage in hand. */
void offer_stage_as_file(Cabinet *cabinet);
void draw_time_on_gold(Ui *ui, const char *words, Rect row);

/* maker_screen.c */
void try_stage(Cabinet *cabinet, bool from_start);
