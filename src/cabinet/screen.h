/* inside.h: the cabinet's state, and what its screens ask of one another. Front ends use cabinet.h. */
#pragma once

#include "cabinet/cabinet.h"
#include "cabinet/controls/bindings.h"
#include "cabinet/online/online.h"
#include "cabinet/online/room.h"
#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"
#include "cabinet/parts/viewer.h"
#include "runs/drafts.h"
#include "runs/import.h"
#include "runs/playback.h"
#include "runs/unlocks.h"

/* Only `name` and `draw` are needed. */
typedef struct {
    const char *name;
    /* Draws the screen, and acts on whatever was pressed. */
    void (*draw)(Cabinet *cabinet);
    void (*tick)(Cabinet *cabinet);
    bool (*is_moving)(const Cabinet *cabinet);
    /* True if the screen took the button. The rest work its widgets, and Back closes it. */
    bool (*button)(Cabinet *cabinet, int button, bool down);
    /* Gets what no widget took. */
    void (*pointer)(Cabinet *cabinet, Pointer pointer);
    void (*submit)(Cabinet *cabinet);
    void (*leave)(Cabinet *cabinet);
    /* For a browser's or a phone's Back. False if that should simply close the screen. */
    bool (*go_back)(Cabinet *cabinet);
    bool is_hall; /* if it moves, it is only bots that play */
} Screen;

extern const Screen MENU_SCREEN, PLAY_SCREEN, WATCH_SCREEN, RECORDS_SCREEN, SETTINGS_SCREEN, KEYS_SCREEN,
    RULES_SCREEN, GAME_SCREEN, IMPORT_SCREEN, FILES_SCREEN, LEADERBOARDS_SCREEN, ROOM_SCREEN;

typedef struct {
    Viewer viewer;
    Seats seats;
} Preview;

typedef struct {
    Playback playback;
    Run run; /* with no game if there is no ghost */
} Ghost;

typedef enum { PLAY_RUNNING, PLAY_PAUSED, PLAY_COUNTING_DOWN, PLAY_ENDED } PlayPhase;

/* A game that is about to start. */
typedef struct {
    const Game *game;
    Setup setup;
    Occasion occasion;
    bool presses_start; /* for the player, who has said enough */
} Plan;

typedef struct {
    Viewer viewer;
    Seats seats;
    Replay replay;
    Occasion occasion;
    Bookmark bookmark;
    PlayPhase phase;
    int phase_ticks;
    float phase_began;   /* on the interface's clock */
    int quiet_ticks;     /* for which it has waited for the player */
    bool owes_presses;   /* the game is yet to hear of what is being held */
    bool is_from_launch; /* flags or an address asked for it, and it has not ended */
    bool saving_fails;
    bool shows_code; /* on a narrow screen: the code lab's tab is in front */
    FileName record; /* that the finished game became */
    Field prompt;
    Ghost ghost;
    Legend legend;
    uint64_t legend_hash;
} Play;

typedef struct {
    Field field;
    int page;
    bool has_draft[CODE_PAGES];
    bool saving_fails;
    uint64_t draft_hash;    /* of the page's draft as this copy last read or wrote it */
    Buffer file, next_file; /* the program that was opened, and one that waits for an answer */
    Machine *machine;       /* running, or kept for its report */
    int ran_revision, saved_revision, keyword_page;
    float changed_at;
    int seen_revision;
} CodeLab;

typedef struct {
    Viewer viewer;
    Playback playback;
    int speed; /* among SPEEDS */
    bool paused;
    float owed_ticks;
    int afterglow_ticks;
    bool is_seeking;
    int sought_tick;
} Watch;

typedef struct {
    Field name;
    Buffer folder, entries, to_save;
    Buffer path; /* that it is to be saved to */
    char suffix[16];
    bool saving;
} FilePicker;

enum {
    COUNTDOWN_BEAT_TICKS = 30,
    COUNTDOWN_BEATS = 3,
    END_CARD_TICKS = 90,   /* from the end of a game to its card */
    AFTERGLOW_TICKS = 180, /* the view plays on this long after the end */
};

enum { MOST_SCREENS = 16, KEY_SOURCES = KEY_COUNT + 2 * PAD_BUTTON_COUNT, MOST_FINGERS = 10 };

/* A key, a pad's button, or one way of a stick. */
typedef struct {
    bool is_down;
    bool is_sent;  /* as `button`, which is owed a release */
    bool is_spent; /* on a menu, so a game must not hear of it too */
    int button;
} Source;

typedef struct {
    bool is_down, is_sent;
    Pointer pointer;
} Finger;

