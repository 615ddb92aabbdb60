/* Duel's fight screen, through the real cabinet: explanations, teaching, relics, and practice's steps. */
#define Grid ButtonGrid /* the cabinet and match3 each have a Grid, and only a test meets both */
#include "driving.h"
#undef Grid

#include "games/duel/view/looks.h"

enum { HOLD_TICKS = 40, HOVER_TICKS = 20 };

static const Point SIZES[] = {{360, 560}, {390, 844}, {667, 375}, {1280, 720}};

static Duel *duel(void)
{
    return cabinet->play->viewer.run.state;
}

static DuelView *view(void)
{
    return cabinet->play->viewer.view;
}

/* With nothing drawn meanwhile, which is quicker. */
static void pass(int ticks)
{
    while (ticks-- > 0)
        PLAY_SCREEN.tick(cabinet);
    wait(1);
}

static void pass_until(int phase)
{
    for (int i = 0; i < 3000 && (duel()->phase != phase || duel()->mover != 0); i++)
        PLAY_SCREEN.tick(cabinet);
    assert_int_equal(duel()->phase, phase);
    assert_int_equal(duel()->mover, 0);
    wait(1);
}

/* At the first move of a mode, on a computer where Duel has never been played. */
static void begin_on(const char *mode, Point size, Device device)
{
    start_on_the_menu(NULL);
    const char *level = strcmp(mode, "versus") == 0 ? "2" : NULL; /* against the easy bot */
    open_address((LaunchWords){.game = "duel", .mode = mode, .seed = "7", .level = level});
    cabinet_resize(cabinet, size.x, size.y, (Insets){0});
    cabinet_set_device(cabinet, device, true);
    wait(1);
    for (int i = 0; i < 5 && duel()->phase == DUEL_CAMP; i++)
        press("start");
    pass_until(DUEL_CHOOSING);
    cabinet->ui.device = device;
    wait(2);
}

static void begin(const char *mode, Device device)
{
    begin_on(mode, SIZES[0], device);
}

static void begin_untaught(const char *mode, Device device)
{
    begin(mode, device);
    cabinet_activate(cabinet, "coach-skip", 0);
    cabinet_frame(cabinet, 0);
    cabinet->ui.last_press.id[0] = '\0'; /* as if a while had passed */
}

static void speak(Language language)
{
    cabinet->host.language = language;
    wait(1);
    assert_int_equal(cabinet_language(cabinet), language);
}

/* Attack, Shield, Heart, Mana and Coin. */
static void set_board(const char *picture)
{
    static const char KINDS[] = "ASHMC";
    for (int i = 0; i < DUEL_SIDE * DUEL_SIDE; i++)
        duel()->board.grid.kinds[cell_at(i / DUEL_SIDE, i % DUEL_SIDE)] =
            (uint8_t)(strchr(KINDS, picture[i]) - KINDS);
    wait(1);
}

/* Coins line up by the swap of (0, 2) with (1, 2), and four hearts by that of (4, 2) with (5, 2). */
static void set_usual_board(void)
{
    set_board("CCASMA"
              "ASCMAS"
              "SMASCM"
              "MASCMA"
              "SCHMAS"
              "HHAHSC");
}

/* All that a campaign's last fight could bring. */
static void load_with_everything(void)
{
    for (int upgrade = 0; upgrade < UPGRADES; upgrade++)
        duel()->upgrades[upgrade] = 2;
    duel_set_up_fighters(duel());
    for (Relic relic = RELICS - MOST_RELICS; relic < RELICS; relic++)
        duel()->board.relics[0] |= only_relic(relic);
    duel()->board.relics[1] = only_relic(RELIC_RING);
    duel()->board.free_swaps[0] = FREE_SWAPS;
    duel()->is_fierce = true;
    duel()->fighters[1].most_health = 1888;
    duel()->fighters[1].health = 1888;
    view()->shown_health[1] = 1888;
    wait(1);
}

static Point cell_point(int cell)
{
    return rect_centre(duel_cell_rect(ui_find(&cabinet->ui, "board")->rect, cell));
}

static void tap_at(Point at)
{
    touch(POINTER_DOWN, at);
    touch(POINTER_UP, at);
    wait(1);
}

