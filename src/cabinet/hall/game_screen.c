/* A game's own page: what it is, the games to go on with, and a card for each mode or a world map. */
#include "cabinet/hall/state.h"

#include "base/numbers.h"
#include "cabinet/parts/parts.h"
#include "cabinet/play/play.h"
#include "cabinet/records/records.h"
#include "cabinet/stages/stages.h"
#include "games/defaults.h"

/* On a wide screen the whole machine stands beside the cards. Else a banner lies above them. */
enum {
    MOST_WIDTH = 1120,
    MOST_HEIGHT = 720,
    MARGIN_SIDE = 10,
    MARGIN_END = 6,
    LEAST_WIDE_WIDTH = 520,
    LEAST_ROOMY_HEIGHT = 480,
    ROOMY_MARGIN_END = 22,
    MACHINE_GAP = 14,
    LEAST_LARGE_HEIGHT = 440, /* a machine this tall has larger words, sign and doors */
    BODY_PADDING = 10,
    DOORS_GAP = 8,
    MACHINE_BEZEL_WIDTH = 3,
    BANNER_BEZEL_WIDTH = 2,
    BACK_WIDTH = 52,
    BACK_HEIGHT = TOUCH_SIZE + 4,
};

static const float MACHINE_SHARE = 0.35f;      /* of a wide screen */
static const float MAKER_DOOR_SHARE = 0.46f;   /* of a row that has all three doors */
static const float BANNER_GLASS_SHARE = 0.42f; /* of the banner's width */
static const float BANNER_GLASS_PROPORTION = 0.72f;

typedef struct {
    float text_size, sign_height, door_height;
} MachineSizes;

static const MachineSizes LARGE = {.text_size = 18, .sign_height = 64, .door_height = 52};
static const MachineSizes SMALL = {.text_size = 14, .sign_height = TOUCH_SIZE, .door_height = TOUCH_SIZE};

/* What was pressed. It is acted on once the page is drawn. */
typedef struct {
    SavePress save;
    Leaderboard to_start; /* the one that the new game would be on */
    bool opens_records, opens_rules, opens_stages;
} Pressed;

static void draw_doors(Ui *ui, Rect row, Pressed *pressed)
{
    Button rules = {
        .label = SAY(ui->language, "놀이 방법", "Rules"), .icon = ICON_HELP, .color = 0x9bdcffffu};
    Button records = {
        .label = SAY(ui->language, "기록", "Records"), .icon = ICON_TROPHY, .color = 0xffb3cdffu};
    pressed->opens_rules = ui_button(ui, "rules", rect_part(row, 2, 1, 0, GRID_GAP), rules);
    pressed->opens_records = ui_button(ui, "records", rect_part(row, 2, 1, 1, GRID_GAP), records);
}

static void draw_maker_door(Ui *ui, Rect rect, Pressed *pressed)
{
    Button door = {.label = SAY(ui->language, "스테이지 만들기", "Make a stage"),
                   .icon = ICON_PENCIL,
                   .color = 0xb6f06affu};
    pressed->opens_stages = ui_button(ui, "stages", rect, door);
}

static void draw_top(Cabinet *cabinet, const Game *game, Rect row)
{
    Rect back = cut_left(&row, BACK_WIDTH, GRID_GAP);
    draw_back_button(cabinet, rect_centred(back, BACK_WIDTH, BACK_HEIGHT));
    draw_sign(&cabinet->ui, game, row);
    note_title(&cabinet->ui, game->name[cabinet->ui.language], row);
}

/* Returns the room inside it. */
static Rect draw_body(Ui *ui, const Game *game, Rect rect)
{
    Paint paint = {.fill = color_darker(game->color, 0.25f),
                   .low = color_darker(game->color, 0.5f),
                   .line = INK,
                   .line_width = 3.5f};
    draw_box(&ui->draw, rect, 16, paint);
    return rect_inset(rect, BODY_PADDING, BODY_PADDING);
}

