/* Playing a game: ticking, pausing, saving and finishing. starting.c starts it, and play_screen.c draws it.
 */
#include "cabinet/screen.h"

enum {
    AUTOSAVE_TICKS = 2 * TICKS_PER_SECOND,
    PATIENCE_TICKS = 5 * TICKS_PER_SECOND, /* the longest that a replay shows a player thinking */
};

static void enter_phase(Cabinet *cabinet, PlayPhase phase)
{
    release_all_buttons(cabinet);
    cabinet->play->phase = phase;
    cabinet->play->phase_ticks = 0;
    cabinet->play->owes_presses = true;
    if (top_screen(cabinet) == &PLAY_SCREEN)
        cabinet->stack[cabinet->depth].scroll = (Scroll){0};
    cabinet->play->phase_began = cabinet->stirred_at = cabinet->ui.seconds;
    if (!cabinet->typing)
        cabinet->ui.focused[0] = '\0';
    prompt_invite(cabinet);
}

void play_hand_over_replay(Cabinet *cabinet)
{
    Buffer file = {0};
    Play *play = cabinet->play;
    if (!cabinet->host.keep_replay || play->replay.input_count == 0)
        return;
    replay_conclude(&play->replay, &play->viewer.run);
    replay_encode(&play->replay, &file);
    cabinet->host.keep_replay(buffer_span(&file));
    buffer_free(&file);
}

void play_show_run(Cabinet *cabinet, PlayPhase phase)
{
    Play *play = cabinet->play;
    viewer_show(&play->viewer, &cabinet->ui, SHOW_PLAYING);
    play->seats = seats_for(&play->viewer.run, NULL);
    ghost_summon(cabinet, &play->ghost, &play->viewer.run);
    play->shows_code = cabinet->typing = false;
    play->quiet_ticks = 0;
    enter_phase(cabinet, phase);
}

/* A game in which nothing has been done yet is not worth a file. */
void play_save(Cabinet *cabinet, bool left_open)
{
    Play *play = cabinet->play;
    Store *store = cabinet->host.store;
    if (play->phase == PLAY_ENDED || play->replay.input_count == 0)
        return;
    bool failed =
        !save_game(store, &play->bookmark, play->occasion, &play->replay, &play->viewer.run, left_open);
    if (failed && play->saving_fails && play->phase == PLAY_RUNNING)
        store->troubled = false; /* the player has been told, and is busy */
    play->saving_fails = failed;
}

void play_pause(Cabinet *cabinet)
{
    if (cabinet->play->phase != PLAY_RUNNING && cabinet->play->phase != PLAY_COUNTING_DOWN)
        return;
    enter_phase(cabinet, PLAY_PAUSED);
    play_sound(&cabinet->ui.speaker, "back", 0);
    play_save(cabinet, true);
}

void play_stop_clock(Cabinet *cabinet)
{
    if (cabinet->play->replay.game && !run_standing(&cabinet->play->viewer.run).waiting)
        play_pause(cabinet);
}

void play_resume(Cabinet *cabinet)
{
    play_catch_up(cabinet);
    cabinet->typing = cabinet->play->shows_code = false;
    enter_phase(cabinet,
                run_standing(&cabinet->play->viewer.run).waiting ? PLAY_RUNNING : PLAY_COUNTING_DOWN);
}

static void finish(Cabinet *cabinet)
{
    Play *play = cabinet->play;
    Replay *replay = &play->replay;
    enter_phase(cabinet, PLAY_ENDED);
    play->is_from_launch = false;
    replay->played_at = cabinet->host.clock();
    replay_conclude(replay, &play->viewer.run);
    play->record = (FileName){0};
    if (replay_sets_record(replay))
        play->record = records_add(&cabinet->records, cabinet->host.store, replay);
    if (!cabinet->host.store->troubled) /* if the record could not be stored, the save is all there is */
        forget_game(cabinet->host.store, play->bookmark);
    play_hand_over_replay(cabinet);
    online_ask(cabinet, ASK_TO_SEND);
    if (cabinet->quirks.forgets_data && play->record.text[0]
        && cabinet->records.count == 1) /* the first to lose */
        cabinet_tell(cabinet, FORGETFUL_BROWSER[KOREAN], FORGETFUL_BROWSER[ENGLISH]);
}

