/* The page of the stage in hand: its picture and its times, and all that can be done with it. */
#include "cabinet/stages/state.h"

#include "base/memory.h"
#include "cabinet/parts/naming.h"
#include "cabinet/parts/parts.h"
#include "cabinet/picker/picker.h"
#include "cabinet/play/play.h"

enum {
    PAGE_WIDTH = 720,
    WIDE_PAGE_HEIGHT = 320,
    TALL_PAGE_HEIGHT = 530,
    NAMING_PAGE_HEIGHT = 200,
    LEAST_COLUMN_WIDTH = 260,
    LEAST_WIDE_SCREEN = 580, /* has room for two such columns */
    PICTURE_HEIGHT = 150,
    LINE_HEIGHT = 30,
    LEADING_BUTTON_HEIGHT = 72,
    DEED_HEIGHT = 60,
    LEAST_DEED_WIDTH = 82,
};

static KeptStage *stage_in_hand(const Cabinet *cabinet)
{
    return &cabinet->stage_shelf->stage;
}

/* ---- Playing and sharing ---- */

static void play_against(Cabinet *cabinet, Target target)
{
    KeptStage *stage = stage_in_hand(cabinet);
    stage->knows_bests = false;
    play_stage(cabinet, stage->game, buffer_span(&stage->text), (Occasion){.target = target});
}

static void race_friend(Cabinet *cabinet)
{
    play_against(cabinet, stage_in_hand(cabinet)->bests[CLEARED_BY_FRIEND]);
}

void play_stage_in_hand(Cabinet *cabinet)
{
    if (!stage_in_hand(cabinet)->game)
        return;
    if (is_screen_open(cabinet, &MAKER_SCREEN)) {
        close_screens_over(cabinet, &MAKER_SCREEN);
        try_stage(cabinet, true);
    } else {
        close_screens_over(cabinet, &STAGE_PAGE_SCREEN);
        play_against(cabinet, (Target){0});
    }
}

/* The text is copied, since it may belong to a screen that is about to close. */
void share_stage(Cabinet *cabinet, const Game *game, Span text, Target answered)
{
    const KeptStage *stage = stage_in_hand(cabinet);
    Label name = game->maker->name_of(text);
    Buffer copy = {0};
    Replay best = {0};
    if (span_equals(text, buffer_span(&stage->text)))
        name = stage->name;
    bool is_cleared = load_best_clear(cabinet->host.store, game, text, CLEARED_BY_PLAYER, &best);
    open_stage_sharing(cabinet, game, span_of(name.text), buffer_keep(&copy, text), is_cleared ? &best : NULL,
                       answered);
    replay_free(&best);
    buffer_free(&copy);
}

static void share_stage_in_hand(Cabinet *cabinet)
{
    share_stage(cabinet, stage_in_hand(cabinet)->game, buffer_span(&stage_in_hand(cabinet)->text),
                (Target){0});
}

/* ---- Keeping ---- */

/* The maker takes the page's place, so that leaving it leads to the list. */
static void edit(Cabinet *cabinet)
{
    if (is_screen_open(cabinet, &MAKER_SCREEN))
        close_screen(cabinet);
    else
        replace_screen(cabinet, &MAKER_SCREEN);
}

static void take_typed_name(Cabinet *cabinet)
{
    Label name;
    if (read_typed_name(cabinet, &cabinet->stage_shelf->field, &name) && save_stage_as(cabinet, name, false))
        close_screen(cabinet);
}

static void draw_naming(Cabinet *cabinet)
{
    Field *field = &cabinet->stage_shelf->field;
    field->label = SAY(cabinet->ui.language, "스테이지 이름", "The stage's name");
    Color color = stage_in_hand(cabinet)->game->color;
    ui_end_scroll(&cabinet->ui, begin_naming_page(cabinet, field, field->label, color, NAMING_PAGE_HEIGHT));
}

static void leave_naming(Cabinet *cabinet)
{
    stop_naming(cabinet, &cabinet->stage_shelf->field);
}

static const Screen NAMING_SCREEN = {
    .name = "stage-name", .draw = draw_naming, .submit = take_typed_name, .leave = leave_naming};

static void open_naming(Cabinet *cabinet)
{
    open_screen(cabinet, &NAMING_SCREEN);
    start_naming(&cabinet->stage_shelf->field, &stage_in_hand(cabinet)->name);
    start_typing_if_at_keys(cabinet);
}