static void hold_at(Point at)
{
    touch(POINTER_DOWN, at);
    cabinet_frame(cabinet, 0);
    for (int i = 0; i < HOLD_TICKS / 5; i++)
        cabinet_frame(cabinet, 5.0 / 60);
    touch(POINTER_UP, at);
    wait(2);
}

static void hover_at(Point at)
{
    Pointer pointer = {.phase = POINTER_MOVE, .at = {at.x * cabinet->scale, at.y * cabinet->scale}};
    cabinet_pointer(cabinet, DEVICE_MOUSE, pointer, 0, false);
    wait(HOVER_TICKS);
}

static void swap_by_touch(Swap swap)
{
    Point to = cell_point(swap.second);
    touch(POINTER_DOWN, cell_point(swap.first));
    touch(POINTER_MOVE, to);
    touch(POINTER_UP, to);
    wait(1);
}

static void press_pad(PadButton button)
{
    cabinet_pad(cabinet, button, true);
    cabinet_pad(cabinet, button, false);
}

static Canvas canvas = {.has_hangul = true};

/* The terminal's screen, a line to a row, with ? for what is not ASCII. */
static const char *terminal(void)
{
    static char text[CANVAS_ROWS * (CANVAS_COLUMNS + 1) + 1];
    char *end = text;
    cabinet_draw_cells(cabinet, &canvas);
    for (int row = 0; row < CANVAS_ROWS; row++) {
        for (int column = 0; column < CANVAS_COLUMNS; column++) {
            uint32_t character = canvas.cells[row][column].character;
            *end++ = (char)(character >= ' ' && character <= '~' ? character : '?');
        }
        *end++ = '\n';
    }
    return text;
}

static void click_on(const char *words)
{
    const char *text = terminal();
    assert_mentions(text, words);
    int place = (int)(strstr(text, words) - text);
    int column = place % (CANVAS_COLUMNS + 1);
    int row = place / (CANVAS_COLUMNS + 1);
    cabinet_point_at_cell(cabinet, &canvas, POINTER_DOWN, column, row);
    cabinet_point_at_cell(cabinet, &canvas, POINTER_UP, column, row);
    wait(1);
}

static bool has_played(const char *sound)
{
    const Speaker *speaker = cabinet_speaker(cabinet);
    for (int i = 0; i < speaker->cue_count; i++)
        if (strcmp(speaker->cues[i].name, sound) == 0)
            return true;
    return false;
}

static void assert_all_text_fits(void)
{
    const DrawList *list = cabinet_frame(cabinet, 0);
    for (size_t i = 0; i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        if (item->kind != DRAW_TEXT || item->text.is_scenery)
            continue;
        bool is_on_screen = item->rect.x >= 0 && rect_right(item->rect) <= list->width && item->rect.y >= 0
                            && rect_bottom(item->rect) <= list->height;
        if (item->text.overflows || !is_on_screen)
            assert_string_equal(buffer_text(&list->texts) + item->text.from, "text that fits");
    }
}

/* ---- Explanations ---- */

static void test_a_held_tile_explains_itself_and_is_not_swapped(void **unused)
{
    begin_untaught("versus", DEVICE_TOUCH);
    set_usual_board();
    hold_at(cell_point(cell_at(0, 2)));
    assert_string_equal(label_of("tip"), "Attack tile: Each hits for 4; for them, 4.");
    assert_int_equal(view()->picked, NO_CELL);

    tap_at(cell_point(cell_at(0, 2))); /* a second tap on its neighbour would swap them */
    assert_false(shows("tip"));
    hold_at(cell_point(cell_at(1, 2)));
    assert_string_equal(label_of("tip"), "Coin tile: Each gives 1 mana, for skills.");
    assert_int_equal(duel()->turns, 0);
}

static void test_a_drag_that_starts_slowly_or_rests_on_its_aim_still_swaps(void **unused)
{
    begin_untaught("versus", DEVICE_TOUCH);
    set_usual_board();
    touch(POINTER_DOWN, cell_point(cell_at(1, 2)));
    wait(HOLD_TICKS);
    touch(POINTER_MOVE, cell_point(cell_at(0, 2)));
    wait(HOLD_TICKS);
    assert_false(shows("tip"));
    touch(POINTER_UP, cell_point(cell_at(0, 2)));
    wait(1);
    assert_int_equal(duel()->turns, 1);
}

