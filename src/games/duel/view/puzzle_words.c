/* The puzzles' names, the line of news under or over the board, and the words on the end card. */
#include "games/duel/view/view.h"

#include "base/memory.h"
#include "games/duel/rules/puzzle_play.h"
#include "media/coach.h"

/* After the first five, each is named for its outline. */
const Phrase PUZZLE_NAMES[PUZZLES] = {
    {"1. 한 수", "1. One swap"},      {"2. 낙하", "2. Falling"},
    {"3. 연쇄", "3. Cascade"},        {"4. 순서", "4. In order"},
    {"5. T자", "5. The T"},           {"6. 바구니", "6. Basket"},
    {"7. 선물 상자", "7. Gift box"},  {"8. 여우", "8. Fox"},
    {"9. 굴뚝", "9. Chimneys"},       {"10. 천막", "10. Tent"},
    {"11. 꽃게", "11. Crab"},         {"12. 로켓", "12. Rocket"},
    {"13. 전나무", "13. Fir tree"},   {"14. 황소", "14. Bull"},
    {"15. 거북", "15. Turtle"},       {"16. 조각보", "16. Quilt"},
    {"17. 돌담", "17. Stone wall"},   {"18. 그네", "18. Swing"},
    {"19. 조각배", "19. Boat"},       {"20. 시상대", "20. Podium"},
    {"21. 토끼", "21. Rabbit"},       {"22. 종", "22. Bell"},
    {"23. 마술 모자", "23. Top hat"}, {"24. 케이크", "24. Cake"},
    {"25. 개구리", "25. Frog"},       {"26. 성벽", "26. Rampart"},
    {"27. 나비", "27. Butterfly"},    {"28. 성", "28. Castle"},
    {"29. 창문", "29. Window"},       {"30. 부엉이", "30. Owl"},
    {"31. 궁전", "31. Palace"},       {"32. 산", "32. Mountain"},
    {"33. 탑", "33. Tower"},          {"34. 집", "34. House"},
    {"35. 왕관", "35. Crown"},        {"36. 항아리", "36. Jar"},
    {"37. 삼지창", "37. Trident"},    {"38. 요새", "38. Fortress"},
    {"39. 고양이", "39. Cat"},        {"40. 보물 상자", "40. Treasure"},
};

/* What each of the first puzzles is there to teach. */
static const Phrase LESSONS[] = {
    {"한 번만 바꿔서 타일을 모두 지워 보세요.", "Clear every tile with one swap."},
    {"위의 타일은 떨어지고, 새 타일은 나오지 않아요.", "Tiles fall into the gaps, and no new ones come."},
    {"떨어진 타일이 또 맞으면 연쇄! 횟수를 쓰지 않아요.", "Tiles that fall into line go too, for free."},
    {"순서가 중요해요. 가운데가 비면 양쪽이 못 만나요.", "Order matters: tiles cannot cross a gap."},
    {"하트가 다섯이에요. T자로 한 번에 맞춰야 해요.", "Five hearts must all go at once: make a T."},
};

static_assert(POINTS_PER_UNDO == 2 && POINTS_PER_HINT == 10, "the words below give these numbers");

const ToolLook PUZZLE_TOOL_LOOKS[PUZZLE_TOOLS] = {
    [TOOL_UNDO] = {.id = "puzzle-undo",
                   .name = {"되돌리기", "Undo"},
                   .icon = ICON_UNDO,
                   .action = PUZZLE_UNDO,
                   .pad_button = BUTTON_BACK,
                   .words = {"한 수를 되돌려요. 2점이 깎여요.", "Takes back a swap. Costs 2 points."}},
    [TOOL_RESTART] = {.id = "puzzle-restart",
                      .name = {"처음부터", "Restart"},
                      .icon = ICON_AGAIN,
                      .action = PUZZLE_RESTART,
                      .pad_button = BUTTON_SKILL,
                      .words = {"모두 되돌려요. 한 수에 2점이 깎여요.",
                                "Takes back every swap. Costs 2 points each."}},
    [TOOL_HINT] = {.id = "puzzle-hint",
                   .name = {"힌트", "Hint"},
                   .icon = ICON_EYE,
                   .action = PUZZLE_HINT,
                   .pad_button = BUTTON_TOOL + TOOL_HINT,
                   .words = {"맞출 타일을, 또 누르면 바꿀 곳을 알려 줘요. 한 번에 10점이 깎여요.",
                             "Names the kind to match, and then the swap. Costs 10 points each."}},
    [TOOL_SKIP] = {.id = "puzzle-skip",
                   .name = {"건너뛰기", "Skip"},
                   .icon = ICON_NEXT,
                   .action = PUZZLE_SKIP,
                   .pad_button = BUTTON_SKILL + 1,
                   .words = {"점수는 없어요. 나중에 다시 풀 수 있어요.",
                             "No points. You can come back later."}},
};