/* The copy is then the one in hand. */
static void make_copy(Cabinet *cabinet)
{
    const Label *name = &stage_in_hand(cabinet)->name;
    Problem news;
    if (!save_stage_as(cabinet, *name, true))
        return;
    fail(&news, "복사본을 만들었어요: %s", "The copy is called \"%s\"", name->text);
    cabinet_tell(cabinet, news.text[KOREAN], news.text[ENGLISH]);
}

void offer_file_of(Cabinet *cabinet, const KeptStage *stage)
{
    offer_file(cabinet, file_name_from(stage->name, stage->game->maker->suffix).text,
               buffer_span(&stage->text));
}

void offer_stage_as_file(Cabinet *cabinet)
{
    offer_file_of(cabinet, stage_in_hand(cabinet));
}

/* Only the version that the player was asked about goes, and not one that another tab has saved since. */
static void delete_stage(Cabinet *cabinet)
{
    const KeptStage *stage = stage_in_hand(cabinet);
    if (stage->file_name.text[0] && !store_has(cabinet->host.store, stage->file_name)) {
        Problem problem;
        fail(&problem, "그사이에 다른 탭이나 창에서 바뀐 스테이지예요. 다시 골라 주세요",
             "Another tab or window has just changed that stage. Pick it again");
        cabinet_complain(cabinet, &problem);
    } else if (!delete_kept_file(cabinet, stage->file_name, &stage->name)) {
        return;
    } else if (cabinet->stage_shelf->has_earlier) {
        move_earlier_version(cabinet, stage, NULL);
    }
    cabinet->stage_shelf->is_unsaved = false;
    close_screens_over(cabinet, &STAGES_SCREEN);
}

static void ask_to_delete_stage(Cabinet *cabinet)
{
    const char *title = SAY(cabinet->ui.language, "스테이지를 지울까요?", "Delete this stage?");
    ask_to_delete(cabinet, "delete stage", title, &stage_in_hand(cabinet)->name, delete_stage);
}

/* ---- The page ---- */

void draw_time_on_gold(Ui *ui, const char *words, Rect row)
{
    draw_well(&ui->draw, row, GOLD_PAPER);
    ui_text(ui, words, row, (TextStyle){.size = 24});
}

static const ShelfWay RACE = {
    .id = "race", .label = {"친구와 겨루기!", "Race your friend!"}, .icon = ICON_FLAG, .follow = race_friend};
static const ShelfWay PLAY = {
    .id = "play", .label = {"하기", "Play"}, .icon = ICON_PLAY, .follow = play_stage_in_hand};
static const ShelfWay PLAY_ALONE = {
    .id = "play", .label = {"혼자 하기", "Play alone"}, .icon = ICON_PLAY, .follow = play_stage_in_hand};
static const ShelfWay EARLIER = {.id = "earlier",
                                 .label = {"크게 바꾸기 전 모습", "Before the big change"},
                                 .icon = ICON_UNDO,
                                 .follow = open_earlier_version};
static const ShelfWay DEEDS[] = {
    {.id = "edit", .label = {"고치기", "Edit"}, .icon = ICON_PENCIL, .follow = edit},
    {.id = "share", .label = {"보내기", "Share"}, .icon = ICON_SHARE, .follow = share_stage_in_hand},
    {.id = "rename", .label = {"이름 바꾸기", "Rename"}, .icon = ICON_KEYBOARD, .follow = open_naming},
    {.id = "copy", .label = {"복사본", "Make a copy"}, .icon = ICON_MODES, .follow = make_copy},
    {.id = "save-file",
     .label = {"파일로 저장", "Save as a file"},
     .icon = ICON_SAVE,
     .follow = offer_stage_as_file},
    {.id = "delete", .label = {"지우기", "Delete"}, .icon = ICON_BIN, .follow = ask_to_delete_stage},
};

