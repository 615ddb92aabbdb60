/* client.h: the cabinet that the server runs for one thin page. It knows no socket, thread or clock: it is
 * given the page's messages and the number of the tick, and leaves a frame to be sent. */
#pragma once

#include "cabinet/cabinet.h"
#include "media/text.h"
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

/* The bits of a frame's first byte. */
enum {
    HAS_STATE = 1,
    HAS_PICTURE = 2,
    HAS_CONTROLS = 4,
    /* The rest are version 2's. */
    HAS_FIELD = 8,
    IS_WELCOME_BACK = 16,
    IS_PULSE = 32,
    HAS_REQUEST = 64,
    HAS_ACCOUNT = 128,
};

/* What the page must know to share Back and Ctrl with its browser. */
typedef struct {
    int steps_from_menu;
    bool wants_ctrl;
} Controls;

/* What the page was last sent. */
typedef struct {
    Frame frame;
    uint64_t state_hash, field_hash;
    uint64_t typed_hash; /* of the text that the page has in its field */
    Controls controls;
    bool owes_welcome_back;
} Told;

/* The request that the cabinet has out. The page makes it, as any browser would. */
typedef struct {
    int number;
    Buffer unsent; /* as it goes into a frame */
    Buffer answer; /* as much as has come */
    bool is_out;
    double asked_at;
} Relay;

/* Start one as {0}. */
typedef struct {
    MemoryStore memory;
    Cabinet *cabinet; /* NULL until the page has said hello */
    int version;
    Told told;
    Relay relay;
    Label account; /* as the page keeps it */
    bool has_account_changed;

    Buffer mail;       /* the messages that it has yet to hear: see add_to_mail */
    Buffer frame;      /* the one that is yet to be sent, if any */
    bool is_watched;   /* a page is there to be sent frames */
    bool owes_picture; /* it has changed since it was last drawn */
    bool is_moving;    /* it needs turns even with no mail */
    int64_t wakes_at;  /* the tick on which it needs one anyway */
    int64_t played_to; /* the tick of its last turn */
} ThinClient;

/* client.c. A message keeps the tick on which it came, so that a jump is as high at any frame rate. */
void add_to_mail(Buffer *mail, int64_t tick, Span message);
bool client_wants_turn(const ThinClient *client, int64_t tick);
/* Plays up to `tick`, hearing its mail on the way. Then it draws, unless the last frame is still waiting.
 * `seconds` is the real time, which an event goes by even if the server has fallen behind. */
void client_take_turn(ThinClient *client, int64_t tick, double seconds);
void client_free(ThinClient *client);

/* hearing.c. Only what one of the first two has passed may be heard. */
/* 0 unless the message is a hello, in a version that this server speaks. */
int hello_version(Span message);
bool input_makes_sense(Span message);
void client_hear(ThinClient *client, Span message);

/* relay.c: the way from a cabinet to the scores and events. */
/* A cabinet's callbacks are not told whose they are, so this is called before each turn. */
void relay_begin_turn(ThinClient *client, double seconds);
double relay_clock(void);
/* `account` is what account_to_keep once gave, or anything else for nobody. */
void relay_link(ThinClient *client, Span account);
/* Empty if nobody is signed in. */
Label account_to_keep(const ThinClient *client);
void relay_hear_answer(ThinClient *client, int number, int status, Span piece);
/* Tells the cabinet that no answer is coming to the request that is out, if one is. */
void relay_give_up(ThinClient *client);

/* telling.c: into an empty buffer, which is left so if nothing has changed. */
void client_write_frame(ThinClient *client, const DrawList *picture, Buffer *out);
