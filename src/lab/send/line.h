/* line.h: asking a server something, and waiting for its answer (docs/api.md). */
#pragma once

#include "base/json.h"
#include "media/text.h"
#include "runs/account.h"

enum { HTTP_UNAUTHORIZED = 401, HTTP_NOT_FOUND = 404, HTTP_TOO_LARGE = 413, HTTP_TOO_MANY_REQUESTS = 429 };

typedef struct {
    Buffer address; /* as the player gave it, which is what their accounts are kept under */
    Buffer base;    /* where requests go: the same, or its https address */
    int seconds;    /* the longest wait for one answer */

    /* The last answer. The server may be older or newer than this program, or no Oraksil at all. */
    int status;
    Buffer body;
    Json *json; /* an empty object if the body is not one */
} Line;

typedef struct {
    const char *method; /* NULL for GET */
    const char *path;   /* what follows api/v1/ */
    const char *token;  /* or NULL */
    Span body;
} Query;

/* Anything from a ? or a # on is dropped, so a pasted link will do. */
Line line_to(const char *address, int seconds);
void line_free(Line *line);
ServerId line_server(const Line *line);

/* False if no answer came, or the server is busy or at fault. A refusal is an answer. */
bool line_ask(Line *line, Query query, Problem *problem);
/* The same, for a POST of {"MEMBER": "TEXT"}. */
bool line_post_text(Line *line, const char *path, const char *member, const char *text, Problem *problem);
bool was_granted(const Line *line);
bool was_refused_as(const Line *line, const char *cause);
/* Says why the last answer was a refusal, or a rejected replay. Returns false. */
bool fail_as_refused(const Line *line, Problem *problem);

/* A string of the server's, made safe for a terminal. It is empty if there is none. */
Label harmless_text(const Json *json, const char *member);
/* An object that is a member of another, or an empty one. Release it with free(). */
Json *object_from(Span text);
