/* Inside an event. The clock and the player's own row stay at the top; the final result, the rounds and the
 * standings scroll beneath them. */
#include "base/numbers.h"
#include "cabinet/online/account.h"
#include "cabinet/online/account_screens.h"
#include "cabinet/online/errands.h"
#include "cabinet/online/event.h"
#include "cabinet/parts/parts.h"
#include "runs/outbox.h"

/* In the picture's units. */
enum {
    FLOOR_WIDTH = 920,
    LEAST_COLUMN_WIDTH = 270,
    HEAD_HEIGHT = PLAYER_ROW_HEIGHT + 2,
    CLOCK_RADIUS = 14,
    NOT_ME_WIDTH = 70,
    HEADING_HEIGHT = 28,
    TROPHY_RADIUS = 27,
    WINNER_HEIGHT = 42,
};

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };
enum { MOST_WINNERS_NAMED = 3 };

static const TextStyle NOTE_STYLE = {.size = 16, .color = FADED_INK};

const char *event_title(const Cabinet *cabinet)
{
    const char *title = cabinet->event->news.title.text;
    return title[0] ? title : SAY(cabinet->ui.language, "대회", "Event");
}

static Label points_in_words(int points, Language language)
{
    if (language == KOREAN)
        return text_format("승점 %d", points);
    return text_format(points == 1 ? "%d pt" : "%d pts", points);
}

/* ---- The clock ----------------------------------------------------------------------------------------- */

static Label time_left_in_words(int seconds, Language language)
{
    Label time = text_clock(seconds);
    if (seconds >= DAY)
        time = text_format(SAY(language, "%d일 %d시간", "%d d %d h"), seconds / DAY, seconds % DAY / HOUR);
    else if (seconds >= HOUR)
        time = text_format("%d:%02d:%02d", seconds / HOUR, seconds % HOUR / MINUTE, seconds % MINUTE);
    return text_format(SAY(language, "%s 남음", "%s left"), time.text);
}

static Label clock_words(const Cabinet *cabinet)
{
    Language language = cabinet->ui.language;
    EventStage stage = cabinet->event->news.stage;
    if (stage == EVENT_IS_WAITING)
        return text_format("%s", SAY(language, "시작을 기다리는 중…", "Waiting for the start…"));
    if (stage == EVENT_HAS_ENDED)
        return text_format("%s", SAY(language, "대회가 끝났어요", "This event has ended"));
    if (event_seconds_left(cabinet) == 0)
        return text_format("%s", SAY(language, "시간이 다 됐어요", "Time is up"));
    return time_left_in_words(event_seconds_left(cabinet), language);
}

/* A dark display, whose colour drains away as the time does. */
static void draw_clock(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    const EventNews *news = &cabinet->event->news;
    int seconds = event_seconds_left(cabinet);
    draw_box(&ui->draw, rect, CLOCK_RADIUS, (Paint){.fill = NIGHT, .line = INK, .line_width = 2.5f});
    if (seconds > 0) {
        Rect bar = rect_inset(rect, 4, 4);
        float share = min_float(1, (float)seconds / (float)max_int(1, news->minutes * MINUTE));
        Color color = seconds > MINUTE ? GRAPE : TOMATO;
        bar.width = max_float(2 * CLOCK_RADIUS, bar.width * share);
        draw_box(&ui->draw, bar, CLOCK_RADIUS - 4, (Paint){.fill = color, .low = color_darker(color, 0.25f)});
    }
    Label words = clock_words(cabinet);
    Icon icon = news->stage == EVENT_HAS_ENDED ? ICON_FLAG : ICON_CLOCK;
    TextStyle style = {.size = seconds > 0 ? 28 : 21, .color = WHITE};
    draw_icon_and_label(&ui->draw, icon, words.text, rect_inset(rect, 10, 0), style);
    ui_widget(ui, "time-left", words.text,
              (Widget){.role = ROLE_TEXT, .rect = rect, .in_terminal.stands_out = true});
    announce(ui, seconds > 0 ? SAY(ui->language, "대회가 진행 중이에요", "The event is on") : words.text);
}

/* ---- The standings ------------------------------------------------------------------------------------- */