Label puzzle_tool_price(const Scene *scene, PuzzleTool tool)
{
    const Duel *duel = scene->state;
    const int prices[PUZZLE_TOOLS] = {[TOOL_UNDO] = POINTS_PER_UNDO,
                                      [TOOL_RESTART] = POINTS_PER_UNDO * duel->puzzle.made.count,
                                      [TOOL_HINT] = POINTS_PER_HINT};
    if (prices[tool] == 0)
        return (Label){0};
    return text_format("-%d", prices[tool]);
}

Tip puzzle_tool_tip(const Scene *scene, PuzzleTool tool)
{
    const ToolLook *look = &PUZZLE_TOOL_LOOKS[tool];
    Language language = scene->ui->language;
    return (Tip){.title = text_format("%s", look->name[language]),
                 .words = text_format("%s", look->words[language])};
}

const char *puzzle_tool_name(const void *self, PuzzleTool tool, Language language)
{
    const DuelView *view = self;
    if (tool == TOOL_SKIP && view->puzzle.doubts_skip)
        return SAY(language, "정말요?", "Sure?");
    return PUZZLE_TOOL_LOOKS[tool].name[language];
}

/* ---- The news ---- */

HintGrade puzzle_hint_shown(const void *self, const Scene *scene)
{
    const DuelView *view = self;
    const Duel *duel = scene->state;
    if (!view->puzzle.advice.is_known || duel->phase != DUEL_CHOOSING || scene->paused)
        return HINT_NONE;
    if (duel->puzzle.number == 1 && scene->showing == SHOW_PLAYING)
        return HINT_SWAP;
    return (HintGrade)duel->puzzle.hint;
}

static Label tell_advice(PuzzleAdvice advice, HintGrade grade, const Duel *duel, Language language)
{
    if (advice.to_undo > 0)
        return text_format(SAY(language, "여기서는 풀 수 없어요. %d번 되돌리세요.",
                               "It cannot be solved from here. Undo %d."),
                           advice.to_undo);
    int from = advice.next.first;
    const char *kind = TILE_LOOKS[duel->board.grid.kinds[from]].name[language];
    if (grade == HINT_KIND)
        return text_format(SAY(language, "힌트: 이번에는 %s 타일을 맞추세요.", "Hint: match %s tiles next."),
                           kind);
    Direction way = duel_direction_of(advice.next);
    return text_format("%s: %s", kind, coach_where(language, row_of(from), column_of(from), way).text);
}

static Label tell_dead_end(const Duel *duel, Language language)
{
    int tiles = count_cells(puzzle_tiles(&duel->board));
    if (puzzle_dead_end(duel) == DEAD_END_NO_SWAPS)
        return text_format(SAY(language, "횟수를 다 썼는데 %d개가 남았어요. 되돌려 보세요.",
                               "Out of swaps, with tiles left: %d. Try Undo."),
                           tiles);
    if (puzzle_dead_end(duel) == DEAD_END_NO_MATCH)
        return text_format(
            "%s", SAY(language, "더 맞출 곳이 없어요. 되돌려 보세요.", "No swap makes a match. Try Undo."));
    const char *kind = TILE_LOOKS[puzzle_stranded_kind(&duel->board)].name[language];
    return text_format(SAY(language, "%s 타일이 셋보다 적게 남았어요. 되돌려 보세요.",
                           "Too few %s tiles are left to match. Try Undo."),
                       kind);
}