/* With the actions that are waiting. */
static void play_one_tick(Cabinet *cabinet)
{
    Play *play = cabinet->play;
    Viewer *viewer = &play->viewer;
    bool was_waiting = run_standing(&viewer->run).waiting;
    replay_record_tick(&play->replay, &viewer->run, &viewer->actions);
    viewer_react(viewer, &cabinet->ui, false);
    ghost_keep_up(&play->ghost, &viewer->run);
    note_progress(cabinet, &viewer->run);
    Standing standing = run_standing(&viewer->run);
    cabinet->typing &= standing.waiting; /* the clock never runs while the keys are the editor's */
    bool has_moved_on = !standing.waiting || play->bookmark.inputs != play->replay.input_count;
    bool is_saved_each_turn = standing.waiting && !play->saving_fails;
    bool is_save_due = has_moved_on && (is_saved_each_turn || viewer->run.tick % AUTOSAVE_TICKS == 0);
    if (standing.over || replay_is_full(&play->replay)
        || (cabinet->host.most_inputs && play->replay.input_count >= cabinet->host.most_inputs))
        finish(cabinet);
    else if (!cabinet->host.is_thin && (standing.waiting != was_waiting || is_save_due))
        play_save(cabinet, true);
}

/* Rules are a pure function. So once a tick with no actions has changed nothing, the next would change
 * nothing either, and need not be played or counted: a game can wait for its player for ever. */
static void play_tick(Cabinet *cabinet)
{
    Play *play = cabinet->play;
    Viewer *viewer = &play->viewer;
    if (play->owes_presses && !play_shows_choices(cabinet))
        press_what_is_held(cabinet);
    play->owes_presses = false;
    seats_play(&play->seats, &viewer->run, &viewer->actions);
    if (viewer->actions.count || !run_standing(&viewer->run).waiting)
        play->quiet_ticks = 0;
    if (play->quiet_ticks > PATIENCE_TICKS) {
        viewer_react(viewer, &cabinet->ui, false);
        return;
    }
    bool is_last_try = play->quiet_ticks++ == PATIENCE_TICKS;
    uint64_t hash_before = is_last_try ? run_hash(&viewer->run) : 0;
    play_one_tick(cabinet);
    if (is_last_try && run_hash(&viewer->run) != hash_before)
        play->quiet_ticks = 0;
}

static void tick(Cabinet *cabinet)
{
    Play *play = cabinet->play;
    if (play->phase == PLAY_COUNTING_DOWN && play->phase_ticks % COUNTDOWN_BEAT_TICKS == 0) {
        bool done = play->phase_ticks == COUNTDOWN_BEATS * COUNTDOWN_BEAT_TICKS;
        play_sound(&cabinet->ui.speaker, done ? "go" : "count", 0);
        if (done)
            enter_phase(cabinet, PLAY_RUNNING);
    }
    if (play->phase != PLAY_PAUSED && play->phase_ticks <= AFTERGLOW_TICKS)
        play->phase_ticks++;
    if (play->phase == PLAY_ENDED && play->phase_ticks == END_CARD_TICKS && !cabinet->typing)
        cabinet->ui.focused[0] = '\0'; /* so that the keys start on the card */
    if (play->phase == PLAY_RUNNING && !play->shows_code)
        play_tick(cabinet);
    else if (play->phase == PLAY_ENDED && play->phase_ticks <= AFTERGLOW_TICKS)
        viewer_react(&play->viewer, &cabinet->ui, false);
}

void cabinet_pose(Cabinet *cabinet, const Replay *replay, Span program)
{
    Play *play = cabinet->play;
    const Input *input = replay->inputs, *end = input ? input + replay->input_count : NULL;
    play_new(cabinet, (Plan){replay->game, replay->setup, {ORIGIN_SEED, .keeps_seed = true}});
    if (program.size)
        code_lab_open_file(cabinet, program);
    refresh(cabinet); /* so that the view knows its place */
    while (play->phase == PLAY_RUNNING && play->viewer.run.tick < replay->ticks) {
        play->viewer.actions.count = 0;
        for (; input < end && input->tick == play->viewer.run.tick; input++)
            if (!play->seats
                     .players[input->action.seat]) /* the bots in the other seats play again by themselves */
                add_action(&play->viewer.actions, input->action);
        seats_play(&play->seats, &play->viewer.run, &play->viewer.actions);
        play_one_tick(cabinet);
    }
    while (play->phase == PLAY_ENDED && play->phase_ticks <= AFTERGLOW_TICKS)
        tick(cabinet);
    cabinet->ui.seconds += 1; /* past the fade from the menu */
    refresh(cabinet);
}

