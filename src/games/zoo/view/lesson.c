/* The lesson: which tip is due, and what it says. It only watches the game, so it changes no result. */
#include "games/zoo/view/view.h"

/* Seconds. */
static const float TIP_TIME = 5;       /* for which a tip stays up */
static const float STUCK_TIME = 6;     /* with no catch, after which a player seems to need help */
static const float ASKED_TIME = 2.5f;  /* the same, after Show me. A keen player has found a move by then */
static const float DAYDREAM_TIME = 12; /* the same in zen, where a hint may come again and again */

static bool is_teaching(const Lesson *lesson, const Scene *scene)
{
    return (scene->is_newcomer || lesson->is_asked_for) && !lesson->is_skipped;
}

bool zoo_shows_practice(const ZooView *view, const Scene *scene)
{
    const Zoo *zoo = scene->state;
    if (scene->showing != SHOW_PLAYING || zoo->phase != PHASE_WAITING || !is_teaching(&view->lesson, scene))
        return false;
    return view->lesson.wants_practice || (zoo->score == 0 && zoo->level == scene->setup->level)
           || zoo->mode == ZOO_VERSUS;
}

void zoo_ask_for_lesson(ZooView *view)
{
    view->lesson = (Lesson){.is_asked_for = true, .wants_practice = true};
    view->practice = (Practice){.since = zoo_seconds(view)};
}

void zoo_skip_lesson(ZooView *view)
{
    view->lesson.is_skipped = true;
    view->lesson.tip = TIP_NONE;
    view->news = (Label){0}; /* it may be a tip */
}

/* ---- When ---- */

/* Only a game's very first catch is ever shown, and never against another person. Whoever has played here
 * before pays for it in time, so it is no stand-in for the binoculars. */
static bool first_move_is_due(const Lesson *lesson, const Scene *scene, float idle_time)
{
    const Zoo *zoo = scene->state;
    bool may_be_forbidden = zoo->mode == ZOO_QUEST && zoo->level > 1;
    if (zoo->score > 0 || may_be_forbidden || !zoo_board_rests(zoo))
        return false;
    if (scene->is_newcomer)
        return true;
    return idle_time >= (lesson->is_asked_for ? ASKED_TIME : STUCK_TIME);
}

static int find_resting(const Zoo *zoo, int kind)
{
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (zoo->tiles[cell].kind == kind && zoo->tiles[cell].motion == MOTION_RESTING)
            return cell;
    return NO_CELL;
}

int zoo_cell_of_tip(const Zoo *zoo, Tip tip)
{
    if (tip == TIP_SPARKLE)
        return find_resting(zoo, TILE_SPARKLE);
    if (tip == TIP_WILD)
        return find_resting(zoo, TILE_WILD);
    return NO_CELL;
}

static bool is_due(const Lesson *lesson, const Scene *scene, Tip tip, float idle_time)
{
    const Zoo *zoo = scene->state;
    bool teaches = is_teaching(lesson, scene);
    /* Elsewhere a level's start card brings in each special tile, for everyone. */
    bool has_no_cards = zoo->mode == ZOO_ZEN || zoo->mode == ZOO_TOKOTON;
    bool tells_of_tiles = teaches || (has_no_cards && zoo->level <= FIRST_WILD_LEVEL);
    switch (tip) {
    case TIP_FIRST_MOVE: return first_move_is_due(lesson, scene, idle_time);
    case TIP_GOAL:
    case TIP_BAR: return teaches && zoo->score > 0;
    case TIP_SPARKLE:
    case TIP_WILD: return tells_of_tiles && zoo_cell_of_tip(zoo, tip) != NO_CELL;
    case TIP_BINOCULARS: return teaches && zoo->score > 0 && idle_time >= STUCK_TIME && zoo_can_look(zoo);
    case TIP_CHAIN: return teaches && lesson->has_seen_a_chain;
    default: return false;
    }
}

static bool is_over(const Lesson *lesson, const Zoo *zoo, float now)
{
    if (lesson->tip == TIP_FIRST_MOVE)
        return zoo->score > 0;
    return now - lesson->tip_since >= TIP_TIME;
}

/* Zen has no clock to stop. The binoculars last for a number of ticks, so they would never come down. */
bool zoo_lesson_waits(const ZooView *view, const Zoo *zoo)
{
    if (view->lesson.tip == TIP_NONE || zoo->mode == ZOO_ZEN || zoo->looking_ticks > 0)
        return false;
    if (zoo->mode == ZOO_VERSUS && !zoo_board_rests(zoo_other_board(zoo)))
        return false;
    return zoo_board_rests(zoo);
}

/* ---- What ---- */

static const char *goal_in_words(const Zoo *zoo, Language language)
{
    if (zoo->mode == ZOO_VERSUS)
        return SAY(language, "잡을 때마다 상대의 시간이 줄어요", "Each catch drains your rival's time");
    if (zoo->mode == ZOO_QUEST)
        return SAY(language, "이 숫자가 0이 되면 과제 통과!", "Count this down to 0 to pass");
    if (zoo->mode == ZOO_TOKOTON)
        return SAY(language, "하나라도 0이 되면 다음 단계!", "Get any one to 0 for the next level");
    return SAY(language, "동물마다 적힌 수만큼 잡으면 통과!", "Catch this many of each face");
}

