/* Castle in a terminal: the story on the left, and the map and the pack on the right. */
#include "games/castle/view/screen/screen.h"

#include "base/numbers.h"

/* Columns and rows of the terminal. */
enum {
    STORY_LEFT = 1,
    STORY_COLUMNS = 50,
    STORY_TOP = 2,
    STORY_ROWS = 20,
    PAGE_ROWS = STORY_ROWS - 2, /* two stay in sight, to keep the reader's place */
    SMALL_LEFT = 41,            /* beside the menu, only the story is shown */
    SMALL_COLUMNS = 38,
    SMALL_ROWS = STORY_ROWS - 1,
    SIDE_LEFT = 54,
    MAP_TOP = STORY_TOP + 2,
    ROOM_COLUMNS = 4, /* "[ ]" and a door */
    ROOM_ROWS = 2,
    LEGEND_TOP = STORY_TOP + 8,
    PACK_TOP = STORY_TOP + 11,
};

/* Where each door is, from a room's left bracket. */
static const struct {
    int across, down;
    const char *sign;
} DOORS[COMPASS_WAYS] = {
    [NORTH] = {.across = 1, .down = -1, .sign = "|"},
    [SOUTH] = {.across = 1, .down = 1, .sign = "|"},
    [EAST] = {.across = 3, .down = 0, .sign = "-"},
    [WEST] = {.across = -1, .down = 0, .sign = "-"},
};

static const Pen DIM_PEN = {.ink = DIM_TEXT};
static const Pen BRIGHT_PEN = {.ink = SUN, .is_bold = true};

static Pen pen_for(Tone tone)
{
    switch (tone) {
    case TONE_ECHO: return DIM_PEN;
    case TONE_HEADING: return BRIGHT_PEN;
    case TONE_GOOD: return (Pen){.ink = MINT};
    case TONE_BAD: return (Pen){.ink = 0xff8a80ffu, .is_bold = true}; /* a red that reads on black */
    case TONE_ASIDE: return (Pen){.ink = SKY};
    default: return (Pen){.ink = WHITE};
    }
}

static int rows_needed(const Canvas *canvas, Span lines, int columns)
{
    int rows = 0;
    while (lines.size) {
        Span text = story_take_line(&lines).text;
        while (text.size) {
            canvas_take_line(canvas, &text, columns);
            rows++;
        }
    }
    return rows;
}

/* What does not fit is left out at the top, unless the player has scrolled back. All but the last answer is
 * dim. */
static void write_story(const Story *story, Language language, Canvas *canvas, int left, int columns,
                        int rows)
{
    Span lines = story_all(story, language);
    size_t answer_size = story_answer(story, language).size;
    int row = min_int(0, rows - rows_needed(canvas, lines, columns) + story->rows_back);
    while (lines.size) {
        bool is_new = lines.size <= answer_size;
        StoryLine line = story_take_line(&lines);
        Pen pen = DIM_PEN;
        if (is_new || story->rows_back > 0)
            pen = pen_for(line.tone);
        while (line.text.size) {
            Span part = canvas_take_line(canvas, &line.text, columns);
            if (row >= 0 && row < rows)
                canvas_span(canvas, left, STORY_TOP + row, part, pen);
            row++;
        }
    }
}

/* Only here is it known how many rows the story takes, so here the scrolling is kept within them. */
static void write_scrolled_story(Story *story, Language language, Canvas *canvas)
{
    int hidden = max_int(0, rows_needed(canvas, story_all(story, language), STORY_COLUMNS) - STORY_ROWS);
    story->rows_back = min_int(story->rows_back, hidden);
    write_story(story, language, canvas, STORY_LEFT, STORY_COLUMNS, STORY_ROWS);
    if (story->rows_back < hidden)
        canvas_text(canvas, STORY_LEFT, STORY_TOP - 1,
                    SAY(language, "^ PgUp 앞 이야기", "^ PgUp: more above"), DIM_PEN);
    if (story->rows_back > 0)
        canvas_text(canvas, STORY_LEFT + STORY_COLUMNS / 2, STORY_TOP - 1,
                    SAY(language, "v PgDn 다음 이야기", "v PgDn: more below"), BRIGHT_PEN);
}

