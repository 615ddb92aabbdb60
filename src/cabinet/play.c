/* Playing a game: starting, ticking, pausing, saving and finishing. play_screen.c draws it. */
#include "cabinet/inside.h"

#include "cabinet/data/saves.h"

enum { AUTOSAVE_TICKS = 2 * TICKS_PER_SECOND };

static void enter_phase(Cabinet *cabinet, PlayPhase phase)
{
    release_all_buttons(cabinet);
    cabinet->play.phase = phase;
    cabinet->play.phase_ticks = 0;
    cabinet->play.phase_began = cabinet->stirred_at = cabinet->ui.seconds;
    if (!cabinet->typing)
        cabinet->ui.focused[0] = '\0';
    prompt_invite(cabinet);
}

static void hand_over_replay(Cabinet *cabinet)
{
    Buffer file = {0};
    Play *play = &cabinet->play;
    if (!cabinet->host.keep_replay || play->replay.input_count == 0)
        return;
    replay_conclude(&play->replay, &play->stage.run);
    replay_encode(&play->replay, &file);
    cabinet->host.keep_replay(buffer_span(&file));
    buffer_free(&file);
}

static void show_run(Cabinet *cabinet, PlayPhase phase)
{
    Play *play = &cabinet->play;
    stage_show(&play->stage, &cabinet->ui, SHOW_PLAYING);
    play->seats = seats_for(&play->stage.run, NULL);
    ghost_summon(cabinet, &play->ghost, &play->stage.run);
    play->shows_code = cabinet->typing = false;
    enter_phase(cabinet, phase);
}

static void start_run(Cabinet *cabinet, const Game *game, Setup setup)
{
    Play *play = &cabinet->play;
    apply_options(cabinet, game, &setup);
    run_start(&play->stage.run, game, setup);
    replay_begin(&play->replay, &play->stage.run, false);
    show_run(cabinet, PLAY_RUNNING);
}

void play_new(Cabinet *cabinet, const Game *game, Setup setup, bool keeps_seed)
{
    if (!can_show(cabinet, game))
        return;
    open_screen(cabinet, &PLAY_SCREEN);
    cabinet->play.keeps_seed = keeps_seed;
    start_run(cabinet, game, setup);
    lab_open(cabinet, game);
}

void play_restart(Cabinet *cabinet, Setup setup)
{
    Play *play = &cabinet->play;
    hand_over_replay(cabinet);
    forget_game(cabinet->host.store, &play->replay);
    setup.rules_version = play->replay.game->rules->version;
    if (play->replay.game->modes[setup.mode].keeps_progress && play->phase != PLAY_ENDED)
        setup.level = run_standing(&play->stage.run).level;
    if (!play->keeps_seed)
        setup.seed = new_seed(cabinet);
    start_run(cabinet, play->replay.game, setup);
}

static bool is_as_wanted(const Setup *setup, const Launch *wanted)
{
    return (!wanted->game || !setup->map.size) && (!wanted->has_mode || setup->mode == wanted->setup.mode)
           && (!wanted->has_seed || setup->seed == wanted->setup.seed)
           && (!wanted->has_level || setup->level == wanted->setup.level);
}

bool play_saved(Cabinet *cabinet, const Game *game, const Launch *wanted, bool only_if_left_open)
{
    Replay replay = {0};
    Run run = {0};
    bool left_open = false;
    if (cabinet->host.is_terminal && !game->view->draw_cells)
        return false;
    if (!load_game(cabinet->host.store, game, &replay, &run, &left_open) || (only_if_left_open && !left_open)
        || !is_as_wanted(&replay.setup, wanted)) {
        replay_free(&replay);
        run_free(&run);
        return false;
    }
    open_screen(cabinet, &PLAY_SCREEN);
    cabinet->play.stage.run = run;
    cabinet->play.replay = replay;
    cabinet->play.keeps_seed = wanted->has_seed;
    show_run(cabinet, PLAY_PAUSED);
    lab_open(cabinet, game);
    return true;
}

/* A game in which nothing has been done yet is not worth replacing an older save. */
void play_save(Cabinet *cabinet, bool left_open)
{
    Play *play = &cabinet->play;
    Store *store = cabinet->host.store;
    if (play->phase == PLAY_ENDED || play->replay.input_count == 0)
        return;
    bool failed = !save_game(store, &play->replay, &play->stage.run, left_open);
    if (failed && play->saving_fails && play->phase == PLAY_RUNNING)
        store->troubled = false; /* the player has been told, and is busy */
    play->saving_fails = failed;
    play->saved_inputs = play->replay.input_count;
}

