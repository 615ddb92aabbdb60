/* The server's leaderboards: taking a name, choosing a leaderboard, watching an entry, and today's seed. */
#include "cabinet/online/account.h"
#include "cabinet/online/leaderboards.h"
#include "cabinet/online/online.h"
#include "cabinet/online/outbox.h"
#include "cabinet/online/room.h"
#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"
#include "cabinet/play/play.h"
#include "cabinet/screen.h"

/* In the picture's units. */
enum {
    PAGE_WIDTH = 660,
    SMALL_GAP = 4,
    LARGE_GAP = 8,
    ROW_HEIGHT = TOUCH_SIZE + 4,

    ROOMS_BUTTON_WIDTH = 96,
    JOIN_BUTTON_WIDTH = 64,
    WARNING_HEIGHT = 32, /* two lines */

    LEAST_GAME_TAB_WIDTH = 90,
    LEAST_RULES_TAB_WIDTH = 140,
    MODE_PICTURE_WIDTH = 70,
    DAILY_BUTTON_HEIGHT = 50,

    RANK_WIDTH = 34,
    MEDAL_RADIUS = 15,
    RESULT_WIDTH = 84,
    WATCH_BUTTON_WIDTH = 48,
    MESSAGE_HEIGHT = 54,

    /* A name shrinks as far as this, and is then cut short. */
    SMALLEST_OWN_NAME = 16,
    SMALLEST_NAME_IN_ROW = 14,
};

static const TextStyle OWN_NAME_STYLE = {.size = 22, .align = ALIGN_LEFT};
static const TextStyle NAME_STYLE = {.size = 19, .align = ALIGN_LEFT};
static const TextStyle RESULT_STYLE = {.size = 20, .align = ALIGN_RIGHT};
static const TextStyle MESSAGE_STYLE = {.size = 18, .color = FADED_INK};
static const TextStyle SMALL_PRINT_STYLE = {.size = 14, .color = FADED_INK};

static void turn_to_page(Cabinet *cabinet, int page)
{
    cabinet->leaderboards->page = page;
    cabinet->leaderboards->status = LEADERBOARD_LOADING;
    cabinet->leaderboards->row_count = 0;
    ask_for_leaderboard(cabinet);
}

void open_leaderboards(Cabinet *cabinet)
{
    if (!cabinet->leaderboards->leaderboard.game) {
        cabinet->leaderboards->leaderboard = newest_leaderboard(game_at(0), 0, 1);
        cabinet->leaderboards->period = PERIOD_EVER;
    }
    edit_replace_all(&cabinet->online->field.edit, (Span){0});
    open_screen(cabinet, &LEADERBOARDS_SCREEN);
    ask_for_daily_seeds(cabinet);
    account_clear_news(cabinet);
    account_check(cabinet);
    outbox_hurry(cabinet);
    turn_to_page(cabinet, 0);
}

/* ---- The account --------------------------------------------------------------------------------------- */

static void submit_name(Cabinet *cabinet)
{
    if (!signed_in(cabinet))
        account_join(cabinet, buffer_span(&cabinet->online->field.edit.text));
}

static void offer_to_join(Cabinet *cabinet, Rect row, Rect warning)
{
    Ui *ui = &cabinet->ui;
    Field *field = &cabinet->online->field;
    Rect join = cut_right(&row, JOIN_BUTTON_WIDTH, GRID_GAP);
    if (ui_button(ui, "join", join, (Button){.label = SAY(ui->language, "참가", "Join"), .color = SUN}))
        submit_name(cabinet);
    field->label = SAY(ui->language, "내 이름", "Your name");
    draw_field(cabinet, field, row);
    ui_paragraph(ui, account_news(cabinet)->words.text[ui->language], warning, SMALL_PRINT_STYLE);
}

static void draw_account(Cabinet *cabinet, Rect *inside)
{
    Ui *ui = &cabinet->ui;
    cut_top(inside, LARGE_GAP, 0);
    Rect row = cut_top(inside, TOUCH_SIZE, 2);
    if (cabinet->online->link.connect) {
        Rect rooms = cut_right(&row, ROOMS_BUTTON_WIDTH, GRID_GAP);
        Button button = {.label = SAY(ui->language, "함께 하기", "Rooms"), .color = MINT};
        if (ui_button(ui, "rooms", rooms, button))
            open_rooms(cabinet);
    }
    if (signed_in(cabinet)) {
        Label name = text_elided(buffer_text(&cabinet->online->account.name), row.width, SMALLEST_OWN_NAME);
        ui_text(ui, name.text, row, OWN_NAME_STYLE);
    } else {
        Rect warning = cut_top(inside, WARNING_HEIGHT, 0);
        offer_to_join(cabinet, row, warning);
    }
}

