/* 뱀 게임. 이 파일 하나가 게임의 전부입니다. 위에서 아래로 읽으세요. 안내서: docs/ko/making-a-game.md
 * Snake. This one file is the whole game: read it from top to bottom. The tutorial: docs/making-a-game.md
 *
 * main 함수는 오락실이 가지고 있고, 때가 되면 여기 있는 함수를 호출해 줍니다.
 * There is no main here. The arcade has it, and calls the functions below when their time comes. */
#include "games/game.h"

/* ==== 1. 게임이 기억하는 것 / What the game remembers ==== */

/* enum은 정수에 이름을 붙입니다. 틱(tick)은 1/60초입니다. 숫자를 바꾸고 다시 실행해 보세요!
 * An enum gives names to whole numbers. A tick is 1/60 of a second. Change one, and play again! */
enum {
    STEP_TICKS = 9,    /* 한 칸 가는 데 드는 틱 / ticks for a step */
    COLUMNS = 16,      /* 판의 가로 칸 수 / cells across */
    ROWS = 14,         /* 판의 세로 칸 수 / cells down */
    START_LENGTH = 3,  /* 처음 길이, COLUMNS 미만 / under COLUMNS */
    APPLE_POINTS = 10, /* 사과 하나의 점수 / score for an apple */
};
enum { CELL_COUNT = COLUMNS * ROWS, MOST_TURNS = 2, BILLION = 1000000000 };

/* 값을 적지 않으면 차례로 0, 1, 2, 3, 4가 됩니다. 그래서 맨 끝의 이름은 방향의 개수입니다.
 * With no values given, these are 0, 1, 2, 3 and 4. So the last name counts the others. */
enum { UP, DOWN, LEFT, RIGHT, DIRECTION_COUNT };

/* struct는 변수 몇 개를 하나로 묶습니다. 칸은 왼쪽 위가 (0, 0)이고, y는 아래로 갈수록 커집니다.
 * A struct ties a few variables together. The top left cell is (0, 0), and y grows downward. */
typedef struct {
    int x, y;
} Cell;

/* 방향마다 x와 y가 얼마씩 바뀌는지. static은 "이 파일에서만 쓴다", const는 "바뀌지 않는다"는 뜻입니다.
 * [UP] = {0, -1}은 "배열의 UP번 칸에 이 값을 넣어라"입니다.
 * What a step adds to x and y. `static` means "for this file only", and `const` "never changes".
 * [UP] = {0, -1} puts that value at index UP of the array. */
static const Cell STEPS[] = {[UP] = {0, -1}, [DOWN] = {0, 1}, [LEFT] = {-1, 0}, [RIGHT] = {1, 0}};

/* 게임의 상태. 바뀌는 값은 모두 여기에 둡니다. 전역 변수에 두면 저장도 리플레이도 되지 않습니다.
 * The state. Whatever changes goes in here: a global variable would be missed by saves and replays. */
typedef struct {
    Cell body[CELL_COUNT]; /* body[0]이 머리 / body[0] is the head */
    /* turns는 눌렀지만 아직 꺾지 않은 방향 / `turns` are those pressed, but not yet made */
    int length, direction, score, ticks, turns[MOST_TURNS], turn_count;
    Cell apple;
    bool has_started, has_crashed;
    Rng rng; /* 이 게임만의 주사위 / this game's own dice */
} Snake;

/* ==== 2. 규칙: 그림도 키도 모릅니다 / The rules: no drawing and no keys ==== */

/* 그 칸이 머리부터 length개의 마디 가운데 하나인가?
 * Snake *는 포인터, 곧 구조체가 있는 곳의 주소입니다. snake->body는 "그 주소에 있는 구조체의 body"입니다.
 * Is the cell one of the snake's first `length` parts?
 * Snake * is a pointer: the address of a struct. snake->body is "the body of the struct at that address". */
static bool is_on_snake(const Snake *snake, Cell cell, int length)
{
    for (int i = 0; i < length; i++)
        if (snake->body[i].x == cell.x && snake->body[i].y == cell.y) /* &&는 "그리고" / && is "and" */
            return true;
    return false;
}

