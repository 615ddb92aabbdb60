/* The server's tables: taking a name, watching an entry, and today's seed. */
#include "cabinet/online/online.h"
#include "cabinet/online/room.h"
#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"
#include "cabinet/play/play.h"
#include "cabinet/screen.h"

#include "base/utf8.h"

static void show_leaderboard(Cabinet *cabinet, int page)
{
    cabinet->online->page = page;
    cabinet->online->has_leaderboard = false;
    cabinet->online->row_count = 0;
    online_ask(cabinet, ASK_FOR_LEADERBOARD);
}

void open_leaderboards(Cabinet *cabinet)
{
    Online *online = cabinet->online;
    if (!online->leaderboard.game) {
        online->leaderboard = newest_leaderboard(game_at(0), 0, 1);
        online->period = PERIOD_EVER;
    }
    edit_replace_all(&online->field.edit, (Span){0});
    open_screen(cabinet, &LEADERBOARDS_SCREEN);
    online_ask(cabinet, ASK_FOR_DAILY);
    online_ask(cabinet, ASK_TO_SEND);
    show_leaderboard(cabinet, 0);
}

static void submit_name(Cabinet *cabinet)
{
    Online *online = cabinet->online;
    Problem problem;
    if (online->account.token.size || online->asking == ASK_TO_JOIN)
        return;
    if (tidy_name(buffer_span(&online->field.edit.text), &online->account.name, &problem))
        online_ask(cabinet, ASK_TO_JOIN);
    else
        cabinet_complain(cabinet, &problem);
}

static void draw_account(Cabinet *cabinet, Rect *inside)
{
    Ui *ui = &cabinet->ui;
    Online *online = cabinet->online;
    cut_top(inside, 8, 0);
    Rect row = cut_top(inside, TOUCH_SIZE, 2);
    if (online->link.connect
        && ui_button(ui, "rooms", cut_right(&row, 96, 6),
                     (Button){SAY(ui->language, "함께 하기", "Rooms"), .color = MINT}))
        open_rooms(cabinet);
    if (online->account.token.size) {
        ui_text(ui, text_elided(buffer_text(&online->account.name), row.width, 16).text, row,
                (TextStyle){22, .align = ALIGN_LEFT});
        return;
    }
    if (ui_button(ui, "join", cut_right(&row, 64, 6),
                  (Button){SAY(ui->language, "참가", "Join"), .color = SUN}))
        submit_name(cabinet);
    online->field.label = SAY(ui->language, "내 이름", "Your name");
    draw_field(cabinet, &online->field, row);
    ui_paragraph(ui,
                 SAY(ui->language, "참가하면 이 기기의 기록과 리플레이가 서버에 공개돼요.",
                     "Joining publishes this device's records and replays on the server."),
                 cut_top(inside, 32, 0), (TextStyle){14, .color = FADED_INK});
}

/* Through a game's modes, and each of their named levels, going round. */
static Leaderboard next_leaderboard(Leaderboard leaderboard, int step)
{
    const Mode *modes = leaderboard.game->modes;
    do {
        leaderboard.first_level += step;
        if (leaderboard.first_level < 1
            || leaderboard.first_level
                   > (modes[leaderboard.mode].level_names ? modes[leaderboard.mode].last_level : 1)) {
            leaderboard = newest_leaderboard(leaderboard.game,
                                             (leaderboard.mode + step + leaderboard.game->mode_count)
                                                 % leaderboard.game->mode_count,
                                             leaderboard.first_level);
            leaderboard.first_level =
                step < 0 && modes[leaderboard.mode].level_names ? modes[leaderboard.mode].last_level : 1;
        }
    } while (leaderboard.first_level == modes[leaderboard.mode].shared_level);
    return leaderboard;
}

static void draw_pickers(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    Online *online = cabinet->online;
    Leaderboard leaderboard = online->leaderboard;
    int period = online->period;
    Grid games = cut_grid(page, game_count(), 90, TOUCH_SIZE);
    Rect modes = cut_top(page, TOUCH_SIZE + 4, GRID_GAP), tabs = cut_top(page, TOUCH_SIZE, 8);
    for (int i = 0; i < game_count(); i++)
        if (game_tab(ui, game_at(i), grid_cell(games, i), leaderboard.game == game_at(i)))
            leaderboard = newest_leaderboard(game_at(i), 0, 1);
    if (ui_button(ui, "previous-board", cut_left(&modes, TOUCH_SIZE, 6),
                  (Button){SAY(ui->language, "이전", "Previous"), ICON_BACK, .icon_only = true}))
        leaderboard = next_leaderboard(leaderboard, -1);
    if (ui_button(ui, "next-board", cut_right(&modes, TOUCH_SIZE, 6),
                  (Button){SAY(ui->language, "다음", "Next"), ICON_NEXT, .icon_only = true}))
        leaderboard = next_leaderboard(leaderboard, 1);
    draw_mode_picture(cabinet, leaderboard.game, leaderboard.mode, rect_inset(cut_left(&modes, 70, 6), 3, 3));
    ui_paragraph(ui, leaderboard_name(leaderboard, ui->language).text, modes,
                 (TextStyle){19, .align = ALIGN_LEFT});
    for (int i = 0; i <= DAILY; i++)
        if (ui_button(ui, text_format("period-%d", i).text, rect_part(tabs, DAILY + 1, 1, i, 4),
                      (Button){i == DAILY ? SAY(ui->language, "오늘의 판", "Daily seed")
                                          : PERIOD_NAMES[i][ui->language],
                               .is_switch = true, .on = i == period,
                               .disabled = i == DAILY && !online->has_daily}))
            period = i;
    if (period == online->period && same_leaderboard(leaderboard, online->leaderboard))
        return;
    online->leaderboard = leaderboard;
    online->period = period;
    show_leaderboard(cabinet, 0);
}

