/* What the cabinet relies on in every game's view: its words and pictures, held keys, and safe buttons. */
#include "house_games.h"
#include "unit.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "cabinet/parts/viewer.h"
#include "games/blocks/view/view.h"
#include "games/castle/rules/rules.h"
#include "games/duel/rules/rules.h"

enum { CABINET_BAR = 54, MOST_MODES = 8 };

static Viewer stage;
static Ui ui;
static Rect screen;

static Scene scene_now(void)
{
    static const Legend no_legend;
    Scene scene = viewer_scene(&stage, &ui);
    scene.legend = &no_legend;
    scene.bar = (Rect){62, 5, screen.width - 124, TOUCH_SIZE};
    return scene;
}

/* As the cabinet does, it notes a widget for the line of a game that is typed to. */
static void draw(bool paused)
{
    Rect line = {0};
    Scene scene = scene_now();
    scene.paused = paused;
    scene.prompt = &line;
    ui_begin(&ui, screen.width, screen.height);
    stage.run.game->view->draw(stage.view, &scene, screen);
    if (line.width > 0)
        ui_widget(&ui, "field", "", (Widget){.rect = line});
    ui_end(&ui);
}

static void tick(int ticks)
{
    while (ticks-- > 0) {
        run_tick(&stage.run, &stage.actions);
        viewer_react(&stage, &ui, true);
    }
}

static void begin(const char *id, const char *mode, Device device, float width, float height)
{
    const Game *game = game_named(id);
    ui_free(&ui);
    ui = (Ui){.language = ENGLISH, .device = device, .shows_focus = true};
    screen = (Rect){0, 0, width, height};
    stage.area = (Rect){0, CABINET_BAR, width, height - CABINET_BAR};
    run_start(&stage.run, game, usual_setup(game, mode_named(game, mode), 120));
    viewer_show(&stage, &ui, SHOW_PLAYING);
}

static void hold(int button)
{
    Scene scene = scene_now();
    stage.run.game->view->button(stage.view, &scene, button, true);
}

static void touch(Point at)
{
    Scene scene = scene_now();
    stage.run.game->view->pointer(stage.view, &scene, (Pointer){POINTER_DOWN, 1, at});
}

/* A finger's tap, some time after the last. */
static void tap_at(Point at, float seconds_later)
{
    ui.seconds += seconds_later;
    ui_point(&ui, (Pointer){POINTER_DOWN, 0, at});
    ui_point(&ui, (Pointer){POINTER_UP, 0, at});
    draw(false);
    tick(1);
    draw(false);
}

static Rect place_of(const char *id)
{
    const Widget *widget = ui_find(&ui, id);
    assert_non_null(widget);
    return widget ? widget->rect : (Rect){0};
}

static void tap(const char *id)
{
    draw(false);
    tap_at(rect_centre(place_of(id)), 1);
}

static void type(const char *line)
{
    Scene scene = scene_now();
    stage.run.game->view->hear(stage.view, &scene, span_of(line));
    tick(1);
}

/* A number from the state as tests see it. */
static long inspected(const char *name)
{
    Buffer json = {0};
    run_report(&stage.run, true, &json);
    Label key = text_format("\"%s\":", name);
    size_t at = span_find(buffer_span(&json), key.text);
    assert_true(at < json.size);
    long value = strtol(json.data + at + strlen(key.text), NULL, 10);
    buffer_free(&json);
    return value;
}

static void test_the_words_for_menus_fit_them(void **unused)
{
    const TextStyle blurb = {.size = 14};
    const float two_lines = paragraph_height("a\nb", 200, blurb);
    for (int index = 0; index < HOUSE_GAME_COUNT; index++) {
        const Game *game = house_game(index);
        assert_in_range(utf8_count(span_of(game->tagline[KOREAN])), 1, 15);
        assert_in_range(utf8_count(span_of(game->tagline[ENGLISH])), 1, 30);
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            assert_in_range(utf8_count(span_of(game->about[language])), 20, 140);
            for (const Mode *mode = game->modes; mode < game->modes + game->mode_count; mode++) {
                bool fits = paragraph_height(mode->blurb[language], 200, blurb) == two_lines;
                assert_string_equal(fits ? "" : mode->blurb[language], "");
            }
        }
    }
}