static void draw_machine(Cabinet *cabinet, const Game *game, Rect rect, Pressed *pressed)
{
    Ui *ui = &cabinet->ui;
    MachineSizes sizes = rect.height > LEAST_LARGE_HEIGHT ? LARGE : SMALL;
    TextStyle style = {.size = sizes.text_size, .color = WHITE};
    const char *about = game_about(game, ui->language);
    draw_top(cabinet, game, cut_top(&rect, sizes.sign_height, GRID_GAP));
    Rect rest = draw_body(ui, game, rect);
    Rect doors = cut_bottom(&rest, sizes.door_height, DOORS_GAP);
    if (has_maker(cabinet, game))
        draw_maker_door(ui, cut_bottom(&rest, sizes.door_height, DOORS_GAP), pressed);
    Rect words = cut_bottom(&rest, paragraph_height(about, rest.width, style), BODY_PADDING);
    draw_preview(cabinet, game, rect_inset(rest, MACHINE_BEZEL_WIDTH, MACHINE_BEZEL_WIDTH));
    ui_paragraph(ui, about, words, style);
    draw_doors(ui, doors, pressed);
}

/* The machine's glass, with the words beside it. */
static void draw_banner(Cabinet *cabinet, const Game *game, Rect *page, Pressed *pressed)
{
    Ui *ui = &cabinet->ui;
    TextStyle style = {.size = 14, .color = WHITE, .align = ALIGN_LEFT};
    const char *about = game_about(game, ui->language);
    float glass_width = page->width * BANNER_GLASS_SHARE;
    float words_height = paragraph_height(about, page->width - glass_width - 3 * BODY_PADDING, style);
    float height = max_float(glass_width * BANNER_GLASS_PROPORTION, words_height);
    Rect body = cut_top(page, height + TOUCH_SIZE + (DOORS_GAP + 2 * BODY_PADDING), DOORS_GAP);
    Rect rest = draw_body(ui, game, body);
    Rect doors = cut_bottom(&rest, TOUCH_SIZE, DOORS_GAP);
    Rect glass = cut_left(&rest, glass_width, BODY_PADDING);
    draw_preview(cabinet, game, rect_inset(glass, BANNER_BEZEL_WIDTH, BANNER_BEZEL_WIDTH));
    ui_paragraph(ui, about, rest, style);
    draw_doors(ui, doors, pressed);
}

/* On the mode that the player is in the middle of, if any. */
static void open_rules(Cabinet *cabinet, const Game *game)
{
    const Save *save = save_to_continue(cabinet, game);
    int mode = save ? save->setup.mode : 0;
    open_screen_on(cabinet, &RULES_SCREEN, (Subject){.game = game, .mode = mode});
}

static void act(Cabinet *cabinet, const Game *game, Pressed pressed)
{
    if (pressed.save.to_continue)
        play_continue(cabinet, pressed.save.to_continue->bookmark.file_name);
    else if (pressed.save.to_discard)
        ask_to_discard(cabinet, pressed.save.to_discard);
    else if (pressed.to_start.game)
        play_mode(cabinet, game, pressed.to_start.mode, pressed.to_start.first_level);
    else if (pressed.opens_records)
        open_records(cabinet, game);
    else if (pressed.opens_rules)
        open_rules(cabinet, game);
    else if (pressed.opens_stages)
        open_stages(cabinet, game);
}

static void draw_cards_page(Cabinet *cabinet, const Game *game, Rect rest, bool is_wide, Pressed *pressed)
{
    if (is_wide)
        draw_machine(cabinet, game, cut_left(&rest, rest.width * MACHINE_SHARE, MACHINE_GAP), pressed);
    else
        draw_top(cabinet, game, cut_top(&rest, BACK_HEIGHT, 0));

    Rect page = begin_page_scroll(cabinet, rest);
    if (!is_wide)
        draw_banner(cabinet, game, &page, pressed);
    if (!is_wide && has_maker(cabinet, game))
        draw_maker_door(&cabinet->ui, cut_top(&page, TOUCH_SIZE, DOORS_GAP), pressed);
    draw_saves(cabinet, game, &page, &pressed->save);
    draw_mode_cards(cabinet, game, &page, &pressed->to_start);
    ui_end_scroll(&cabinet->ui, page);
}