/* 빈칸이 남아 있으면, 빈칸이 나올 때까지 주사위를 굴립니다. &snake->rng는 주사위의 주소입니다.
 * rand()는 쓰면 안 됩니다. 리플레이는 같은 입력으로 게임을 다시 돌리는 것이어서,
 * 사과도 언제 어느 컴퓨터에서나 같은 자리에 나와야 하기 때문입니다.
 * Rolls until it finds a free cell, if any is left. &snake->rng is the address of the dice.
 * Never use rand(): a replay plays the same inputs again, so the apples must come in the same places,
 * every time and on every computer. */
static void place_apple(Snake *snake)
{
    do {
        snake->apple.x = rng_below(&snake->rng, COLUMNS);
        snake->apple.y = rng_below(&snake->rng, ROWS);
    } while (snake->length < CELL_COUNT && is_on_snake(snake, snake->apple, snake->length));
}

/* 한 판이 시작될 때 호출됩니다. 오락실은 Snake가 무엇인지 모르므로, 0으로 채운 메모리를 void *(종류를 모르는
 * 주소)로 건네줍니다. 그것을 Snake *에 담으면 Snake로 쓸 수 있습니다.
 * Called as a game begins. The arcade knows nothing of Snake, so it hands over zeroed memory as a void *: an
 * address of no particular type. Putting that in a Snake * lets us use it as one. */
static void start(void *state, const Setup *setup)
{
    Snake *snake = state;
    /* 시드가 같으면 주사위도 같은 순서로 나옵니다. (uint64_t)는 형 변환이고, STREAM_RULES는 "규칙용
     * 주사위"라는 뜻입니다. 봇은 다른 주사위를 씁니다.
     * The same seed gives the same rolls. (uint64_t) is a cast, and STREAM_RULES asks for the rules' own
     * dice: a bot gets others. */
    snake->rng = rng_start((uint64_t)setup->seed, STREAM_RULES);
    snake->direction = RIGHT;
    snake->length = START_LENGTH;
    /* (Cell){x, y}는 그 자리에서 Cell 하나를 만듭니다. / (Cell){x, y} makes a Cell on the spot. */
    for (int i = 0; i < snake->length; i++)
        snake->body[i] = (Cell){START_LENGTH - i, ROWS / 2};
    place_apple(snake);
}

/* 오락실이 "몇 점이야? 끝났어?" 하고 물을 때 답합니다.
 * {.score = ...}는 구조체의 항목을 이름으로 골라 채우는 문법입니다. 적지 않은 항목은 0(false)이 됩니다.
 * Answers the arcade's "What is the score? Is it over?".
 * {.score = ...} fills in a struct's fields by name. A field that is not named is 0, or false. */
static Standing standing(const void *state)
{
    const Snake *snake = state;
    Standing answer = {.score = snake->score, .level = snake->length, .clock = snake->ticks};
    answer.waiting = !snake->has_started; /* !는 "아니다" / ! is "not" */
    answer.won = snake->length == CELL_COUNT;
    answer.over = answer.won || snake->has_crashed; /* ||는 "또는" / || is "or" */
    return answer;
}

/* 한 칸 가는 사이에 키를 두 번 눌러도 놓치지 않도록, 방향을 줄 세워 둡니다.
 * Turns wait in a queue, so that two quick presses within one step are both taken. */
static void queue_turn(Snake *snake, int direction)
{
    snake->has_started = true;
    /* a ? b : c는 "a이면 b, 아니면 c"입니다. / a ? b : c is "b if a, or else c". */
    int last = snake->turn_count > 0 ? snake->turns[snake->turn_count - 1] : snake->direction;
    /* 옆으로만 꺾을 수 있습니다. 뒤로 돌면 제 목을 물 테니까요. 옆으로 꺾을 때만 x와 y가 둘 다 달라집니다.
     * 오른쪽 (1, 0)에서 위 (0, -1)로 가면 그렇고, 왼쪽 (-1, 0)으로 가면 y가 그대로입니다.
     * Only sideways, since back is its own neck. Only a sideways turn changes both x and y: from right
     * (1, 0), up is (0, -1), but left is (-1, 0), with the same y. */
    bool is_sideways = STEPS[direction].x != STEPS[last].x && STEPS[direction].y != STEPS[last].y;
    if (is_sideways && snake->turn_count < MOST_TURNS)
        snake->turns[snake->turn_count++] = direction; /* 넣고 나서 1 더하기 / store, then add 1 */
}