static void test_each_mode_opens_its_rules_with_its_own_goal(void **unused)
{
    for (int index = 0; index < HOUSE_GAME_COUNT; index++) {
        const Game *game = house_game(index);
        Label goals[MOST_MODES];
        assert_in_range(game->mode_count, 1, MOST_MODES);
        for (int mode = 0; mode < game->mode_count; mode++) {
            ui_begin(&ui, 360, 640);
            game->view->draw_mode_rules(&ui, &(Rect){0, 0, 320, 1e5f}, mode);
            assert_true(ui.widget_count >= 3);
            goals[mode] = text_format("%s", ui_label(&ui, &ui.widgets[0]));
            for (int other = 0; other < mode; other++)
                assert_string_not_equal(goals[mode].text, goals[other].text);
        }
    }
}

static bool is_covered(Rect rect)
{
    for (size_t i = 0; i < ui.draw.count; i++) {
        const DrawItem *item = &ui.draw.items[i];
        Rect shared = rect_overlap(item->rect, rect);
        if (item->kind == DRAW_BOX && (item->paint.fill & 0xff) == 0xff
            && shared.width * shared.height >= rect.width * rect.height - 0.1f)
            return true;
    }
    return false;
}

static void test_a_modes_picture_is_flat_cheap_and_fills_its_card(void **unused)
{
    static const Rect cards[] = {{9, 9, 64, 64}, {9, 9, 300, 64}, {9, 9, 64, 130}, {9, 9, 300, 130}};
    for (int index = 0; index < HOUSE_GAME_COUNT; index++) {
        const Game *game = house_game(index);
        for (int i = 0; i < game->mode_count * COUNT_OF(cards); i++) {
            Rect card = cards[i % COUNT_OF(cards)];
            ui_begin(&ui, 360, 640);
            game->view->draw_mode_picture(&ui, card, i / COUNT_OF(cards));
            assert_true(is_covered(card));
            assert_in_range(ui.draw.count, 10, 300);
            assert_int_equal(ui.widget_count + ui.draw.diorama_count, 0);
        }
    }
}

static void test_a_view_that_can_restart_says_so(void **unused)
{
    for (int index = 0; index < game_count(); index++) {
        const View *view = game_at(index)->view;
        bool is_hinted = false;
        for (int i = 0; i < view->hint_count; i++)
            is_hinted |= view->restart_button && view->hints[i].button == view->restart_button;
        assert_int_equal(is_hinted, view->restart_button != 0);
    }
}

static void test_waiting_for_the_player_changes_nothing(void **unused)
{
    for (int index = 0; index < HOUSE_GAME_COUNT; index++) {
        const Game *game = house_game(index);
        for (int mode = 0; mode < game->mode_count; mode++) {
            begin(game->id, game->modes[mode].id, DEVICE_KEYBOARD, 1136, 640);
            if (game->rules == &DUEL_RULES) /* which counts the ticks of each phase, up to a point */
                tick(OLDEST_AGE);
            uint64_t hash = run_hash(&stage.run);
            tick(100);
            assert_true(run_standing(&stage.run).waiting);
            assert_true(run_hash(&stage.run) == hash);
        }
    }
}

