/* Getting ready for the next game. The lobby and the end card both have these words and buttons. */
#include "cabinet/online/room_visit.h"

#include "cabinet/parts/parts.h"

enum { HURRY_BUTTON_WIDTH = 112 };

bool room_has_enough_players(const RoomVisit *room)
{
    if (room->game->online->has_bots)
        return true;
    for (int seat = 0; seat < online_seat_count(room->game); seat++)
        if (!room->seats[seat].is_taken)
            return false;
    return true;
}

bool room_seat_is_ready(const RoomVisit *room, int seat)
{
    return room->is_inside && !room->is_playing && (room->lobby.ready & (1 << seat));
}

int room_offered_seat(const RoomVisit *room)
{
    if (!room->is_inside || room_has_seat(room))
        return NO_PLACE;
    if (room->has_ready_step)
        return room->lobby.offered_seat;
    for (int seat = 0; seat < online_seat_count(room->game) && !room->is_playing; seat++)
        if (!room->seats[seat].is_taken)
            return seat;
    return NO_PLACE;
}

/* ---- In words ------------------------------------------------------------------------------------------ */

/* Of the players other than this page's own. */
typedef struct {
    int count;
    int first_seat;
} Others;

static Others others_who_are(const RoomVisit *room, bool are_ready)
{
    Others others = {0};
    for (int seat = MOST_SEATS - 1; seat >= 0; seat--) {
        if (seat != room->seat && room->seats[seat].is_taken && room_seat_is_ready(room, seat) == are_ready) {
            others.count++;
            others.first_seat = seat;
        }
    }
    return others;
}

/* "Mina", or "Mina and 2 more". */
static Label name_others(const RoomVisit *room, Others others, Language language)
{
    Label name = room_name_of(room->seats, others.first_seat, language);
    if (others.count == 1)
        return name;
    return text_format(SAY(language, "%s 외 %d명", "%s and %d more"), name.text, others.count - 1);
}

static bool must_hurry(const RoomVisit *room)
{
    return room->lobby.hurry_seconds > 0 && room_has_seat(room) && !room_seat_is_ready(room, room->seat);
}

static Label words_of_readiness(const RoomVisit *room, Language language)
{
    Others ready = others_who_are(room, true);
    Others unready = others_who_are(room, false);
    int seconds = room->lobby.hurry_seconds;
    bool is_up_to_us = room_has_seat(room) && !room_seat_is_ready(room, room->seat);
    if (must_hurry(room))
        return text_format(SAY(language, "%d초 안에 준비하지 않으면 구경하게 돼요",
                               "Get ready within %d s, or you will be watching"),
                           seconds);
    if (seconds > 0)
        return text_format(SAY(language, "%d초만 더 기다려요", "Waiting %d s more"), seconds);
    if (is_up_to_us && ready.count > 0)
        return text_format(SAY(language, "준비됐어요: %s", "Ready to play: %s"),
                           name_others(room, ready, language).text);
    if (!is_up_to_us && unready.count > 0)
        return text_format(SAY(language, "준비를 기다려요: %s", "Waiting for %s"),
                           name_others(room, unready, language).text);
    if (ready.count + unready.count == 0 && room_has_seat(room))
        return text_format("%s", SAY(language, "친구를 기다리거나, 봇과 바로 시작해요",
                                     "Wait for friends, or start now with bots"));
    return text_format("%s", SAY(language, "모두 준비하면 시작해요", "It starts when everyone is ready"));
}

static Label status_words(const RoomVisit *room, Language language)
{
    const char *words = NULL;
    if (!room->is_inside)
        words = SAY(language, "서버가 응답하지 않아요. 다시 잇는 중…",
                    "The server is not answering. Reconnecting…");
    else if (room->is_playing)
        words = SAY(language, "다음 게임이 시작됐어요", "The next game has begun");
    else if (!room_has_enough_players(room) && room_has_seat(room))
        words = SAY(language, "함께 할 친구를 기다려요", "Waiting for someone to join");
    else if (!room_has_enough_players(room))
        words = SAY(language, "빈자리가 있어요", "A seat is free");
    else if (!room->has_ready_step)
        words = SAY(language, "누구든 시작을 누르면 시작해요", "It starts when any player presses Start");
    else
        return words_of_readiness(room, language);
    return text_format("%s", words);
}

void draw_room_status(Cabinet *cabinet, Rect row)
{
    Ui *ui = &cabinet->ui;
    const RoomVisit *room = cabinet->room;
    if (room->is_inside && room->lobby.can_hurry) {
        Button hurry = {.label = SAY(ui->language, "재촉하기", "Hurry up"), .color = ORANGE};
        if (ui_button(ui, "hurry", cut_right(&row, HURRY_BUTTON_WIDTH, GRID_GAP), hurry))
            room_send(cabinet, (Message){.kind = WIRE_HURRY});
    }
    Label words = status_words(room, ui->language);
    TextStyle style = {.size = 18};
    if (!room->is_inside || must_hurry(room)) {
        draw_box(&ui->draw, row, 12, (Paint){.fill = BAD_NEWS_RED, .line = INK, .line_width = 2});
        style.color = WHITE;
    }
    draw_text(&ui->draw, words.text, rect_inset(row, 8, 3), style);
    ui_describe(ui, "status", words.text, row);
}

/* ---- Buttons ------------------------------------------------------------------------------------------- */

/* On the end card a second press does not undo the first, since the keys may still be being hammered. */
void draw_ready_button(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    const RoomVisit *room = cabinet->room;
    bool is_on_card = room_has_game(room);
    bool is_ready = room_seat_is_ready(room, room->seat);
    bool is_last = !room->has_ready_step || others_who_are(room, false).count == 0;
    Button button = {.label = SAY(ui->language, "준비", "Ready"), .icon = ICON_CHECK, .color = SUN};
    button.disabled = !room->is_inside || room->is_playing || !room_has_enough_players(room);
    if (is_ready && is_on_card) {
        button.label = SAY(ui->language, "준비 완료", "Ready!");
        button.color = LEAF;
    } else if (is_ready) {
        button = (Button){.label = SAY(ui->language, "준비 취소", "Not ready"), .icon = ICON_CROSS};
    } else if (is_on_card) {
        button.label = SAY(ui->language, "한 판 더", "Again");
        button.icon = ICON_AGAIN;
    } else if (is_last && !button.disabled) {
        button.label = SAY(ui->language, "시작", "Start");
        button.icon = ICON_PLAY;
    }

    bool is_pressed = ui_button(ui, "begin", rect, button);
    ui_prefer(ui, "begin");
    if (is_pressed && !is_ready)
        room_send(cabinet, (Message){.kind = WIRE_START});
    else if (is_pressed && !is_on_card)
        room_send(cabinet, (Message){.kind = WIRE_NOT_READY});
}

/* The keys start on it only if the seat is nobody's. */
void draw_sit_button(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    const RoomVisit *room = cabinet->room;
    int seat = room_offered_seat(room);
    bool is_free = !room->seats[seat].is_taken;
    Label note = {0};
    Button button = {.label = SAY(ui->language, "자리에 앉기", "Take a seat"), .color = MINT};
    if (!is_free) {
        Label name = room_name_of(room->seats, seat, ui->language);
        note = text_format(SAY(ui->language, "%s 대신", "in place of %s"), name.text);
        button.note = note.text;
    }
    if (room->seats[seat].is_here)
        button.label = SAY(ui->language, "이 탭에서 하기", "Play in this tab");
    if (ui_button(ui, "sit", rect, button))
        room_take_seat(cabinet, seat);
    if (is_free)
        ui_prefer(ui, "sit");
}