/* 머리에서 그쪽으로 한 칸 간 자리. / The cell next to the head, in that direction. */
static Cell cell_ahead(const Snake *snake, int direction)
{
    return (Cell){snake->body[0].x + STEPS[direction].x, snake->body[0].y + STEPS[direction].y};
}

/* 꼬리 끝은 머리가 닿을 때쯤 비켜나므로 빼고 셉니다.
 * The tip of the tail does not count, since it moves away in time. */
static bool is_safe(const Snake *snake, Cell cell)
{
    bool is_on_board = cell.x >= 0 && cell.x < COLUMNS && cell.y >= 0 && cell.y < ROWS;
    return is_on_board && !is_on_snake(snake, cell, snake->length - 1);
}

/* 한 칸 갑니다. 줄 선 방향이 있으면 맨 앞의 것부터 씁니다. / One step, after the first turn in the queue. */
static void step(Snake *snake)
{
    if (snake->turn_count > 0) {
        snake->direction = snake->turns[0];
        snake->turns[0] = snake->turns[1];
        snake->turn_count--;
    }
    Cell head = cell_ahead(snake, snake->direction);
    snake->has_crashed = !is_safe(snake, head);
    if (snake->has_crashed)
        return;
    /* 마디마다 번호가 하나씩 뒤로 밀립니다. 꼬리부터 옮겨야 아직 읽지 않은 것을 덮어쓰지 않습니다.
     * Each part moves one place down the array. Tail first, or we would overwrite what we still need. */
    for (int i = snake->length; i > 0; i--)
        snake->body[i] = snake->body[i - 1];
    snake->body[0] = head;
    /* 옛 꼬리가 body[length]에 남아 있으니, 길이만 늘리면 자랍니다.
     * The old tail is still there, in body[length]. So to grow, we just count it in. */
    if (head.x == snake->apple.x && head.y == snake->apple.y) {
        snake->length++;
        snake->score += APPLE_POINTS;
        place_apple(snake);
    }
}

/* 1초에 60번 호출됩니다. actions는 그사이에 플레이어가 한 일이고, 이 게임에서는 kind가 곧 방향입니다.
 * Called 60 times a second. `actions` is what the player did meanwhile: here each `kind` is a direction. */
static void tick(void *state, const Actions *actions, Events *events)
{
    (void)events; /* "일부러 안 쓴다"고 컴파일러에게 알림 / tells the compiler: unused on purpose */
    Snake *snake = state;
    for (int i = 0; i < actions->count; i++) {
        /* 남이 준 리플레이에는 엉뚱한 값이 있을 수 있습니다. / A stranger's replay may hold any number. */
        int direction = actions->list[i].kind;
        if (direction >= 0 && direction < DIRECTION_COUNT)
            queue_turn(snake, direction);
    }
    if (!snake->has_started || standing(snake).over)
        return;
    snake->ticks++;
    /* %는 나머지입니다. STEP_TICKS번에 한 번 0이 됩니다. / % is the remainder: 0 once in STEP_TICKS. */
    if (snake->ticks % STEP_TICKS == 0)
        step(snake);
}

/* 저장할 때도 불러올 때도 이 함수 하나를 씁니다. 불러올 때는 값을 채워 넣어야 하므로 주소(&)를 건넵니다.
 * 뒤의 두 수는 최솟값과 최댓값이고, 이를 벗어난 파일은 거절됩니다. Snake에 항목을 더하면 여기에도 더하세요!
 * This one function both saves and loads. Loading fills each field in, so it needs the address (&). The two
 * numbers are the least and the most: a file outside them is refused. A new field of Snake goes here too! */
static void archive(void *state, Archive *file)
{
    Snake *snake = state;
    archive_int(file, &snake->length, 1, CELL_COUNT);
    for (int i = 0; i < snake->length; i++) {
        archive_int(file, &snake->body[i].x, 0, COLUMNS - 1);
        archive_int(file, &snake->body[i].y, 0, ROWS - 1);
    }
    archive_int(file, &snake->direction, UP, RIGHT);
    archive_int(file, &snake->turn_count, 0, MOST_TURNS);
    for (int i = 0; i < snake->turn_count; i++)
        archive_int(file, &snake->turns[i], UP, RIGHT);
    archive_int(file, &snake->apple.x, 0, COLUMNS - 1);
    archive_int(file, &snake->apple.y, 0, ROWS - 1);
    archive_int(file, &snake->score, -BILLION, BILLION);
    archive_int(file, &snake->ticks, 0, BILLION);
    archive_bool(file, &snake->has_started);
    archive_bool(file, &snake->has_crashed);
    archive_bits(file, &snake->rng.state);
}

