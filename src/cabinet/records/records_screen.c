/* The records of one game at a time: a table for each mode, and each row with its replay. */
#include "cabinet/screen.h"

#include "base/numbers.h"

static const float ROW_HEIGHT = 50, LEAST_COLUMN_WIDTH = 290;

/* What is being drawn. */
typedef struct {
    Rect columns[2];
    int column_count, row_count;
    const Record *pressed;
} Tables;

static const Game *last_played(const Records *records)
{
    const Record *newest = NULL;
    for (size_t i = 0; i < records->count; i++)
        if (!newest || records->list[i].played_at > newest->played_at)
            newest = &records->list[i];
    return newest ? newest->leaderboard.game : game_at(0);
}

void open_records(Cabinet *cabinet, const Game *game)
{
    records_load(&cabinet->records, cabinet->host.store);
    cabinet->shown_period = PERIOD_EVER;
    open_screen_on(cabinet, &RECORDS_SCREEN,
                   newest_leaderboard(game ? game : last_played(&cabinet->records), 0, 1));
}

static void watch_record(Cabinet *cabinet, const Record *record)
{
    Buffer file = {0};
    Problem problem;
    Store *store = cabinet->host.store;
    if (!store->read(store, record->file_name.text, &file))
        cabinet_tell(cabinet, "그 기록은 이제 없어요", "That record is gone");
    else if (!watch_replay(cabinet, buffer_span(&file), &problem))
        cabinet_complain(cabinet, &problem);
    buffer_free(&file);
}

/* The whole row is the button that shows its replay. */
static void draw_row(Ui *ui, const Record *record, int place, Rect row, Tables *tables)
{
    bool counts = !is_unfinished(record->leaderboard, record->standing);
    Label result =
        counts ? record_result(record) : text_format("%s", SAY(ui->language, "끝내지 못함", "Unfinished"));
    Label how_far = standing_words(record->leaderboard, record->standing, ui->language);
    Label note =
        text_format("%s%s%s", how_far.text, how_far.text[0] ? ", " : "", date_text(record->played_at).text);
    Target target = target_of(&record->leaderboard.game->modes[record->leaderboard.mode], record->standing);
    Label label = text_format(SAY(ui->language, "%d. %s, %s: 다시 보기", "%d. %s, %s: watch"), place,
                              counts ? target_in_words(target, ui->language).text : result.text, note.text);
    Button button = {label.text, .color = place == 1 && counts ? GOLD_PAPER : WHITE};
    Rect face;
    if (ui_blank_button(ui, text_format("watch-%d", tables->row_count++).text, row, button, &face))
        tables->pressed = record;
    face = rect_inset(face, 6, 2);
    Point badge = rect_centre(cut_left(&face, 30, 8));
    if (counts)
        draw_medal(&ui->draw, badge, 15, place);
    else
        draw_icon(&ui->draw, ICON_CROSS, badge, 16, FADED_INK);
    draw_icon(&ui->draw, ICON_FILM, rect_centre(cut_right(&face, 28, 4)), 22, INK);
    draw_text(&ui->draw, result.text, cut_top(&face, 23, 0),
              (TextStyle){counts ? 22 : 17, counts ? INK : FADED_INK, .align = ALIGN_LEFT});
    draw_text(&ui->draw, note.text, face, (TextStyle){13, FADED_INK, .align = ALIGN_LEFT});
}

static Label level_name(Leaderboard leaderboard, Language language)
{
    const Mode *mode = &leaderboard.game->modes[leaderboard.mode];
    if (mode->level_names)
        return text_format("%s", mode->level_names[leaderboard.first_level - 1][language]);
    if (leaderboard.first_level > 1)
        return text_format(SAY(language, "%d단계부터", "From level %d"), leaderboard.first_level);
    return (Label){0};
}