static void offer_to_delete(Cabinet *cabinet, Rect *page)
{
    Language language = cabinet->ui.language;
    Rect row = cut_top(page, TOUCH_SIZE, 0);
    Button button = {.label = SAY(language, "서버에서 내 데이터 지우기", "Delete my data from the server"),
                     .icon = ICON_BIN};
    if (ui_button(&cabinet->ui, "delete", row, button))
        account_ask_to_delete(cabinet);
}

/* ---- Choosing a leaderboard ---------------------------------------------------------------------------- */

/* Levels that are choices, such as of a rival, are each shown here. Of other modes, only the first is. */
static int last_level_shown(const Mode *mode)
{
    return mode->level_names ? mode->last_level : 1;
}

/* The next level, or else the next mode, going round. */
static Leaderboard one_after(Leaderboard leaderboard)
{
    const Game *game = leaderboard.game;
    if (leaderboard.first_level < last_level_shown(&game->modes[leaderboard.mode])) {
        leaderboard.first_level++;
        return leaderboard;
    }
    return newest_leaderboard(game, (leaderboard.mode + 1) % game->mode_count, 1);
}

static Leaderboard one_before(Leaderboard leaderboard)
{
    const Game *game = leaderboard.game;
    if (leaderboard.first_level > 1) {
        leaderboard.first_level--;
        return leaderboard;
    }
    int mode = (leaderboard.mode + game->mode_count - 1) % game->mode_count;
    return newest_leaderboard(game, mode, last_level_shown(&game->modes[mode]));
}

/* The level at which two people play sets no record, so it is stepped over. If there is no other, the walk
 * ends where it began. */
static Leaderboard step_to_ranked(Leaderboard from, Leaderboard (*step)(Leaderboard leaderboard))
{
    Leaderboard next = step(from);
    while (next.first_level == next.game->modes[next.mode].shared_level) {
        if (next.mode == from.mode && next.first_level == from.first_level)
            break;
        next = step(next);
    }
    return next;
}

/* Each of these four draws a row of choices, and changes what it is given if one of them is pressed. */

static void pick_game(Ui *ui, Rect *page, Leaderboard *leaderboard)
{
    Grid tabs = cut_grid(page, game_count(), LEAST_GAME_TAB_WIDTH, TOUCH_SIZE);
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        if (game_tab(ui, game, grid_cell(tabs, i), game == leaderboard->game))
            *leaderboard = newest_leaderboard(game, 0, 1);
    }
}

static void pick_mode(Cabinet *cabinet, Rect *page, Leaderboard *leaderboard)
{
    Ui *ui = &cabinet->ui;
    Rect row = cut_top(page, ROW_HEIGHT, GRID_GAP);
    Rect left = cut_left(&row, TOUCH_SIZE, GRID_GAP);
    Rect right = cut_right(&row, TOUCH_SIZE, GRID_GAP);
    Rect picture = cut_left(&row, MODE_PICTURE_WIDTH, GRID_GAP);

    Button previous = {.label = SAY(ui->language, "이전", "Previous"), .icon = ICON_BACK, .icon_only = true};
    Button next = {.label = SAY(ui->language, "다음", "Next"), .icon = ICON_NEXT, .icon_only = true};
    if (ui_button(ui, "previous-board", left, previous))
        *leaderboard = step_to_ranked(*leaderboard, one_before);
    if (ui_button(ui, "next-board", right, next))
        *leaderboard = step_to_ranked(*leaderboard, one_after);
    draw_mode_picture(cabinet, leaderboard->game, leaderboard->mode, rect_inset(picture, 3, 3));
    ui_paragraph(ui, leaderboard_name(*leaderboard, ui->language).text, row, NAME_STYLE);
}

static Label rules_name(int version, int newest, Language language)
{
    if (version == newest)
        return text_format(SAY(language, "지금 규칙 (버전 %d)", "Current rules (v%d)"), version);
    return text_format(SAY(language, "이전 규칙 (버전 %d)", "Earlier rules (v%d)"), version);
}