/* On a phone the map is picture enough, so only the sign and the doors are left of the machine. */
static void draw_sign_and_doors(Cabinet *cabinet, const Game *game, Rect *rest, bool is_wide,
                                Pressed *pressed)
{
    draw_top(cabinet, game, cut_top(rest, BACK_HEIGHT, GRID_GAP));
    if (has_maker(cabinet, game) && is_wide)
        draw_maker_door(&cabinet->ui, cut_top(rest, BACK_HEIGHT, GRID_GAP), pressed);
    Rect doors = cut_top(rest, TOUCH_SIZE, 0);
    if (has_maker(cabinet, game) && !is_wide)
        draw_maker_door(&cabinet->ui, cut_left(&doors, doors.width * MAKER_DOOR_SHARE, GRID_GAP), pressed);
    draw_doors(&cabinet->ui, doors, pressed);
}

/* The doors, the latest save and the chosen stop's card never scroll out of sight. */
static void draw_world_page(Cabinet *cabinet, const Game *game, Rect rest, bool is_wide, Pressed *pressed)
{
    Rect side = {0};
    Rect *card_room = &rest;
    if (is_wide)
        side = cut_left(&rest, rest.width * MACHINE_SHARE, MACHINE_GAP);
    if (is_wide && side.height > LEAST_LARGE_HEIGHT) {
        draw_machine(cabinet, game, side, pressed);
    } else {
        if (is_wide)
            card_room = &side;
        draw_sign_and_doors(cabinet, game, card_room, is_wide, pressed);
    }
    Rect card = cut_bottom(card_room, stop_card_height(card_room->width), 0);
    Journey journey = journey_so_far(cabinet, game);
    draw_stop_card(cabinet, &journey, card, &pressed->to_start);

    finish_page_with_map(cabinet, &journey, begin_page_under_saves(cabinet, game, rest, &pressed->save));
}

static void draw(Cabinet *cabinet)
{
    const Game *game = shown_subject(cabinet)->game;
    Rect rest = rect_centred(rect_inset(cabinet->safe, MARGIN_SIDE, MARGIN_END), MOST_WIDTH, MOST_HEIGHT);
    bool is_wide = rest.width > rest.height && rest.width > LEAST_WIDE_WIDTH;
    Pressed pressed = {0};
    begin_previews(cabinet->hall);
    draw_hall(cabinet);
    if (is_wide && rest.height > LEAST_ROOMY_HEIGHT)
        rest = rect_inset(rest, MARGIN_SIDE, ROOMY_MARGIN_END);
    if (shows_world(cabinet, game))
        draw_world_page(cabinet, game, rest, is_wide, &pressed);
    else
        draw_cards_page(cabinet, game, rest, is_wide, &pressed);
    act(cabinet, game, pressed);
}

static void tick(Cabinet *cabinet)
{
    const Game *game = shown_subject(cabinet)->game;
    tick_previews(cabinet);
    if (shows_world(cabinet, game))
        tick_world_map(cabinet, game);
}

static bool is_moving(const Cabinet *cabinet)
{
    return !cabinet->host.is_thin && !cabinet->host.is_terminal;
}

static void leave(Cabinet *cabinet)
{
    cabinet->hall->shows_all_saves = false;
    leave_world_map(cabinet->hall);
}

const Screen GAME_SCREEN = {
    .name = "game",
    .draw = draw,
    .tick = tick,
    .is_moving = is_moving,
    .leave = leave,
    .is_hall = true,
};
