/* listing.h: a program's statements as a reader sees them, without running it: where each is, what it means,
 * where it jumps to, and whether it is a mistake. */
#pragma once

#include "donghyun/donghyun.h"

/* What `jumps_to` holds when it is not a statement's number. */
enum {
    NO_JUMP = 0,
    JUMPS_OUT = -1,   /* to a statement that does not exist, which ends the program */
    JUMP_VARIES = -2, /* it depends on a variable or on the input */
};

typedef struct {
    Place place; /* without its comment and the spaces round it, so it may be empty */
    int jumps_to;
    bool has_mistake; /* it would be an error to reach it with its conditions met, or the program cannot start
                       */
} Statement;

typedef struct {
    Statement *statements; /* statement n is statements[n - 1] */
    int count;
    int mistake_count;
    struct ListingParts *parts; /* listing.c's own */
} Listing;

/* It keeps a copy of the source, with every CR dropped; places are in that. */
Listing list_statements(Span source);
void listing_free(Listing *listing);
/* A statement as it is written. */
Span statement_text(const Listing *listing, int number);

/* Adds a statement's meaning in plain words: "variable 2 ← variable 1 × 3". Nothing, for an empty one. */
void explain_statement(const Listing *listing, int number, Language language, Buffer *words);
/* False if the statement has none. The problem is the bare cause, and the place is the part that is wrong: in
 * the statement or its comment, and perhaps empty. A missing closing is the mistake of the very last
 * statement. */
bool find_mistake(const Listing *listing, int number, Problem *problem, Place *place);
