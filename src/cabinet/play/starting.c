/* The ways into a game: a new one, a saved one, one that flags or a link ask for, and a restart.
 * None of them discards more than a few seconds of play without asking. */
#include "cabinet/screen.h"

#include "base/numbers.h"

static void forget_slight_saves(Cabinet *cabinet, const Plan *plan)
{
    saves_load(&cabinet->saves, cabinet->host.store);
    for (size_t i = 0; i < cabinet->saves.count; i++) {
        const Save *save = &cabinet->saves.list[i];
        if (save->is_slight && save->game == plan->game && save->setup.mode == plan->setup.mode
            && save->occasion.origin == plan->occasion.origin)
            forget_game(cabinet->host.store, save->bookmark);
    }
}

static void press_start(Cabinet *cabinet)
{
    Viewer *viewer = &cabinet->play->viewer;
    Scene scene = viewer_scene(viewer, &cabinet->ui);
    viewer->run.game->view->button(viewer->view, &scene, BUTTON_CONFIRM, true);
    viewer->run.game->view->button(viewer->view, &scene, BUTTON_CONFIRM, false);
}

/* On the play screen, in place of whatever run it had. */
static void start_run(Cabinet *cabinet, Plan plan)
{
    Play *play = cabinet->play;
    forget_slight_saves(cabinet, &plan);
    apply_options(cabinet, &plan);
    run_start(&play->viewer.run, plan.game, plan.setup);
    replay_begin(&play->replay, &play->viewer.run, false);
    play->occasion = plan.occasion;
    play->bookmark = (Bookmark){0};
    play_show_run(cabinet, PLAY_RUNNING);
    if (plan.presses_start)
        press_start(cabinet);
}

void play_new(Cabinet *cabinet, Plan plan)
{
    if (!can_show(cabinet, plan.game))
        return;
    open_screen(cabinet, &PLAY_SCREEN);
    start_run(cabinet, plan);
    code_lab_open(cabinet, plan.game);
}

static void take_up_save(Cabinet *cabinet, const Save *save, Replay replay, Run run)
{
    Play *play = cabinet->play;
    run_free(&play->viewer.run);
    replay_free(&play->replay);
    play->viewer.run = run;
    play->replay = replay;
    play->occasion = save->occasion;
    play->bookmark = save->bookmark;
    play_show_run(cabinet, PLAY_PAUSED);
}

bool play_continue(Cabinet *cabinet, FileName key)
{
    Save save;
    Replay replay = {0};
    Run run = {0};
    bool is_loaded = load_game(cabinet->host.store, key, &save, &replay, &run);
    if (is_loaded && can_show(cabinet, save.game)) {
        open_screen(cabinet, &PLAY_SCREEN);
        take_up_save(cabinet, &save, replay, run);
        code_lab_open(cabinet, save.game);
        return true;
    }
    if (!is_loaded && !cabinet->host.store->troubled)
        cabinet_tell(cabinet, "그 게임은 다른 창에서 끝났어요", "That game was ended in another window");
    saves_load(&cabinet->saves, cabinet->host.store);
    replay_free(&replay);
    run_free(&run);
    return false;
}

void play_catch_up(Cabinet *cabinet)
{
    Play *play = cabinet->play;
    Store *store = cabinet->host.store;
    Save save;
    Replay replay = {0};
    Run run = {0};
    if (!play->replay.game || play->phase != PLAY_PAUSED || !play->bookmark.file_name.text[0]
        || play->replay.input_count != play->bookmark.inputs
        || save_is_where_we_left_it(store, play->bookmark))
        return;
    if (load_game(store, play->bookmark.file_name, &save, &replay, &run) && save.game == play->replay.game) {
        withdraw_question(cabinet); /* it was about the game as it stood */
        take_up_save(cabinet, &save, replay, run);
    } else {
        replay_free(&replay);
        run_free(&run);
    }
}