void play_pause(Cabinet *cabinet)
{
    if (cabinet->play.phase != PLAY_RUNNING && cabinet->play.phase != PLAY_COUNTING_DOWN)
        return;
    enter_phase(cabinet, PLAY_PAUSED);
    play_sound(&cabinet->ui.speaker, "back", 0);
    play_save(cabinet, true);
}

void play_stop_clock(Cabinet *cabinet)
{
    if (cabinet->play.replay.game && !run_standing(&cabinet->play.stage.run).waiting)
        play_pause(cabinet);
}

void play_resume(Cabinet *cabinet)
{
    cabinet->typing = cabinet->play.shows_code = false;
    enter_phase(cabinet, run_standing(&cabinet->play.stage.run).waiting ? PLAY_RUNNING : PLAY_COUNTING_DOWN);
}

static void finish(Cabinet *cabinet)
{
    Play *play = &cabinet->play;
    Replay *replay = &play->replay;
    enter_phase(cabinet, PLAY_ENDED);
    play->is_from_launch = false;
    replay->played_at = cabinet->host.clock();
    replay_conclude(replay, &play->stage.run);
    play->record = (Key){0};
    if (replay_sets_record(replay))
        play->record = records_add(&cabinet->records, cabinet->host.store, replay);
    if (!cabinet->host.store->troubled) /* if the record could not be stored, the save is all there is */
        forget_game(cabinet->host.store, replay);
    hand_over_replay(cabinet);
    online_ask(cabinet, ASK_TO_SEND);
}

static void play_tick(Cabinet *cabinet)
{
    Play *play = &cabinet->play;
    Stage *stage = &play->stage;
    seats_play(&play->seats, &stage->run, &stage->actions);
    bool was_waiting = run_standing(&stage->run).waiting;
    replay_record_tick(&play->replay, &stage->run, &stage->actions);
    stage_react(stage, &cabinet->ui, false);
    ghost_keep_up(&play->ghost, &stage->run);
    note_progress(cabinet, &stage->run);
    Standing standing = run_standing(&stage->run);
    cabinet->typing &= standing.waiting; /* the clock never runs while the keys are the editor's */
    bool has_moved_on = !standing.waiting || play->saved_inputs != play->replay.input_count;
    if (standing.over || replay_is_full(&play->replay)
        || (cabinet->host.most_inputs && play->replay.input_count >= cabinet->host.most_inputs))
        finish(cabinet);
    else if (!cabinet->host.is_thin
             && (standing.waiting != was_waiting || (has_moved_on && stage->run.tick % AUTOSAVE_TICKS == 0)))
        play_save(cabinet, true);
}

static void tick(Cabinet *cabinet)
{
    Play *play = &cabinet->play;
    if (play->phase == PLAY_COUNTING_DOWN && play->phase_ticks % COUNTDOWN_BEAT_TICKS == 0) {
        bool done = play->phase_ticks == COUNTDOWN_BEATS * COUNTDOWN_BEAT_TICKS;
        play_sound(&cabinet->ui.speaker, done ? "go" : "count", 0);
        if (done)
            play->phase = PLAY_RUNNING;
    }
    if (play->phase != PLAY_PAUSED && play->phase_ticks <= AFTERGLOW_TICKS)
        play->phase_ticks++;
    if (play->phase == PLAY_ENDED && play->phase_ticks == END_CARD_TICKS && !cabinet->typing)
        cabinet->ui.focused[0] = '\0'; /* so that the keys start on the card */
    if (play->phase == PLAY_RUNNING && !play->shows_code)
        play_tick(cabinet);
    else if (play->phase == PLAY_ENDED && play->phase_ticks <= AFTERGLOW_TICKS)
        stage_react(&play->stage, &cabinet->ui, false);
}