static void test_a_tile_tells_of_its_poison_its_lock_and_the_fury(void **unused)
{
    begin_untaught("versus", DEVICE_TOUCH);
    set_usual_board();
    duel()->turns = 40;
    duel()->board.poisoned[0] = only_cell(cell_at(0, 5));
    duel()->board.locked[0] = DUEL_LEFT_COLUMN << 5;
    duel()->board.lock_turns[0] = 2;
    hold_at(cell_point(cell_at(0, 5)));
    assert_string_equal(label_of("tip"),
                        "Attack tile: Each hits for 5; for them, 5. Poisoned: matching it costs "
                        "you 5. Locked: you cannot move it (turns left: 2).");
}

static void test_a_held_skill_explains_itself_and_is_not_cast(void **unused)
{
    begin_untaught("versus", DEVICE_TOUCH);
    hold_at(centre_of("skill-0-0"));
    assert_mentions(label_of("tip"), "Strike (7 mana): Hits for 12");
    assert_mentions(label_of("tip"), "Needs 7 more mana.");

    duel()->fighters[0].mana = 7;
    wait(1);
    hold_at(centre_of("skill-0-0"));
    assert_mentions(label_of("tip"), "Ready");
    assert_int_equal(duel()->fighters[0].mana, 7);
    tap_at(centre_of("skill-0-0"));
    assert_int_equal(duel()->phase, DUEL_CASTING);
}

static void test_on_a_phone_a_tap_explains_the_rivals_skill_and_shows_its_tiles(void **unused)
{
    begin_untaught("campaign", DEVICE_TOUCH);
    set_usual_board();
    tap_at(centre_of("about-skill-1-0"));
    assert_string_equal(label_of("tip"),
                        "Blob's Devour (6 mana): Eats every heart on the board, to heal. Tiles now: 4. "
                        "Needs 6 more mana.");
    assert_int_equal(view()->hovered_skill, SKILL_DEVOUR);
    tap_at(centre_of("about-skill-1-0"));
    assert_false(shows("tip"));
}

static void test_a_mouse_only_has_to_point(void **unused)
{
    begin_untaught("versus", DEVICE_MOUSE);
    set_usual_board();
    hover_at(centre_of("about-gauge-1-3"));
    assert_mentions(label_of("tip"), "Mana 3 / 15");
    hover_at(cell_point(cell_at(5, 0)));
    assert_false(shows("tip")); /* a bubble would hide the board from someone who is thinking */
    Scene scene = viewer_scene(&cabinet->play->viewer, &cabinet->ui);
    assert_string_equal(duel_footnote(view(), &scene).text, "Heart tile: Each heals 2.");
}

static void test_one_key_reaches_every_explanation_and_each_fits(void **unused)
{
    /* A tile, two portraits, three skills, seven gauges, a trait, the relics of both, the upgrades, and Show
     * me. */
    enum { THINGS = 1 + 2 + 3 + 7 + 1 + MOST_RELICS + 1 + UPGRADES + 1 };
    for (int i = 0; i < COUNT_OF(SIZES) * LANGUAGE_COUNT; i++) {
        begin_on("campaign", SIZES[i / LANGUAGE_COUNT], DEVICE_KEYBOARD);
        speak((Language)(i % LANGUAGE_COUNT));
        load_with_everything();
        Buffer told = {0};
        for (int thing = 0; thing < THINGS; thing++) {
            tap("KeyI");
            const char *tip = label_of("tip");
            assert_null(strstr(buffer_text(&told), tip));
            assert_int_equal(tip[strlen(tip) - 1], '.'); /* so it was not cut short */
            buffer_printf(&told, "%s\n", tip);
            assert_all_text_fits();
        }
        tap("KeyI");
        assert_false(shows("tip"));
        buffer_free(&told);
    }
}

static void test_a_pad_and_a_terminal_have_the_same_explanations(void **unused)
{
    begin_untaught("campaign", DEVICE_PAD);
    load_with_everything();
    set_usual_board();
    press_pad(PAD_UP);
    assert_mentions(label_of("news"), "Attack tile, row 3, column 3. Each hits for");
    assert_mentions(terminal(), "Attack tile: Each hits for");
    press_pad(PAD_L);
    assert_mentions(label_of("tip"), "Attack tile: Each hits for");
    press_pad(PAD_LEFT);
    assert_false(shows("tip"));

    click_on("Devour");
    assert_mentions(terminal(), "Eats every heart on the board, to heal.");
    click_on("Magic Glove x3");
    assert_mentions(terminal(), "3 left.");
    assert_mentions(label_of("about-upgrade-0-3"), "Bought 2 of 5. Each fight starts with 6 more mana.");
}

