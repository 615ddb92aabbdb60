/* Dash's world map, and the prizes that it shows. */
#include "driving.h"

#include "base/assets.h"
#include "cabinet/hall/state.h"
#include "front/native/files.h"
#include "runs/backup.h"

static void open_map(void)
{
    close_all_screens(cabinet);
    refresh(cabinet);
    press("modes-dash");
}

static void open_stage(const char *mode, const char *level, const char *rules)
{
    open_address((LaunchWords){.game = "dash", .mode = mode, .level = level, .rules = rules});
}

/* Holds the buttons of a stored route such as "1 secret", with so many ticks of it left out at the end. */
static void play_route(const char *name, int ticks_short)
{
    static const char letters[] = "UDLRJ"; /* in the order of their bits */
    Play *play = cabinet->play;
    Span routes = asset_for_rules(ASSETS, "dash/stages.routes", play->replay.setup.rules_version);
    Buffer secrets = {0};
    if (strstr(name, "secret")) { /* those are not among the assets */
        Label path = text_format("%s/../cases/dash/secrets.routes%s", GOLDEN_FOLDER,
                                 play->replay.setup.rules_version == 1 ? ".v1" : "");
        assert_true(read_file(path.text, 1 << 20, &secrets, &(Problem){0}));
        routes = buffer_span(&secrets);
    }
    Span rest = span_after(routes, span_find(routes, text_format("\n%s ", name).text) + strlen(name) + 2);
    Span route = span_cut(&rest, '\n');
    int ticks_left = -ticks_short;
    for (Span steps = route; steps.size;)
        ticks_left += word_number(take_word(&steps), 10);
    while (route.size) {
        Span step = take_word(&route);
        Action holding = {0};
        for (int i = 0; letters[i]; i++)
            if (memchr(step.data, letters[i], step.size))
                holding.a |= 1 << i;
        for (int i = word_number(step, 10); i > 0 && ticks_left > 0 && play->phase == PLAY_RUNNING; i--) {
            play->viewer.actions = (Actions){.list = {holding}, .count = 1};
            play_one_tick(cabinet);
            ticks_left--;
        }
    }
    buffer_free(&secrets);
}

static int remove_files(const char *prefix)
{
    Buffer names = {0};
    FileName name;
    int count = 0;
    memory.store.list(&memory.store, &names);
    for (Span rest = buffer_span(&names); take_file_name(&rest, &name);) {
        if (span_starts_with(span_of(name.text), prefix)) {
            memory.store.remove(&memory.store, name.text);
            count++;
        }
    }
    buffer_free(&names);
    return count;
}

/* As the first release would have left it: with records, and no prize. */
static void forget_all_but_records(void)
{
    switch_off();
    assert_true(remove_files("progress-") > 0);
    remove_files("settings.dat");
    switch_on(NULL);
}

static void test_a_newcomer_stands_at_the_first_stop_and_one_press_plays(void **unused)
{
    open_map();
    assert_string_equal(label_of("stop-1"), "1-1 Clover Run");
    assert_string_equal(label_of("stop-3"), "1-3 Beetle King, boss, closed");
    assert_string_equal(label_of("totals"), "Gold 0, silver 0, bronze 0, golden bones 0 / 14");
    assert_mentions(label_of("news"), "No time yet · Bronze within ");
    tap("Enter");
    assert_true(play_is_in(cabinet, PLAY_RUNNING));
    assert_true(cabinet->play->replay.setup.mode == 0 && standing().level == 1);
}

static void test_a_closed_stop_offers_only_time_attack_and_the_hero_trots_there(void **unused)
{
    open_map();
    cabinet_activate(cabinet, "stop-20", 0);
    wait(10);
    assert_true(cabinet->hall->map.walker > 2 && cabinet->hall->map.walker < 19);
    assert_true(ui_find(&cabinet->ui, "mode-story-20")->disabled);
    wait_seconds(2);
    assert_true(cabinet->hall->map.walker == 20);
    tap("Enter");
    assert_true(cabinet->play->replay.setup.mode == 1 && standing().level == 20);
}