/* Whatever was not asked for may be anything. */
static bool is_as_wanted(const Save *save, const Launch *wanted)
{
    const Setup *setup = &save->setup;
    for (int i = 0; i < wanted->game->option_count; i++)
        if (wanted->has_options && !wanted->game->options[i].name[0]
            && setup->options[i] != wanted->setup.options[i])
            return false;
    return save->game == wanted->game && (!wanted->has_mode || setup->mode == wanted->setup.mode)
           && (!wanted->has_seed || setup->seed == wanted->setup.seed)
           && (!wanted->has_level || setup->level == wanted->setup.level);
}

/* The newest that fits, or NULL. ORIGINS stands for any. */
static const Save *find_save(const Cabinet *cabinet, const Launch *wanted, Origin origin)
{
    for (size_t i = 0; i < cabinet->saves.count; i++) {
        const Save *save = &cabinet->saves.list[i];
        if (is_as_wanted(save, wanted) && (origin == ORIGINS || save->occasion.origin == origin))
            return save;
    }
    return NULL;
}

const Save *save_to_continue(const Cabinet *cabinet, const Game *game)
{
    for (size_t i = 0; i < cabinet->saves.count; i++) { /* a peek at another mode must not hide a campaign */
        const Save *save = &cabinet->saves.list[i];
        if (save->game == game && save->occasion.origin == ORIGIN_OWN && !save->is_slight)
            return save;
    }
    const Save *own = find_save(cabinet, &(Launch){.game = game}, ORIGIN_OWN);
    return own ? own : find_save(cabinet, &(Launch){.game = game}, ORIGINS);
}

static Plan own_plan(Cabinet *cabinet, Leaderboard leaderboard)
{
    Plan plan = {leaderboard.game, usual_setup(leaderboard.game, leaderboard.mode, new_seed(cabinet))};
    plan.setup.level = leaderboard.first_level;
    return plan;
}

void play_at_once(Cabinet *cabinet, const Game *game)
{
    saves_load(&cabinet->saves, cabinet->host.store);
    const Save *save = save_to_continue(cabinet, game);
    if (save)
        play_continue(cabinet, save->bookmark.file_name);
    else
        play_new(cabinet,
                 own_plan(cabinet, newest_leaderboard(game, 0, level_to_go_on_from(cabinet, game, 0))));
}

static Label words_for_save(const Save *save, Language language)
{
    return text_format("%s: %s", save_name(save, language).text, save_standing(save, language).text);
}

static void discard_doomed(Cabinet *cabinet)
{
    forget_game(cabinet->host.store, cabinet->doomed);
    saves_load(&cabinet->saves, cabinet->host.store);
}

static void discard_and_start(Cabinet *cabinet)
{
    discard_doomed(cabinet);
    play_new(cabinet, cabinet->plan);
}

static void continue_doomed(Cabinet *cabinet)
{
    play_continue(cabinet, cabinet->doomed.file_name);
}

void play_mode(Cabinet *cabinet, Leaderboard leaderboard)
{
    Language language = cabinet->ui.language;
    cabinet->plan = own_plan(cabinet, leaderboard);
    saves_load(&cabinet->saves, cabinet->host.store);
    const Save *save =
        find_save(cabinet, &(Launch){leaderboard.game, cabinet->plan.setup, .has_mode = true}, ORIGIN_OWN);
    if (!save || save->is_slight) {
        play_new(cabinet, cabinet->plan);
        return;
    }
    cabinet->doomed = save->bookmark;
    ask(cabinet,
        (Question){"new game", SAY(language, "하던 게임이 있어요", "You have a game going"),
                   .yes = SAY(language, "버리고 새로 하기", "Discard it and start"),
                   .no = SAY(language, "그만두기", "Cancel"),
                   .other = SAY(language, "하던 게임 이어하기", "Continue that game"),
                   .on_yes = discard_and_start, .on_other = continue_doomed},
        words_for_save(save, language).text);
}

void ask_to_discard(Cabinet *cabinet, const Save *save)
{
    Language language = cabinet->ui.language;
    cabinet->doomed = save->bookmark;
    ask(cabinet,
        (Question){"discard", SAY(language, "이 게임을 버릴까요?", "Discard this game?"),
                   .yes = SAY(language, "버리기", "Discard it"),
                   .no = SAY(language, "그대로 두기", "Keep it"), .on_yes = discard_doomed},
        words_for_save(save, language).text);
}