/* As after R: Start is pressed, and then whatever is held, all before a tick or a frame. */
static void test_blocks_acts_on_keys_held_through_ready(void **unused)
{
    begin("blocks", "sprint", DEVICE_KEYBOARD, 1136, 640);
    const Side *side = ((const Blocks *)stage.run.state)->sides;
    int first_shape = side->queue[0];
    hold(BUTTON_CONFIRM);
    hold(BUTTON_TURN);
    hold(BUTTON_HOLD);
    hold(BUTTON_DROP);
    tick(1 + READY_TICKS + 1);
    assert_int_equal(side->held, first_shape);
    assert_int_equal(side->piece.state, 1);
    assert_int_equal(side->pieces, 0);

    begin("blocks", "sprint", DEVICE_KEYBOARD, 1136, 640);
    side = ((const Blocks *)stage.run.state)->sides;
    hold(BUTTON_CONFIRM);
    tick(READY_TICKS - 2);
    hold(BUTTON_LEFT);
    tick(4);
    assert_int_equal(side->piece.corner.x, piece_at_spawn(side->piece.shape).corner.x - 1);

    begin("blocks", "classic", DEVICE_KEYBOARD, 1136, 640);
    const Classic *classic = &((const Blocks *)stage.run.state)->classic;
    int x = classic->piece.pivot.x;
    hold(BUTTON_CONFIRM);
    hold(BUTTON_LEFT);
    tick(1 + READY_TICKS + 1);
    assert_int_equal(classic->piece.pivot.x, x - 1);
}

static void test_a_finger_is_heard_before_the_first_frame(void **unused)
{
    begin("blocks", "sprint", DEVICE_TOUCH, 360, 560);
    Scene scene = scene_now();
    hold(BUTTON_CONFIRM);
    touch(rect_centre(blocks_layout(&scene).buttons[PLAY_TURN]));
    tick(1 + READY_TICKS + 1);
    assert_int_equal(inspected("state"), 1);

    begin("dash", "time-attack", DEVICE_TOUCH, 360, 560);
    touch((Point){150, 470});
    tick(1);
    assert_true(inspected("vx") > 0);

    begin("hole", "zen", DEVICE_TOUCH, 360, 560);
    touch((Point){350, 280});
    draw(false);
    tick(1);
    assert_true(inspected("x_cm") > 0);
}

static void assert_no_keys_are_down(void)
{
    tick(1);
    if (stage.run.game->rules == &BLOCKS_RULES)
        assert_int_equal(((const Blocks *)stage.run.state)->sides[0].keys.down, 0);
    else
        assert_int_equal(inspected("keys"), 0);
}

static void test_a_new_view_or_a_pause_lets_go_of_held_keys(void **unused)
{
    static const char *const games[][2] = {{"blocks", "marathon"}, {"dash", "story"}};
    for (int i = 0; i < COUNT_OF(games); i++) {
        begin(games[i][0], games[i][1], DEVICE_KEYBOARD, 1136, 640);
        hold(BUTTON_CONFIRM);
        hold(BUTTON_RIGHT);
        tick(READY_TICKS + 5);
        viewer_show(&stage, &ui, SHOW_PLAYING);
        assert_no_keys_are_down();
        hold(BUTTON_RIGHT);
        tick(1);
        draw(true);
        assert_no_keys_are_down();
    }
    begin("hole", "zen", DEVICE_KEYBOARD, 1136, 640);
    hold(BUTTON_RIGHT);
    tick(5);
    viewer_show(&stage, &ui, SHOW_PLAYING);
    assert_int_equal(stage.actions.count, 1);
    assert_int_equal(stage.actions.list[0].a, 0);
}

static void test_castle_asks_before_a_typed_quit(void **unused)
{
    static const char *const going_on[] = {"no", "n", "아니요", "look"}, *const giving_up[] = {"yes", "Y",
                                                                                               "네", "q"};
    for (int i = 0; i < COUNT_OF(going_on); i++) {
        begin("castle", "classic", DEVICE_KEYBOARD, 1136, 640);
        type("Mina");
        uint64_t hash = run_hash(&stage.run);
        type("q");
        type(going_on[i]);
        type("yes");
        type("quit");
        assert_true(run_hash(&stage.run) == hash);
        type(giving_up[i]);
        assert_true(run_standing(&stage.run).over);
    }
}