static void test_a_held_tool_gives_its_price_and_is_not_used(void **unused)
{
    begin_untaught("versus", DEVICE_TOUCH);
    hold_at(centre_of("show-me"));
    assert_mentions(label_of("tip"), "It costs nothing.");
    assert_false(view()->teaching.is_on);

    open_address((LaunchWords){.game = "duel", .mode = "puzzles", .level = "4"});
    wait(HOLD_TICKS);
    assert_mentions(terminal(), "Hint -10");
    assert_mentions(terminal(), "Undo -2");
    hold_at(centre_of("puzzle-hint"));
    assert_mentions(label_of("tip"), "Costs 10 points");
    assert_int_equal(duel()->puzzle.hints, 0);
    hold_at(centre_of("puzzle-skip"));
    assert_false(view()->puzzle.doubts_skip);
    tap_at(centre_of("puzzle-hint"));
    assert_int_equal(duel()->puzzle.hints, 1);
}

static bool draws(const char *words)
{
    const DrawList *list = cabinet_frame(cabinet, 0);
    for (size_t i = 0; i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        if (item->kind == DRAW_TEXT && item->text.to - item->text.from == strlen(words)
            && strncmp(buffer_text(&list->texts) + item->text.from, words, strlen(words)) == 0)
            return true;
    }
    return false;
}

static void test_a_puzzle_names_the_buttons_of_the_pad_in_hand(void **unused)
{
    begin("puzzles", DEVICE_PAD);
    const Legend *legend = &cabinet->play->legend;
    assert_mentions(label_of("coach"), text_format("%s picks it up", legend->pad[BUTTON_CONFIRM]).text);
    for (PuzzleTool tool = 0; tool < PUZZLE_TOOLS; tool++)
        assert_true(draws(legend->pad[PUZZLE_TOOL_LOOKS[tool].pad_button]));
    assert_false(draws("H"));
}

static void test_a_pause_puts_an_explanation_away(void **unused)
{
    begin_untaught("versus", DEVICE_KEYBOARD);
    tap("KeyI");
    assert_true(shows("tip"));
    tap("Escape");
    tap("Escape");
    wait(2);
    assert_null(tips_shown(&view()->tips));
}

/* ---- Skills and gains ---- */

static void test_a_skill_that_is_refused_says_why_and_costs_nothing(void **unused)
{
    begin("campaign", DEVICE_KEYBOARD);
    tap("Digit1");
    assert_mentions(label_of("tip"), "Needs 7 more mana.");

    duel()->fighters[0].mana = 7;
    tap("Digit2");
    wait(1);
    assert_mentions(label_of("tip"), "Health is already full.");
    assert_mentions(label_of("skill-0-1"), "Already full");
    tap_at(centre_of("skill-0-1"));
    duel()->fighters[0].skills[1] = SKILL_PILFER;
    tap("Digit2");
    wait(1);
    assert_mentions(label_of("tip"), "It would do nothing now.");
    assert_int_equal(duel()->fighters[0].mana, 7);
}

static void test_a_heal_reports_what_it_really_gives(void **unused)
{
    begin_untaught("campaign", DEVICE_TOUCH);
    Fighter *hero = &duel()->fighters[0];
    hero->health = hero->most_health - 10;
    hero->mana = 7;
    set_usual_board();
    tap_at(centre_of("skill-0-1"));
    assert_string_equal(label_of("news"), "Mend: health +10");
    pass_until(DUEL_CHOOSING);
    assert_int_equal(view()->gains[0][TILE_HEART].amount, 10);

    hero->health = hero->most_health - 3;
    touch(POINTER_DOWN, cell_point(cell_at(4, 2)));
    touch(POINTER_MOVE, cell_point(cell_at(5, 2)));
    wait(1);
    assert_mentions(label_of("news"), "heart 3 (full)");
    touch(POINTER_UP, cell_point(cell_at(5, 2)));
    pass_until(DUEL_REMOVED);
    assert_int_equal(view()->gains[0][TILE_HEART].amount, 3);
}