/* ==== 3. 화면: 상태를 읽기만 합니다 / The view: it only reads the state ==== */

/* 키, 패드, 화면 밀기가 모두 여기로 옵니다. BUTTON_UP~BUTTON_RIGHT는 UP~RIGHT와 같은 수입니다.
 * 뱀을 직접 돌리지 않고 액션만 남깁니다. 액션을 적어 둔 것이 바로 리플레이이기 때문입니다.
 * Keys, pads and swipes all arrive here. BUTTON_UP to BUTTON_RIGHT are the same numbers as UP to RIGHT.
 * We add an action, and leave the snake alone, because the list of actions is the replay. */
static void button(void *view, const Scene *scene, int pressed, bool down)
{
    (void)view;
    if (down && pressed <= BUTTON_RIGHT)
        add_action(scene->actions, (Action){.kind = pressed});
}

/* 칸의 한가운데가 화면의 어디인지. 칸 번호는 책 읽는 순서로 매깁니다.
 * Where on the screen the middle of a cell is. Cells are numbered in the order that one reads. */
static Point middle(Rect board, Cell cell)
{
    return rect_centre(rect_part(board, COLUMNS, ROWS, cell.y * COLUMNS + cell.x, 0));
}

/* 나중에 그린 것이 위에 놓입니다. size는 한 칸의 크기, 0.5f의 f는 float(소수)라는 표시입니다.
 * What is drawn later lies on top. `size` is that of a cell, and the f of 0.5f marks a float: a fraction. */
static void draw_apple_and_snake(DrawList *list, const Snake *snake, Rect board, float size)
{
    Point apple = middle(board, snake->apple), head = middle(board, snake->body[0]);
    Paint skin = {.fill = LEAF, .line = INK, .line_width = 2.5f};
    draw_circle(list, apple, 0.44f * size, (Paint){.fill = TOMATO, .line = INK, .line_width = 2.5f});
    draw_oval(list, (Rect){apple.x, apple.y - 0.6f * size, 0.5f * size, 0.35f * size}, skin); /* 잎 / leaf */
    /* 몸은 마디와 마디를 잇는 굵은 선입니다. / The body is thick lines, from each part to the next. */
    for (int i = snake->length - 1; i > 0; i--)
        draw_line(list, middle(board, snake->body[i]), middle(board, snake->body[i - 1]), 0.8f * size, skin);
    draw_circle(list, head, 0.56f * size, skin);
    /* 두 눈은 머리 양옆에서 앞을 봅니다. / The eyes sit on each side of the head, and look ahead. */
    Point look = {(float)STEPS[snake->direction].x * size, (float)STEPS[snake->direction].y * size};
    for (int side = -1; side <= 1; side += 2) {
        Point eye = {head.x + 0.26f * (float)side * look.y, head.y + 0.26f * (float)side * look.x};
        Point pupil = {eye.x + 0.07f * look.x, eye.y + 0.07f * look.y};
        draw_circle(list, eye, 0.25f * size, (Paint){.fill = WHITE, .line = INK, .line_width = 1.5f});
        draw_circle(list, pupil, 0.12f * size, (Paint){.fill = snake->has_crashed ? TOMATO : INK});
    }
}

/* 화면을 새로 그릴 때마다 호출됩니다. 위와 아래에서 띠를 잘라 글을 쓰고, 남은 자리에 판을 넣습니다.
 * Called for each new picture. It cuts strips off the top and bottom for words; the board gets the rest. */
