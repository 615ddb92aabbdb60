/* Practice's two panels. One lists the five steps of a turn; the other explains the one in hand, and has the
 * button for the next. */
#include "games/duel/view/view.h"

static const Phrase LESSONS[STEPS] = {
    [STEP_SWAP] = {"이웃한 두 타일을 바꿔요. 맞는 것이 없으면 제자리로 돌아가요.",
                   "Two neighbours change places. If nothing lines up, they spring back."},
    [STEP_MARK] = {"판 전체에서 셋 이상 늘어선 타일을 찾아요. 겹친 타일은 한 번만 세요.",
                   "The whole board is searched for three or more in a line. Each tile counts once."},
    [STEP_REMOVE] = {"표시한 타일을 지워요. 빈칸이 남아요.",
                     "The marked tiles are taken away, and leave gaps."},
    [STEP_FALL] = {"줄마다 아래부터, 타일이 빈칸으로 떨어져요.",
                   "In each column, from the bottom up, tiles fall into the gaps."},
    [STEP_REFILL] = {"새 타일이 들어와요. 또 맞으면 표시부터 되풀이해요.",
                     "New tiles come in. If they line up, it all goes round again from Mark."},
};

/* The rules wait on Refill only if it lines something up. Otherwise they are ready for the next swap at once,
 * and it is the view that holds the step until a press. */
bool duel_shows_step(const DuelView *view, const Duel *duel)
{
    return view->holds_refill || duel_awaits_step(duel);
}

void duel_go_on(DuelView *view, const Scene *scene)
{
    if (view->holds_refill) {
        view->holds_refill = false;
        view->news = duel_outlook(view, scene);
        play_sound(scene->speaker, "step", 0);
    } else {
        add_action(scene->actions, (Action){.kind = DUEL_GO_ON});
    }
}

/* Between turns it is the swap that is to come. */
Step duel_step_in_hand(const DuelView *view, const Duel *duel)
{
    if (view->holds_refill)
        return STEP_REFILL;
    if (duel->phase < DUEL_SWAPPING || duel->phase > DUEL_REFILLING)
        return STEP_SWAP;
    return (Step)(duel->phase - DUEL_SWAPPING);
}

/* What the button offers. After a refill that lines something up, it goes round again. */
static Step next_step(const DuelView *view, const Duel *duel)
{
    Step step = duel_step_in_hand(view, duel);
    if (!duel_awaits_step(duel))
        return STEP_SWAP;
    return step == STEP_REFILL ? STEP_MARK : step + 1;
}

static Label tally_of(const Duel *duel, Language language)
{
    return text_format(SAY(language, "%d / %d번, 모두 %d개", "Swap %d of %d, %d matched"), duel->turns,
                       PRACTICE_SWAPS, duel->score);
}

/* Under the tally so far: in a row on an upright screen, and else in a column. */
static void draw_steps(const DuelView *view, const Scene *scene, Rect panel, bool upright)
{
    enum { MARGIN = 8, GAP = 3, TALLY_HEIGHT = 34, UPRIGHT_TALLY_HEIGHT = 24 };
    const Paint lit = {.fill = SUN, .line = INK, .line_width = 2.5f};
    const Paint unlit = {.fill = SAND, .line_width = 2.5f};
    const Duel *duel = scene->state;
    Ui *ui = scene->ui;
    int columns = 1;
    float tally_height = TALLY_HEIGHT;
    if (upright) {
        columns = STEPS;
        tally_height = UPRIGHT_TALLY_HEIGHT;
    }

    draw_panel(&ui->draw, panel, CREAM);
    Rect list = rect_inset(panel, MARGIN, MARGIN);
    Rect tally_row = cut_top(&list, tally_height, 4);
    ui_text(ui, tally_of(duel, ui->language).text, tally_row, (TextStyle){.size = 18});
    for (Step step = 0; step < STEPS; step++) {
        Rect place = rect_part(list, columns, STEPS / columns, (int)step, GAP);
        draw_box(&ui->draw, place, 8, step == duel_step_in_hand(view, duel) ? lit : unlit);
        draw_text(&ui->draw, STEP_NAMES[step][ui->language], rect_inset(place, 3, 0),
                  (TextStyle){.size = 17});
    }
}

static void draw_explanation(DuelView *view, const Scene *scene, Rect panel)
{
    enum { BUTTON_HEIGHT = TOUCH_SIZE + 2, GAP = 6 };
    const Duel *duel = scene->state;
    Ui *ui = scene->ui;
    Rect button_row = cut_bottom(&panel, BUTTON_HEIGHT, GAP);
    Step coming = next_step(view, duel);
    Button next = {.label = STEP_NAMES[coming][ui->language],
                   .icon = ICON_NEXT,
                   .color = SUN,
                   .disabled = !duel_shows_step(view, duel)};
    if (ui_button(ui, "next", button_row, next))
        duel_go_on(view, scene);
    draw_panel(&ui->draw, panel, CREAM);
    Step step = duel_step_in_hand(view, duel);
    ui_paragraph(ui, LESSONS[step][ui->language], rect_inset(panel, 10, 6), (TextStyle){.size = 19});
}

/* On an upright screen the button gets the lower panel, which is nearer the thumb. */
void duel_draw_lesson(DuelView *view, const Scene *scene, DuelLayout layout)
{
    if (layout.upright) {
        draw_steps(view, scene, layout.panels[1], layout.upright);
        draw_explanation(view, scene, layout.panels[0]);
    } else {
        duel_draw_portrait(view, scene, layout, 0);
        draw_steps(view, scene, layout.panels[0], layout.upright);
        draw_explanation(view, scene, layout.panels[1]);
    }
}

/* ---- In a terminal, on either side of the board ---- */

enum {
    PANEL_COLUMNS = 16,
    LEFT_PANEL = 1,
    RIGHT_PANEL = 63,
    FIRST_ROW = 2,
    STEP_SPACING = 2,
    TALLY_ROW = 14
};

static void write_column(Canvas *canvas, int left, int row, const char *text, Pen pen)
{
    for (Span rest = span_of(text); rest.size; row++)
        canvas_span(canvas, left, row, canvas_take_line(canvas, &rest, PANEL_COLUMNS), pen);
}

void duel_draw_lesson_cells(const DuelView *view, const Scene *scene, Canvas *canvas)
{
    const Pen lit = {.ink = SUN, .is_bold = true};
    const Pen dim = {.ink = DIM_TEXT};
    Language language = scene->ui->language;
    Step in_hand = duel_step_in_hand(view, scene->state);
    for (Step step = 0; step < STEPS; step++) {
        const char *name = STEP_NAMES[step][language];
        int row = FIRST_ROW + STEP_SPACING * (int)step;
        if (step == in_hand)
            canvas_text(canvas, LEFT_PANEL, row, text_format("> %s", name).text, lit);
        else
            canvas_text(canvas, LEFT_PANEL, row, text_format("  %s", name).text, dim);
    }
    write_column(canvas, LEFT_PANEL, TALLY_ROW, tally_of(scene->state, language).text, dim);
    write_column(canvas, RIGHT_PANEL, FIRST_ROW, LESSONS[in_hand][language], (Pen){.ink = WHITE});
}