static Rect draw_entrant(Cabinet *cabinet, const Entrant *entrant, PlayerRow row, Rect rect)
{
    Label points = points_in_words(entrant->points, cabinet->ui.language);
    row.rank = entrant->has_result ? entrant->rank : 0;
    row.player = &entrant->player;
    row.is_bot = entrant->has_bots_result;
    row.result = points.text;
    return draw_player_row(cabinet, row, rect);
}

/* True if the player says that it is someone else's. */
static bool draw_own_row(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    PlayerRow row = {.id = "own", .is_own = true, .spare_width = NOT_ME_WIDTH};
    Rect spare = draw_entrant(cabinet, &cabinet->event->news.own, row, rect);
    Button button = {.label = SAY(ui->language, "내가 아니에요", "Not me"), .text_size = 14};
    return ui_button(ui, "not-me", spare, button);
}

static void draw_list_heading(Ui *ui, Rect *page, const char *title, const char *note)
{
    Rect row = rect_inset(cut_top(page, HEADING_HEIGHT, 2), 4, 0);
    ui_text(ui, title, cut_left(&row, row.width / 3, 0), (TextStyle){.size = 20, .align = ALIGN_LEFT});
    ui_text(ui, note, row, (TextStyle){.size = 15, .color = FADED_INK, .align = ALIGN_RIGHT});
}

static void draw_standings(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    const EventNews *news = &cabinet->event->news;
    Label count = text_format(SAY(ui->language, "%d명 참가", "%d joined"), news->entrant_count);
    if (news->pending > 0)
        count = text_format(SAY(ui->language, "%d명 참가, 기록 %d개 확인 중", "%d joined, %d being checked"),
                            news->entrant_count, news->pending);
    draw_list_heading(ui, page, SAY(ui->language, "순위", "Standings"), count.text);
    for (int i = 0; i < news->top_count; i++) {
        const Entrant *entrant = &news->top[i];
        Label id = text_format("standing-%d", i + 1);
        PlayerRow row = {.id = id.text,
                         .is_own = news->has_joined && entrant->player.id == news->own.player.id};
        draw_entrant(cabinet, entrant, row, cut_top(page, TOUCH_SIZE, PLAYER_ROW_GAP));
    }
    cut_top(page, GRID_GAP, 0);
}

/* ---- The final result ---------------------------------------------------------------------------------- */

static int count_winners(const EventNews *news)
{
    int count = 0;
    while (count < news->top_count && news->top[count].rank == 1 && news->top[count].has_result)
        count++;
    return count;
}

static Label own_result_in_words(const EventNews *news, Language language)
{
    if (!news->has_joined)
        return text_format("%s", SAY(language, "끝난 대회에는 참가할 수 없어요", "It is too late to join"));
    if (!news->own.has_result)
        return text_format("%s", SAY(language, "내 기록은 없어요", "You have no result in it"));
    if (news->own.rank == 1)
        return text_format("%s", SAY(language, "축하해요, 우승이에요!", "Congratulations, you won!"));
    Label place = place_in_words(news->own.rank, language);
    if (language == KOREAN)
        return text_format("나는 %d명 중 %s예요", news->entrant_count, place.text);
    return text_format("You came %s of %d", place.text, news->entrant_count);
}

static void draw_winners(Ui *ui, const EventNews *news, Section *section)
{
    int count = count_winners(news);
    const char *title = SAY(ui->language, "우승", "The winner");
    if (count == 0)
        title = SAY(ui->language, "기록을 낸 사람이 없어요", "Nobody has a result");
    else if (count > 1)
        title = SAY(ui->language, "공동 우승", "Joint winners");
    add_section_heading(ui, section, ICON_TROPHY, title, ORANGE);
    for (int i = 0; i < min_int(count, MOST_WINNERS_NAMED); i++) {
        const NamedPlayer *winner = &news->top[i].player;
        Rect row = cut_top(&section->rest, WINNER_HEIGHT + GRID_GAP, GRID_GAP);
        draw_well(&ui->draw, row, GOLD_PAPER);
        row = rect_inset(row, GRID_GAP, 0);
        draw_star(&ui->draw, rect_centre(cut_left(&row, WINNER_HEIGHT, 2)), 17, 5, 0.5f,
                  (Paint){.fill = WHITE, .low = SUN, .line = INK, .line_width = 2});
        draw_name_with_tag(ui, winner, row, 26);
        ui_describe(ui, text_format("winner-%d", i + 1).text, name_with_tag(winner).text, row);
    }
    if (count > MOST_WINNERS_NAMED)
        add_paragraph(ui, &section->rest, SAY(ui->language, "그리고 더 있어요", "and more"), NOTE_STYLE);
}