static Label tell_aim(const DuelView *view, const Duel *duel, Language language)
{
    DuelBoard after = duel->board;
    Cells matched = board_predict(&after, 0, (Swap){view->picked, view->aimed}).first_match;
    if (!matched)
        return text_format("%s", SAY(language, "맞는 것이 없어요", "No match"));
    return text_format(SAY(language, "%d개가 맞아요", "It matches %d"), count_cells(matched));
}

Label puzzle_outlook(const void *self, const Scene *scene)
{
    const DuelView *view = self;
    const Duel *duel = scene->state;
    const PuzzlePlay *play = &duel->puzzle;
    Language language = scene->ui->language;
    if (duel->phase == DUEL_WON)
        return text_format("%s", SAY(language, "모두 지웠어요!", "All clear!"));
    if (duel->phase == DUEL_LOST)
        return text_format("%s", SAY(language, "이 퍼즐은 다음에!", "Another time, then!"));
    if (view->puzzle.doubts_skip)
        return text_format("%s", SAY(language, "한 번 더 누르면 건너뛰어요. 나중에 다시 풀 수 있어요.",
                                     "Press again to skip it. You can come back later."));
    if (view->aimed != NO_CELL && puzzle_swaps_left(duel) > 0)
        return tell_aim(view, duel, language);
    if (play->hint != HINT_NONE && puzzle_hint_shown(view, scene) != HINT_NONE)
        return tell_advice(view->puzzle.advice, (HintGrade)play->hint, duel, language);
    if (puzzle_dead_end(duel) != DEAD_END_NONE)
        return tell_dead_end(duel, language);
    if (play->number <= COUNT_OF(LESSONS))
        return text_format("%s", LESSONS[play->number - 1][language]);
    return text_format(SAY(language, "%d번 바꿔서 모두 지우세요", "Clear the board in %d swaps"),
                       play->given.swaps);
}

/* ---- The end ---- */

static Label tell_solved(const PuzzlePlay *play, Language language)
{
    const char *name = PUZZLE_NAMES[play->number - 1][language];
    if (play->number == PUZZLES)
        return text_format(
            SAY(language, "%s: 가장 어려운 마지막 퍼즐을 풀었어요.", "%s: the last and hardest is solved."),
            name);
    if (play->undone == 0 && play->hints == 0)
        return text_format(
            SAY(language, "%s: 되돌리기도 힌트도 없이 풀었어요.", "%s: solved with no undo and no hint."),
            name);
    return text_format(SAY(language, "%s: 타일을 모두 지웠어요.", "%s: every tile is gone."), name);
}

void puzzle_tell_outcome(const void *state, Language language, Outcome *outcome)
{
    const Duel *duel = state;
    const PuzzlePlay *play = &duel->puzzle;
    if (duel->phase == DUEL_WON) {
        outcome->seats[0].result = RESULT_WIN;
        outcome->headline = SAY(language, "풀었다!", "Solved!");
        if (puzzle_worth(duel) == PERFECT_SCORE)
            outcome->headline = SAY(language, "완벽해요!", "Perfect!");
        outcome->reason = tell_solved(play, language);
    } else {
        outcome->seats[0].result = RESULT_LOSS;
        outcome->headline = SAY(language, "다음에 또!", "Skipped");
        outcome->reason = text_format(SAY(language, "%s: 건너뛰었어요. 언제든 다시 풀 수 있어요.",
                                          "%s: skipped. You can come back to it at any time."),
                                      PUZZLE_NAMES[play->number - 1][language]);
    }
    add_figure(outcome, SAY(language, "바꾼 횟수", "Swaps"),
               text_format("%d / %d", play->made.count, play->given.swaps));
    add_figure(outcome, SAY(language, "되돌리기", "Undone"), text_number(play->undone));
    add_figure(outcome, SAY(language, "힌트", "Hints"), text_number(play->hints));
}

Label puzzle_tell_standing(Standing standing, Language language)
{
    return text_format(SAY(language, "문제 %d/%d", "No. %d of %d"), standing.level, PUZZLES);
}
