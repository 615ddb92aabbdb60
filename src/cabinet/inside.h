/* inside.h: the cabinet's state, and what its screens ask of one another. Front ends use cabinet.h. */
#pragma once

#include "cabinet/bindings.h"
#include "cabinet/cabinet.h"
#include "cabinet/data/playback.h"
#include "cabinet/data/records.h"
#include "cabinet/online.h"
#include "cabinet/stage.h"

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
} Screen;

extern const Screen MENU_SCREEN, PLAY_SCREEN, WATCH_SCREEN, RECORDS_SCREEN, SETTINGS_SCREEN, KEYS_SCREEN,
    RULES_SCREEN, MODES_SCREEN, FILES_SCREEN, BOARDS_SCREEN, ROOM_SCREEN;

typedef struct {
    Stage stage;
    Seats seats;
    bool has_save;
} Preview;

typedef struct {
    Playback playback;
    Run run; /* with no game if there is no ghost */
} Ghost;

typedef enum { PLAY_RUNNING, PLAY_PAUSED, PLAY_COUNTING_DOWN, PLAY_ENDED } PlayPhase;

typedef struct {
    Stage stage;
    Seats seats;
    Replay replay;
    PlayPhase phase;
    int phase_ticks;
    float phase_began;   /* on the interface's clock */
    bool is_from_launch; /* flags or an address asked for it, and it has not ended */
    bool keeps_seed;     /* a seed that was asked for is played again on a restart */
    bool saving_fails;
    bool shows_code; /* on a narrow screen: the code lab's tab is in front */
    Key record;      /* that the finished game became */
    size_t saved_inputs;
    Field prompt;
    Ghost ghost;
    Legend legend;
    uint64_t legend_hash;
} Play;

typedef struct {
    Field field;
    Machine *machine; /* running, or kept for its report */
    int ran_revision, saved_revision, keyword_page;
    float changed_at;
    int seen_revision;
} CodeLab;

typedef struct {
    Stage stage;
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
    char suffix[16];
    bool saving;
    int warned_revision; /* of the name that the player was told exists already */
} FilePicker;

enum {
    COUNTDOWN_BEAT_TICKS = 30,
    COUNTDOWN_BEATS = 3,
    END_CARD_TICKS = 90,   /* from the end of a game to its card */
    AFTERGLOW_TICKS = 180, /* the view plays on this long after the end */
};

enum { MOST_SCREENS = 8, KEY_SOURCES = KEY_COUNT + 2 * PAD_BUTTON_COUNT };

struct Cabinet {
    Host host;
    Ui ui;
    Settings settings;
    Records records;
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
    } stack[MOST_SCREENS];
    int depth;
    float opened_at;
    bool wants_back,
        wants_submit; /* these would pull the ground from under a screen, so they wait until it has drawn */

    /* For each key, pad button and stick direction that is down: its button plus 1. */
    int held[KEY_SOURCES];
    bool stick_pushed[PAD_BUTTON_COUNT];
    int repeating, repeat_ticks;
    Field *field; /* the one on screen */
    bool typing;
    struct {
        bool waiting;
        const Game *game;
        int button, slot;
    } binding;
    struct {
        Problem text;
        bool is_bad;
        float since, until;
    } notice;

    Preview previews[MOST_GAMES];
    Play play;
    CodeLab lab;
    Watch watch;
    FilePicker picker;
    Online online;
    RoomVisit room;
    Board shown_board;
    Period shown_period;
};

/* cabinet.c */
const Screen *top_screen(const Cabinet *cabinet);
void open_screen(Cabinet *cabinet, const Screen *screen);
void close_screen(Cabinet *cabinet);
void close_all_screens(Cabinet *cabinet);
/* Runs the screen's function, so that it hears of a press and its widgets are up to date. */
void refresh(Cabinet *cabinet);
void choose_setting(Cabinet *cabinet, Setting setting, int value);
int64_t new_seed(Cabinet *cabinet);
float tick_blend(const Cabinet *cabinet);

/* input.c */
void repeat_held_button(Cabinet *cabinet);
void release_all_buttons(Cabinet *cabinet);

/* parts.c: what many screens draw */
void draw_hall(Cabinet *cabinet);
/* A titled panel in the hall with a Back button. Returns the room inside it. */
Rect draw_page(Cabinet *cabinet, const char *title, float width);
Rect begin_page_scroll(Cabinet *cabinet, Rect window);
/* Pops a panel up in the middle of `area`. Restore the lens once the panel is filled. */
Rect begin_card(Cabinet *cabinet, Rect area, float width, float height, float age, Lens *lens);
void draw_mute_button(Cabinet *cabinet, Rect rect);
void draw_devices(Cabinet *cabinet, Rect rect);
void draw_notice(Cabinet *cabinet);
void draw_field(Cabinet *cabinet, Field *field, Rect rect);

/* menu.c */
void look_for_saves(Cabinet *cabinet);

/* play.c */
void play_new(Cabinet *cabinet, const Game *game, Setup setup, bool keeps_seed);
/* Goes on with the saved game, paused. False if there is none, or it is not what `wanted` asks for. */
bool play_saved(Cabinet *cabinet, const Game *game, const Launch *wanted, bool only_if_left_open);
void play_restart(Cabinet *cabinet, Setup setup);
void play_pause(Cabinet *cabinet);
/* Pauses if there is a game and its clock is running: the player has turned to something else. */
void play_stop_clock(Cabinet *cabinet);
void play_resume(Cabinet *cabinet);
void play_save(Cabinet *cabinet, bool left_open);
/* True while the running game's widgets have the keys. */
bool play_shows_choices(Cabinet *cabinet);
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
void draw_end_card(Cabinet *cabinet, const Scene *scene);

/* code_lab.c and code_lab_panel.c */
bool has_code_lab(const Cabinet *cabinet, const Game *game);
void lab_open(Cabinet *cabinet, const Game *game);
void lab_load(Cabinet *cabinet, Span program);
void lab_run(Cabinet *cabinet);
bool lab_is_running(const CodeLab *lab);
/* Once a frame: runs a slice of the program, and saves the text when typing has stopped. */
void lab_work(Cabinet *cabinet);
void lab_save(Cabinet *cabinet);
void lab_close(Cabinet *cabinet);
void draw_code_lab(Cabinet *cabinet, Rect rect);

/* room_screen.c: the game that has the keys, or NULL. */
const Game *room_running_game(const Cabinet *cabinet);

/* watch.c */
bool watch_replay(Cabinet *cabinet, Span file, Problem *problem);

/* cells.c: false, with a notice, for a game that this front end cannot show. */
bool can_show(Cabinet *cabinet, const Game *game);

/* settings_screen.c: gives a setup the options that the player has chosen. */
void apply_options(const Cabinet *cabinet, const Game *game, Setup *setup);

/* modes_screen.c */
void open_modes(Cabinet *cabinet, const Game *game);

/* records_screen.c */
void open_records(Cabinet *cabinet);

/* files.c and file_picker.c */
void take_file(Cabinet *cabinet, const char *name, Span bytes);
void ask_for_file(Cabinet *cabinet, const char *suffix);
void offer_file(Cabinet *cabinet, const char *name, Span bytes);
void open_file_picker(Cabinet *cabinet, const char *suffix, const char *name_to_save, Span bytes);