/* The presses that run on from a game into its end card. It ends at the earlier of these times. */
typedef struct {
    float lull_at, over_at;
} Flurry;

struct Cabinet {
    Host host;
    Ui ui;
    Settings settings;
    Records records;
    Saves saves;
    Unlocks unlocks;
    Rng seeds;
    bool system_calm;
    bool closing; /* a game that is left now is resumed at the next start */
    Hardware hardware;
    Quirks quirks;

    Rect screen, safe; /* in the picture's units; `safe` is clear of notches */
    float scale;
    double owed_seconds; /* less than a tick, between frames */
    Governor governor;
    float stirred_at; /* when there was last input */

    struct {
        const Screen *screen;
        Scroll scroll;
        char focused[ID_SIZE];
        Leaderboard leaderboard; /* the game or the mode that it is about */
        bool is_unfolded;        /* a long list shows all of its rows */
    } stack[MOST_SCREENS];
    int depth;
    float opened_at;
    bool wants_back,
        wants_submit; /* these would pull the ground from under a screen, so they wait until it has drawn */

    Source sources[KEY_SOURCES];
    Finger fingers[MOST_FINGERS]; /* those that no widget took */
    bool stick_pushed[PAD_BUTTON_COUNT];
    int repeating, repeat_ticks;
    Flurry flurry;
    Field *field; /* the one on screen */
    bool typing;
    struct {
        bool waiting;
        KeySlot slot;
        float since;
        int key; /* that waits for an answer */
    } binding;
    struct {
        Problem text;
        bool is_bad;
        float since, until;
        Rect area; /* at whose foot it shows. Each screen picks one in which it hides nothing that matters */
    } notice;
    Asking asking;
    Plan plan;             /* these two wait for an answer */
    Bookmark doomed;       /* the save that a yes discards */
    int first_card_widget; /* a terminal shows a card alone. It is -1 if there is none */

    Preview previews[MOST_GAMES];
    Play *play;
    CodeLab *code_lab;
    Watch *watch;
    FilePicker picker;
    bool expects_program; /* the file that was last asked for is for the code lab */
    Online *online;
    RoomVisit *room;
    Import *import;
    Period shown_period;
};

/* cabinet.c */
const Screen *top_screen(const Cabinet *cabinet);
void open_screen(Cabinet *cabinet, const Screen *screen);
/* For a screen that is about a game or a mode. */
void open_screen_on(Cabinet *cabinet, const Screen *screen, Leaderboard leaderboard);
Leaderboard *shown_leaderboard(Cabinet *cabinet);
void close_screen(Cabinet *cabinet);
void close_all_screens(Cabinet *cabinet);
/* Runs the screen's function, so that it hears of a press and its widgets are up to date. */
void refresh(Cabinet *cabinet);
/* Reads again all that another copy of the arcade, or an import, may have changed. */
void look_at_store(Cabinet *cabinet);
void choose_setting(Cabinet *cabinet, Setting setting, int value);
int64_t new_seed(Cabinet *cabinet);
float tick_blend(const Cabinet *cabinet);

/* input.c */
/* The game that has the keys, or NULL. Its own buttons only count then. */
const Game *running_game(const Cabinet *cabinet);
void repeat_held_button(Cabinet *cabinet);
void release_all_buttons(Cabinet *cabinet);
/* Tells the running game of the keys and fingers that went down before it could hear. */
void press_what_is_held(Cabinet *cabinet);

/* flurry.c: is told of every press. True if the end card must not hear of it. */
bool flurry_takes_press(Cabinet *cabinet);

/* previews.c */
/* Lets a game's bot play a tick, if this front end shows such things. */
void tick_preview(Cabinet *cabinet, const Game *game);
void draw_preview(Cabinet *cabinet, const Game *game, Rect glass);
void draw_mode_picture(Cabinet *cabinet, const Game *game, int mode, Rect rect);

/* starting.c: the ways into a game. None discards more than a few seconds of play without asking. */
void play_new(Cabinet *cabinet, Plan plan);
/* Goes on with a saved game, paused. */
bool play_continue(Cabinet *cabinet, FileName key);
/* Goes on with the save of that very seed if there is one, and else starts. */
void play_set_game(Cabinet *cabinet, Plan plan);
/* What one press on a machine goes on with, or NULL. */
const Save *save_to_continue(const Cabinet *cabinet, const Game *game);
void play_at_once(Cabinet *cabinet, const Game *game);
/* Starts a mode anew. If it has a save, the player is asked what becomes of that. */
void play_mode(Cabinet *cabinet, Leaderboard leaderboard);
void ask_to_discard(Cabinet *cabinet, const Save *save);
void play_restart(Cabinet *cabinet, bool presses_start);
/* In a game of stages, a restart keeps what the earlier ones earned. */
bool play_restarts_only_level(const Play *play);
void play_from_code(Cabinet *cabinet, Setup setup);
/* Takes up whatever another copy of the arcade has made of the paused game. */
void play_catch_up(Cabinet *cabinet);