bool zoo_must_walk(const ZooView *view, const Scene *scene)
{
    bool has_keys = zoo_key_name(scene, BUTTON_CONFIRM) != NULL;
    return has_keys && view->cursor != view->lesson.move.from;
}

Label zoo_tip_in_words(const ZooView *view, const Scene *scene)
{
    const Zoo *zoo = scene->state;
    Language language = scene->ui->language;
    const char *words = "";
    switch (view->lesson.tip) {
    case TIP_FIRST_MOVE: {
        CoachMove move = zoo_coach_move(scene, view->lesson.move, (Rect){0, 0, BOARD_SIZE, BOARD_SIZE});
        const char *lead = SAY(language, "셋을 나란히 놓아요!", "Line up these three!");
        if (zoo_must_walk(view, scene))
            lead = SAY(language, "화살표가 붙은 얼굴로 가요.", "Go to the face with the arrow.");
        return text_format("%s\n%s", lead, coach_how(scene->ui, &move).text);
    }
    case TIP_GOAL: words = goal_in_words(zoo, language); break;
    case TIP_BAR:
        words = SAY(language, "시간 막대예요. 잡으면 다시 차요", "This is your time. Catches refill it");
        if (zoo->mode == ZOO_ZEN)
            words = SAY(language, "이 막대가 다 차면 다음 단계예요", "Fill this bar for the next level");
        if (zoo->mode == ZOO_QUEST) /* it has a clock as well */
            words = SAY(language, "막대가 바닥나도 실패! 잡으면 다시 차요",
                        "An empty bar fails too. Catches refill it");
        break;
    case TIP_SPARKLE: words = zoo_news_of_tile(TILE_SPARKLE, language); break;
    case TIP_WILD: words = zoo_news_of_tile(TILE_WILD, language); break;
    case TIP_BINOCULARS:
        words = SAY(language, "막히면 쌍안경을 써 보세요", "Stuck? Try the binoculars");
        break;
    case TIP_CHAIN:
        words = SAY(language, "판이 멈추기 전에 또 잡으면 연쇄! 점수가 커져요",
                    "A chain: catch again before the board rests");
        break;
    default: break;
    }
    return text_format("%s", words);
}

static Label move_in_words(ZooMove move, Language language)
{
    return coach_where(language, row_of(move.from), column_of(move.from), zoo_direction_of(move));
}

static void begin_tip(ZooView *view, const Scene *scene, Tip tip)
{
    Lesson *lesson = &view->lesson;
    lesson->tip = tip;
    lesson->tip_since = zoo_seconds(view);
    lesson->is_told[tip] = true;
    if (tip == TIP_FIRST_MOVE) {
        lesson->is_asked_for = true; /* whoever needed this will want the rest */
        lesson->move = zoo_plainest_move(scene->state, view->cursor);
        view->news = move_in_words(lesson->move, scene->ui->language);
    } else {
        view->news = zoo_tip_in_words(view, scene);
    }
    play_sound(scene->speaker, "zoo-tip", 0);
}

/* It is no part of the lesson, so it comes even if that was skipped. */
static void nudge_in_zen(ZooView *view, const Scene *scene, float idle_time)
{
    const Zoo *zoo = scene->state;
    if (idle_time < DAYDREAM_TIME || view->lesson.tip == TIP_FIRST_MOVE) {
        view->nudge = (ZooMove){0};
    } else if (!view->nudge.line && zoo_board_rests(zoo)) {
        view->nudge = zoo_plainest_move(zoo, view->cursor);
        if (view->nudge.line)
            view->news = move_in_words(view->nudge, scene->ui->language);
    }
}

/* Tips come one at a time, in the order of their enum, and each only once. */
void zoo_follow_lesson(ZooView *view, const Scene *scene)
{
    const Zoo *zoo = scene->state;
    Lesson *lesson = &view->lesson;
    float now = zoo_seconds(view);
    bool has_human_rival = scene->setup->is_online || zoo->rival >= SECOND_PLAYER;
    if (scene->showing != SHOW_PLAYING || has_human_rival || !zoo_takes_moves(zoo)) {
        lesson->tip = TIP_NONE;
        view->nudge = (ZooMove){0};
        view->idle_since = now;
        return;
    }
    float idle_time = now - view->idle_since;
    lesson->wants_practice = false;
    if (zoo->chain > 1)
        lesson->has_seen_a_chain = true;
    if (is_over(lesson, zoo, now))
        lesson->tip = TIP_NONE;
    for (Tip tip = TIP_FIRST_MOVE; tip < TIPS && lesson->tip == TIP_NONE && !lesson->is_skipped; tip++)
        if (!lesson->is_told[tip] && is_due(lesson, scene, tip, idle_time))
            begin_tip(view, scene, tip);
    if (zoo->mode == ZOO_ZEN)
        nudge_in_zen(view, scene, idle_time);
}