void play_set_game(Cabinet *cabinet, Plan plan)
{
    Launch wanted = {plan.game,        plan.setup,        .has_mode = true,
                     .has_seed = true, .has_level = true, .has_options = true};
    saves_load(&cabinet->saves, cabinet->host.store);
    const Save *save = find_save(cabinet, &wanted, plan.occasion.origin);
    if (!save || !play_continue(cabinet, save->bookmark.file_name))
        play_new(cabinet, plan);
    else
        cabinet->play->occasion = plan.occasion; /* a friend may have sent a better result since */
}

static void open_game_left_open(Cabinet *cabinet)
{
    for (size_t i = 0; i < cabinet->saves.count; i++) {
        const Save *save = &cabinet->saves.list[i];
        if (save->left_open && (!cabinet->host.is_terminal || save->game->view->draw_cells)) {
            play_continue(cabinet, save->bookmark.file_name);
            return;
        }
    }
}

static Origin origin_of(const Launch *launch, Span program)
{
    if (launch->setup.map.size)
        return ORIGIN_STAGE;
    if (program.size)
        return ORIGIN_CODE;
    if (launch->has_target)
        return ORIGIN_CHALLENGE;
    return launch->has_seed ? ORIGIN_SEED : ORIGIN_OWN;
}

/* A seed that is asked for resumes any save of that seed: one of the player's own, too. */
static const Save *save_that_fits(const Cabinet *cabinet, const Launch *launch, Origin origin)
{
    if (origin != ORIGIN_OWN && origin != ORIGIN_SEED)
        return NULL;
    const Save *own = find_save(cabinet, launch, ORIGIN_OWN);
    return own ? own : find_save(cabinet, launch, ORIGIN_SEED);
}

static void open_asked_game(Cabinet *cabinet, const Launch *launch, Span program)
{
    Origin origin = origin_of(launch, program);
    Plan plan = {
        launch->game, launch->setup, {origin, .keeps_seed = launch->has_seed, .target = launch->target}};
    if (!launch->has_seed)
        plan.setup.seed = new_seed(cabinet);
    if (!launch->has_level && origin != ORIGIN_STAGE)
        plan.setup.level =
            max_int(plan.setup.level, level_to_go_on_from(cabinet, plan.game, plan.setup.mode));
    const Save *save = save_that_fits(cabinet, launch, origin);
    if (origin == ORIGIN_CHALLENGE)
        play_set_game(cabinet, plan);
    else if (!save || !play_continue(cabinet, save->bookmark.file_name))
        play_new(cabinet, plan);
    if (!cabinet->play->replay.game)
        return;
    cabinet->play->occasion.keeps_seed |= launch->has_seed;
    cabinet->play->is_from_launch = true;
    if (program.size && has_code_lab(cabinet, plan.game))
        code_lab_open_file(cabinet, program);
}

void cabinet_launch(Cabinet *cabinet, const Launch *launch, Span program)
{
    saves_load(&cabinet->saves, cabinet->host.store);
    if (launch->game)
        open_asked_game(cabinet, launch, program);
    else
        open_game_left_open(cabinet);
    refresh(cabinet);
}

/* A new seed, unless one was asked for. */
static Plan plan_again(Cabinet *cabinet, Setup setup, Occasion occasion)
{
    Plan plan = {cabinet->play->replay.game, setup, occasion};
    plan.setup.rules_version = newest_rules_version(plan.game, plan.setup.mode);
    if (!occasion.keeps_seed)
        plan.setup.seed = new_seed(cabinet);
    return plan;
}

static void replace_run(Cabinet *cabinet)
{
    play_hand_over_replay(cabinet);
    forget_game(cabinet->host.store, cabinet->play->bookmark);
    start_run(cabinet, cabinet->plan);
}

