/* The lobby's seats: a card for each, with a face that shows how its player stands. */
#include "cabinet/online/room_visit.h"

#include "base/numbers.h"
#include "cabinet/parts/parts.h"

/* In the picture's units. */
enum {
    SEAT_COLUMNS = 2,
    LEAST_CARD_HEIGHT = 46,
    LEAST_PAIR_HEIGHT = 104,   /* when there are only two */
    LEAST_UPRIGHT_HEIGHT = 96, /* a card this tall has its face over its name */
    NAME_HEIGHT = 24,
    STATE_HEIGHT = 17,
    LARGEST_FACE = 120,
};

static const Color SEAT_COLORS[MOST_SEATS] = {SKY, PINK, SUN, LEAF, ORANGE, MINT, GRAPE, TOMATO};
static const Color BOT_GREY = 0xc9c4d6ffu;

/* ---- Faces, drawn in a square of side 100 round the origin ---- */

static void draw_eye(DrawList *list, float x, bool is_open)
{
    if (!is_open) {
        draw_line(list, (Point){x - 7, -2}, (Point){x + 7, -2}, 4.5f, (Paint){.fill = INK});
        return;
    }
    draw_oval(list, rect_around((Point){x, -5}, 11, 15), (Paint){.fill = INK});
    draw_circle(list, (Point){x + 1.5f, -8}, 2.4f, (Paint){.fill = WHITE});
}

/* The lower half of an oval. */
static void draw_smile(DrawList *list, float width)
{
    Rect mouth = rect_around((Point){0, 11}, width, width);
    Lens lens = draw_clip(list, (Rect){mouth.x, 11, width, width});
    draw_oval(list, mouth, (Paint){.fill = TOMATO, .line = INK, .line_width = 4});
    draw_restore(list, lens);
    draw_line(list, (Point){mouth.x + 2, 11}, (Point){rect_right(mouth) - 2, 11}, 4, (Paint){.fill = INK});
}

/* Asleep while its player is away, and beaming once they are ready. */
static void draw_person(DrawList *list, Color color, bool is_here, bool is_ready)
{
    Paint skin = {.fill = color_lighter(color, 0.35f), .low = color, .line = INK, .line_width = 4.5f};
    for (int side = -1; side <= 1; side += 2)
        draw_circle(list, (Point){30 * (float)side, -31}, 15, skin); /* its ears */
    draw_oval(list, rect_around((Point){0, 3}, 92, 84), skin);
    for (int side = -1; side <= 1; side += 2) {
        draw_oval(list, rect_around((Point){29 * (float)side, 13}, 14, 9),
                  (Paint){.fill = color_faded(WHITE, 0.55f)});
        draw_eye(list, 17 * (float)side, is_here);
    }
    if (is_here)
        draw_smile(list, is_ready ? 32 : 17);
    else
        draw_circle(list, (Point){0, 17}, 4, (Paint){.fill = INK});
}

static void draw_bot(DrawList *list)
{
    Paint metal = {.fill = color_lighter(BOT_GREY, 0.4f), .low = BOT_GREY, .line = INK, .line_width = 4.5f};
    draw_line(list, (Point){0, -40}, (Point){0, -24}, 5, (Paint){.fill = INK});
    draw_circle(list, (Point){0, -41}, 8, (Paint){.fill = TOMATO, .line = INK, .line_width = 3.5f});
    draw_box(list, (Rect){-42, -26, 84, 68}, 16, metal);
    for (int side = -1; side <= 1; side += 2)
        draw_box(list, rect_around((Point){17 * (float)side, 0}, 13, 16), 4, (Paint){.fill = INK});
    draw_line(list, (Point){-14, 23}, (Point){14, 23}, 5, (Paint){.fill = INK});
}

/* Three dots, as of someone who is about to speak. */
static void draw_nobody(DrawList *list)
{
    draw_circle(list, (Point){0, 0}, 42, (Paint){.fill = CREAM, .line = FADED_INK, .line_width = 3});
    for (int dot = -1; dot <= 1; dot++)
        draw_circle(list, (Point){19 * (float)dot, 0}, 5.5f, (Paint){.fill = FADED_INK});
}

