/* The page of a position: its text, what can be done with that, and a place to paste another. */
#include "cabinet/positions/positions.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "cabinet/parts/parts.h"
#include "cabinet/picker/picker.h"

#include <math.h>

enum {
    PAGE_WIDTH = 620,
    PAGE_HEIGHT = 600,
    PLAY_BUTTON_HEIGHT = 54,
    PICTURE_WIDTH = 126,
    PICTURE_HEIGHT = 184,
    PICTURE_GAP = 10,
    TEXT_SIZE = 13,
    TEXT_LINE_HEIGHT = 17,
    TERMINAL_LINE_LENGTH = 70,
};

typedef struct PositionPage {
    PositionPlayer *play;
    PositionSource source;
    Buffer text;
    Viewer picture; /* of a game that starts from that text */
    Field pasted;
} PositionPage;

PositionPage *position_page_create(PositionPlayer *play)
{
    PositionPage *page = allocate(1, sizeof *page);
    page->play = play;
    return page;
}

void cabinet_report_copy(Cabinet *cabinet, bool is_copied)
{
    Problem problem;
    fail(&problem, "복사하지 못했어요. 파일로 저장해 보세요",
         "It could not be copied. Try saving it as a file");
    if (!is_copied)
        cabinet_complain(cabinet, &problem);
    else if (cabinet->copy_news)
        cabinet_tell(cabinet, cabinet->copy_news[KOREAN], cabinet->copy_news[ENGLISH]);
    else
        cabinet_tell(cabinet, "복사했어요", "Copied");
    cabinet->copy_news = NULL;
}

/* The game takes this page's place, so that leaving it leads back to the replay. */
static void play_from(Cabinet *cabinet, Span text)
{
    const Game *game = shown_subject(cabinet)->game;
    Problem problem;
    if (!game->check_map(text, &problem)) {
        cabinet_complain(cabinet, &problem);
        return;
    }
    Buffer kept = {0};
    buffer_set(&kept, text);
    close_screen(cabinet);
    cabinet->notice.until = 0; /* it may be about an earlier try */
    if (!cabinet->position_page->play(cabinet, game, buffer_span(&kept), &problem))
        cabinet_complain(cabinet, &problem);
    buffer_free(&kept);
}

static void play_what_is_pasted(Cabinet *cabinet)
{
    play_from(cabinet, buffer_span(&cabinet->position_page->pasted.edit.text));
}

/* It is outside the part that scrolls, since a browser lays its own field over it. */
static void draw_pasting(Cabinet *cabinet, Rect *inside)
{
    Ui *ui = &cabinet->ui;
    Field *field = &cabinet->position_page->pasted;
    Section section = begin_section(ui, inside, SKY);
    field->label = SAY(ui->language, "받은 판을 여기에 붙여 넣기", "Paste another board here");
    draw_field_and_button(cabinet, field, "open", SAY(ui->language, "열기", "Open"),
                          cut_top(&section.rest, TOUCH_SIZE, GRID_GAP));
    end_section(ui, section, inside);
    if (field->edit.refused) {
        Problem problem;
        fail(&problem, "%d KiB까지만 붙여 넣을 수 있어요", "At most %d KiB can be pasted",
             (int)(field->edit.limit >> 10));
        cabinet_complain(cabinet, &problem);
    }
    field->edit.refused = false;
}

/* The text has no spaces to wrap at, so it is cut into lines of one length. */
static void draw_position_text(Cabinet *cabinet, Rect *rest)
{
    Ui *ui = &cabinet->ui;
    TextStyle style = {.size = TEXT_SIZE, .face = FACE_CODE, .align = ALIGN_LEFT};
    int length = (int)floorf(rest->width / text_width(span_of("M"), FACE_CODE, TEXT_SIZE));
    if (cabinet->host.is_terminal)
        length = TERMINAL_LINE_LENGTH;
    Span text = buffer_span(&cabinet->position_page->text);
    for (int at = 0; at < (int)text.size; at += length) {
        Label line = text_format("%.*s", min_int(length, (int)text.size - at), text.data + at);
        ui_text(ui, line.text, cut_top(rest, TEXT_LINE_HEIGHT, 0), style);
    }
    cut_top(rest, GRID_GAP, 0);
}

