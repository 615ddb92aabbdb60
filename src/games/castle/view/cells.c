/* Castle in a terminal: the story on the left, and the map and the pack on the right. */
#include "games/castle/view/view.h"

#include "base/numbers.h"

enum { STORY_COLUMNS = 50, STORY_TOP = 2, STORY_ROWS = 20, SIDE = 54, ROOM_COLUMNS = 4 };

static Pen pen_for(Tone tone, bool is_new)
{
    if (!is_new || tone == TONE_ECHO)
        return (Pen){.ink = DIM_TEXT};
    return (Pen){tone == TONE_HEADING ? SUN
                 : tone == TONE_GOOD  ? MINT
                 : tone == TONE_BAD   ? 0xff8a80ffu
                 : tone == TONE_ASIDE ? SKY
                                      : WHITE,
                 .is_bold = tone == TONE_HEADING || tone == TONE_BAD};
}

/* Writes from `row` on, leaving out what is above the top. Returns the row after the last. */
static int write_story(const Story *story, Language language, Canvas *canvas, int left, int columns, int row)
{
    Tone tone;
    for (Span rest = story_all(story, language), line; story_take_line(&rest, &tone, &line);) {
        Pen pen = pen_for(tone, line.data > story_answer(story, language).data);
        for (; line.size; row++) {
            Span part = canvas_take_line(canvas, &line, columns);
            if (row >= STORY_TOP)
                canvas_span(canvas, left, row, part, pen);
        }
    }
    return row;
}

static const char *look_of(const Room *room)
{
    static const char *const stairs[] = {"[ ]", "[<]", "[>]", "[%]"};
    if (room->monster)
        return "[M]";
    return room->seen && (room->treasure || room->key) ? "[$]"
                                                       : stairs[!!room->exits[UP] + 2 * !!room->exits[DOWN]];
}

static void draw_room(const Castle *castle, int index, Canvas *canvas)
{
    static const int across[] = {1, 1, 3, -1}, down[] = {-1, 1, 0, 0};
    const Room *room = &castle->rooms[index];
    int column = SIDE + 1 + room->column * ROOM_COLUMNS, row = STORY_TOP + 2 + 2 * room->row;
    bool is_here = index == castle->here;
    const char *look = is_here ? "[@]" : look_of(room);
    canvas_text(canvas, column, row, look,
                (Pen){is_here      ? SUN
                      : room->seen ? WHITE
                                   : DIM_TEXT,
                      .is_bold = is_here});
    for (int way = 0; way < UP; way++)
        if (room->exits[way])
            canvas_text(canvas, column + across[way], row + down[way],
                        !room->walked[way] ? "?"
                        : way < EAST       ? "|"
                                           : "-",
                        (Pen){.ink = room->walked[way] ? DIM_TEXT : ORANGE});
}

static void draw_side(const Castle *castle, Language language, Canvas *canvas)
{
    int floor = castle->rooms[castle->here].floor, row = STORY_TOP + 11;
    canvas_fill(canvas, SIDE - 2, STORY_TOP, 1, STORY_ROWS, '|', (Pen){.ink = DIM_TEXT});
    canvas_text(canvas, SIDE, STORY_TOP, FLOOR_NAMES[floor + 1][language], (Pen){SUN, .is_bold = true});
    for (int room = HALLWAY; room < ROOMS; room++)
        if (castle->rooms[room].visited && castle->rooms[room].floor == floor)
            draw_room(castle, room, canvas);
    canvas_text(canvas, SIDE, row - 3, SAY(language, "@ 나  M 괴물  $ 보물", "@ you  M monster  $ loot"),
                (Pen){.ink = DIM_TEXT});
    canvas_text(canvas, SIDE, row - 2, SAY(language, "< > % 계단  ? 안 가 봄", "< > % stairs  ? untried"),
                (Pen){.ink = DIM_TEXT});
    for (int item = TORCH; item < ITEMS; item++)
        if (item != FOOD && castle->owned[item])
            canvas_text(canvas, SIDE, row++, text_format("+ %s", ITEM_WORDS[item].name[language]).text,
                        (Pen){.ink = MINT});
    canvas_text(canvas, SIDE, STORY_TOP + STORY_ROWS - 1,
                SAY(language, "'도움말'  Esc 멈춤", "'help'  Esc pauses"), (Pen){.ink = DIM_TEXT});
}

void castle_draw_cells(void *self, const Scene *scene, Canvas *canvas, bool is_small)
{
    const CastleView *view = self;
    const Castle *castle = scene->state;
    Language language = scene->ui->language;
    int left = is_small ? 41 : 1, columns = is_small ? 38 : STORY_COLUMNS, far_above = -STORY_SIZE;
    int height = write_story(&view->story, language, canvas, left, columns, far_above) - far_above;
    canvas_text(canvas, left, 0,
                text_format(SAY(language, "힘 %d   금화 %d   음식 %d", "Strength %d   Gold %d   Food %d"),
                            castle->strength, castle->wealth, castle->owned[FOOD])
                    .text,
                (Pen){castle->strength < 2 * WEAK_STRENGTH ? TOMATO : WHITE, .is_bold = true});
    write_story(&view->story, language, canvas, left, columns,
                STORY_TOP + min_int(0, STORY_ROWS - is_small - height));
    if (!is_small)
        draw_side(castle, language, canvas);
}
