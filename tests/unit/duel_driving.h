/* duel_driving.h: plays Duel in the real cabinet, for the tests of what it shows. */
#pragma once

#define Grid ButtonGrid /* the cabinet and match3 each have a Grid, and only a test meets both */
#include "driving.h"
#undef Grid

#include "games/duel/view/looks.h"

enum { HOLD_TICKS = 40, HOVER_TICKS = 20 };

static const Point SIZES[] = {{360, 560}, {390, 844}, {667, 375}, {1280, 720}};

static inline Duel *duel(void)
{
    return cabinet->play->viewer.run.state;
}

static inline DuelView *view(void)
{
    return cabinet->play->viewer.view;
}

/* With nothing drawn meanwhile, which is quicker. */
static inline void pass(int ticks)
{
    while (ticks-- > 0)
        PLAY_SCREEN.tick(cabinet);
    wait(1);
}

static inline void pass_until(int phase)
{
    for (int i = 0; i < 3000 && (duel()->phase != phase || duel()->mover != 0); i++)
        PLAY_SCREEN.tick(cabinet);
    assert_int_equal(duel()->phase, phase);
    assert_int_equal(duel()->mover, 0);
    wait(1);
}

/* At the first move of a mode, on a computer where Duel has never been played. */
static inline void begin_on(const char *mode, Point size, Device device)
{
    start_on_the_menu(NULL);
    const char *level = strcmp(mode, "versus") == 0 ? "2" : NULL; /* against the easy bot */
    open_address((LaunchWords){.game = "duel", .mode = mode, .seed = "7", .level = level});
    cabinet_resize(cabinet, size.x, size.y, (Insets){0});
    cabinet_set_device(cabinet, device, true);
    wait(1);
    for (int i = 0; i < 5 && duel()->phase == DUEL_CAMP; i++)
        press("start");
    pass_until(DUEL_CHOOSING);
    cabinet->ui.device = device;
    wait(2);
}

static inline void begin(const char *mode, Device device)
{
    begin_on(mode, SIZES[0], device);
}

static inline void begin_untaught(const char *mode, Device device)
{
    begin(mode, device);
    cabinet_activate(cabinet, "coach-skip", 0);
    cabinet_frame(cabinet, 0);
    cabinet->ui.last_press.id[0] = '\0'; /* as if a while had passed */
}

static inline void speak(Language language)
{
    cabinet->host.language = language;
    wait(1);
    assert_int_equal(cabinet_language(cabinet), language);
}

/* Attack, Shield, Heart, Mana and Coin. */
static inline void set_board(const char *picture)
{
    static const char KINDS[] = "ASHMC";
    for (int i = 0; i < DUEL_SIDE * DUEL_SIDE; i++)
        duel()->board.grid.kinds[cell_at(i / DUEL_SIDE, i % DUEL_SIDE)] =
            (uint8_t)(strchr(KINDS, picture[i]) - KINDS);
    wait(1);
}

/* Coins line up by the swap of (0, 2) with (1, 2), and four hearts by that of (4, 2) with (5, 2). */
static inline void set_usual_board(void)
{
    set_board("CCASMA"
              "ASCMAS"
              "SMASCM"
              "MASCMA"
              "SCHMAS"
              "HHAHSC");
}

/* All that a campaign's last fight could bring. */
static inline void load_with_everything(void)
{
    for (int upgrade = 0; upgrade < UPGRADES; upgrade++)
        duel()->upgrades[upgrade] = 2;
    duel_set_up_fighters(duel());
    for (Relic relic = RELICS - MOST_RELICS; relic < RELICS; relic++)
        duel()->board.relics[0] |= only_relic(relic);
    duel()->board.relics[1] = only_relic(RELIC_RING);
    duel()->board.free_swaps[0] = FREE_SWAPS;
    duel()->is_fierce = true;
    duel()->fighters[1].most_health = 1888;
    duel()->fighters[1].health = 1888;
    view()->shown_health[1] = 1888;
    wait(1);
}

static inline Point cell_point(int cell)
{
    return rect_centre(duel_cell_rect(ui_find(&cabinet->ui, "board")->rect, cell));
}

static inline void tap_at(Point at)
{
    touch(POINTER_DOWN, at);
    touch(POINTER_UP, at);
    wait(1);
}

static inline void hold_at(Point at)
{
    touch(POINTER_DOWN, at);
    cabinet_frame(cabinet, 0);
    for (int i = 0; i < HOLD_TICKS / 5; i++)
        cabinet_frame(cabinet, 5.0 / 60);
    touch(POINTER_UP, at);
    wait(2);
}

static inline void hover_at(Point at)
{
    Pointer pointer = {.phase = POINTER_MOVE, .at = {at.x * cabinet->scale, at.y * cabinet->scale}};
    cabinet_pointer(cabinet, DEVICE_MOUSE, pointer, 0, false);
    wait(HOVER_TICKS);
}

static inline void swap_by_touch(Swap swap)
{
    Point to = cell_point(swap.second);
    touch(POINTER_DOWN, cell_point(swap.first));
    touch(POINTER_MOVE, to);
    touch(POINTER_UP, to);
    wait(1);
}

static inline void press_pad(PadButton button)
{
    cabinet_pad(cabinet, button, true);
    cabinet_pad(cabinet, button, false);
}

static Canvas canvas = {.has_hangul = true};

/* The terminal's screen, a line to a row, with ? for what is not ASCII. */
static inline const char *terminal(void)
{
    static char text[CANVAS_ROWS * (CANVAS_COLUMNS + 1) + 1];
    char *end = text;
    cabinet_draw_cells(cabinet, &canvas);
    for (int row = 0; row < CANVAS_ROWS; row++) {
        for (int column = 0; column < CANVAS_COLUMNS; column++) {
            uint32_t character = canvas.cells[row][column].character;
            *end++ = (char)(character >= ' ' && character <= '~' ? character : '?');
        }
        *end++ = '\n';
    }
    return text;
}

static inline void click_on(const char *words)
{
    const char *text = terminal();
    assert_mentions(text, words);
    int place = (int)(strstr(text, words) - text);
    int column = place % (CANVAS_COLUMNS + 1);
    int row = place / (CANVAS_COLUMNS + 1);
    cabinet_point_at_cell(cabinet, &canvas, POINTER_DOWN, column, row);
    cabinet_point_at_cell(cabinet, &canvas, POINTER_UP, column, row);
    wait(1);
}

static inline bool has_played(const char *sound)
{
    const Speaker *speaker = cabinet_speaker(cabinet);
    for (int i = 0; i < speaker->cue_count; i++)
        if (strcmp(speaker->cues[i].name, sound) == 0)
            return true;
    return false;
}

static inline void assert_all_text_fits(void)
{
    const DrawList *list = cabinet_frame(cabinet, 0);
    for (size_t i = 0; i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        if (item->kind != DRAW_TEXT || item->text.is_scenery)
            continue;
        bool is_on_screen = item->rect.x >= 0 && rect_right(item->rect) <= list->width && item->rect.y >= 0
                            && rect_bottom(item->rect) <= list->height;
        if (item->text.overflows || !is_on_screen)
            assert_string_equal(buffer_text(&list->texts) + item->text.from, "text that fits");
    }
}