static bool is_moving(const Cabinet *cabinet)
{
    const Play *play = cabinet->play;
    bool game_moves =
        play->phase == PLAY_ENDED ? play->phase_ticks <= AFTERGLOW_TICKS : play->phase != PLAY_PAUSED;
    return (game_moves && !play->shows_code) || code_lab_is_running(cabinet->code_lab)
           || cabinet->code_lab->saved_revision != cabinet->code_lab->field.edit.revision;
}

static void go_to_code(Cabinet *cabinet)
{
    play_stop_clock(cabinet);
    cabinet->play->shows_code = cabinet->typing = true; /* a wide screen puts the first back when it draws */
}

bool play_shows_card(const Play *play)
{
    return play->phase == PLAY_PAUSED || (play->phase == PLAY_ENDED && play->phase_ticks >= END_CARD_TICKS);
}

bool play_shows_choices(Cabinet *cabinet)
{
    Viewer *viewer = &cabinet->play->viewer;
    const View *view = viewer->run.game->view;
    Scene scene = viewer_scene(viewer, &cabinet->ui);
    return cabinet->play->phase == PLAY_RUNNING && view->shows_choices
           && view->shows_choices(viewer->view, &scene);
}

static bool button(Cabinet *cabinet, int pressed, bool down)
{
    Play *play = cabinet->play;
    bool backs_out = down && (pressed == BUTTON_PAUSE || pressed == BUTTON_BACK);
    const View *view = play->replay.game->view;
    if (view->restart_button && pressed == view->restart_button) {
        if (down)
            play_restart(cabinet, true);
    } else if (down && pressed == BUTTON_CODE && has_code_lab(cabinet, play->replay.game)) {
        go_to_code(cabinet);
    } else if (play->shows_code) {
        play->shows_code = !backs_out;
        return backs_out;
    } else if (play->phase == PLAY_PAUSED) {
        if (backs_out)
            play_resume(cabinet);
        return backs_out;
    } else if (play->phase == PLAY_ENDED) {
        return play->phase_ticks < END_CARD_TICKS; /* after that, see flurry.c */
    } else if (pressed == BUTTON_PAUSE) {
        if (down)
            play_pause(cabinet);
    } else if (pressed <= BUTTON_CONFIRM && play_shows_choices(cabinet)) {
        return false;
    } else if (play->phase == PLAY_RUNNING) {
        Scene scene = viewer_scene(&play->viewer, &cabinet->ui);
        view->button(play->viewer.view, &scene, pressed, down);
    }
    return true;
}

static void point(Cabinet *cabinet, Pointer pointer)
{
    Play *play = cabinet->play;
    Scene scene = viewer_scene(&play->viewer, &cabinet->ui);
    if (play->phase == PLAY_RUNNING && !play->shows_code)
        game_take_pointer(play->replay.game, play->viewer.view, &scene, &play->viewer.swipe, pointer);
}

/* A command is answered at once, so that the next, which may be typed ahead, meets the game as it then is. */
static void submit(Cabinet *cabinet)
{
    if (!prompt_is_open(cabinet)) {
        code_lab_run(cabinet);
        return;
    }
    prompt_send(cabinet);
    play_tick(cabinet);
}

static void leave(Cabinet *cabinet)
{
    Play *play = cabinet->play;
    play_save(cabinet, cabinet->closing);
    if (cabinet->host.is_thin && play->replay.input_count)
        cabinet_tell(cabinet, "이 페이지는 닫거나 새로 고치면 게임과 기록을 잊어요.",
                     "This page forgets games and records when it is closed or reloaded.");
    play_hand_over_replay(cabinet);
    code_lab_close(cabinet);
    edit_free(&play->prompt.edit);
    play->prompt = (Field){0};
    play->is_from_launch = false;
    viewer_free(&play->viewer);
    ghost_free(&play->ghost);
    replay_free(&play->replay);
    saves_load(&cabinet->saves, cabinet->host.store);
}

static bool go_back(Cabinet *cabinet)
{
    Play *play = cabinet->play;
    bool was_going = play->phase == PLAY_RUNNING || play->phase == PLAY_COUNTING_DOWN,
         showed_code = play->shows_code;
    play->shows_code = false;
    play_pause(cabinet);
    return was_going || showed_code;
}

const Screen PLAY_SCREEN = {"play", draw_play, tick, is_moving, button, point, submit, leave, go_back};
