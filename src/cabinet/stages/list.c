/* My stages: a card for each, under the ways to get another. The built-in stages are listed the same way. */
#include "cabinet/stages/state.h"

#include "cabinet/parts/parts.h"
#include "cabinet/picker/picker.h"

#include <string.h>

enum {
    PAGE_WIDTH = 760,
    LEAST_CARD_WIDTH = 150,
    MOST_COLUMNS_OF_CARDS = 3,
    CARD_HEIGHT = 142,
    CARD_INSET = 7,
    NAME_HEIGHT = 26,
    LEAST_NAME_SIZE = 14, /* a name that would have to be smaller is cut short */
    NOTE_HEIGHT = 18,
    BADGE_RADIUS = 13,
    INVITATION_WIDTH = 280,
};

Label best_in_words(const KeptStage *stage, Language language)
{
    Target best = stage->bests[CLEARED_BY_PLAYER];
    if (best.value == 0 && stage->is_from_friend)
        return text_format("%s", SAY(language, "내 기록은 아직 없어요", "You have no time yet"));
    if (best.value == 0)
        return text_format("%s", SAY(language, "아직 못 깼어요", "Not cleared yet"));
    return text_format(SAY(language, "내 기록 %s", "Your best %s"), target_text(best).text);
}

void draw_stage_picture(Ui *ui, const KeptStage *stage, Rect rect)
{
    Lens lens = draw_as_scenery(&ui->draw);
    draw_clip(&ui->draw, rect);
    stage->game->maker->draw_thumbnail(ui, rect, buffer_span(&stage->text));
    draw_restore(&ui->draw, lens);
    draw_picture_frame(&ui->draw, rect);
}

static void draw_badge(DrawList *list, Rect *corner, Icon icon, Color color)
{
    Point centre = rect_centre(cut_right(corner, 2 * BADGE_RADIUS, 2));
    draw_circle(list, centre, BADGE_RADIUS, (Paint){.fill = color, .line = INK, .line_width = 2});
    draw_icon(list, icon, centre, BADGE_RADIUS, WHITE);
}

static bool draw_card(Cabinet *cabinet, KeptStage *stage, const char *id, Rect rect)
{
    Ui *ui = &cabinet->ui;
    Label note = text_format("%s", SAY(ui->language, "복사본 만들기", "Make a copy"));
    if (stage->file_name.text[0]) {
        look_up_bests(cabinet->host.store, stage);
        note = best_in_words(stage, ui->language);
    }
    const char *origin = stage->is_from_friend ? SAY(ui->language, ", 친구가 보냄", ", from a friend") : "";
    Label label = text_format("%s, %s%s", stage->name.text, note.text, origin);
    Rect face;
    bool is_pressed = ui_blank_button(ui, id, rect, (Button){.label = label.text, .color = WHITE}, &face);
    ui_prefer(ui, id);

    face = rect_inset(face, CARD_INSET, CARD_INSET);
    draw_text(&ui->draw, note.text, cut_bottom(&face, NOTE_HEIGHT, 0),
              (TextStyle){.size = 14, .color = FADED_INK});
    Label name = text_elided(stage->name.text, face.width, LEAST_NAME_SIZE);
    draw_text(&ui->draw, name.text, cut_bottom(&face, NAME_HEIGHT, 0), (TextStyle){.size = 19});
    draw_stage_picture(ui, stage, face);
    Rect corner = cut_top(&face, 2 * BADGE_RADIUS, 0);
    if (stage->bests[CLEARED_BY_PLAYER].value > 0)
        draw_badge(&ui->draw, &corner, ICON_CHECK, GOOD_NEWS_GREEN);
    if (stage->is_from_friend)
        draw_badge(&ui->draw, &corner, ICON_PEOPLE, GRAPE);
    return is_pressed;
}

static void draw_invitation(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    Rect picture =
        rect_centred(cut_top(page, CARD_HEIGHT, GRID_GAP), INVITATION_WIDTH, CARD_HEIGHT - 2 * CARD_INSET);
    draw_mode_picture(cabinet, shown_subject(cabinet)->game, 0, picture);
    add_paragraph(ui, page,
                  SAY(ui->language, "스테이지를 만들어 통과하고,\n친구에게 링크로 보내 보세요!",
                      "Make a stage, clear it,\nand send it to a friend as a link!"),
                  (TextStyle){.size = 19});
}

/* Only the cards in or next to the window become widgets, since there may be hundreds. Returns the one that
 * was pressed, or NULL. */