void castle_scroll_cells(CastleView *view, int pages_back)
{
    view->story.rows_back = max_int(0, view->story.rows_back + pages_back * PAGE_ROWS);
}

/* There is room for one sign, so the most pressing wins. */
static const char *sign_of_room(const Room *room)
{
    if (room->monster)
        return "[M]";
    if (room->seen && (room->treasure || room->key))
        return "[$]";
    if (room->exits[UP] && room->exits[DOWN])
        return "[%]";
    if (room->exits[UP])
        return "[<]";
    if (room->exits[DOWN])
        return "[>]";
    return "[ ]";
}

static void draw_room(const Castle *castle, int index, Canvas *canvas)
{
    const Room *room = &castle->rooms[index];
    int column = SIDE_LEFT + 1 + ROOM_COLUMNS * room->place.column;
    int row = MAP_TOP + ROOM_ROWS * room->place.row;
    if (index == castle->here)
        canvas_text(canvas, column, row, "[@]", BRIGHT_PEN);
    else
        canvas_text(canvas, column, row, sign_of_room(room), (Pen){.ink = room->seen ? WHITE : DIM_TEXT});
    for (int way = 0; way < COMPASS_WAYS; way++) {
        int door_column = column + DOORS[way].across;
        int door_row = row + DOORS[way].down;
        if (room->exits[way] && room->walked[way])
            canvas_text(canvas, door_column, door_row, DOORS[way].sign, DIM_PEN);
        else if (room->exits[way])
            canvas_text(canvas, door_column, door_row, "?", (Pen){.ink = ORANGE});
    }
}

static void draw_map(const Castle *castle, Language language, Canvas *canvas)
{
    canvas_text(canvas, SIDE_LEFT, STORY_TOP, floor_name(room_here(castle)->place.floor, language),
                BRIGHT_PEN);
    for (int room = FIRST_ROOM; room < ROOMS; room++)
        if (room_is_on_map(castle, room))
            draw_room(castle, room, canvas);
    canvas_text(canvas, SIDE_LEFT, LEGEND_TOP,
                SAY(language, "@ 나  M 괴물  $ 보물", "@ you  M monster  $ loot"), DIM_PEN);
    canvas_text(canvas, SIDE_LEFT, LEGEND_TOP + 1,
                SAY(language, "< > % 계단  ? 안 가 봄", "< > % stairs  ? untried"), DIM_PEN);
}

static void draw_side(const Castle *castle, Language language, Canvas *canvas)
{
    canvas_fill(canvas, SIDE_LEFT - 2, STORY_TOP, 1, STORY_ROWS, '|', DIM_PEN);
    draw_map(castle, language, canvas);
    int row = PACK_TOP;
    for (int item = TORCH; item < ITEMS; item++) {
        if (item == FOOD || !castle->owned[item]) /* food is in the top line */
            continue;
        Label name = text_format("+ %s", ITEM_WORDS[item].name[language]);
        canvas_text(canvas, SIDE_LEFT, row, name.text, (Pen){.ink = MINT});
        row++;
    }
    canvas_text(canvas, SIDE_LEFT, STORY_TOP + STORY_ROWS - 1,
                SAY(language, "'도움말'  Esc 멈춤", "'help'  Esc pauses"), DIM_PEN);
}

static void write_gauges(const Castle *castle, Language language, Canvas *canvas, int left)
{
    Label line = text_format(SAY(language, "힘 %d   금화 %d   음식 %d", "Strength %d   Gold %d   Food %d"),
                             castle->strength, castle->wealth, castle->owned[FOOD]);
    Color ink = castle->strength < LOW_STRENGTH ? TOMATO : WHITE;
    canvas_text(canvas, left, 0, line.text, (Pen){.ink = ink, .is_bold = true});
}

void castle_draw_cells(void *self, const Scene *scene, Canvas *canvas, bool is_small)
{
    CastleView *view = self;
    const Castle *castle = scene->state;
    Language language = scene->ui->language;
    if (is_small) {
        write_gauges(castle, language, canvas, SMALL_LEFT);
        write_story(&view->story, language, canvas, SMALL_LEFT, SMALL_COLUMNS, SMALL_ROWS);
    } else {
        write_gauges(castle, language, canvas, STORY_LEFT);
        write_scrolled_story(&view->story, language, canvas);
        draw_side(castle, language, canvas);
    }
}
