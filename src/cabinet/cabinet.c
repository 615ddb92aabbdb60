/* The cabinet's life: its clock, its stack of screens, and its settings. */
#include "cabinet/screen.h"

#include "base/memory.h"
#include "media/motion.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TICKS_PER_FRAME = 5 }; /* a longer stall slows the game down: it never jumps */
static const float LETTERS_READ_PER_SECOND = 14;
static const float SETTLING_SECONDS = 0.6f; /* every pop and slide is over by then */

const Screen *top_screen(const Cabinet *cabinet)
{
    return cabinet->stack[cabinet->depth].screen;
}

static void arrive(Cabinet *cabinet)
{
    release_all_buttons(cabinet);
    cabinet->opened_at = cabinet->stirred_at = cabinet->ui.seconds;
    cabinet->typing = false;
    cabinet->asking = (Asking){0};
    cabinet->ui.hovered[0] = '\0';
    cabinet->ui.focus_is_chosen = true;
    snprintf(cabinet->ui.focused, ID_SIZE, "%s", cabinet->stack[cabinet->depth].focused);
}

void open_screen(Cabinet *cabinet, const Screen *screen)
{
    release_all_buttons(cabinet);
    snprintf(cabinet->stack[cabinet->depth].focused, ID_SIZE, "%s", cabinet->ui.focused);
    /* A screen keeps its state in one place, so it can be on the stack only once. */
    for (int depth = 1; depth <= cabinet->depth; depth++)
        while (cabinet->stack[depth].screen == screen && cabinet->depth >= depth)
            close_screen(cabinet);
    cabinet->depth++;
    cabinet->stack[cabinet->depth].screen = screen;
    cabinet->stack[cabinet->depth].scroll = (Scroll){0};
    cabinet->stack[cabinet->depth].focused[0] = '\0';
    cabinet->stack[cabinet->depth].leaderboard = (Leaderboard){0};
    cabinet->stack[cabinet->depth].is_unfolded = false;
    arrive(cabinet);
}

void open_screen_on(Cabinet *cabinet, const Screen *screen, Leaderboard leaderboard)
{
    open_screen(cabinet, screen);
    *shown_leaderboard(cabinet) = leaderboard;
}