static const KeptStage *draw_cards(Cabinet *cabinet, Rect window)
{
    Ui *ui = &cabinet->ui;
    const Stages *rows = &cabinet->stage_shelf->rows;
    const KeptStage *pressed = NULL;
    char *left_file = cabinet->stage_shelf->left_file.text;
    Rect page = begin_page_scroll(cabinet, window), row = {0};
    Rect nearby = rect_inset(window, 0, -CARD_HEIGHT / 2.0f);
    int columns = page.width > MOST_COLUMNS_OF_CARDS * LEAST_CARD_WIDTH ? MOST_COLUMNS_OF_CARDS : 2;
    if (rows->count == 0)
        draw_invitation(cabinet, &page);
    for (int i = 0; i < (int)rows->count; i++) {
        if (i % columns == 0)
            row = cut_top(&page, CARD_HEIGHT, GRID_GAP);
        if (i > 0 && rect_overlap(row, nearby).height <= 0) /* the first is where Tab comes round to */
            continue;
        Rect card = rect_part(row, columns, 1, i % columns, GRID_GAP);
        Label id = text_format("stage-%d", i);
        if (draw_card(cabinet, &rows->list[i], id.text, card))
            pressed = &rows->list[i];
        if (left_file[0] && strcmp(left_file, rows->list[i].file_name.text) == 0)
            ui_focus(ui, id.text);
    }
    left_file[0] = '\0';
    ui_end_scroll(ui, page);
    return pressed;
}

/* ---- The built-in stages ---- */

static void draw_examples(Cabinet *cabinet)
{
    StageShelf *shelf = cabinet->stage_shelf;
    const Game *game = shown_subject(cabinet)->game;
    const Mode *mode = mode_for_stages(game);
    for (int i = (int)shelf->rows.count; game->maker->example(i).size > 0; i++) {
        Span text = game->maker->example(i);
        KeptStage stage = {.game = game, .name = game->maker->name_of(text)};
        if (mode->level_names && i < mode->last_level) /* which are in both languages */
            stage.name = text_format("%s", mode->level_names[i][cabinet->ui.language]);
        buffer_set(&stage.text, text);
        stages_add(&shelf->rows, &stage);
    }
    Rect page = draw_page(cabinet, SAY(cabinet->ui.language, "예제", "Examples"), game->color, PAGE_WIDTH);
    const KeptStage *pressed = draw_cards(cabinet, page);
    if (pressed && take_up_stage(cabinet, pressed)) {
        close_screen(cabinet);
        open_screen(cabinet, &MAKER_SCREEN);
    }
}

static const Screen EXAMPLES_SCREEN = {.name = "stage-examples", .draw = draw_examples};

/* ---- The ways to another stage ---- */

/* It has no file until it is changed. */
static void start_new_stage(Cabinet *cabinet)
{
    if (take_up_stage(cabinet, &(KeptStage){.game = shown_subject(cabinet)->game}))
        open_screen(cabinet, &MAKER_SCREEN);
}

static void open_examples_of_stages(Cabinet *cabinet)
{
    Subject subject = *shown_subject(cabinet);
    stages_free(&cabinet->stage_shelf->rows);
    cabinet->stage_shelf->rows_are_fresh = false;
    open_screen_on(cabinet, &EXAMPLES_SCREEN, subject);
}

/* A link that is too long comes as a text file. */
static void ask_for_stage(Cabinet *cabinet)
{
    ask_for_file(cabinet, text_format("%s,.txt", shown_subject(cabinet)->game->maker->suffix).text);
}

static const ShelfWay WAYS[SHELF_WAY_COUNT] = {
    {.id = "new", .label = {"만들기", "New"}, .icon = ICON_PENCIL, .follow = start_new_stage},
    {.id = "examples", .label = {"예제", "Examples"}, .icon = ICON_MODES, .follow = open_examples_of_stages},
    {.id = "open-file", .label = {"파일 열기", "Open file"}, .icon = ICON_OPEN, .follow = ask_for_stage},
    {.id = "paste-link",
     .label = {"링크 열기", "Open a link"},
     .icon = ICON_GLOBE,
     .follow = open_stage_pasting},
};

static void draw_list(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    StageShelf *shelf = cabinet->stage_shelf;
    const Game *game = shown_subject(cabinet)->game;
    if (!shelf->rows_are_fresh)
        stages_load(&shelf->rows, cabinet->host.store, game);
    shelf->rows_are_fresh = true;

    Rect page = draw_page(cabinet, SAY(ui->language, "내 스테이지", "My stages"), game->color, PAGE_WIDTH);
    const ShelfWay *way = draw_ways(ui, WAYS, game->color, &page);
    const KeptStage *pressed = draw_cards(cabinet, page);
    ui_prefer(ui, "new");
    if (way)
        way->follow(cabinet);
    else if (pressed && take_up_stage(cabinet, pressed))
        open_screen(cabinet, &STAGE_PAGE_SCREEN);
}

const Screen STAGES_SCREEN = {.name = "stages", .draw = draw_list};

void open_stages(Cabinet *cabinet, const Game *game)
{
    open_screen_on(cabinet, &STAGES_SCREEN, (Subject){.game = game});
    cabinet->stage_shelf->rows_are_fresh = false;
}