static void draw_row(Cabinet *cabinet, const LeaderboardRow *entry, Rect row)
{
    Ui *ui = &cabinet->ui;
    draw_well(&ui->draw, row, entry->rank == 1 ? GOLD_PAPER : SAND);
    row = rect_inset(row, 4, 2);
    Rect watch = cut_right(&row, 48, 6), rank = cut_left(&row, 34, 6), result = cut_right(&row, 84, 6);
    Label name = text_format("%s%s", entry->by_bot ? SAY(ui->language, "[봇] ", "[bot] ") : "", entry->name);
    draw_medal(&ui->draw, rect_centre(rank), 15, entry->rank);
    ui_describe(ui, text_format("rank-%d", entry->rank).text, text_format("%d", entry->rank).text, rank);
    ui_text(ui, text_elided(name.text, row.width, 14).text, row, (TextStyle){19, .align = ALIGN_LEFT});
    ui_text(ui, record_result(&(Record){.leaderboard = cabinet->online->leaderboard, entry->standing}).text,
            result, (TextStyle){20, .align = ALIGN_RIGHT});
    if (ui_button(ui, text_format("watch-%d", entry->rank).text, watch,
                  (Button){SAY(ui->language, "보기", "Watch"), ICON_FILM, .icon_only = true})) {
        cabinet->online->wanted_replay = entry->replay;
        online_ask(cabinet, ASK_FOR_REPLAY);
    }
}

static void draw_table(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    Online *online = cabinet->online;
    for (int i = 0; i < online->row_count; i++)
        draw_row(cabinet, &online->rows[i], cut_top(page, TOUCH_SIZE + 4, 4));
    if (!online->row_count)
        ui_text(ui,
                online->has_leaderboard
                    ? SAY(ui->language, "첫 기록을 세워 보세요!", "Be the first on this table!")
                : online->is_unreachable
                    ? SAY(ui->language, "서버에 닿지 않아요", "The server cannot be reached")
                    : SAY(ui->language, "불러오는 중…", "Loading…"),
                cut_top(page, 54, 4), (TextStyle){18, .color = FADED_INK});
    if (!online->page && !online->has_more)
        return;
    Rect turns = cut_top(page, TOUCH_SIZE, 8);
    for (int later = 0; later < 2; later++)
        if (ui_button(ui, later ? "later" : "earlier", rect_part(turns, 2, 1, later, 6),
                      (Button){later ? SAY(ui->language, "아래 순위", "Lower")
                                     : SAY(ui->language, "위 순위", "Higher"),
                               .disabled = later ? !online->has_more : !online->page}))
            show_leaderboard(cabinet, online->page + 2 * later - 1);
}

static void delete_account(Cabinet *cabinet)
{
    online_ask(cabinet, ASK_TO_DELETE);
}

static void offer_to_delete(Cabinet *cabinet, Rect row)
{
    Language language = cabinet->ui.language;
    if (ui_button(&cabinet->ui, "delete", row,
                  (Button){SAY(language, "서버에서 내 데이터 지우기", "Delete my data from the server"),
                           .icon = ICON_BIN}))
        ask(cabinet,
            (Question){"delete account", SAY(language, "정말 모두 지울까요?", "Really delete it all?"),
                       .yes = SAY(language, "지우기", "Delete it"),
                       .no = SAY(language, "그대로 두기", "Keep it"), .on_yes = delete_account},
            SAY(language, "서버에 있는 내 이름, 기록, 리플레이가 사라져요. 이 기기의 기록은 남아요.",
                "Your name, scores and replays will be gone from the server. This device keeps its own records."));
}

static void draw(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Online *online = cabinet->online;
    Rect inside = draw_page(cabinet, SAY(ui->language, "온라인 순위", "Online"), MINT, 660);
    draw_account(cabinet, &inside);
    Rect page = begin_page_scroll(cabinet, inside);
    draw_pickers(cabinet, &page);
    bool plays = online->period == DAILY
                 && ui_button(ui, "daily", cut_top(&page, 50, 8),
                              (Button){SAY(ui->language, "오늘의 판 하기", "Play today's seed"), ICON_PLAY,
                                       .color = SUN});
    draw_table(cabinet, &page);
    if (online->account.token.size)
        offer_to_delete(cabinet, cut_top(&page, TOUCH_SIZE, 0));
    ui_end_scroll(ui, page);
    if (!plays)
        return;
    Setup setup = usual_setup(online->leaderboard.game, online->leaderboard.mode,
                              online->daily_seeds[game_index(online->leaderboard.game)]);
    setup.level = online->leaderboard.first_level;
    play_set_game(cabinet, (Plan){online->leaderboard.game, setup, {ORIGIN_DAILY, .keeps_seed = true}});
}

const Screen LEADERBOARDS_SCREEN = {"boards", draw, .submit = submit_name};
