/* oraksil-terminal: the arcade in a terminal. `oraksil` hands over to it, with the same arguments. */
#include "front/link/curl_link.h"
#include "front/link/plain_online.h"
#include "front/native/arcade.h"
#include "front/terminal/keyboard.h"
#include "front/terminal/painter.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Screens are still laid out, for their widgets' sake, and this size keeps those in single columns. */
static const float LAYOUT_WIDTH = 420, LAYOUT_HEIGHT = 900, WHEEL_STEP = 90;
static const double SEQUENCE_SECONDS = 0.04; /* for the rest of an escape sequence to come */

typedef struct {
    Cabinet *cabinet;
    Canvas canvas;
    Painter painter;
    Keyboard keyboard;
    Buffer input, output;
    double heard_at;
    bool reports_releases, is_too_small, quits;
} Terminal;

static void lose_focus(Terminal *terminal)
{
    terminal->keyboard = (Keyboard){0}; /* or a Space that is still waiting would undo the pause */
    cabinet_lose_focus(terminal->cabinet);
}

static void fit_to_terminal(Terminal *terminal)
{
    int width, height;
    tty_size(&width, &height);
    terminal->is_too_small = width < CANVAS_COLUMNS || height < CANVAS_ROWS;
    painter_reset(&terminal->painter, width, height, &terminal->output);
    if (!terminal->is_too_small)
        return;
    lose_focus(terminal);
    Language language = cabinet_language(terminal->cabinet);
    Label words = text_format(SAY(language, "창이 너무 작아요 (%dx%d). 80x24 이상으로 키워 주세요.",
                                  "The window is too small (%dx%d). Make it at least 80x24."),
                              width, height);
    canvas_clear(&terminal->canvas);
    Span rest = span_of(words.text);
    for (int row = 0; rest.size && row < height; row++)
        canvas_span(&terminal->canvas, 0, row, canvas_take_line(&terminal->canvas, &rest, width), (Pen){0});
    terminal->painter.left = terminal->painter.top = 0;
}

static void suspend(Terminal *terminal)
{
    lose_focus(terminal);
    tty_suspend();
    cabinet_gain_focus(terminal->cabinet);
    fit_to_terminal(terminal);
}

static void handle(Terminal *terminal, const InputReport *report, double now)
{
    Cabinet *cabinet = terminal->cabinet;
    terminal->reports_releases |= report->kind == REPORT_HAS_RELEASES;
    terminal->quits |= report->kind == REPORT_INTERRUPT;
    if (report->kind == REPORT_SUSPEND)
        suspend(terminal);
    else if (report->kind == REPORT_BLUR)
        lose_focus(terminal);
    else if (report->kind == REPORT_FOCUS)
        cabinet_gain_focus(cabinet);
    else if (terminal->is_too_small)
        return;
    else if (report->kind == REPORT_POINTER)
        cabinet_point_at_cell(cabinet, &terminal->canvas, report->phase,
                              report->column - terminal->painter.left, report->row - terminal->painter.top);
    else if (report->kind == REPORT_WHEEL)
        cabinet_wheel(cabinet, (Point){0}, (Point){0, WHEEL_STEP * (float)report->row});
    else if (report->keys[0] || report->character || report->shortcut)
        keyboard_pass_on(&terminal->keyboard, cabinet, report, now);
}

static void take_input(Terminal *terminal, int milliseconds)
{
    size_t before = terminal->input.size;
    tty_read(&terminal->input, milliseconds);
    double now = steady_seconds();
    terminal->heard_at = terminal->input.size > before ? now : terminal->heard_at;
    Span rest = buffer_span(&terminal->input);
    keyboard_catch_up(&terminal->keyboard, terminal->cabinet, now);
    for (InputReport report; take_report(&rest, now - terminal->heard_at > SEQUENCE_SECONDS,
                                         terminal->reports_releases, &report);)
        handle(terminal, &report, now);
    buffer_replace(&terminal->input, 0, terminal->input.size - rest.size, (Span){0});
}

static void show_frame(Terminal *terminal, double seconds)
{
    cabinet_set_hidden(terminal->cabinet, terminal->is_too_small);
    if (terminal->is_too_small) {
        cabinet_work(terminal->cabinet);
    } else {
        cabinet_frame(terminal->cabinet, seconds);
        cabinet_draw_cells(terminal->cabinet, &terminal->canvas);
    }
    cabinet_speaker(terminal->cabinet)->cue_count = 0; /* a terminal has no sound */
    painter_paint(&terminal->painter, &terminal->canvas, &terminal->output);
    tty_write(buffer_span(&terminal->output));
    buffer_clear(&terminal->output);
}

static void run_until_quit(Terminal *terminal)
{
    fit_to_terminal(terminal);
    for (double last = steady_seconds(); !terminal->quits && !arcade_is_closing();) {
        double now = steady_seconds();
        show_frame(terminal, now - last);
        bool rests = (terminal->is_too_small || cabinet_is_idle(terminal->cabinet)) && !terminal->input.size
                     && !keyboard_is_busy(&terminal->keyboard);
        take_input(terminal, rests ? milliseconds_to_rest(terminal->cabinet) : 1000 / TICKS_PER_SECOND);
        last = rests ? steady_seconds() : now;
        TtyNews news = tty_take_news();
        terminal->quits |= news.quits;
        if (news.was_stopped)
            suspend(terminal);
        else if (news.was_resized)
            fit_to_terminal(terminal);
    }
}

/* Over SSH the locale that a terminal asks for is often not installed, so its name is what counts. */
static bool speaks_utf8(void)
{
    const char *locale = locale_name();
    return strstr(locale, "UTF-8") || strstr(locale, "utf8") || strstr(locale, "UTF8")
           || strstr(locale, "utf-8");
}

static int run_arcade(const Arguments *arguments, const Request *opening)
{
    static Terminal terminal;
    Problem problem;
    if (arguments->flags[FLAG_PLAIN] && arguments->flags[FLAG_SERVER])
        return play_plain_online(arguments, opening->launch);
    if (opening->game && !opening->game->view->draw_cells) {
        fail_for_want_of_cells(opening->game, &problem);
        return report_failure(arguments, &problem);
    }
    if (!tty_open(&problem))
        return report_failure(arguments, &problem);
    Host host = arcade_host(arguments);
    host.is_terminal = true;
    terminal.canvas.has_hangul = speaks_utf8() || arguments->language == KOREAN;
    terminal.canvas.is_ascii = arguments->flags[FLAG_ASCII] || !speaks_utf8();
    host.language_is_fixed |= !terminal.canvas.has_hangul;
    terminal.painter.depth = tty_color_depth();
    terminal.canvas.has_color = terminal.painter.depth != NO_COLORS;
    terminal.cabinet = cabinet_create(host);
    cabinet_set_device(terminal.cabinet, DEVICE_KEYBOARD, true);
    cabinet_resize(terminal.cabinet, LAYOUT_WIDTH, LAYOUT_HEIGHT, (Insets){0});
    link_to_server(terminal.cabinet, arguments->flags[FLAG_SERVER]);
    arcade_open(terminal.cabinet, opening);
    run_until_quit(&terminal);
    tty_close();
    buffer_free(&terminal.input);
    buffer_free(&terminal.output);
    link_take_leave();
    return arcade_close();
}

int main(int argc, char **argv)
{
    (void)argc;
    return arcade_main(argv, run_arcade);
}
