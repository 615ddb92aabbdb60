/* The screen that holds a game's maker: it passes input on, saves, and grants the maker's wishes. */
#include "cabinet/stages/state.h"

#include "cabinet/held.h"
#include "cabinet/parts/question.h"
#include "cabinet/play/play.h"

static const double SAVING_SECONDS = 1.5;  /* from a change until it is saved: all that a kill can cost */
static const double RETRYING_SECONDS = 20; /* the same after a failure, each of which is told */
static const float NOTICE_SHARE = 0.6f;    /* of the way down the screen, which is clear of a maker's tools */

static const StageMaker *maker_of(const Cabinet *cabinet)
{
    return cabinet->stage_shelf->stage.game->maker;
}

/* Keys are looked up by a game's controls, so the maker's are given the shape of one. It points to `view`. */
static Game controls_as_a_game(const Cabinet *cabinet, View *view)
{
    *view =
        (View){.controls = maker_of(cabinet)->controls, .control_count = maker_of(cabinet)->control_count};
    return (Game){.view = view};
}

static MakerScene scene_of(Cabinet *cabinet)
{
    StageShelf *shelf = cabinet->stage_shelf;
    return (MakerScene){
        .ui = &cabinet->ui,
        .speaker = &cabinet->ui.speaker,
        .screen = cabinet->screen,
        .safe = cabinet->safe,
        .name = shelf->stage.name.text,
        .is_cleared = shelf->stage.bests[CLEARED_BY_PLAYER].value > 0 && !stage_has_changed(shelf),
        .wish = &shelf->wish,
        .legend = &shelf->legend,
        .blend = tick_blend(cabinet),
        .real_seconds = real_seconds(cabinet),
    };
}

void try_stage(Cabinet *cabinet, bool from_start)
{
    StageShelf *shelf = cabinet->stage_shelf;
    KeptStage *stage = &shelf->stage;
    Buffer text = {0};
    save_stage_in_hand(cabinet);
    if (from_start)
        buffer_set(&text, buffer_span(&stage->text));
    else
        maker_of(cabinet)->write_trial(shelf->bench, span_of(stage->name.text), &text);
    stage->knows_bests = false;
    play_stage(cabinet, stage->game, buffer_span(&text),
               (Occasion){.trial = from_start ? TRIAL_FROM_START : TRIAL_FROM_ELSEWHERE});
    buffer_free(&text);
}

/* True if the maker has to stay open, since leaving it would lose something. */
static bool ask_if_unsaved(Cabinet *cabinet)
{
    Language language = cabinet->ui.language;
    if (save_stage_in_hand(cabinet))
        return false;
    Question question = {.name = "unsaved stage",
                         .title = SAY(language, "저장하지 못함", "Could not be saved"),
                         .yes = SAY(language, "버리고 나가기", "Discard and leave"),
                         .no = SAY(language, "계속하기", "Keep going"),
                         .other = SAY(language, "파일로 저장", "Save as a file"),
                         .on_yes = close_screen,
                         .on_other = offer_stage_as_file};
    cabinet->host.store->troubled = false;
    ask(cabinet, question, cabinet->host.store->trouble.text[language]);
    return true;
}

static void grant_wish(Cabinet *cabinet)
{
    MakerWish wish = cabinet->stage_shelf->wish;
    cabinet->stage_shelf->wish = MAKER_WISH_NONE;
    if (wish == MAKER_WISH_LEAVE) {
        if (!ask_if_unsaved(cabinet))
            close_screen(cabinet);
    } else if (wish == MAKER_WISH_MENU) {
        save_stage_in_hand(cabinet);
        open_screen(cabinet, &STAGE_PAGE_SCREEN);
    } else if (wish != MAKER_WISH_NONE) {
        try_stage(cabinet, wish == MAKER_WISH_PLAY);
    }
}

static void save_when_due(Cabinet *cabinet)
{
    StageShelf *shelf = cabinet->stage_shelf;
    double now = real_seconds(cabinet);
    if (!stage_has_changed(shelf))
        return;
    if (shelf->save_at == 0)
        shelf->save_at = now + (shelf->is_unsaved ? RETRYING_SECONDS : SAVING_SECONDS);
    if (now >= shelf->save_at)
        save_stage_in_hand(cabinet);
    else
        redraw_after(cabinet, shelf->save_at - now);
}

static void draw(Cabinet *cabinet)
{
    StageShelf *shelf = cabinet->stage_shelf;
    View view;
    Game controls = controls_as_a_game(cabinet, &view);
    shelf->legend = legend_for(&cabinet->settings, &cabinet->hardware, &controls, 0, &cabinet->ui);
    cabinet->notice.area.height *= NOTICE_SHARE;
    save_when_due(cabinet);
    look_up_bests(cabinet->host.store, &shelf->stage);
    MakerScene scene = scene_of(cabinet);
    maker_of(cabinet)->draw(shelf->bench, &scene);
    grant_wish(cabinet);
}

static void tick(Cabinet *cabinet)
{
    MakerScene scene = scene_of(cabinet);
    maker_of(cabinet)->tick(cabinet->stage_shelf->bench, &scene);
}

static bool is_moving(const Cabinet *cabinet)
{
    return maker_of(cabinet)->is_moving(cabinet->stage_shelf->bench);
}

static bool take_button(Cabinet *cabinet, int button, bool down)
{
    MakerScene scene = scene_of(cabinet);
    if (maker_of(cabinet)->button(cabinet->stage_shelf->bench, &scene, button, down))
        return true;
    bool backs_out = down && (button == BUTTON_BACK || button == BUTTON_PAUSE);
    if (backs_out)
        cabinet->stage_shelf->wish = MAKER_WISH_LEAVE;
    return backs_out;
}

static int look_up_source(const Cabinet *cabinet, int source)
{
    View view;
    Game controls = controls_as_a_game(cabinet, &view);
    int button = button_of_source(cabinet, &controls, source);
    if (button >= BUTTON_OWN)
        return button;
    return button_of_source(cabinet, NULL, source); /* so the arrows and Enter work, however they are bound */
}

static void undo(Cabinet *cabinet, bool is_redo)
{
    int button = is_redo ? maker_of(cabinet)->redo_button : maker_of(cabinet)->undo_button;
    if (button) {
        take_button(cabinet, button, true);
        take_button(cabinet, button, false);
    }
}

static void take_pointer(Cabinet *cabinet, Pointer pointer)
{
    MakerScene scene = scene_of(cabinet);
    maker_of(cabinet)->pointer(cabinet->stage_shelf->bench, &scene, pointer);
}

static bool take_wheel(Cabinet *cabinet, Point at, Point distance)
{
    MakerScene scene = scene_of(cabinet);
    return is_asking(cabinet) || maker_of(cabinet)->wheel(cabinet->stage_shelf->bench, &scene, at, distance);
}

/* A phone's Back is the maker's Pause: it may have something of its own to close first. */
static bool go_back(Cabinet *cabinet)
{
    take_button(cabinet, BUTTON_PAUSE, true);
    take_button(cabinet, BUTTON_PAUSE, false);
    return true;
}

static void leave(Cabinet *cabinet)
{
    save_stage_in_hand(cabinet);
    put_down_stage(cabinet);
    cabinet->stage_shelf->wish = MAKER_WISH_NONE;
}

const Screen MAKER_SCREEN = {
    .name = "maker",
    .draw = draw,
    .tick = tick,
    .is_moving = is_moving,
    .button = take_button,
    .button_of_source = look_up_source,
    .undo = undo,
    .pointer = take_pointer,
    .wheel = take_wheel,
    .go_back = go_back,
    .leave = leave,
};