static void test_a_rivals_skill_speaks_of_the_reader_as_you(void **unused)
{
    begin_untaught("campaign", DEVICE_TOUCH);
    assert_mentions(duel_skill_words(duel(), 1, SKILL_POISON, ENGLISH).text, "you match");
    for (Skill skill = 0; skill < SKILLS; skill++) {
        assert_null(strstr(duel_skill_words(duel(), 1, skill, ENGLISH).text, "foe"));
        assert_null(strstr(duel_skill_words(duel(), 1, skill, KOREAN).text, "상대"));
    }
}

static void test_an_aimed_swap_shows_its_line(void **unused)
{
    begin_untaught("versus", DEVICE_TOUCH);
    set_usual_board();
    assert_null(strstr(terminal(), "($$) + ($$) H ($$)"));
    touch(POINTER_DOWN, cell_point(cell_at(1, 2)));
    touch(POINTER_MOVE, cell_point(cell_at(0, 2)));
    wait(1);
    assert_mentions(terminal(), "($$) + ($$) H ($$)");
}

/* ---- Teaching ---- */

static void test_a_terminals_briefing_names_the_tiles(void **unused)
{
    open_address((LaunchWords){.game = "duel", .mode = "campaign", .seed = "7"});
    wait(1);
    assert_mentions(terminal(), "[I] Explain");
    press("start");
    wait(2);
    assert_mentions(terminal(), "The first fight");
    assert_mentions(terminal(), "<**> mana");
    assert_mentions(terminal(), "Fight!");
}

static void test_a_newcomer_is_shown_a_move_and_then_each_rule_as_it_matters(void **unused)
{
    begin("versus", DEVICE_TOUCH);
    assert_mentions(label_of("coach"), "Line up three");
    assert_mentions(label_of("news"), "Move row");
    view()->teaching.is_told[TOPIC_GO_AGAIN] = true; /* whatever falls, until the board below is set */
    swap_by_touch(view()->teaching.move);
    assert_int_equal(duel()->phase, DUEL_SWAPPING);
    assert_false(shows("coach"));

    pass_until(DUEL_REMOVED);
    assert_true(view()->teaching.topic >= TOPIC_TILE);
    pass_until(DUEL_CHOOSING);
    duel()->fighters[0].mana = 7;
    view()->teaching.is_told[TOPIC_GO_AGAIN] = false;
    set_usual_board();
    pass(200);
    assert_mentions(label_of("coach"), "Strike is ready! Skills cost no turn.");
    press("skill-0-0");
    pass_until(DUEL_CHOOSING);
    pass(200);
    assert_mentions(label_of("coach"), "Match four, and you go again.");
    assert_int_equal(view()->teaching.move.first, cell_at(4, 2));
}

static void test_the_first_move_can_be_made_by_doing_what_the_keys_say(void **unused)
{
    static const char *const ARROWS[] = {"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"};
    begin("versus", DEVICE_KEYBOARD);
    Swap move = view()->teaching.move;
    assert_mentions(terminal(), "********");
    for (int i = 0; i < 2 * DUEL_SIDE && view()->cursor != move.first; i++) {
        assert_mentions(terminal(), "takes you to the tile.");
        tap(ARROWS[duel_direction_of((Swap){view()->cursor, move.first})]);
    }
    assert_mentions(terminal(), "X picks it up.");
    tap("KeyX");
    assert_mentions(terminal(), "aims it.");
    tap(ARROWS[duel_direction_of(move)]);
    assert_mentions(terminal(), "X swaps them.");
    tap("KeyX");
    wait(1);
    assert_int_equal(duel()->phase, DUEL_SWAPPING);
}

static void test_every_device_can_skip_the_teaching_and_ask_for_it_again(void **unused)
{
    begin("campaign", DEVICE_TOUCH);
    tap_at(centre_of("coach-skip"));
    wait(HOLD_TICKS);
    assert_false(shows("coach"));
    tap_at(centre_of("show-me"));
    wait(1);
    assert_true(shows("coach"));

    tap("KeyZ");
    assert_false(shows("coach"));
    tap("KeyH");
    wait(2);
    assert_true(shows("coach"));

    press_pad(pad_button_in_use(&cabinet->settings, cabinet->hardware.pad, PAD_B));
    assert_false(shows("coach"));
    press_pad(PAD_R);
    wait(HOLD_TICKS);
    click_on("Skip");
    assert_false(shows("coach"));
    wait(HOLD_TICKS);
    click_on("Show me");
    wait(1);
    assert_true(shows("coach"));
}