void cabinet_pose(Cabinet *cabinet, const Replay *replay, Span program)
{
    Play *play = &cabinet->play;
    const Input *input = replay->inputs, *end = input ? input + replay->input_count : NULL;
    play_new(cabinet, replay->game, replay->setup, true);
    if (program.size)
        lab_load(cabinet, program);
    refresh(cabinet); /* so that the view knows its place */
    while (play->phase == PLAY_RUNNING && play->stage.run.tick < replay->ticks) {
        play->stage.actions.count = 0;
        for (; input < end && input->tick == play->stage.run.tick; input++)
            if (!play->seats
                     .players[input->action.seat]) /* the bots in the other seats play again by themselves */
                add_action(&play->stage.actions, input->action);
        play_tick(cabinet);
    }
    while (play->phase == PLAY_ENDED && play->phase_ticks <= AFTERGLOW_TICKS)
        tick(cabinet);
    cabinet->ui.seconds += 1; /* past the fade from the menu */
    refresh(cabinet);
}

static bool is_moving(const Cabinet *cabinet)
{
    const Play *play = &cabinet->play;
    bool game_moves =
        play->phase == PLAY_ENDED ? play->phase_ticks <= AFTERGLOW_TICKS : play->phase != PLAY_PAUSED;
    return (game_moves && !play->shows_code) || lab_is_running(&cabinet->lab)
           || cabinet->lab.saved_revision != cabinet->lab.field.edit.revision;
}

static void go_to_code(Cabinet *cabinet)
{
    play_stop_clock(cabinet);
    cabinet->play.shows_code = cabinet->typing = true; /* a wide screen puts the first back when it draws */
}

/* A restart by key skips the wait for Start, by pressing that too. */
static void pass_to_game(Cabinet *cabinet, int pressed, bool down)
{
    Play *play = &cabinet->play;
    const View *view = play->replay.game->view;
    bool restarts = down && view->restart_button && pressed == view->restart_button;
    if (restarts)
        play_restart(cabinet, play->replay.setup);
    Scene scene = stage_scene(&play->stage, &cabinet->ui);
    view->button(play->stage.view, &scene, restarts ? BUTTON_CONFIRM : pressed, down);
}

bool play_shows_choices(Cabinet *cabinet)
{
    Stage *stage = &cabinet->play.stage;
    const View *view = stage->run.game->view;
    Scene scene = stage_scene(stage, &cabinet->ui);
    return cabinet->play.phase == PLAY_RUNNING && view->shows_choices
           && view->shows_choices(stage->view, &scene);
}

static bool button(Cabinet *cabinet, int pressed, bool down)
{
    Play *play = &cabinet->play;
    bool backs_out = down && (pressed == BUTTON_PAUSE || pressed == BUTTON_BACK);
    if (down && pressed == BUTTON_CODE && has_code_lab(cabinet, play->replay.game)) {
        go_to_code(cabinet);
    } else if (play->shows_code) {
        play->shows_code = !backs_out;
        return backs_out;
    } else if (play->phase == PLAY_PAUSED) {
        if (backs_out)
            play_resume(cabinet);
        return backs_out;
    } else if (play->phase == PLAY_ENDED) {
        return play->phase_ticks < END_CARD_TICKS; /* frantic last presses must not dismiss the card unseen */
    } else if (pressed == BUTTON_PAUSE) {
        if (down)
            play_pause(cabinet);
    } else if (pressed <= BUTTON_CONFIRM && play_shows_choices(cabinet)) {
        return false;
    } else if (play->phase == PLAY_RUNNING) {
        pass_to_game(cabinet, pressed, down);
    }
    return true;
}

static void point(Cabinet *cabinet, Pointer pointer)
{
    Play *play = &cabinet->play;
    Scene scene = stage_scene(&play->stage, &cabinet->ui);
    if (play->phase == PLAY_RUNNING && !play->shows_code)
        play->replay.game->view->pointer(play->stage.view, &scene, pointer);
}

/* A command is answered at once, so that the next, which may be typed ahead, meets the game as it then is. */
static void submit(Cabinet *cabinet)
{
    if (!prompt_is_open(cabinet)) {
        lab_run(cabinet);
        return;
    }
    prompt_send(cabinet);
    play_tick(cabinet);
}

static void leave(Cabinet *cabinet)
{
    Play *play = &cabinet->play;
    play_save(cabinet, cabinet->closing);
    hand_over_replay(cabinet);
    lab_close(cabinet);
    edit_free(&play->prompt.edit);
    play->prompt = (Field){0};
    play->is_from_launch = false;
    stage_free(&play->stage);
    ghost_free(&play->ghost);
    replay_free(&play->replay);
    look_for_saves(cabinet);
}

const Screen PLAY_SCREEN = {"play", draw_play, tick, is_moving, button, point, submit, leave};
