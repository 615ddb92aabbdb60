/* The tables of records, each row with its replay. */
#include "cabinet/inside.h"

#include "base/numbers.h"

#include <time.h>

void open_records(Cabinet *cabinet)
{
    records_load(&cabinet->records, cabinet->host.store);
    cabinet->shown_board =
        cabinet->records.count ? cabinet->records.list[0].board : (Board){game_at(0), 0, 1};
    cabinet->shown_period = PERIOD_EVER;
    open_screen(cabinet, &RECORDS_SCREEN);
}

/* The next board that has records, going round; the same one if there is no other. */
static Board neighbouring_board(const Records *records, Board board, bool forward)
{
    size_t count = records->count, start = 0;
    while (start < count && !same_board(records->list[start].board, board))
        start++;
    for (size_t i = 1; i < count; i++) {
        Board other = records->list[(start + (forward ? i : count - i)) % count].board;
        if (!same_board(other, board))
            return other;
    }
    return board;
}

static void draw_board_picker(Cabinet *cabinet, Rect row)
{
    Ui *ui = &cabinet->ui;
    Board board = cabinet->shown_board;
    for (int forward = 0; forward < 2; forward++) {
        Board other = neighbouring_board(&cabinet->records, board, forward);
        Button button = {forward ? SAY(ui->language, "다음", "Next") : SAY(ui->language, "이전", "Previous"),
                         forward ? ICON_NEXT : ICON_BACK, .icon_only = true};
        Rect rect = forward ? cut_right(&row, TOUCH_SIZE, 6) : cut_left(&row, TOUCH_SIZE, 6);
        if (!same_board(other, board)
            && ui_button(ui, forward ? "next-board" : "previous-board", rect, button))
            cabinet->shown_board = other;
    }
    ui_text(ui, board_name(board, ui->language).text, row, (TextStyle){.size = 20});
}

static void watch_record(Cabinet *cabinet, const Record *record)
{
    Buffer file = {0};
    Problem problem;
    Store *store = cabinet->host.store;
    if (!store->read(store, record->key.text, &file))
        cabinet_tell(cabinet, "그 기록은 이제 없어요", "That record is gone");
    else if (!watch_replay(cabinet, buffer_span(&file), &problem))
        cabinet_complain(cabinet, &problem);
    buffer_free(&file);
}

static void draw_row(Cabinet *cabinet, const Record *record, int rank, Rect row)
{
    static const Color medals[RECORDS_KEPT] = {SUN, 0xd5dbe6ffu, 0xe8a56cffu, CREAM, CREAM};
    Ui *ui = &cabinet->ui;
    draw_well(&ui->draw, row, record ? SAND : color_faded(SAND, 0.4f));
    row = rect_inset(row, 6, 5);
    Rect medal = cut_left(&row, 40, 8);
    draw_circle(
        &ui->draw, rect_centre(medal), 17,
        (Paint){.fill = record ? medals[rank] : CREAM, .line = record ? INK : SAND, .line_width = 2.5f});
    draw_text(&ui->draw, text_format("%d", rank + 1).text, medal,
              (TextStyle){20, .color = record ? INK : FADED_INK});
    if (!record)
        return;
    struct tm day = {0};
    localtime_r(&(time_t){(time_t)record->played_at}, &day);
    Rect watch = cut_right(&row, 52, 8);
    ui_text(ui, record_result(record).text, cut_top(&row, 27, 0), (TextStyle){25, .align = ALIGN_LEFT});
    ui_text(ui,
            text_format(SAY(ui->language, "%d단계%s, %d-%02d-%02d", "Level %d%s, %d-%02d-%02d"),
                        record->standing.level, record->standing.won ? " ★" : "", day.tm_year + 1900,
                        day.tm_mon + 1, day.tm_mday)
                .text,
            row, (TextStyle){14, FADED_INK, .align = ALIGN_LEFT});
    if (ui_button(ui, text_format("watch-%d", rank).text, watch,
                  (Button){SAY(ui->language, "다시 보기", "Watch the replay"), ICON_FILM, .icon_only = true}))
        watch_record(cabinet, record);
}

static void draw(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Rect page = begin_page_scroll(cabinet, draw_page(cabinet, SAY(ui->language, "기록", "Records"), 520));
    draw_board_picker(cabinet, cut_top(&page, TOUCH_SIZE, 4));
    Rect tabs = cut_top(&page, TOUCH_SIZE, 10);
    for (Period period = 0; period < PERIOD_COUNT; period++) {
        Button tab = {PERIOD_NAMES[period][ui->language], .is_switch = true,
                      .on = period == cabinet->shown_period};
        if (ui_button(ui, text_format("period-%d", period).text,
                      rect_part(tabs, PERIOD_COUNT, 1, (int)period, 6), tab))
            cabinet->shown_period = period;
    }
    const Record *best[RECORDS_KEPT];
    int count = records_best(&cabinet->records, cabinet->shown_board, cabinet->shown_period,
                             cabinet->host.clock(), best);
    Rect table = page;
    for (int rank = 0; rank < RECORDS_KEPT; rank++)
        draw_row(cabinet, rank < count ? best[rank] : NULL, rank, cut_top(&page, 54, 6));
    if (count == 0)
        ui_text(ui, SAY(ui->language, "첫 기록을 세워 보세요!", "Be the first on this table!"),
                rect_inset(cut_top(&table, 54, 0), 60, 0), (TextStyle){18, .color = FADED_INK});
    cut_top(&page, 4, 0);
    if (ui_button(ui, "open-replay", cut_top(&page, TOUCH_SIZE, 0),
                  (Button){SAY(ui->language, "리플레이 파일 열기", "Open a replay file"), .icon = ICON_OPEN}))
        ask_for_file(cabinet, ".replay");
    ui_end_scroll(ui, page);
}

const Screen RECORDS_SCREEN = {"records", .draw = draw};