static void draw_final_result(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    const EventNews *news = &cabinet->event->news;
    Section section = begin_section(ui, page, SUN);
    draw_winners(ui, news, &section);
    Label own = own_result_in_words(news, ui->language);
    Rect row = cut_top(&section.rest, HEADING_HEIGHT, GRID_GAP);
    draw_text(&ui->draw, own.text, row, (TextStyle){.size = 22});
    ui_describe(ui, "final-place", own.text, row);
    if (news->pending > 0)
        add_paragraph(ui, &section.rest,
                      SAY(ui->language, "아직 확인 중인 기록이 있어서 순위가 바뀔 수 있어요",
                          "Some results are still being checked, so this may change"),
                      NOTE_STYLE);
    end_section(ui, section, page);
}

/* ---- The whole ----------------------------------------------------------------------------------------- */

static PageColumns columns_of(const Cabinet *cabinet, Rect page)
{
    return begin_columns(page, cabinet->host.is_terminal ? page.width : LEAST_COLUMN_WIDTH);
}

/* True if "Not me" was pressed. */
static bool draw_head(Cabinet *cabinet, Rect *inside)
{
    cut_top(inside, GRID_GAP, 0);
    if (!cabinet->event->news.has_joined) {
        draw_clock(cabinet, cut_top(inside, HEAD_HEIGHT, 2));
        return false;
    }
    PageColumns columns = columns_of(cabinet, *inside);
    draw_clock(cabinet, cut_top(left_column(&columns), HEAD_HEIGHT, PLAYER_ROW_GAP));
    bool is_someone_else = draw_own_row(cabinet, cut_top(right_column(&columns), HEAD_HEIGHT, 2));
    end_columns(&columns, inside);
    return is_someone_else;
}

static void warn_if_cut_off(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    if (!server_is_unreachable(cabinet))
        return;
    add_paragraph(ui, page,
                  SAY(ui->language, "서버에 닿지 않아요. 계속 해도 돼요. 기록은 다시 이어지면 보낼게요.",
                      "The server cannot be reached. You can play on: results are sent when it is back."),
                  (TextStyle){.size = 16, .color = BAD_NEWS_RED});
}

void draw_event_floor(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    const EventNews *news = &cabinet->event->news;
    Rect inside = draw_page(cabinet, event_title(cabinet), ORANGE, FLOOR_WIDTH);
    bool wants_account = draw_account_corner(cabinet, FLOOR_WIDTH);
    bool is_someone_else = draw_head(cabinet, &inside);

    Rect page = begin_page_scroll(cabinet, inside);
    warn_if_cut_off(cabinet, &page);
    PageColumns columns = columns_of(cabinet, page);
    bool wants_other = false;
    /* A terminal scrolls to wherever the keys are, so there the last thing on the page must be a button. */
    bool offers_other_first = news->stage == EVENT_HAS_ENDED && !cabinet->host.is_terminal;
    if (news->stage == EVENT_HAS_ENDED)
        draw_final_result(cabinet, left_column(&columns));
    if (offers_other_first)
        wants_other = draw_other_event_button(ui, left_column(&columns));
    int round = NO_ROUND;
    if (news->has_joined)
        round = draw_round_cards(cabinet, left_column(&columns));
    draw_standings(cabinet, right_column(&columns));
    if (!offers_other_first)
        wants_other = draw_other_event_button(ui, right_column(&columns));
    end_columns(&columns, &page);
    ui_end_scroll(ui, page);

    /* Only now, since each of these leaves what is being drawn. */
    if (round != NO_ROUND)
        play_event_round(cabinet, round);
    else if (is_someone_else)
        open_sign_out(cabinet);
    else if (wants_account)
        open_account(cabinet);
    else if (wants_other)
        event_start_over(cabinet);
}