static void test_every_stop_takes_a_finger_and_the_arrows_at_every_size(void **unused)
{
    static const Point sizes[] = {{360, 560}, {390, 844}, {667, 375}, {1280, 720}};
    open_map();
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const Ui *ui = &cabinet->ui;
        cabinet_resize(cabinet, sizes[i].x, sizes[i].y, (Insets){0});
        assert_true(ui_arrows_go_by_place(ui));
        for (int level = 1; level <= 20; level++) {
            Rect rect = ui_find(ui, world_stop_id(level).text)->rect;
            assert_true(rect.width * cabinet->scale >= TOUCH_SIZE && rect.x >= 0);
            assert_true(rect_right(rect) <= cabinet->screen.width);
            for (int other = 1; other < level; other++) {
                Rect both = rect_overlap(rect, ui_find(ui, world_stop_id(other).text)->rect);
                assert_true(both.width <= 0 || both.height <= 0);
            }
        }
        assert_false(ui_find(ui, "mode-story-1")->scrolls);
    }
}

static void test_the_longest_details_fit_in_both_languages(void **unused)
{
    static const Point sizes[] = {{360, 560}, {600, 360}, {1280, 720}};
    Journey journey = {0};
    open_map();
    for (int i = 0; i < COUNT_OF(sizes) * LANGUAGE_COUNT; i++) {
        const DrawList *list = &cabinet->ui.draw;
        choose_setting(cabinet, LANGUAGE_SETTING, i % LANGUAGE_COUNT);
        cabinet_resize(cabinet, sizes[i / LANGUAGE_COUNT].x, sizes[i / LANGUAGE_COUNT].y, (Insets){0});
        Rect place = ui_find(&cabinet->ui, "news")->rect;
        for (journey.chosen = 1; journey.chosen <= 20; journey.chosen++) {
            journey.stops[journey.chosen - 1] =
                (WorldStop){.prizes = 1u << (game_named("dash")->world->prize_count - 1)};
            game_named("dash")->world->draw_details(&cabinet->ui, place, &journey);
            journey.stops[journey.chosen - 1] = (WorldStop){.best_clock = 40000, .best_is_old = true};
            game_named("dash")->world->draw_details(&cabinet->ui, place, &journey);
        }
        for (size_t item = 0; item < list->count; item++)
            assert_false(list->items[item].kind == DRAW_TEXT && list->items[item].text.overflows
                         && !list->items[item].text.is_scenery);
    }
}

static void test_a_golden_bone_counts_once_its_stage_is_cleared_though_the_story_is_left(void **unused)
{
    open_stage("story", "1", NULL);
    play_route("1 secret", 10);
    assert_true(standing().score >= 2000);
    open_map();
    assert_string_equal(label_of("stop-1"), "1-1 Clover Run");

    start_on_the_menu(NULL);
    open_stage("story", "1", NULL);
    play_route("1 secret", 0);
    close_all_screens(cabinet);
    switch_on(NULL);
    open_map();
    assert_int_equal(cabinet->records.count, 0);
    assert_string_equal(label_of("stop-1"), "1-1 Clover Run, Gold, golden bone");
}

static void save_and_quit(void)
{
    tap("Escape");
    wait(30);
    press("quit");
    wait(30);
    now += 60;
}

static void test_a_stage_is_cleared_and_the_next_open_though_the_story_is_left_on_the_tally(void **unused)
{
    open_map();
    press("mode-story-1");
    play_route("1 quick", 0);
    save_and_quit();
    assert_string_equal(label_of("stop-2"), game_named("dash")->modes[0].level_names[1][ENGLISH]);
    assert_int_equal(cabinet->hall->map.chosen, 2);
    assert_string_equal(cabinet->ui.focused, "continue-0");
    press("stop-1");
    assert_mentions(label_of("news"), "Gold. Cleared! No time attack yet");

    press("mode-story-1");
    wait(40);
    press("yes");
    play_route("1 quick", 200);
    save_and_quit();
    assert_int_equal(cabinet->hall->map.chosen, 1);
}