static void test_teaching_changes_no_result_and_stops_once_there_is_a_record(void **unused)
{
    uint64_t hashes[2];
    for (int is_taught = 0; is_taught < 2; is_taught++) {
        begin("versus", DEVICE_KEYBOARD);
        if (!is_taught)
            tap("KeyZ");
        let_play(PLAYER_BOT, 3000);
        assert_int_equal(view()->teaching.is_told[TOPIC_HOLD], is_taught);
        hashes[is_taught] = run_hash(&cabinet->play->viewer.run);
    }
    assert_true(hashes[0] == hashes[1]);

    begin("practice", DEVICE_KEYBOARD);
    let_play(PLAYER_BOT, 3000);
    wait_for_end_card();
    assert_mentions(terminal(), "Practice done!");
    assert_null(strstr(terminal(), "win"));
    assert_null(strstr(terminal(), "Round"));
    open_address((LaunchWords){.game = "duel", .mode = "versus", .seed = "8"});
    wait(5);
    assert_false(shows("coach"));
    assert_true(shows("show-me"));
}

static void test_there_is_no_teaching_in_a_room_or_a_replay(void **unused)
{
    for (int is_room = 0; is_room < 2; is_room++) {
        begin("versus", DEVICE_KEYBOARD);
        Viewer *viewer = &cabinet->play->viewer;
        viewer->run.setup.is_online = is_room;
        viewer_show(viewer, &cabinet->ui, is_room ? SHOW_PLAYING : SHOW_WATCHING);
        tap("KeyH");
        wait(3);
        assert_false(shows("coach") || shows("show-me"));
    }
}

static void test_the_coachs_lines_fit_and_hide_no_tile_no_gauge_and_no_turn(void **unused)
{
    static const char *const IN_SIGHT[] = {"board", "side-0", "side-1"};
    for (int i = 0; i < COUNT_OF(SIZES) * LANGUAGE_COUNT; i++) {
        begin_on("campaign", SIZES[i / LANGUAGE_COUNT], i % 3 ? DEVICE_TOUCH : DEVICE_KEYBOARD);
        speak((Language)(i % LANGUAGE_COUNT));
        for (int topic = TOPIC_MOVE; topic < TOPICS; topic++) {
            view()->teaching.topic = topic;
            assert_all_text_fits();
            Rect strip = ui_find(&cabinet->ui, "coach")->rect;
            for (int kept = 0; kept < COUNT_OF(IN_SIGHT); kept++) {
                Rect covered = rect_overlap(strip, ui_find(&cabinet->ui, IN_SIGHT[kept])->rect);
                assert_true(covered.width < 1 || covered.height < 1);
            }
            assert_mentions(label_of("coach"), SAY(cabinet_language(cabinet), "내 차례", "Your turn"));
        }
    }
}

/* ---- The news ---- */

static void test_a_match_count_says_whose_it_is(void **unused)
{
    begin_untaught("campaign", DEVICE_TOUCH);
    set_usual_board();
    swap_by_touch((Swap){cell_at(1, 2), cell_at(0, 2)});
    pass_until(DUEL_MARKED);
    assert_string_equal(label_of("news"), "Your match count: 3");
    for (int i = 0; i < 3000 && (duel()->mover == 0 || duel()->phase != DUEL_MARKED); i++)
        PLAY_SCREEN.tick(cabinet);
    wait(1);
    assert_mentions(label_of("news"), "Blob's match count: ");
    speak(KOREAN);
    Scene scene = viewer_scene(&cabinet->play->viewer, &cabinet->ui);
    assert_mentions(duel_outlook(view(), &scene).text, "말랑이가 맞춘 수: ");
}

