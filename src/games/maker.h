/* maker.h: what a game offers so that players can make stages for it inside the arcade. The game does the
 * editing, of a stage that it reads from text and writes as text. The cabinet does all the rest: it names,
 * keeps, plays and shares those texts (cabinet/stages). */
#pragma once

#include "games/game.h"

/* What the player has asked of the cabinet, by one of the maker's own widgets or buttons. */
typedef enum {
    MAKER_WISH_NONE,
    MAKER_WISH_LEAVE,
    MAKER_WISH_MENU,      /* the stage's name, its file and its link */
    MAKER_WISH_PLAY,      /* from its start: a win is the proof that a link carries */
    MAKER_WISH_PLAY_HERE, /* what `write_trial` gives */
} MakerWish;

/* All that a maker is given. */
typedef struct {
    Ui *ui;
    Speaker *speaker;
    Rect screen, safe; /* `safe` is clear of notches */
    const char *name;  /* of the stage */
    bool is_cleared;   /* by its maker, as it stands now */
    MakerWish *wish;
    const Legend *legend; /* it has no rows, but names the key and the pad's button for each button */
    float blend;          /* as in a Scene */
    double real_seconds;  /* unlike the Ui's, they keep up with the clock however slow the frames are */
} MakerScene;

/* `bench` is the maker's own memory: the stage in hand, the tool, the undo list. It arrives zeroed. */
typedef struct StageMaker {
    size_t size;
    const char *suffix; /* of its files: ".stage" */
    /* An empty text gives a new stage. A stage with mistakes opens, so that they can be mended; only a text
     * that is no stage at all is refused. */
    bool (*open)(void *bench, Span text, Problem *problem);
    void (*release)(void *bench);
    /* The stage as a file. `open` always takes it again, and Game.check_map does if it has no mistakes. */
    void (*write)(const void *bench, Span name, Buffer *text);
    /* The same, but starting where the player pointed. */
    void (*write_trial)(const void *bench, Span name, Buffer *text);
    /* It changes whenever what `write` gives does. */
    int (*count_changes)(const void *bench);

    /* The name in a stage's text. It may be empty. */
    Label (*name_of)(Span text);
    /* Two texts that play alike have the same one, whatever their names, comments and spacing. Bests are
     * stored under it, so it must never change. */
    uint64_t (*fingerprint)(Span text);
    /* A small picture of the stage, for a list. It must be quick enough for a dozen in a frame. */
    void (*draw_thumbnail)(Ui *ui, Rect rect, Span text);

    /* As a Screen's (cabinet/screen.h). `draw` fills the screen and lists its widgets. */
    void (*draw)(void *bench, const MakerScene *scene);
    void (*tick)(void *bench, const MakerScene *scene);
    bool (*is_moving)(const void *bench);
    /* A button is one that all menus share, or BUTTON_OWN plus its place in `controls`. True if it was taken.
     */
    bool (*button)(void *bench, const MakerScene *scene, int button, bool down);
    void (*pointer)(void *bench, const MakerScene *scene, Pointer pointer);
    bool (*wheel)(void *bench, const MakerScene *scene, Point at, Point distance);
    const Control *controls;
    int control_count;
    int undo_button, redo_button; /* two of its own, which the cabinet presses for Ctrl+Z and Ctrl+Y */

    /* The text of a built-in stage to start from, or past the last an empty one. */
    Span (*example)(int index);
} StageMaker;
