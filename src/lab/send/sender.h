/* sender.h: whose name a replay goes under. A computer may be shared, so it is never taken for granted: the
 * command always has --name or --sign-in. Neither changes who is signed in to the arcade. */
#pragma once

#include "lab/send/line.h"

typedef enum {
    SENDER_UNKNOWN,   /* there is no such player yet */
    SENDER_IN_ARCADE, /* the name is that of the player who is signed in to the arcade on this computer */
    SENDER_KEPT,      /* an earlier send made them */
    SENDER_NEW,
    SENDER_BY_CODE, /* signed in only until the command ends */
} SenderKind;

/* Start one as {0}. */
typedef struct {
    SenderKind kind;
    Account account;
    Buffer given_name;  /* tidied */
    FileName file_name; /* of one who is kept */
} Sender;

/* For a command with neither flag. It names whoever is signed in. Returns false. */
bool fail_for_want_of_sender(const Line *line, Problem *problem);

bool read_sender_name(Span given, Sender *sender, Problem *problem);
/* Looks on this computer for a player who has `given_name` now, or was made with it, in any case. Finding
 * none is no failure. */
bool find_sender(Line *line, Sender *sender, Problem *problem);
/* Makes that player, and keeps them for the next time. */
bool make_sender(Line *line, Sender *sender, Problem *problem);
bool sign_sender_in(Line *line, Sender *sender, const char *code, Problem *problem);
/* For when the server turns out not to know the token. Returns false. */
bool fail_as_signed_out(const Sender *sender, Problem *problem);

void print_sender(const Sender *sender, Language language);
/* Signs out again, if it was by a code. */
void sender_leave(Line *line, Sender *sender);