static void test_a_double_tap_neither_gives_up_nor_buys_in_castle(void **unused)
{
    static const char *const buttons[] = {"give-up", "shop"};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        begin("castle", "classic", DEVICE_TOUCH, 360, 560);
        tap("start");
        Point at = rect_centre(place_of(buttons[i]));
        tap_at(at, 1);
        tap_at(at, 0.45f);
        assert_false(run_standing(&stage.run).over);
        assert_int_equal(inspected("wealth"), 75);
    }
    tap("buy-sword");
    assert_int_equal(inspected("wealth"), 55);
    tap("leave");
    tap("give-up");
    tap("really");
    assert_true(run_standing(&stage.run).over);
}

static void test_what_spends_in_duels_camp_is_final_and_dead_in_a_replay(void **unused)
{
    static const char *const ids[] = {"upgrade-0", "upgrade-3", "learn-0", "learn-1"};
    begin("duel", "campaign", DEVICE_TOUCH, 360, 560);
    Duel *duel = stage.run.state;
    duel->stop = CAMP_SHOP;
    duel->fight = 1;
    duel->may_learn = true;
    duel->fighters[0].coins = 50;
    draw(false);
    for (int i = 0; i < COUNT_OF(ids); i++) {
        const Widget *widget = ui_find(&ui, ids[i]);
        assert_true(ui_takes_input(widget) && widget->is_final);
    }
    viewer_show(&stage, &ui, SHOW_WATCHING);
    draw(false);
    for (int i = 0; i < ui.widget_count; i++)
        assert_false(ui_takes_input(&ui.widgets[i]));
}

static void test_castles_map_can_be_pressed_on_a_short_phone(void **unused)
{
    static const Point sizes[] = {{375, 553}, {360, 600}, {360, 560}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        begin("castle", "classic", DEVICE_TOUCH, sizes[i].x, sizes[i].y);
        tap("start");
        tap("east");
        tap("south");
        tap("map");
        Label hallway = text_format("room-%d", HALLWAY);
        Rect place = place_of(hallway.text);
        assert_true(place.width >= TOUCH_SIZE && place.height >= TOUCH_SIZE);
        tap(hallway.text);
        assert_int_equal(inspected("room"), HALLWAY);
    }
}

static void test_up_from_castles_line_reaches_its_buttons(void **unused)
{
    begin("castle", "classic", DEVICE_KEYBOARD, 1136, 640);
    for (int turn = 0; turn < 2; turn++) {
        ui.shows_focus = false; /* as it is while the line has the keys */
        draw(false);
        ui.shows_focus = true;
        draw(false);
        assert_string_equal(ui.focused, "field");
        ui_step(&ui, DIRECTION_UP);
        assert_mentions(turn == 0 ? "start" : "help south down hint give-up eat", ui.focused);
        type("Mina");
    }
}

int main(void)
{
    font_install_assets(FONT_ASSETS);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_words_for_menus_fit_them),
        cmocka_unit_test(test_each_mode_opens_its_rules_with_its_own_goal),
        cmocka_unit_test(test_a_modes_picture_is_flat_cheap_and_fills_its_card),
        cmocka_unit_test(test_a_view_that_can_restart_says_so),
        cmocka_unit_test(test_waiting_for_the_player_changes_nothing),
        cmocka_unit_test(test_blocks_acts_on_keys_held_through_ready),
        cmocka_unit_test(test_a_finger_is_heard_before_the_first_frame),
        cmocka_unit_test(test_a_new_view_or_a_pause_lets_go_of_held_keys),
        cmocka_unit_test(test_castle_asks_before_a_typed_quit),
        cmocka_unit_test(test_a_double_tap_neither_gives_up_nor_buys_in_castle),
        cmocka_unit_test(test_what_spends_in_duels_camp_is_final_and_dead_in_a_replay),
        cmocka_unit_test(test_castles_map_can_be_pressed_on_a_short_phone),
        cmocka_unit_test(test_up_from_castles_line_reaches_its_buttons),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    viewer_free(&stage);
    ui_free(&ui);
    return failures;
}
