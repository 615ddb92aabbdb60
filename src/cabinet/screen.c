/* The stack of screens, and the few things that any of them may ask for. */
#include "cabinet/screen.h"

#include "base/numbers.h"
#include "cabinet/held.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* How long a notice stays. */
static const float LETTERS_READ_PER_SECOND = 14;
static const float SHORTEST_NOTICE_SECONDS = 2.5f;
static const float COMPLAINT_SECONDS = 8;

/* A screen has come to the top: nothing that was going on in the last one carries over. */
static void arrive(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    release_all_buttons(cabinet);
    cabinet->opened_at = ui->seconds;
    cabinet->stirred_at = ui->seconds;
    cabinet->typing = false;
    free(cabinet->asking);
    cabinet->asking = NULL;
    ui->hovered[0] = '\0';
    ui->focus_is_chosen = true;
    memcpy(ui->focused, cabinet->stack[cabinet->depth].focused, ID_SIZE);
}

bool is_screen_open(const Cabinet *cabinet, const Screen *screen)
{
    for (int depth = 1; depth <= cabinet->depth; depth++)
        if (cabinet->stack[depth].screen == screen)
            return true;
    return false;
}

void open_screen_on(Cabinet *cabinet, const Screen *screen, Subject subject)
{
    release_all_buttons(cabinet);
    memcpy(cabinet->stack[cabinet->depth].focused, cabinet->ui.focused, ID_SIZE);
    /* A screen keeps its state in one place, so it can be on the stack only once. */
    while (is_screen_open(cabinet, screen))
        close_screen(cabinet);
    cabinet->depth++;
    cabinet->stack[cabinet->depth] = (OpenScreen){.screen = screen, .subject = subject};
    arrive(cabinet);
}

void open_screen(Cabinet *cabinet, const Screen *screen)
{
    open_screen_on(cabinet, screen, (Subject){0});
}

void close_screen(Cabinet *cabinet)
{
    if (cabinet->depth == 0)
        return;
    release_all_buttons(cabinet);
    if (top_screen(cabinet)->leave)
        top_screen(cabinet)->leave(cabinet);
    cabinet->depth--;
    arrive(cabinet);
}

void close_all_screens(Cabinet *cabinet)
{
    while (cabinet->depth > 0)
        close_screen(cabinet);
}

void close_screens_over(Cabinet *cabinet, const Screen *screen)
{
    while (is_screen_open(cabinet, screen) && top_screen(cabinet) != screen)
        close_screen(cabinet);
}

void replace_screen(Cabinet *cabinet, const Screen *screen)
{
    release_all_buttons(cabinet);
    cabinet->stack[cabinet->depth] = (OpenScreen){.screen = screen};
    arrive(cabinet);
}

Subject *shown_subject(Cabinet *cabinet)
{
    return &cabinet->stack[cabinet->depth].subject;
}

void scroll_to_top(Cabinet *cabinet)
{
    cabinet->stack[cabinet->depth].scroll = (Scroll){0};
}

void stop_clocks(Cabinet *cabinet)
{
    for (int depth = 0; depth <= cabinet->depth; depth++) {
        const Screen *screen = cabinet->stack[depth].screen;
        if (screen->stop_clock)
            screen->stop_clock(cabinet);
    }
}

void look_at_store(Cabinet *cabinet)
{
    Store *store = cabinet->host.store;
    settings_load(&cabinet->settings, store);
    unlocks_load(&cabinet->unlocks, store);
    unlocks_take_from_settings(&cabinet->unlocks, store, &cabinet->settings);
    records_load(&cabinet->records, store);
    saves_load(&cabinet->saves, store);
    saves_load_rounds(&cabinet->rounds, store);
}

void choose_setting(Cabinet *cabinet, Setting setting, int value)
{
    if (setting.name == LANGUAGE_SETTING.name)
        cabinet->host.language_is_fixed = false;
    setting_choose(&cabinet->settings, setting, value);
    settings_save(&cabinet->settings, cabinet->host.store);
}

int64_t new_seed(Cabinet *cabinet)
{
    return rng_below(&cabinet->seeds, USUAL_SEEDS);
}

float tick_blend(const Cabinet *cabinet)
{
    return clamp_float((float)(cabinet->owed_seconds * TICKS_PER_SECOND), 0, 1);
}

double real_seconds(const Cabinet *cabinet)
{
    return cabinet->host.steady_clock ? cabinet->host.steady_clock() : cabinet->frame_seconds;
}

void redraw_after(Cabinet *cabinet, double seconds)
{
    double moment = real_seconds(cabinet) + seconds;
    if (cabinet->redraw_at == 0 || moment < cabinet->redraw_at)
        cabinet->redraw_at = moment;
}

static void show_notice(Cabinet *cabinet, const Problem *text, bool is_bad, float seconds)
{
    cabinet->notice.text = *text;
    cabinet->notice.is_bad = is_bad;
    cabinet->notice.since = cabinet->ui.seconds;
    cabinet->notice.until = cabinet->ui.seconds + seconds;
}

void cabinet_complain(Cabinet *cabinet, const Problem *problem)
{
    show_notice(cabinet, problem, true, COMPLAINT_SECONDS);
    play_sound(&cabinet->ui.speaker, "refuse", 0);
}

void cabinet_tell(Cabinet *cabinet, const char *korean, const char *english)
{
    Problem text;
    snprintf(text.text[KOREAN], sizeof text.text[KOREAN], "%s", korean);
    snprintf(text.text[ENGLISH], sizeof text.text[ENGLISH], "%s", english);
    float reading_seconds = (float)strlen(text.text[ENGLISH]) / LETTERS_READ_PER_SECOND;
    show_notice(cabinet, &text, false, max_float(SHORTEST_NOTICE_SECONDS, reading_seconds));
    play_sound(&cabinet->ui.speaker, "step", 0);
}