static void draw(void *view, const Scene *scene, Rect screen)
{
    (void)view;
    const Snake *snake = scene->state;
    Ui *ui = scene->ui;
    /* 쓸 자리: 가장자리를 조금 띄우고, 너비는 900까지, 높이는 너비의 1.5배까지만 씁니다.
     * The room to use: in from the edges, at most 900 wide, and at most 1.5 times as tall as it is wide. */
    Rect rest = rect_centred(rect_inset(scene->area, 14, 12), 900, 1.5f * scene->area.width);
    draw_box(&ui->draw, screen, 0, (Paint){.fill = SUN, .low = ORANGE});
    /* SAY는 플레이어의 언어에 맞는 쪽을 고릅니다. %d 자리에는 printf처럼 수가 들어갑니다.
     * SAY picks the words in the player's language. As in printf, a number takes the place of %d. */
    Label score = text_format(SAY(ui->language, "점수 %d", "Score %d"), snake->score);
    ui_text(ui, score.text, cut_top(&rest, 26, 14), (TextStyle){.size = 28});
    if (scene->legend) /* 조작법. 미리 보기에서는 NULL(없음) / the controls: NULL (none) in a preview */
        ui_legend(ui, scene->legend, cut_bottom(&rest, 26 * (float)scene->legend->count, 16), INK);
    float size = min_float(rest.width / COLUMNS, rest.height / ROWS);
    Rect board = rect_centred(rest, size * COLUMNS, size * ROWS);
    draw_panel(&ui->draw, rect_inset(board, -8, -8), CREAM);
    for (int i = 0; i < CELL_COUNT; i++)
        draw_box(&ui->draw, rect_part(board, COLUMNS, ROWS, i, 2), 5, (Paint){.fill = SAND});
    draw_apple_and_snake(&ui->draw, snake, board, size);
}

/* 터미널에서는 글자 두 개가 한 칸입니다. 메뉴의 미리 보기(is_small)는 화면의 오른쪽 절반을 씁니다.
 * In a terminal a cell is two characters. The menu's preview (is_small) keeps to the right half. */
static void draw_cells(void *view, const Scene *scene, Canvas *canvas, bool is_small)
{
    (void)view;
    const Snake *snake = scene->state;
    int left = is_small ? 44 : 4, top = 4;
    Label score = text_format(SAY(scene->ui->language, "점수 %d", "Score %d"), snake->score);
    canvas_text(canvas, left, top - 2, score.text, (Pen){.is_bold = true});
    canvas_fill(canvas, left - 1, top - 1, 2 * COLUMNS + 2, ROWS + 2, '#', (Pen){.ink = DIM_TEXT});
    canvas_fill(canvas, left, top, 2 * COLUMNS, ROWS, ' ', (Pen){0});
    canvas_text(canvas, left + 2 * snake->apple.x, top + snake->apple.y, "()", (Pen){.ink = TOMATO});
    for (int i = 1; i < snake->length; i++)
        canvas_text(canvas, left + 2 * snake->body[i].x, top + snake->body[i].y, "[]", (Pen){.ink = LEAF});
    canvas_text(canvas, left + 2 * snake->body[0].x, top + snake->body[0].y, "@@", (Pen){.ink = SUN});
    if (scene->legend)
        draw_legend_cells(canvas, scene->legend, left + 2 * COLUMNS + 4, top);
}

/* ==== 4. 오락실에 건네는 표 / The tables that the arcade is given ==== */

/* 괄호 없이 쓴 함수 이름은 그 함수의 주소입니다. 지금 말고 나중에 호출해 달라고 맡기는 것입니다.
 * A function's name without () is its address. We do not call it: we hand it over, to be called later. */
static const Rules RULES = {
    .state_size = sizeof(Snake), .start = start, .tick = tick, .archive = archive, .standing = standing};

/* takes_no_mouse: 마우스를 쥔 사람에게도 키를 안내합니다. / Whoever holds a mouse is told of the keys. */
static const View VIEW = {.button = button, .draw = draw, .draw_cells = draw_cells, .takes_no_mouse = true};

/* 없어도 되는 부분: 바깥 봇에게 줄 수의 표, BOT_PLAY. / Optional: BOT_PLAY, the moves for outside bots. */
#include "moves.h"

/* 이것만 static이 아닙니다. 메뉴를 만드는 src/games/catalog.c가 이 이름으로 게임을 찾습니다.
 * This alone is not static: src/games/catalog.c, which makes the menu, finds the game by this name. */
const Game STARTER = {
    .id = "starter",
    .name = {"뱀", "Snake"},
    .tagline = {"사과를 먹고 길어져요", "Eat apples and grow"},
    .level_format = {"길이 %d", "Length %d"}, /* Standing.level을 읽는 법 / how Standing.level is shown */
    .rules = &RULES,
    .view = &VIEW,
    .bot_play = UNLESS_IN_BROWSER(&BOT_PLAY),
};