static void draw_mode_table(Cabinet *cabinet, Leaderboard leaderboard, Rect *column, Tables *tables)
{
    Ui *ui = &cabinet->ui;
    const Mode *mode = &leaderboard.game->modes[leaderboard.mode];
    int rows_before = tables->row_count;
    Section section = begin_section(ui, column, leaderboard.game->color);
    Rect top = cut_top(&section.rest, 52, GRID_GAP);
    draw_mode_picture(cabinet, leaderboard.game, leaderboard.mode, rect_inset(cut_left(&top, 84, 8), 3, 3));
    Rect name = cut_top(&top, 28, 0);
    ui_text(ui, mode->name[ui->language], name, (TextStyle){22, .align = ALIGN_LEFT});
    for (leaderboard.first_level = 1; leaderboard.first_level <= mode->last_level;
         leaderboard.first_level++) {
        const Record *best[RECORDS_KEPT];
        int count =
            records_best(&cabinet->records, leaderboard, cabinet->shown_period, cabinet->host.clock(), best);
        Label level = level_name(leaderboard, ui->language);
        if (count && level.text[0])
            add_paragraph(ui, &section.rest, level.text, (TextStyle){16, .align = ALIGN_LEFT});
        for (int i = 0; i < count; i++)
            draw_row(ui, best[i], i + 1, cut_top(&section.rest, ROW_HEIGHT, GRID_GAP), tables);
    }
    if (tables->row_count == rows_before)
        ui_text(ui, SAY(ui->language, "첫 기록을 세워 보세요!", "Be the first on this table!"), top,
                (TextStyle){14, FADED_INK, .align = ALIGN_LEFT});
    end_section(ui, section, column);
}

/* Each table goes at the foot of the shortest column. */
static const Record *draw_tables(Cabinet *cabinet, const Game *game, Rect *page)
{
    Tables tables = {.column_count = page->width > 2 * LEAST_COLUMN_WIDTH ? 2 : 1};
    int last = tables.column_count - 1;
    for (int i = 0; i < tables.column_count; i++)
        tables.columns[i] = rect_part(*page, tables.column_count, 1, i, 10);
    for (int mode = 0; mode < game->mode_count; mode++)
        draw_mode_table(cabinet, newest_leaderboard(game, mode, 1),
                        &tables.columns[tables.columns[last].y < tables.columns[0].y ? last : 0], &tables);
    cut_top(page, max_float(tables.columns[0].y, tables.columns[last].y) - page->y, 0);
    return tables.pressed;
}

static void draw_tabs(Cabinet *cabinet, Leaderboard *shown, Rect *page)
{
    Ui *ui = &cabinet->ui;
    Grid games = cut_grid(page, game_count(), 96, TOUCH_SIZE),
         periods = cut_grid(page, PERIOD_COUNT, 60, TOUCH_SIZE);
    for (int i = 0; i < game_count(); i++)
        if (game_tab(ui, game_at(i), grid_cell(games, i), game_at(i) == shown->game))
            shown->game = game_at(i);
    for (Period period = 0; period < PERIOD_COUNT; period++) {
        Button tab = {PERIOD_NAMES[period][ui->language], .is_switch = true,
                      .on = period == cabinet->shown_period};
        if (ui_button(ui, text_format("period-%d", period).text, grid_cell(periods, (int)period), tab))
            cabinet->shown_period = period;
    }
    ui_prefer(ui, text_format("game-%s", shown->game->id).text);
    cut_top(page, 4, 0);
}

static void draw(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Leaderboard *shown = shown_leaderboard(cabinet);
    Rect page =
        begin_page_scroll(cabinet, draw_page(cabinet, SAY(ui->language, "기록", "Records"), PINK, 820));
    draw_tabs(cabinet, shown, &page);
    const Record *pressed = draw_tables(cabinet, shown->game, &page);
    bool opens_file =
        ui_button(ui, "open-replay", cut_top(&page, TOUCH_SIZE, 0),
                  (Button){SAY(ui->language, "리플레이 파일 열기", "Open a replay file"), .icon = ICON_OPEN});
    ui_end_scroll(ui, page);
    if (pressed)
        watch_record(cabinet, pressed);
    if (opens_file)
        ask_for_file(cabinet, ".replay");
}

const Screen RECORDS_SCREEN = {"records", .draw = draw};
