/* The words and the pictures of Duel's teaching: a hand that acts out a swap, a strip of words, and "Show
 * me". */
#include "games/duel/view/view.h"

#include "media/coach.h"
#include "media/figures.h"

#include <string.h>

/* ---- Words ---- */

static const Phrase TILE_LINES[TILE_KINDS] = {
    [TILE_ATTACK] = {"칼을 맞추면 상대를 때려요.", "Swords hurt the other side."},
    [TILE_SHIELD] = {"방패를 맞추면 공격을 막아 줘요.", "Shields take blows for you."},
    [TILE_HEART] = {"하트를 맞추면 체력이 차요.", "Hearts heal."},
    [TILE_MANA] = {"보석은 마나예요. 모아서 기술을 써요.", "Gems are mana, which pays for skills."},
    [TILE_COIN] = {"동전을 모으면 강화를 살 수 있어요.", "Coins buy upgrades after the fight."},
};

static const char *key_for(const Scene *scene, int button)
{
    return coach_key(scene->ui, scene->legend, button);
}

Direction duel_direction_of(Swap swap)
{
    return direction_of((float)(column_of(swap.second) - column_of(swap.first)),
                        (float)(row_of(swap.second) - row_of(swap.first)));
}

static CoachMove move_on_screen(const DuelView *view, const Scene *scene, Rect board)
{
    const Teaching *teaching = &view->teaching;
    CoachMove move = {.from = duel_cell_rect(board, teaching->move.first),
                      .to = duel_cell_rect(board, teaching->move.second),
                      .pick_key = key_for(scene, BUTTON_CONFIRM),
                      .swap_key = key_for(scene, (int)duel_direction_of(teaching->move))};
    for (Cells cells = teaching->line; cells && move.mark_count < MOST_COACH_MARKS;)
        move.marks[move.mark_count++] = duel_cell_rect(board, take_cell(&cells));
    return move;
}

/* Keys take several presses, so it names the one that comes next. */
static Label how_to_move(const DuelView *view, const Scene *scene)
{
    Language language = scene->ui->language;
    Swap move = view->teaching.move;
    const char *confirm = key_for(scene, BUTTON_CONFIRM);
    if (!confirm) {
        CoachMove shown = move_on_screen(view, scene, duel_layout(scene).board);
        return text_format("%s.", coach_how(scene->ui, &shown).text);
    }
    if (view->picked == move.first)
        return text_format(SAY(language, "%s 눌러 겨눠요.", "%s aims it."),
                           key_for(scene, (int)duel_direction_of(move)));
    if (view->picked != NO_CELL)
        return text_format("%s", SAY(language, "방향키로 겨눠요.", "A direction aims it."));
    if (view->cursor == move.first)
        return text_format(SAY(language, "%s 눌러 집어요.", "%s picks it up."), confirm);
    Direction toward = duel_direction_of((Swap){view->cursor, move.first});
    return text_format(SAY(language, "%s 눌러 그 타일로 가요.", "%s takes you to the tile."),
                       key_for(scene, (int)toward));
}

static Label how_to_finish(const DuelView *view, const Scene *scene)
{
    Language language = scene->ui->language;
    const char *confirm = key_for(scene, BUTTON_CONFIRM);
    if (view->dragging)
        return text_format("%s", SAY(language, "놓으면 바뀌어요.", "Let go to swap."));
    if (confirm)
        return text_format(SAY(language, "%s 눌러 바꿔요.", "%s swaps them."), confirm);
    return text_format("%s", SAY(language, "누르면 바뀌어요.", "Click to swap."));
}

static Label skill_line(const Scene *scene)
{
    const Duel *duel = scene->state;
    Language language = scene->ui->language;
    int slot = max_int(0, duel_ready_slot(duel));
    Label name = text_format("%s", SKILL_LOOKS[duel->fighters[duel->mover].skills[slot]].name[language]);
    const char *key = key_for(scene, BUTTON_SKILL + slot);
    if (key)
        name = text_format("%s [%s]", name.text, key);
    return text_format(
        SAY(language, "%s 준비 끝! 기술은 차례를 쓰지 않아요.", "%s is ready! Skills cost no turn."),
        name.text);
}

