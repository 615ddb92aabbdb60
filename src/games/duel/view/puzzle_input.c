/* Undo, Restart, Hint and Skip; asking the solver for advice; and the sounds and sparks that answer them. */
#include "games/duel/view/view.h"

#include "games/duel/rules/puzzle_play.h"

/* ---- Advice ---- */

/* Of a swap's two tiles, the one that a person would pick up is one that ends in a line. */
static Swap with_matching_tile_first(DuelBoard board, Swap swap)
{
    Cells matched = board_predict(&board, 0, swap).first_match;
    if (includes_cell(matched, swap.second))
        return swap;
    return (Swap){swap.second, swap.first};
}

/* Goes back a swap at a time until the solver finds a way. From the start there always is one. */
PuzzleAdvice puzzle_ask_solver(const PuzzlePlay *play)
{
    PuzzleAdvice advice = {.is_known = true};
    for (int kept = play->made.count; kept >= 0; kept--) {
        DuelBoard board = puzzle_after(play->given.board, &play->made, kept);
        SwapPath solution;
        if (puzzle_solve(&board, play->given.swaps - kept, &solution)) {
            advice.next = with_matching_tile_first(board, solution.list[0]);
            break;
        }
        advice.to_undo++;
    }
    return advice;
}

/* The keys are put on a tile that is shown, so that two presses make the move. */
static void refresh_advice(DuelView *view, const Scene *scene)
{
    const Duel *duel = scene->state;
    PuzzleAdvice *advice = &view->puzzle.advice;
    bool is_wanted = duel->puzzle.hint != HINT_NONE || duel->puzzle.number == 1;
    if (advice->is_known || !is_wanted || duel->phase != DUEL_CHOOSING)
        return;
    *advice = puzzle_ask_solver(&duel->puzzle);
    view->puzzle.advised_at = duel_now(view, scene);
    if (puzzle_hint_shown(view, scene) == HINT_SWAP && advice->to_undo == 0)
        view->cursor = advice->next.first;
}

/* The keys start in the bottom row, where every puzzle has tiles. */
void puzzle_start_view(void *self, const Scene *scene)
{
    DuelView *view = self;
    view->cursor = cell_at(DUEL_SIDE - 1, 2);
    refresh_advice(view, scene);
    view->news = puzzle_outlook(view, scene);
}

/* ---- The tools ---- */

/* No points are taken for a hint that could say no more than is on show. */
bool puzzle_offers(const void *self, const Scene *scene, PuzzleTool tool)
{
    const DuelView *view = self;
    HintGrade shown = puzzle_hint_shown(view, scene);
    bool leads_back = shown != HINT_NONE && view->puzzle.advice.to_undo > 0;
    if (tool == TOOL_HINT && (shown == HINT_SWAP || leads_back))
        return false;
    return puzzle_allows(scene->state, PUZZLE_TOOL_LOOKS[tool].action);
}

/* Skip ends the game, so it takes two presses. */
void puzzle_use(void *self, const Scene *scene, PuzzleTool tool)
{
    DuelView *view = self;
    if (!puzzle_offers(view, scene, tool)) {
        play_sound(scene->speaker, "refuse", 0);
        return;
    }
    duel_let_go(view);
    view->puzzle.doubts_skip = tool == TOOL_SKIP && !view->puzzle.doubts_skip;
    if (view->puzzle.doubts_skip)
        view->news = puzzle_outlook(view, scene);
    else
        add_action(scene->actions, (Action){.kind = PUZZLE_TOOL_LOOKS[tool].action});
}

/* A pad has few buttons. So Back undoes when there is nothing to let go of, and the skills' two, which a
 * puzzle has no use for, restart and skip. */
bool puzzle_press(void *self, const Scene *scene, int button)
{
    DuelView *view = self;
    bool has_free_hand = view->picked == NO_CELL && !view->puzzle.doubts_skip;
    if (button == BUTTON_BACK && has_free_hand)
        button = BUTTON_TOOL + TOOL_UNDO;
    else if (button == BUTTON_SKILL)
        button = BUTTON_TOOL + TOOL_RESTART;
    else if (button == BUTTON_SKILL + 1)
        button = BUTTON_TOOL + TOOL_SKIP;

    if (button < BUTTON_TOOL || button >= BUTTON_TOOL + PUZZLE_TOOLS) {
        view->puzzle.doubts_skip = false;
        return false;
    }
    puzzle_use(view, scene, (PuzzleTool)(button - BUTTON_TOOL));
    return true;
}

/* ---- Answering events ---- */

/* A ring opens on each tile that has come back or moved. */
static void show_return(DuelView *view, const Scene *scene, Rect board, Cells changed)
{
    const Duel *duel = scene->state;
    Burst ring = {
        .shape = PARTICLE_RING, .count = 1, .color = WHITE, .size = board.width / DUEL_SIDE, .life = 0.3f};
    for (Cells cells = changed & puzzle_tiles(&duel->board); cells;) {
        int cell = take_cell(&cells);
        particles_burst(&view->particles, duel_now(view, scene), rect_centre(duel_cell_rect(board, cell)),
                        ring);
    }
}

static void react_to(DuelView *view, const Scene *scene, Event event)
{
    enum { WORDS_SIZE = 40, LOW_NOTE = -7 /* semitones */ };
    Rect board = duel_layout(scene).board;
    Point above_middle = {rect_centre(board).x, board.y + board.height * 0.3f};
    switch (event.kind) {
    case DUEL_ENTERED:
        if (event.a == DUEL_WON)
            view->puzzle.won_at = duel_now(view, scene);
        break;
    case PUZZLE_UNDONE: show_return(view, scene, board, event.set); break;
    case PUZZLE_HINTED: play_sound(scene->speaker, "duel-mana", 0); break;
    case PUZZLE_SKIPPED: play_sound(scene->speaker, "back", 0); break;
    case PUZZLE_STUCK:
        play_sound(scene->speaker, "duel-spring", LOW_NOTE);
        particles_popup(&view->particles, duel_now(view, scene), above_middle,
                        SAY(scene->ui->language, "막혔다!", "Stuck!"), WORDS_SIZE, PINK);
        break;
    }
}

/* Whatever has happened, the advice may be out of date, and a screen reader is told how things stand. */
void puzzle_react(void *self, const Scene *scene, const Events *events)
{
    DuelView *view = self;
    const Duel *duel = scene->state;
    if (events->count == 0) {
        refresh_advice(view, scene);
        return;
    }
    for (int i = 0; i < events->count; i++)
        react_to(view, scene, events->list[i]);
    view->puzzle.doubts_skip = false;
    view->puzzle.advice.is_known = false;
    refresh_advice(view, scene);
    if (duel->phase == DUEL_CHOOSING)
        view->news = text_format(
            SAY(scene->ui->language, "남은 횟수 %d, 남은 타일 %d. %s", "Swaps left: %d. Tiles left: %d. %s"),
            puzzle_swaps_left(duel), count_cells(puzzle_tiles(&duel->board)),
            puzzle_outlook(view, scene).text);
}