static void draw_picture_and_times(Cabinet *cabinet, Rect *column)
{
    Ui *ui = &cabinet->ui;
    const KeptStage *stage = stage_in_hand(cabinet);
    Target to_beat = stage->bests[CLEARED_BY_FRIEND];
    Target best = stage->bests[CLEARED_BY_PLAYER];
    const Game *game = stage->game;
    Label note = best_in_words(stage, ui->language);
    float height = PICTURE_HEIGHT + TOUCH_SIZE;
    if (to_beat.value > 0) {
        const char *origin =
            stage->is_from_friend
                ? SAY(ui->language, "친구가 보낸 %s 스테이지", "A friend sent this %s stage")
                : SAY(ui->language, "친구가 깬 내 %s 스테이지", "A friend cleared your %s stage");
        ui_text(ui, text_format(origin, game->name[ui->language]).text, cut_top(column, LINE_HEIGHT, 0),
                (TextStyle){.size = 17});
        height = PICTURE_HEIGHT - LINE_HEIGHT;
    }
    if (cabinet->stage_shelf->has_earlier && cabinet->safe.width < LEAST_WIDE_SCREEN)
        height -= TOUCH_SIZE + GRID_GAP; /* for its button */
    draw_stage_picture(ui, stage, rect_inset(cut_top(column, height, GRID_GAP), 2, 2));
    if (to_beat.value > 0) {
        Label time = target_text(to_beat);
        Label words = text_format(SAY(ui->language, "넘어야 할 기록 %s", "Time to beat %s"), time.text);
        if (best.value > 0 && target_compare(mode_for_stages(game), best, to_beat) > 0) {
            words = text_format(SAY(ui->language, "친구 기록 %s", "Your friend's time %s"), time.text);
            note = text_format(SAY(ui->language, "%s, 내가 더 빨라요!", "%s: you are faster!"), note.text);
        }
        draw_time_on_gold(ui, words.text, cut_top(column, TOUCH_SIZE, 0));
    }
    if (cabinet->stage_shelf->is_unsaved)
        note = text_format("%s", SAY(ui->language, "저장하지 못함", "Could not be saved"));
    ui_text(ui, note.text, cut_top(column, LINE_HEIGHT, GRID_GAP), (TextStyle){.size = 19});
}

/* Returns the one that was pressed, or NULL. */
static const ShelfWay *draw_buttons(Cabinet *cabinet, Rect *column)
{
    Ui *ui = &cabinet->ui;
    const ShelfWay *leading = &PLAY, *pressed = NULL;
    Rect row = cut_top(column, LEADING_BUTTON_HEIGHT, GRID_GAP), beside = {0};
    if (stage_in_hand(cabinet)->bests[CLEARED_BY_FRIEND].value > 0) {
        leading = &RACE;
        beside = cut_right(&row, LEAST_DEED_WIDTH, GRID_GAP);
    }
    if (way_button(ui, leading, row, SUN))
        pressed = leading;
    ui_prefer(ui, leading->id);
    if (leading == &RACE && way_button(ui, &PLAY_ALONE, beside, CREAM))
        pressed = &PLAY_ALONE;
    if (cabinet->stage_shelf->has_earlier
        && way_button(ui, &EARLIER, cut_top(column, TOUCH_SIZE, GRID_GAP), CREAM))
        pressed = &EARLIER;
    Grid grid = cut_grid(column, COUNT_OF(DEEDS), LEAST_DEED_WIDTH, DEED_HEIGHT);
    for (int i = 0; i < COUNT_OF(DEEDS); i++)
        if (way_button(ui, &DEEDS[i], grid_cell(grid, i), DEEDS[i].icon == ICON_BIN ? WARNING_PINK : CREAM))
            pressed = &DEEDS[i];
    return pressed;
}

static void draw(Cabinet *cabinet)
{
    KeptStage *stage = stage_in_hand(cabinet);
    bool is_wide = cabinet->safe.width >= LEAST_WIDE_SCREEN;
    look_up_bests(cabinet->host.store, stage);
    float height = is_wide ? WIDE_PAGE_HEIGHT : TALL_PAGE_HEIGHT;
    if (cabinet->stage_shelf->has_earlier && is_wide)
        height += TOUCH_SIZE + GRID_GAP;
    Rect inside = draw_named_page(cabinet, stage->name.text, stage->game->color, PAGE_WIDTH, height);
    Rect page = begin_page_scroll(cabinet, inside);
    PageColumns columns = begin_columns(page, LEAST_COLUMN_WIDTH);
    cabinet->notice.area = *left_column(&columns);
    cabinet->notice.area.height = PICTURE_HEIGHT;
    draw_picture_and_times(cabinet, left_column(&columns));
    const ShelfWay *pressed = draw_buttons(cabinet, right_column(&columns));
    end_columns(&columns, &page);
    ui_end_scroll(&cabinet->ui, page);
    if (pressed)
        pressed->follow(cabinet);
}

static void leave(Cabinet *cabinet)
{
    if (!is_screen_open(cabinet, &MAKER_SCREEN))
        put_down_stage(cabinet);
}

const Screen STAGE_PAGE_SCREEN = {.name = "stage", .draw = draw, .leave = leave};
