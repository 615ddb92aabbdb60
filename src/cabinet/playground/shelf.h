/* shelf.h: the shelf's state, and the pages that open over it. */
#pragma once

#include "cabinet/playground/keeping.h"

/* It exists while the shelf is on the stack of screens. */
typedef struct Shelf {
    Programs rows;
    KeptProgram chosen; /* whose page is open */
    Field field;        /* for a name or a link, on whichever page is on top */
} Shelf;

static inline Shelf *shelf_of(const Cabinet *cabinet)
{
    return cabinet->playground->keeping->shelf;
}

/* shelf.c */
void clear_shelf_field(Cabinet *cabinet);
/* For when a row's file is no longer there. */
void report_stale_row(Cabinet *cabinet);

/* shelf_program.c: renaming, copying, deleting, and saving as a file */
void open_program_page(Cabinet *cabinet, const KeptProgram *program);

/* examples.c */
void open_examples(Cabinet *cabinet);

/* sharing.c */
void open_pasting(Cabinet *cabinet);