static void test_a_stage_that_is_cleared_with_no_medal_is_marked(void **unused)
{
    open_stage("story", "1", NULL);
    play_route("1 quick", 0);
    switch_off();
    assert_int_equal(remove_files("progress-dash-gold-medal"), 1);
    switch_on(NULL);
    open_map();
    assert_string_equal(label_of("stop-1"), "1-1 Clover Run, cleared");
}

static void test_after_saving_continue_has_the_keys_and_the_chosen_stop_is_in_sight(void **unused)
{
    const Ui *ui = &cabinet->ui;
    cabinet_resize(cabinet, 360, 560, (Insets){0});
    open_map();
    for (int level = 1; level <= 20; level += 19) { /* the story, and then a time attack */
        cabinet_activate(cabinet, world_stop_id(level).text, 0);
        wait(30);
        tap("Enter");
        assert_true(play_is_in(cabinet, PLAY_RUNNING));
        tap("ArrowRight");
        wait(30);
        save_and_quit();
        assert_string_equal(ui->focused, "continue-0");
        assert_mentions(label_of("continue-0"), level == 1 ? "Story" : "Time attack");
        assert_false(ui_find(ui, "continue-0")->scrolls);
        assert_true(rect_contains(ui->scroll->window, centre_of(world_stop_id(level).text)));
    }
    assert_false(shows("continue-1"));
    press("all-saves");
    assert_true(rect_contains(ui->scroll->window, centre_of("continue-1")));
}

static void test_prizes_from_two_tabs_and_a_backup_add_up(void **unused)
{
    Buffer backup = {0};
    Cabinet *first = cabinet;
    cabinet = new_copy((LaunchWords){.game = "dash", .mode = "time-attack", .level = "2"});
    play_route("2 secret", 0);
    cabinet_destroy(cabinet);
    cabinet = first;
    play_mode(cabinet, game_named("dash"), 1, 3);
    play_route("3 quick", 0);
    assert_true(remove_files("record-") > 0);
    assert_true(backup_export(&memory.store, &backup, &(Problem){0}));

    start_on_the_menu(NULL);
    play_mode(cabinet, game_named("dash"), 1, 1);
    play_route("1 secret", 0);
    close_all_screens(cabinet);
    cabinet_receive_file(cabinet, "all.backup", buffer_span(&backup));
    wait(40);
    if (shows("yes"))
        press("yes");
    open_map();
    assert_mentions(label_of("totals"), "golden bones 2 / 14");
    assert_string_equal(label_of("stop-3"), "1-3 Beetle King, boss, Gold, closed");
    assert_mentions(label_of("news"), "golden bone. Best 0:");
    buffer_free(&backup);
}

static void test_a_kept_prize_still_opens(void **unused)
{
    Buffer file = {0};
    assert_true(read_file(GOLDEN_FOLDER "/prize-1.dat", 1 << 20, &file, &(Problem){0}));
    store_write(&memory.store, "progress-dash-golden-bone-5.dat", buffer_span(&file));
    switch_on(NULL);
    open_map();
    assert_string_equal(label_of("stop-5"), "2-2 The Great Slide, cleared, golden bone, closed");
    buffer_free(&file);
}

static void test_old_records_give_up_their_prizes_once(void **unused)
{
    open_stage("time-attack", "1", "1");
    play_route("1 secret", 0);
    forget_all_but_records();
    open_map();
    assert_string_equal(label_of("stop-1"), "1-1 Clover Run, Gold, golden bone");
    assert_mentions(label_of("news"), "Earlier rules 0:");

    switch_on(NULL);
    open_map();
    assert_int_equal(cabinet->hall->map.rereading.opened, 0);
    assert_string_equal(label_of("stop-1"), "1-1 Clover Run, Gold, golden bone");
}

static void assert_that_the_sea_is_next(void)
{
    open_map();
    assert_null(strstr(label_of("stop-13"), "closed"));
    assert_mentions(label_of("stop-14"), "closed");
    assert_string_equal(cabinet->ui.focused, "mode-story-13");
}