static Label hold_line(const Scene *scene)
{
    Language language = scene->ui->language;
    const char *key = key_for(scene, BUTTON_EXPLAIN);
    if (key)
        return text_format(
            SAY(language, "%s 누를 때마다 하나씩 설명해 줘요.", "%s explains each thing in turn."), key);
    if (scene->ui->device == DEVICE_MOUSE)
        return text_format("%s", SAY(language, "궁금한 것을 가리키면 설명이 나와요.",
                                     "Point at anything to see what it does."));
    return text_format(
        "%s", SAY(language, "궁금한 것을 꾹 누르면 설명이 나와요.", "Hold anything to see what it does."));
}

Label duel_coach_line(const DuelView *view, const Scene *scene)
{
    const Teaching *teaching = &view->teaching;
    Language language = scene->ui->language;
    switch (teaching->topic) {
    case TOPIC_NONE: return (Label){0};
    case TOPIC_MOVE:
        if (view->aimed != NO_CELL)
            return how_to_finish(view, scene);
        return text_format(SAY(language, "같은 것 셋을 나란히 맞춰요!\n%s", "Line up three alike!\n%s"),
                           how_to_move(view, scene).text);
    case TOPIC_GO_AGAIN:
        return text_format("%s",
                           SAY(language, "넷 이상 맞추면 한 번 더 둬요.", "Match four, and you go again."));
    case TOPIC_SKILL: return skill_line(scene);
    case TOPIC_HOLD: return hold_line(scene);
    default: return text_format("%s", TILE_LINES[teaching->topic - TOPIC_TILE][language]);
    }
}

/* A screen reader is told where the hand is, too. */
Label duel_coach_speech(const DuelView *view, const Scene *scene)
{
    Label line = duel_coach_line(view, scene);
    Swap move = view->teaching.move;
    if (!teaching_shows_move(&view->teaching) || view->aimed != NO_CELL)
        return line;
    Label where =
        coach_where(scene->ui->language, row_of(move.first), column_of(move.first), duel_direction_of(move));
    return text_format("%s %s", line.text, where.text);
}

/* ---- Pictures ---- */

static float topic_seconds(const DuelView *view, const Scene *scene)
{
    return ((float)view->teaching.age + scene->blend) / TICKS_PER_SECOND;
}

/* The hand gets out of the way of the player's own. */
static bool acts_out_move(const DuelView *view, const Scene *scene)
{
    return teaching_shows_move(&view->teaching) && duel_takes_moves(scene) && !view->holds_refill
           && !view->dragging && view->aimed == NO_CELL;
}

float duel_coach_carry(const DuelView *view, const Scene *scene)
{
    if (!acts_out_move(view, scene) || view->picked != NO_CELL)
        return 0;
    return coach_carry(scene->ui, topic_seconds(view, scene));
}

/* A skill's button; or the gauge that a kind of tile has just changed. NULL for other topics. */
static const Widget *subject_of_line(const DuelView *view, const Scene *scene)
{
    const Duel *duel = scene->state;
    const Teaching *teaching = &view->teaching;
    if (teaching->topic == TOPIC_SKILL)
        return ui_find(scene->ui, text_format("skill-%d-%d", duel->mover, duel_ready_slot(duel)).text);
    if (teaching->topic < TOPIC_TILE)
        return NULL;
    int kind = teaching->topic - TOPIC_TILE;
    int seat = teaching->matchers[kind];
    if (kind == TILE_ATTACK)
        return ui_find(scene->ui, duel_gauge_id(duel_other_seat(seat), TILE_HEART).text);
    return ui_find(scene->ui, duel_gauge_id(seat, (DuelTile)kind).text);
}