static void draw_ways_out(Cabinet *cabinet, const Game *game, Rect *column)
{
    Ui *ui = &cabinet->ui;
    const Host *host = &cabinet->host;
    const Buffer *text = &cabinet->position_page->text;
    if (host->is_thin) /* whose page gets neither files nor a clipboard */
        return;
    Button copy = {.label = SAY(ui->language, "복사", "Copy"), .icon = ICON_SHARE};
    Button save = {.label = SAY(ui->language, "파일로 저장", "Save as a file"), .icon = ICON_SAVE};
    if (host->copy && ui_button(ui, "copy", cut_top(column, TOUCH_SIZE, GRID_GAP), copy))
        host->copy(buffer_text(text));
    if (ui_button(ui, "save-position", cut_top(column, TOUCH_SIZE, GRID_GAP), save))
        offer_file(cabinet, text_format("%s-board.txt", game->id).text, buffer_span(text));
}

/* True if the player is to play on from it. */
static bool draw_choices(Cabinet *cabinet, const Game *game, Rect column)
{
    Ui *ui = &cabinet->ui;
    bool plays_on = false;
    if (cabinet->position_page->source == POSITION_IN_REPLAY) {
        Button button = {.label = SAY(ui->language, "여기서부터 하기", "Play on from here"), .color = SUN};
        plays_on = ui_button(ui, "play-on", cut_top(&column, PLAY_BUTTON_HEIGHT, GRID_GAP), button);
        ui_prefer(ui, "play-on");
    } else {
        ui_prefer(ui, "field");
    }
    draw_ways_out(cabinet, game, &column);
    return plays_on;
}

static void draw(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    PositionPage *position = cabinet->position_page;
    const Game *game = shown_subject(cabinet)->game;
    const char *name = game->positions->text_name[ui->language];
    Rect inside = draw_short_page(cabinet, name, game->color, PAGE_WIDTH, PAGE_HEIGHT);
    draw_pasting(cabinet, &inside);

    Rect page = begin_page_scroll(cabinet, inside);
    Section section = begin_section(ui, &page, game->color);
    add_section_heading(ui, &section, ICON_EYE, SAY(ui->language, "지금 이 판", "This board"), game->color);
    Rect row = cut_top(&section.rest, PICTURE_HEIGHT, PICTURE_GAP);
    Rect glass = cut_left(&row, PICTURE_WIDTH, PICTURE_GAP);
    draw_game_small(cabinet, &position->picture, glass);
    draw_picture_frame(&ui->draw, glass);
    bool plays_on = draw_choices(cabinet, game, row);
    add_paragraph(ui, &section.rest, game->positions->note[ui->language],
                  (TextStyle){.size = 14, .align = ALIGN_LEFT});
    draw_position_text(cabinet, &section.rest);
    end_section(ui, section, &page);
    ui_end_scroll(ui, page);
    if (plays_on)
        play_from(cabinet, buffer_span(&position->text));
}

static void leave(Cabinet *cabinet)
{
    PositionPage *position = cabinet->position_page;
    buffer_free(&position->text);
    viewer_free(&position->picture);
    edit_free(&position->pasted.edit);
    position->pasted = (Field){0};
}

static const Screen POSITION_SCREEN = {
    .name = "position", .draw = draw, .submit = play_what_is_pasted, .leave = leave};

void open_position(Cabinet *cabinet, const Run *run, PositionSource source)
{
    PositionPage *position = cabinet->position_page;
    open_screen_on(cabinet, &POSITION_SCREEN, (Subject){.game = run->game, .mode = run->setup.mode});
    position->source = source;
    position->pasted.edit.limit = run->game->positions->longest;
    run->game->positions->write(run->state, &position->text);
    Setup setup = usual_setup(run->game, run->game->positions->mode, 0);
    setup.map = buffer_span(&position->text);
    run_start(&position->picture.run, run->game, setup);
    viewer_show(&position->picture, &cabinet->ui, SHOW_PREVIEW);
    if (source == POSITION_IN_HAND)
        start_typing_if_at_keys(cabinet);
}
