/* client.h: the cabinet that the server runs for one thin page. It knows no socket, thread or clock: it is
 * given the page's messages and the number of the tick, and leaves a frame to be sent. */
#pragma once

#include "cabinet/cabinet.h"
#include "runs/memory_store.h"
#include "server/thin/frames.h"

enum {
    NEWEST_THIN_VERSION = 2,
    TICKS_PER_FRAME = 2, /* 30 frames a second, when the server has the time */
    /* When it has not, a turn plays more ticks, so that the game keeps its speed. Only below five frames a
     * second does the game slow down: nobody could follow it otherwise. */
    MOST_TICKS_PER_TURN = 12,
    NEVER_SENT = -1,
};

/* The bits of a frame's first byte. The last three are version 2's. */
enum { HAS_STATE = 1, HAS_PICTURE = 2, HAS_CONTROLS = 4, HAS_HINT = 8, IS_WELCOME_BACK = 16, IS_PULSE = 32 };

/* What the page must know to share Back and Ctrl with its browser. */
typedef struct {
    int steps_from_menu;
    bool wants_ctrl;
} Controls;

/* What the page was last sent. */
typedef struct {
    Frame frame;
    uint64_t state_hash, hint_hash;
    Controls controls;
    bool owes_welcome_back;
} Told;

/* Start one as {0}. */
typedef struct {
    MemoryStore memory;
    Cabinet *cabinet; /* NULL until the page has said hello */
    int version;
    Told told;

    Buffer mail;       /* the messages that it has yet to hear: see add_to_mail */
    Buffer frame;      /* the one that is yet to be sent, if any */
    bool is_watched;   /* a page is there to be sent frames */
    bool owes_picture; /* it has changed since it was last drawn */
    bool is_moving;    /* it needs turns even with no mail */
    int64_t played_to; /* the tick of its last turn */
} ThinClient;

/* client.c. A message keeps the tick on which it came, so that a jump is as high at any frame rate. */
void add_to_mail(Buffer *mail, int64_t tick, Span message);
bool client_wants_turn(const ThinClient *client, int64_t tick);
/* Plays up to `tick`, hearing its mail on the way. Then it draws, unless the last frame is still waiting. */
void client_take_turn(ThinClient *client, int64_t tick);
void client_free(ThinClient *client);

/* hearing.c. Only what one of the first two has passed may be heard. */
/* 0 unless the message is a hello, in a version that this server speaks. */
int hello_version(Span message);
bool input_makes_sense(Span message);
void client_hear(ThinClient *client, Span message);

/* telling.c: into an empty buffer, which is left so if nothing has changed. */
void client_write_frame(ThinClient *client, const DrawList *picture, Buffer *out);