static void ask_to_replace_run(Cabinet *cabinet)
{
    Play *play = cabinet->play;
    Language language = cabinet->ui.language;
    const Game *game = play->replay.game;
    if (play->phase == PLAY_ENDED || replay_is_slight(&play->replay, 0)
        || game->modes[play->replay.setup.mode].restarts_at_once) {
        replace_run(cabinet);
        return;
    }
    Save in_hand = {.game = game,
                    .setup = play->replay.setup,
                    .occasion = play->occasion,
                    .standing = run_standing(&play->viewer.run)};
    play_pause(cabinet);
    ask(cabinet,
        (Question){"restart", SAY(language, "처음부터 할까요?", "Start again?"),
                   .yes = SAY(language, "버리고 처음부터", "Discard and restart"),
                   .no = SAY(language, "그대로 두기", "Keep this game"), .on_yes = replace_run},
        text_format(SAY(language, "지금 하는 게임이 사라져요.\n%s", "This game will be lost.\n%s"),
                    words_for_save(&in_hand, language).text)
            .text);
}

/* The rules know no way back, so the replay is played again as far as the start of the level, and cut there.
 */
static void go_back_to_start_of_level(Cabinet *cabinet)
{
    Play *play = cabinet->play;
    Run *run = &play->viewer.run;
    play_up_to_level(&play->replay, run_standing(run).level, run);
    replay_cut(&play->replay, run->tick);
    play_show_run(cabinet, PLAY_RUNNING);
    play_save(cabinet, true);
}

static void ask_to_restart_level(Cabinet *cabinet)
{
    Play *play = cabinet->play;
    Language language = cabinet->ui.language;
    Run trial = {0};
    play_up_to_level(&play->replay, run_standing(&play->viewer.run).level, &trial);
    bool is_slight = replay_is_slight(&play->replay, trial.tick);
    run_free(&trial);
    if (is_slight) {
        go_back_to_start_of_level(cabinet);
        return;
    }
    play_pause(cabinet);
    ask(cabinet,
        (Question){"restart stage", SAY(language, "이 스테이지를 다시 할까요?", "Restart this stage?"),
                   .yes = SAY(language, "다시 하기", "Restart it"),
                   .no = SAY(language, "그대로 두기", "Keep going"), .on_yes = go_back_to_start_of_level},
        SAY(language, "이 스테이지에서 한 것은 사라지고, 앞 스테이지들의 점수는 남아요.",
            "What you have done in this stage will be lost. The points of earlier stages stay."));
}

bool play_restarts_only_level(const Play *play)
{
    return play->replay.game->modes[play->replay.setup.mode].keeps_progress && play->phase != PLAY_ENDED
           && run_standing(&play->viewer.run).level > play->replay.setup.level;
}

void play_restart(Cabinet *cabinet, bool presses_start)
{
    Play *play = cabinet->play;
    if (play_restarts_only_level(play)) {
        ask_to_restart_level(cabinet);
        return;
    }
    cabinet->plan = plan_again(cabinet, play->replay.setup, play->occasion);
    cabinet->plan.presses_start = presses_start;
    ask_to_replace_run(cabinet);
}

/* Only an earlier run from the code lab gives way. Any other game is saved, and waits on its page. */
void play_from_code(Cabinet *cabinet, Setup setup)
{
    Play *play = cabinet->play;
    cabinet->plan =
        plan_again(cabinet, setup, (Occasion){ORIGIN_CODE, .keeps_seed = play->occasion.keeps_seed});
    cabinet->plan.presses_start = true;
    if (play->occasion.origin == ORIGIN_CODE || play->phase == PLAY_ENDED
        || replay_is_slight(&play->replay, 0)) {
        ask_to_replace_run(cabinet);
        return;
    }
    play_save(cabinet, false);
    if (play->saving_fails) { /* so it would be lost after all */
        ask_to_replace_run(cabinet);
        return;
    }
    play_hand_over_replay(cabinet);
    start_run(cabinet, cabinet->plan);
    cabinet_tell(cabinet, "하던 게임은 저장해 두었어요. 모드 화면에서 이어할 수 있어요",
                 "Your other game is saved. Continue it under Modes");
}