/* Only for a mode whose rules have changed. The newest come first. */
static void pick_rules(Ui *ui, Rect *page, Leaderboard *leaderboard)
{
    int newest = newest_rules_version(leaderboard->game, leaderboard->mode);
    if (newest == 1)
        return;
    Grid tabs = cut_grid(page, newest, LEAST_RULES_TAB_WIDTH, TOUCH_SIZE);
    for (int version = newest; version >= 1; version--) {
        Label id = text_format("rules-%d", version);
        Label name = rules_name(version, newest, ui->language);
        Button tab = {.label = name.text, .is_switch = true, .on = version == leaderboard->rules_version};
        if (ui_button(ui, id.text, grid_cell(tabs, newest - version), tab))
            leaderboard->rules_version = version;
    }
}

static const char *period_name(int period, Language language)
{
    if (period == DAILY)
        return SAY(language, "오늘의 판", "Daily seed");
    return PERIOD_NAMES[period][language];
}

static void pick_period(Ui *ui, Rect *page, bool has_daily_seed, int *chosen)
{
    Rect row = cut_top(page, TOUCH_SIZE, LARGE_GAP);
    for (int period = 0; period <= DAILY; period++) {
        Label id = text_format("period-%d", period);
        Button tab = {
            .label = period_name(period, ui->language),
            .is_switch = true,
            .on = period == *chosen,
            .disabled = period == DAILY && !has_daily_seed,
        };
        if (ui_button(ui, id.text, rect_part(row, DAILY + 1, 1, period, SMALL_GAP), tab))
            *chosen = period;
    }
}

static void draw_choices(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    Leaderboard leaderboard = cabinet->leaderboards->leaderboard;
    pick_game(ui, page, &leaderboard);
    pick_mode(cabinet, page, &leaderboard);
    pick_rules(ui, page, &leaderboard);

    int seed;
    int period = cabinet->leaderboards->period;
    bool has_daily_seed = online_daily_seed(cabinet->leaderboards, leaderboard.game, &seed);
    if (period == DAILY && !has_daily_seed)
        period = PERIOD_EVER;
    pick_period(ui, page, has_daily_seed, &period);

    if (period != cabinet->leaderboards->period
        || !same_leaderboard(leaderboard, cabinet->leaderboards->leaderboard)) {
        cabinet->leaderboards->leaderboard = leaderboard;
        cabinet->leaderboards->period = period;
        turn_to_page(cabinet, 0);
    }
}

/* ---- The leaderboard itself ---------------------------------------------------------------------------- */

static Label player_name(const LeaderboardRow *entry, Language language)
{
    if (entry->by_bot)
        return text_format(SAY(language, "[봇] %s", "[bot] %s"), entry->name);
    return text_format("%s", entry->name);
}

static void draw_entry(Cabinet *cabinet, const LeaderboardRow *entry, Rect *page)
{
    Ui *ui = &cabinet->ui;
    Rect row = cut_top(page, ROW_HEIGHT, SMALL_GAP);
    draw_well(&ui->draw, row, entry->rank == 1 ? GOLD_PAPER : SAND);
    row = rect_inset(row, SMALL_GAP, 2);
    Rect watch = cut_right(&row, WATCH_BUTTON_WIDTH, GRID_GAP);
    Rect rank = cut_left(&row, RANK_WIDTH, GRID_GAP);
    Rect result = cut_right(&row, RESULT_WIDTH, GRID_GAP);

    draw_medal(&ui->draw, rect_centre(rank), MEDAL_RADIUS, entry->rank);
    ui_describe(ui, text_format("rank-%d", entry->rank).text, text_format("%d", entry->rank).text, rank);
    Label name = text_elided(player_name(entry, ui->language).text, row.width, SMALLEST_NAME_IN_ROW);
    ui_text(ui, name.text, row, NAME_STYLE);
    Record record = {.leaderboard = cabinet->leaderboards->leaderboard, .standing = entry->standing};
    ui_text(ui, record_result(&record).text, result, RESULT_STYLE);

    Button button = {.label = SAY(ui->language, "보기", "Watch"), .icon = ICON_FILM, .icon_only = true};
    if (ui_button(ui, text_format("watch-%d", entry->rank).text, watch, button)) {
        ask_for_replay(cabinet, entry->replay);
    }
}