static void test_a_relic_is_named_before_the_swap_and_is_seen_and_heard_as_it_acts(void **unused)
{
    begin_untaught("campaign", DEVICE_TOUCH);
    duel()->board.relics[0] |= only_relic(RELIC_SLING);
    set_usual_board();
    touch(POINTER_DOWN, cell_point(cell_at(1, 2)));
    touch(POINTER_MOVE, cell_point(cell_at(0, 2)));
    wait(1);
    Label preview =
        text_format("attack %d, coin 3 (Sling)", SLING_TILES * duel_power(duel(), 0, TILE_ATTACK));
    assert_mentions(label_of("news"), preview.text);
    cabinet_speaker(cabinet)->cue_count = 0;
    touch(POINTER_UP, cell_point(cell_at(0, 2)));
    pass_until(DUEL_MARKED);
    assert_string_equal(label_of("news"), "Your match count: 3. Sling!");
    assert_true(has_played("duel-relic"));
    assert_mentions(terminal(), "Sling: A match of coins also hits");
}

/* ---- Practice ---- */

static void test_refill_waits_for_a_press_and_a_failed_swap_shows_no_count(void **unused)
{
    begin_untaught("practice", DEVICE_KEYBOARD);
    set_usual_board();
    swap_by_touch((Swap){cell_at(1, 2), cell_at(0, 2)});
    for (int i = 0; i < 100 && duel_awaits_step(duel()); i++) {
        tap("KeyX");
        wait(1);
    }
    pass(600);
    assert_mentions(terminal(), "> Refill");
    assert_mentions(terminal(), "Match count: ");
    tap("KeyX");
    assert_mentions(terminal(), "> Swap");
    assert_int_equal(view()->picked, NO_CELL);

    set_usual_board();
    swap_by_touch((Swap){cell_at(2, 0), cell_at(2, 1)});
    assert_mentions(terminal(), "No match");
    pass_until(DUEL_CHOOSING);
    assert_null(strstr(terminal(), "Match count"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_held_tile_explains_itself_and_is_not_swapped),
        cmocka_unit_test(test_a_drag_that_starts_slowly_or_rests_on_its_aim_still_swaps),
        cmocka_unit_test(test_a_tile_tells_of_its_poison_its_lock_and_the_fury),
        cmocka_unit_test(test_a_held_skill_explains_itself_and_is_not_cast),
        cmocka_unit_test(test_on_a_phone_a_tap_explains_the_rivals_skill_and_shows_its_tiles),
        cmocka_unit_test(test_a_mouse_only_has_to_point),
        cmocka_unit_test(test_one_key_reaches_every_explanation_and_each_fits),
        cmocka_unit_test(test_a_pad_and_a_terminal_have_the_same_explanations),
        cmocka_unit_test(test_a_newcomer_is_shown_a_move_and_then_each_rule_as_it_matters),
        cmocka_unit_test(test_the_first_move_can_be_made_by_doing_what_the_keys_say),
        cmocka_unit_test(test_every_device_can_skip_the_teaching_and_ask_for_it_again),
        cmocka_unit_test(test_teaching_changes_no_result_and_stops_once_there_is_a_record),
        cmocka_unit_test(test_there_is_no_teaching_in_a_room_or_a_replay),
        cmocka_unit_test(test_the_coachs_lines_fit_and_hide_no_tile_no_gauge_and_no_turn),
        cmocka_unit_test(test_a_held_tool_gives_its_price_and_is_not_used),
        cmocka_unit_test(test_a_puzzle_names_the_buttons_of_the_pad_in_hand),
        cmocka_unit_test(test_a_pause_puts_an_explanation_away),
        cmocka_unit_test(test_a_skill_that_is_refused_says_why_and_costs_nothing),
        cmocka_unit_test(test_a_heal_reports_what_it_really_gives),
        cmocka_unit_test(test_a_rivals_skill_speaks_of_the_reader_as_you),
        cmocka_unit_test(test_an_aimed_swap_shows_its_line),
        cmocka_unit_test_setup(test_a_terminals_briefing_names_the_tiles, start_on_the_menu),
        cmocka_unit_test(test_a_match_count_says_whose_it_is),
        cmocka_unit_test(test_a_relic_is_named_before_the_swap_and_is_seen_and_heard_as_it_acts),
        cmocka_unit_test(test_refill_waits_for_a_press_and_a_failed_swap_shows_no_count),
    };
    install_fonts();
    memory = memory_store();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    switch_off();
    memory_store_free(&memory);
    return failures;
}