Leaderboard *shown_leaderboard(Cabinet *cabinet)
{
    return &cabinet->stack[cabinet->depth].leaderboard;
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

static float loudness(const Settings *settings, Setting volume)
{
    float share = (float)setting_value(settings, volume) / (float)volume.highest;
    return setting_value(settings, MUTED_SETTING) ? 0 : share * sqrtf(share); /* equal steps to the ear */
}

static void apply_settings(Cabinet *cabinet)
{
    const Settings *settings = &cabinet->settings;
    int language = setting_value(settings, LANGUAGE_SETTING), calm = setting_value(settings, CALM_SETTING);
    Ui *ui = &cabinet->ui;
    ui->language = language == AUTOMATIC || cabinet->host.language_is_fixed ? cabinet->host.language
                                                                            : (Language)language;
    /* A terminal works its lines out from where the widgets are, so there they must not slide or swell. */
    ui->calm = cabinet->host.is_terminal || (calm == AUTOMATIC ? cabinet->system_calm : calm);
    ui->shows_workings = setting_value(settings, WORKINGS_SETTING);
    ui->speaker.music_volume = loudness(settings, MUSIC_SETTING);
    ui->speaker.effects_volume = loudness(settings, EFFECTS_SETTING);
}

void look_at_store(Cabinet *cabinet)
{
    Store *store = cabinet->host.store;
    settings_load(&cabinet->settings, store);
    unlocks_load(&cabinet->unlocks, store);
    unlocks_take_from_settings(&cabinet->unlocks, store, &cabinet->settings);
    records_load(&cabinet->records, store);
    saves_load(&cabinet->saves, store);
    online_load_account(cabinet);
}

void cabinet_gain_focus(Cabinet *cabinet)
{
    look_at_store(cabinet);
    play_catch_up(cabinet);
    code_lab_catch_up(cabinet);
    refresh(cabinet);
}

void choose_setting(Cabinet *cabinet, Setting setting, int value)
{
    if (setting.name == LANGUAGE_SETTING.name)
        cabinet->host.language_is_fixed = false;
    setting_choose(&cabinet->settings, setting, value);
    settings_save(&cabinet->settings, cabinet->host.store);
}

static void show_notice(Cabinet *cabinet, const Problem *text, bool is_bad)
{
    float reading_seconds = max_float(2.5f, (float)strlen(text->text[ENGLISH]) / LETTERS_READ_PER_SECOND);
    cabinet->notice.text = *text;
    cabinet->notice.is_bad = is_bad;
    cabinet->notice.since = cabinet->ui.seconds;
    cabinet->notice.until = cabinet->ui.seconds + (is_bad ? 8 : reading_seconds);
    play_sound(&cabinet->ui.speaker, is_bad ? "refuse" : "step", 0);
}

void cabinet_complain(Cabinet *cabinet, const Problem *problem)
{
    show_notice(cabinet, problem, true);
}

void cabinet_tell(Cabinet *cabinet, const char *korean, const char *english)
{
    Problem text;
    snprintf(text.text[KOREAN], sizeof text.text[0], "%s", korean);
    snprintf(text.text[ENGLISH], sizeof text.text[0], "%s", english);
    show_notice(cabinet, &text, false);
}

int64_t new_seed(Cabinet *cabinet)
{
    return rng_below(&cabinet->seeds, USUAL_SEEDS);
}

float tick_blend(const Cabinet *cabinet)
{
    return clamp_float((float)(cabinet->owed_seconds * TICKS_PER_SECOND), 0, 1);
}

static void draw_screen(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Store *store = cabinet->host.store;
    apply_settings(cabinet);
    if (store->troubled)
        cabinet_complain(cabinet, &store->trouble);
    store->troubled = false;

    ui_begin(ui, cabinet->screen.width, cabinet->screen.height);
    ui->draw.pixel = cabinet->scale > 0 && cabinet->scale < 1 ? 1 / cabinet->scale : 0;
    ui->shows_focus = !cabinet->typing;
    ui->speaker.tune = NULL;
    ui->speaker.tempo = 1;
    cabinet->field = NULL;
    cabinet->notice.area = cabinet->safe;
    cabinet->first_card_widget = -1;
    const Screen *drawn = top_screen(cabinet);
    bool was_asking = is_asking(cabinet);
    if (was_asking)
        draw_question_over(cabinet, drawn->draw);
    else
        drawn->draw(cabinet);
    if (cabinet->wants_back)
        close_screen(cabinet);
    else if (cabinet->wants_submit)
        drawn->submit(cabinet);
    cabinet->wants_back = cabinet->wants_submit = false;
    if (top_screen(cabinet) != drawn
        || is_asking(cabinet) != was_asking) { /* these widgets are out of date */
        ui_cover(ui);
        cabinet->field = NULL;
    } else if (!cabinet->field && !prompt_is_open(cabinet)) {
        cabinet->typing = false;
    }
    float dark = 1 - progress(ui->seconds - cabinet->opened_at, 0.22f);
    if (dark > 0 && top_screen(cabinet)->is_moving && !top_screen(cabinet)->is_hall)
        draw_box(&ui->draw, rect_inset(cabinet->screen, -2, -2), 0,
                 (Paint){.fill = color_faded(NIGHT, dark)});
    draw_notice(cabinet);
    ui_end(ui);
}

void refresh(Cabinet *cabinet)
{
    cabinet->stirred_at = cabinet->ui.seconds;
    if (cabinet->ui.fired[0])
        draw_screen(cabinet); /* this pass acts on the press, and the next shows what came of it */
    else if (cabinet->host.is_thin && cabinet_is_playing(cabinet) && cabinet->play->phase == PLAY_RUNNING)
        return; /* a frame is about to come, and a server has hundreds to draw */
    draw_screen(cabinet);
}

const DrawList *cabinet_frame(Cabinet *cabinet, double seconds)
{
    const double tick = 1.0 / TICKS_PER_SECOND, hair = 1e-7; /* so that two frames of 1/120 s make a tick */
    if (cabinet->ui.draw.diorama_count)
        governor_note_frame(&cabinet->governor,
                            clamp_float((float)seconds, 0, 0.25f)); /* one stall is no verdict */
    cabinet->ui.draw.quality = cabinet->governor.quality;
    seconds = seconds > MOST_TICKS_PER_FRAME * tick ? MOST_TICKS_PER_FRAME * tick : seconds > 0 ? seconds : 0;
    cabinet->ui.seconds += (float)seconds;
    cabinet->owed_seconds += seconds;
    while (cabinet->owed_seconds + hair >= tick) {
        cabinet->owed_seconds -= tick;
        repeat_held_button(cabinet);
        if (top_screen(cabinet)->tick)
            top_screen(cabinet)->tick(cabinet);
    }
    if (top_screen(cabinet) == &PLAY_SCREEN)
        code_lab_work(cabinet);
    online_work(cabinet);
    draw_screen(cabinet);
    return &cabinet->ui.draw;
}

bool cabinet_is_idle(const Cabinet *cabinet)
{
    const Screen *screen = top_screen(cabinet);
    float now = cabinet->ui.seconds;
    return now > cabinet->stirred_at + SETTLING_SECONDS && now > cabinet->notice.until
           && cabinet->repeating == NO_BUTTON && !online_is_busy(cabinet)
           && !(screen->is_moving && screen->is_moving(cabinet));
}

bool cabinet_is_playing(const Cabinet *cabinet)
{
    return !top_screen(cabinet)->is_hall && top_screen(cabinet)->is_moving
           && top_screen(cabinet)->is_moving(cabinet);
}

/* Screens are laid out for 360 by 640 upright, or 1136 by 640 on their side, and scaled up from
 * there. Between those and a phone on its side they rearrange, so that nothing has to shrink. */
void cabinet_resize(Cabinet *cabinet, float width, float height, Insets notches)
{
    float across = max_float(width - notches.left - notches.right, 100);
    float down = max_float(height - notches.top - notches.bottom, 100);
    bool upright = down > across;
    float roomy = min_float(across / (upright ? 360.0f : 1136.0f), down / 640);
    float cramped = min_float(across / (upright ? 360.0f : 600.0f), down / (upright ? 540.0f : 360.0f));
    bool keyboard_came_up = cabinet->typing && fabsf(cabinet->screen.width * cabinet->scale - width) < 1;
    float scale = cabinet->scale =
        keyboard_came_up ? cabinet->scale : max_float(roomy, min_float(1, cramped));
    cabinet->screen = (Rect){0, 0, max_float(width, 100) / scale, max_float(height, 100) / scale};
    cabinet->safe = (Rect){notches.left / scale, notches.top / scale, across / scale, down / scale};
    refresh(cabinet);
}

float cabinet_scale(const Cabinet *cabinet)
{
    return cabinet->scale;
}

Speaker *cabinet_speaker(Cabinet *cabinet)
{
    return &cabinet->ui.speaker;
}

Language cabinet_language(const Cabinet *cabinet)
{
    return cabinet->ui.language;
}

void cabinet_set_system_calm(Cabinet *cabinet, bool calm)
{
    cabinet->system_calm = calm;
    refresh(cabinet);
}

Cabinet *cabinet_create(Host host)
{
    Cabinet *cabinet = allocate(1, sizeof *cabinet);
    cabinet->host = host;
    cabinet->online = allocate(1, sizeof *cabinet->online);
    cabinet->room = allocate(1, sizeof *cabinet->room);
    cabinet->play = allocate(1, sizeof *cabinet->play);
    cabinet->code_lab = allocate(1, sizeof *cabinet->code_lab);
    cabinet->watch = allocate(1, sizeof *cabinet->watch);
    cabinet->import = allocate(1, sizeof *cabinet->import);
    cabinet->hardware.is_terminal = host.is_terminal;
    cabinet->seeds = rng_start(host.entropy, STREAM_VIEW);
    cabinet->stack[0].screen = &MENU_SCREEN;
    cabinet->repeating = NO_BUTTON;
    host.store->clock = host.clock;
    look_at_store(cabinet);
    cabinet_resize(cabinet, 1136, 640, (Insets){0});
    return cabinet;
}

void cabinet_destroy(Cabinet *cabinet)
{
    cabinet->closing = true;
    close_all_screens(cabinet);
    for (int i = 0; i < game_count(); i++)
        viewer_free(&cabinet->previews[i].viewer);
    buffer_free(&cabinet->picker.folder);
    records_free(&cabinet->records);
    saves_free(&cabinet->saves);
    unlocks_free(&cabinet->unlocks);
    online_free(cabinet->online);
    ui_free(&cabinet->ui);
    free(cabinet->online);
    free(cabinet->room);
    free(cabinet->play);
    free(cabinet->code_lab);
    free(cabinet->watch);
    free(cabinet->import);
    free(cabinet);
}