/* It takes the place of the news and begins with it, so that it hides no gauge and no tile. */
static void draw_strip(DuelView *view, const Scene *scene, Rect news)
{
    enum { OVERHANG = 4, SKIP_WIDTH = 68, PADDING = 4 };
    const Color purple = 0x6443b8ffu;
    Ui *ui = scene->ui;
    Rect strip = rect_inset(news, 0, -OVERHANG);
    Label line = duel_coach_line(view, scene);
    Label turn = view->aimed != NO_CELL ? duel_outlook(view, scene) : duel_turn_line(view, scene);
    bool has_two_lines = strchr(line.text, '\n') != NULL;
    Label words = text_format("%s%s%s", turn.text, has_two_lines ? ". " : "\n", line.text);
    ui_describe(ui, "coach", words.text, strip);
    draw_box(&ui->draw, strip, 14, (Paint){.fill = purple, .line = INK, .line_width = 2.5f});

    Rect skip_place = rect_centred(cut_right(&strip, SKIP_WIDTH + 2 * PADDING, 0), SKIP_WIDTH, TOUCH_SIZE);
    Button skip = {
        .label = SAY(ui->language, "건너뛰기", "Skip"), .note = key_for(scene, BUTTON_BACK), .text_size = 15};
    draw_paragraph(&ui->draw, words.text, rect_inset(strip, PADDING, 2),
                   (TextStyle){.size = 17, .color = WHITE});
    if (ui_button(ui, "coach-skip", skip_place, skip))
        teaching_skip(&view->teaching);
}

/* It points from the button's right end, clear of the name. */
static void draw_hand_on(DrawList *list, Rect button)
{
    Stance stance = {
        .at = {rect_right(button) - 26, button.y + 12}, .scale = 0.55f, .angle = -1.1f, .tint = SKY};
    draw_figure(list, "coach-hand", stance);
}

bool duel_coach_speaks(const DuelView *view, const Scene *scene)
{
    int topic = view->teaching.topic;
    if (topic == TOPIC_NONE || scene->paused || view->tips.shown != NO_TIP)
        return false;
    return topic == TOPIC_MOVE || view->aimed == NO_CELL;
}

void duel_draw_coach(DuelView *view, const Scene *scene, DuelLayout layout)
{
    if (!duel_coach_speaks(view, scene))
        return;
    if (teaching_shows_move(&view->teaching)) {
        CoachMove move = move_on_screen(view, scene, layout.board);
        float seconds = view->picked == NO_CELL ? topic_seconds(view, scene) : 0;
        if (acts_out_move(view, scene))
            coach_draw_move(scene->ui, &move, seconds);
    }
    const Widget *subject = subject_of_line(view, scene);
    if (subject)
        coach_point_out(scene->ui, subject->rect, topic_seconds(view, scene));
    if (subject && view->teaching.topic == TOPIC_SKILL)
        draw_hand_on(&scene->ui->draw, subject->rect);
    draw_strip(view, scene, layout.news);
}

void duel_show_me(DuelView *view)
{
    view->holds_refill = false;
    tips_close(&view->tips);
    teaching_begin(&view->teaching);
}

void duel_draw_show_me(DuelView *view, const Scene *scene, Rect rect)
{
    Ui *ui = scene->ui;
    Button button = {
        .label = SAY(ui->language, "보여 줘요", "Show me"), .icon = ICON_HELP, .is_stacked = true};
    if (ui_button(ui, "show-me", rect, button))
        duel_show_me(view);
    const char *words =
        SAY(ui->language, "하는 법을 다시 보여 줘요. 공짜예요.", "Teaches the game again. It costs nothing.");
    Tip tip = {.title = text_format("%s", button.label), .words = text_format("%s", words)};
    tips_offer(&view->tips, ui, rect, tip);
}