static void draw_face(DrawList *list, const RoomVisit *room, int seat, Rect rect)
{
    float side = min_float(min_float(rect.width, rect.height), LARGEST_FACE);
    Point middle = rect_centre(rect);
    bool is_ready = room_seat_is_ready(room, seat);
    Lens lens = draw_shift(list, middle.x, middle.y);
    draw_zoom(list, (Point){0, 0}, side / 100);
    if (room->seats[seat].is_taken)
        draw_person(list, SEAT_COLORS[seat], room->seats[seat].is_here, is_ready);
    else if (room->game->online->has_bots)
        draw_bot(list);
    else
        draw_nobody(list);
    if (is_ready) {
        draw_circle(list, (Point){36, 32}, 18,
                    (Paint){.fill = GOOD_NEWS_GREEN, .line = INK, .line_width = 4});
        draw_icon(list, ICON_CHECK, (Point){36, 32}, 19, WHITE);
    }
    draw_restore(list, lens);
}

/* ---- Cards ---- */

static Label name_on_card(const RoomVisit *room, const Label *names, int seat, Language language)
{
    if (room->seats[seat].is_taken)
        return names[seat];
    if (room->game->online->has_bots)
        return text_format("%s", SAY(language, "봇", "Bot"));
    return text_format("%s", SAY(language, "빈자리", "Free seat"));
}

static const char *state_of(const RoomVisit *room, int seat, Language language)
{
    if (!room->seats[seat].is_taken && room->game->online->has_bots)
        return SAY(language, "빈자리", "free seat");
    if (!room->seats[seat].is_taken)
        return SAY(language, "기다리는 중…", "Waiting for someone…");
    if (!room->seats[seat].is_here)
        return SAY(language, "연결 끊김", "away");
    if (room_seat_is_ready(room, seat))
        return SAY(language, "준비 완료", "ready");
    if (room->has_ready_step && room_has_enough_players(room))
        return SAY(language, "준비 전", "not ready");
    return SAY(language, "들어왔어요", "joined");
}

static void draw_card(Ui *ui, const RoomVisit *room, const Label *names, int seat, Rect card)
{
    Language language = ui->language;
    bool is_taken = room->seats[seat].is_taken;
    Label name = name_on_card(room, names, seat, language);
    Label state = text_format("%s", state_of(room, seat, language));
    Paint paper = {.fill = color_faded(WHITE, 0.45f), .line = color_faded(INK, 0.3f), .line_width = 2};
    if (is_taken)
        paper = (Paint){.fill = WHITE, .low = pale(SEAT_COLORS[seat]), .line = INK, .line_width = 2};
    if (seat == room->seat) {
        state = text_format(SAY(language, "나, %s", "you, %s"), state.text);
        paper.line_width = 3.5f;
    }
    draw_box(&ui->draw, card, 14, paper);
    Label spoken = text_format("%s (%s)", name.text, state.text);
    ui_describe(ui, text_format("seat-%d", seat).text, spoken.text, card);

    Rect words = rect_inset(card, 6, 3);
    Align align = ALIGN_CENTRE;
    if (card.height >= LEAST_UPRIGHT_HEIGHT) {
        Rect both =
            rect_centred(rect_inset(words, 0, 3), words.width, LARGEST_FACE + NAME_HEIGHT + STATE_HEIGHT);
        words = cut_bottom(&both, NAME_HEIGHT + STATE_HEIGHT, 2);
        draw_face(&ui->draw, room, seat, both);
    } else {
        draw_face(&ui->draw, room, seat, cut_left(&words, min_float(words.height, words.width / 4), 5));
        words = rect_centred(words, words.width, NAME_HEIGHT + STATE_HEIGHT);
        align = ALIGN_LEFT;
    }
    Rect state_row = cut_bottom(&words, STATE_HEIGHT, 0);
    name = text_elided(name.text, words.width, SMALLEST_TEXT_SIZE);
    draw_text(&ui->draw, name.text, words,
              (TextStyle){.size = 20, .color = is_taken ? INK : FADED_INK, .align = align});
    draw_text(&ui->draw, state.text, state_row, (TextStyle){.size = 14, .color = FADED_INK, .align = align});
}

static int count_rows(const RoomVisit *room)
{
    return (online_seat_count(room->game) + SEAT_COLUMNS - 1) / SEAT_COLUMNS;
}

float room_seats_least_height(const RoomVisit *room)
{
    float rows_height = (float)count_rows(room) * (LEAST_CARD_HEIGHT + GRID_GAP) - GRID_GAP;
    return max_float(rows_height, LEAST_PAIR_HEIGHT);
}

void draw_room_seats(Ui *ui, const RoomVisit *room, Rect rect)
{
    Label names[MOST_SEATS];
    room_name_players(room->seats, ui->language, names);
    for (int seat = 0; seat < online_seat_count(room->game); seat++)
        draw_card(ui, room, names, seat, rect_part(rect, SEAT_COLUMNS, count_rows(room), seat, GRID_GAP));
}