static void test_beating_the_storm_king_by_the_first_rules_opens_the_sea(void **unused)
{
    open_stage("story", "12", "1");
    play_route("12 quick", 0);
    wait_for_end_card();
    assert_mentions(label_of("reason"), "there is more");
    assert_that_the_sea_is_next();
    forget_all_but_records();
    assert_that_the_sea_is_next();
}

static void test_a_sign_names_the_button_in_hand(void **unused)
{
    open_stage("story", "1", NULL);
    tap("ArrowRight");
    wait(50);
    assert_string_equal(label_of("tip"), "Tap [X] to hop");
    cabinet_set_device(cabinet, DEVICE_PAD, true);
    cabinet_pad(cabinet, PAD_UP, true);
    wait(1);
    assert_string_equal(label_of("tip"),
                        text_format("Tap [%s] to hop", cabinet->play->legend.pad[BUTTON_OWN]).text);
    touch(POINTER_DOWN, (Point){500, 200});
    wait(1);
    assert_string_equal(label_of("tip"), "Tap Jump to hop");
}

static void test_a_resumed_story_shows_the_same_tally(void **unused)
{
    open_stage("story", "1", NULL);
    play_route("1 secret", 0);
    wait(5);
    Label tally = text_format("%s", label_of("tally"));
    assert_mentions(tally.text,
                    text_format("Golden bone: 2000. Total: %d. Gold! Next: 1-2", (int)standing().score).text);
    assert_string_equal(label_of("news"), tally.text);
    close_all_screens(cabinet);
    switch_on(NULL);
    press("play-dash");
    press("resume");
    wait(COUNTDOWN_BEATS * COUNTDOWN_BEAT_TICKS);
    assert_string_equal(label_of("tally"), tally.text);
}

static void test_the_end_card_cuts_no_tally_short(void **unused)
{
    open_stage("time-attack", "1", NULL);
    play_route("1 quick", 0);
    wait(5);
    assert_true(standing().won);
    assert_false(shows("tally"));
}

int main(void)
{
    install_fonts();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(test_a_newcomer_stands_at_the_first_stop_and_one_press_plays,
                               start_on_the_menu),
        cmocka_unit_test_setup(test_a_closed_stop_offers_only_time_attack_and_the_hero_trots_there,
                               start_on_the_menu),
        cmocka_unit_test_setup(test_every_stop_takes_a_finger_and_the_arrows_at_every_size,
                               start_on_the_menu),
        cmocka_unit_test_setup(test_a_golden_bone_counts_once_its_stage_is_cleared_though_the_story_is_left,
                               start_on_the_menu),
        cmocka_unit_test_setup(
            test_a_stage_is_cleared_and_the_next_open_though_the_story_is_left_on_the_tally,
            start_on_the_menu),
        cmocka_unit_test_setup(test_a_stage_that_is_cleared_with_no_medal_is_marked, start_on_the_menu),
        cmocka_unit_test_setup(test_after_saving_continue_has_the_keys_and_the_chosen_stop_is_in_sight,
                               start_on_the_menu),
        cmocka_unit_test_setup(test_prizes_from_two_tabs_and_a_backup_add_up, start_on_the_menu),
        cmocka_unit_test_setup(test_the_longest_details_fit_in_both_languages, start_on_the_menu),
        cmocka_unit_test_setup(test_a_kept_prize_still_opens, start_on_the_menu),
        cmocka_unit_test_setup(test_old_records_give_up_their_prizes_once, start_on_the_menu),
        cmocka_unit_test_setup(test_beating_the_storm_king_by_the_first_rules_opens_the_sea,
                               start_on_the_menu),
        cmocka_unit_test_setup(test_a_sign_names_the_button_in_hand, start_on_the_menu),
        cmocka_unit_test_setup(test_the_end_card_cuts_no_tally_short, start_on_the_menu),
        cmocka_unit_test_setup(test_a_resumed_story_shows_the_same_tally, start_on_the_menu),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    switch_off();
    memory_store_free(&memory);
    return failures;
}