static const char *why_there_are_no_rows(const Cabinet *cabinet, Language language)
{
    if (cabinet->leaderboards->status == LEADERBOARD_LOADED
        && leaderboard_is_old(cabinet->leaderboards->leaderboard))
        return SAY(language, "이전 규칙으로 세운 기록이 없어요", "No scores under these rules");
    if (cabinet->leaderboards->status == LEADERBOARD_LOADED)
        return SAY(language, "첫 기록을 세워 보세요!", "Be the first on this table!");
    if (server_is_unreachable(cabinet))
        return SAY(language, "서버에 닿지 않아요", "The server cannot be reached");
    return SAY(language, "불러오는 중…", "Loading…");
}

static void draw_page_turners(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    Rect row = cut_top(page, TOUCH_SIZE, LARGE_GAP);
    Button higher = {.label = SAY(ui->language, "위 순위", "Higher"),
                     .disabled = cabinet->leaderboards->page == 0};
    if (ui_button(ui, "earlier", rect_part(row, 2, 1, 0, GRID_GAP), higher))
        turn_to_page(cabinet, cabinet->leaderboards->page - 1);
    Button lower = {.label = SAY(ui->language, "아래 순위", "Lower"),
                    .disabled = !cabinet->leaderboards->has_more};
    if (ui_button(ui, "later", rect_part(row, 2, 1, 1, GRID_GAP), lower))
        turn_to_page(cabinet, cabinet->leaderboards->page + 1);
}

static void draw_entries(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    if (cabinet->leaderboards->status == LEADERBOARD_NOT_ON_SERVER) {
        add_paragraph(
            ui, page,
            SAY(ui->language,
                "이 서버에는 아직 이 순위표가 없어요. 기록은 이 기기에 두었다가 나중에 보낼게요.",
                "This server does not have this leaderboard yet. Your records will wait on this device."),
            MESSAGE_STYLE);
    } else if (cabinet->leaderboards->row_count == 0) {
        Rect row = cut_top(page, MESSAGE_HEIGHT, SMALL_GAP);
        ui_text(ui, why_there_are_no_rows(cabinet, ui->language), row, MESSAGE_STYLE);
    }
    for (int i = 0; i < cabinet->leaderboards->row_count; i++)
        draw_entry(cabinet, &cabinet->leaderboards->rows[i], page);
    if (cabinet->leaderboards->page > 0 || cabinet->leaderboards->has_more)
        draw_page_turners(cabinet, page);
}

/* ---- The daily seed ------------------------------------------------------------------------------------ */

/* True if the player takes the offer. A new game is played by the newest rules, so an old leaderboard makes
 * none. */
static bool offer_daily_game(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    if (cabinet->leaderboards->period != DAILY || leaderboard_is_old(cabinet->leaderboards->leaderboard))
        return false;
    Rect row = cut_top(page, DAILY_BUTTON_HEIGHT, LARGE_GAP);
    Button button = {
        .label = SAY(ui->language, "오늘의 판 하기", "Play today's seed"), .icon = ICON_PLAY, .color = SUN};
    return ui_button(ui, "daily", row, button);
}

static void play_daily_game(Cabinet *cabinet)
{
    Leaderboard leaderboard = cabinet->leaderboards->leaderboard;
    int seed;
    if (!online_daily_seed(cabinet->leaderboards, leaderboard.game, &seed))
        return;
    Plan plan = {
        .game = leaderboard.game,
        .setup = usual_setup(leaderboard.game, leaderboard.mode, seed),
        .occasion = {.origin = ORIGIN_DAILY, .keeps_seed = true},
    };
    plan.setup.level = leaderboard.first_level;
    play_set_game(cabinet, plan);
}

static void draw(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Rect inside = draw_page(cabinet, SAY(ui->language, "온라인 순위", "Online"), MINT, PAGE_WIDTH);
    if (cabinet->leaderboards->verdicts_heard != outbox_verdicts_heard(cabinet))
        ask_for_leaderboard(cabinet);
    draw_account(cabinet, &inside);
    Rect page = begin_page_scroll(cabinet, inside);
    draw_choices(cabinet, &page);
    bool wants_to_play = offer_daily_game(cabinet, &page);
    draw_entries(cabinet, &page);
    if (signed_in(cabinet))
        offer_to_delete(cabinet, &page);
    ui_end_scroll(ui, page);
    if (wants_to_play) /* only now, since it leaves this screen */
        play_daily_game(cabinet);
}

const Screen LEADERBOARDS_SCREEN = {.name = "boards", .draw = draw, .submit = submit_name};