/* play.c */
/* Shows the run that the play screen has just been given. */
void play_show_run(Cabinet *cabinet, PlayPhase phase);
void play_hand_over_replay(Cabinet *cabinet);
void play_pause(Cabinet *cabinet);
/* Pauses if there is a game and its clock is running: the player has turned to something else. */
void play_stop_clock(Cabinet *cabinet);
void play_resume(Cabinet *cabinet);
void play_save(Cabinet *cabinet, bool left_open);
/* True while the running game's widgets have the keys. */
bool play_shows_choices(Cabinet *cabinet);
bool play_shows_card(const Play *play);
/* progress.c */
int farthest_level(const Cabinet *cabinet, const Game *game, int mode);
int level_to_go_on_from(const Cabinet *cabinet, const Game *game, int mode);
void note_progress(Cabinet *cabinet, const Run *run);
void ghost_summon(Cabinet *cabinet, Ghost *ghost, const Run *run);
void ghost_keep_up(Ghost *ghost, const Run *run);
void ghost_free(Ghost *ghost);
/* prompt.c */
bool prompt_is_open(const Cabinet *cabinet);
/* Puts the keys on the line, if there is one and a keyboard is at hand. */
void prompt_invite(Cabinet *cabinet);
/* A letter or digit starts the typing. True if the key was one. */
bool prompt_take_key(Cabinet *cabinet, int key);
void prompt_send(Cabinet *cabinet);
void draw_prompt(Cabinet *cabinet, Rect rect);
void draw_prompt_cells(const Cabinet *cabinet, Canvas *canvas);
/* play_screen.c and play_cards.c */
void draw_play(Cabinet *cabinet);
void draw_pause_card(Cabinet *cabinet, const Scene *scene);
void draw_countdown(Cabinet *cabinet, Rect area);
void draw_end_card(Cabinet *cabinet);

/* code_lab.c and code_lab_panel.c */
bool has_code_lab(const Cabinet *cabinet, const Game *game);
void code_lab_open(Cabinet *cabinet, const Game *game);
void code_lab_turn_to(Cabinet *cabinet, int page);
/* Shows a program on the page for files. It asks first if the last one was changed there. */
void code_lab_open_file(Cabinet *cabinet, Span program);
void code_lab_ask_to_restore(Cabinet *cabinet);
/* Takes up what another copy of the arcade has written on this page. */
void code_lab_catch_up(Cabinet *cabinet);
void code_lab_run(Cabinet *cabinet);
bool code_lab_is_running(const CodeLab *code_lab);
/* Once a frame: runs a slice of the program, and saves the text when typing has stopped. */
void code_lab_work(Cabinet *cabinet);
void code_lab_save(Cabinet *cabinet);
void code_lab_close(Cabinet *cabinet);
void draw_code_lab(Cabinet *cabinet, Rect rect);

/* room_screen.c: the game that has the keys, or NULL. */
const Game *room_running_game(const Cabinet *cabinet);

/* watch.c */
bool watch_replay(Cabinet *cabinet, Span file, Problem *problem);

/* cells.c: false, with a notice, for a game that this front end cannot show. */
bool can_show(Cabinet *cabinet, const Game *game);

/* settings_screen.c: gives a plan the options that the player has chosen. */
void apply_options(const Cabinet *cabinet, Plan *plan);
/* keys_screen.c: the key that was pressed while one was being waited for. */
void take_key_to_bind(Cabinet *cabinet, int key);

/* records_screen.c. With no game it opens on the one that was last played. */
void open_records(Cabinet *cabinet, const Game *game);

/* import_screen.c */
bool import_backup(Cabinet *cabinet, Span file, Problem *problem);

/* files.c and file_picker.c */
extern const Phrase FORGETFUL_BROWSER, UNSURE_DOWNLOAD; /* see Quirks */
/* In capitals or not. */
bool name_has_suffix(Span name, const char *suffix);
void take_file(Cabinet *cabinet, const char *name, Span bytes);
void ask_for_file(Cabinet *cabinet, const char *suffix);
void offer_file(Cabinet *cabinet, const char *name, Span bytes);
void open_file_picker(Cabinet *cabinet, const char *suffix, const char *name_to_save, Span bytes);
