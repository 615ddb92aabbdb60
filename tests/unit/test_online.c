/* The cabinet and a server that may be older than it is, or newer: leaderboards and daily seeds. */
#include "driving.h"

#include "cabinet/online/online.h"
#include "cabinet/play/play.h"
#include "games/catalog.h"

enum { FIRST_RELEASE = 0, DAILY_SEED_OF_FIRST_GAME = 1000, MANY_GAMES = 40 };

/* A stand-in. Each of its leaderboards has one player, who is named after the rules: "by rules 2". */
static struct {
    int newest_quest_rules; /* or FIRST_RELEASE, which knows nothing of versions */
    const char *lacks;      /* a game's id, or NULL */

    Label path; /* of the request that waits; else empty */
    Label last_page_asked;
} server;

static void take_request(const char *method, const char *path, const char *token, Span body)
{
    server.path = text_format("%s", path);
}

static int answer_with_scores(const char *path, Buffer *json)
{
    const char *asked = strstr(path, "rules=");
    int newest = strstr(path, "zoo/quest") ? server.newest_quest_rules : 1;
    int version = asked ? (int)strtol(asked + strlen("rules="), NULL, 10) : newest;
    if (asked)
        server.last_page_asked = text_format("%s", path);
    if (server.lacks && strstr(path, server.lacks)) {
        buffer_printf(json, "{\"error\":\"there is no such game or mode\"}");
        return 404;
    }
    if (server.newest_quest_rules == FIRST_RELEASE) {
        buffer_printf(json, "{\"more\":false,\"scores\":[{\"rank\":1,\"name\":\"by rules 1\"}]}");
        return 200;
    }
    if (version > newest) {
        buffer_printf(json, "{\"error\":\"rules must be a whole number from 1 to %d\"}", newest);
        return 400;
    }
    buffer_printf(json,
                  "{\"scores\":[{\"rank\":1,\"name\":\"by rules %d\"}],\"rules\":%d,\"newest_rules\":%d}",
                  version, version, newest);
    return 200;
}

static void add_daily_seeds(Buffer *json)
{
    buffer_printf(json, "{\"seeds\":{\"a-game-that-this-arcade-lacks\":1");
    for (int i = 0; i < game_count(); i++)
        if (!server.lacks || strcmp(game_at(i)->id, server.lacks) != 0)
            buffer_printf(json, ",\"%s\":%d", game_at(i)->id, DAILY_SEED_OF_FIRST_GAME + i);
    buffer_printf(json, "}}");
}

static void answer_request(void)
{
    Buffer json = {0};
    int status = 200;
    if (strstr(server.path.text, "scores"))
        status = answer_with_scores(server.path.text, &json);
    else
        add_daily_seeds(&json);
    cabinet_take_answer(cabinet, status, buffer_span(&json));
    buffer_free(&json);
}

static void link_to_stand_in(void)
{
    cabinet_set_link(cabinet, (Link){.server = "stand-in", .request = take_request, .poll = answer_request});
}

static int start_with_a_server(void **unused)
{
    start_on_the_menu(unused);
    memset(&server, 0, sizeof server);
    server.newest_quest_rules = 2;
    link_to_stand_in();
    return 0;
}

static void let_requests_finish(void)
{
    wait_seconds(2);
}

static bool says(const char *words)
{
    for (int i = 0; i < cabinet->ui.widget_count; i++)
        if (strstr(ui_label(&cabinet->ui, &cabinet->ui.widgets[i]), words))
            return true;
    return false;
}

static void open_quest(void)
{
    press("online");
    assert_false(shows("rules-1")); /* the rules of its first mode have never changed */
    for (int mode = 0; mode < mode_named(game_named("zoo"), "quest"); mode++)
        press("next-board");
}

static void test_the_newest_rules_are_shown_and_earlier_ones_are_a_press_away(void **unused)
{
    open_quest();
    assert_true(says("by rules 2"));
    assert_string_equal(label_of("rules-1"), "Earlier rules (v1)");
    press("rules-1");
    assert_true(says("by rules 1"));
    assert_false(says("by rules 2"));

    press("period-3");
    assert_mentions(server.last_page_asked.text, "zoo/quest?period=day&seed=1000&rules=1&");
    assert_false(shows("daily")); /* that game would not be on this leaderboard */
    press("rules-2");
    press("daily");
    assert_int_equal(cabinet->play->viewer.run.setup.rules_version, 2);
}

static void push(PadButton button)
{
    cabinet_pad(cabinet, button, true);
    cabinet_pad(cabinet, button, false);
}

static void test_keys_a_pad_and_a_finger_all_reach_earlier_rules(void **unused)
{
    cabinet_resize(cabinet, 360, 560, (Insets){0});
    open_quest();
    cabinet_focus(cabinet, "next-board");
    tap("ArrowDown");
    tap("Enter");
    let_requests_finish();
    assert_true(says("by rules 1"));

    push(PAD_LEFT);
    push(PAD_A);
    let_requests_finish();
    assert_true(says("by rules 2"));

    touch(POINTER_DOWN, centre_of("rules-1"));
    touch(POINTER_UP, centre_of("rules-1"));
    let_requests_finish();
    assert_true(says("by rules 1"));
}

static void test_a_newer_server_is_asked_for_the_rules_that_this_arcade_plays(void **unused)
{
    server.newest_quest_rules = 3;
    open_quest();
    assert_true(says("by rules 2"));
}

static void assert_only_version_1_is_shown(void)
{
    open_quest();
    assert_false(shows("watch-1"));
    assert_true(says("does not have this leaderboard"));
    assert_false(says("refused"));
    press("rules-1");
    assert_true(says("by rules 1"));
}

static void test_the_rows_of_a_first_release_server_are_only_version_1s(void **unused)
{
    server.newest_quest_rules = FIRST_RELEASE;
    assert_only_version_1_is_shown();
}

static void test_a_server_that_refuses_the_newest_rules_lacks_their_leaderboard(void **unused)
{
    server.newest_quest_rules = 1;
    assert_only_version_1_is_shown();
}

static void test_a_game_that_the_server_lacks_has_no_daily_seed(void **unused)
{
    server.lacks = "blocks";
    press("online");
    press("period-3");
    assert_true(shows("daily"));
    press("game-blocks");
    assert_false(shows("daily"));
    assert_true(says("does not have this leaderboard"));
}

/* Copies of the first game, with ids of the greatest length. */
static void fill_catalog_to(int count)
{
    static Game games[MANY_GAMES];
    static Label ids[MANY_GAMES];
    switch_off();
    for (int i = game_count(); i < count; i++) {
        ids[i] = text_format("a-game-with-a-very-long-id-%04d", i);
        games[i] = *game_at(0);
        games[i].id = ids[i].text;
        assert_true(catalog_add(&games[i], &(Problem){0}));
    }
}

static void assert_each_game_has_a_tab_and_its_own_seed(void)
{
    start_with_a_server(NULL);
    cabinet_resize(cabinet, 360, 560, (Insets){0});
    press("online");
    press("period-3");
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        Label tab = text_format("game-%s", game->id);
        press("games");
        Rect rect = ui_find(&cabinet->ui, tab.text)->rect;
        assert_true(rect.width >= TOUCH_SIZE && rect.height >= TOUCH_SIZE - 0.01f);
        cabinet_focus(cabinet, tab.text);
        tap("Enter");
        wait(2);
        Label path = text_format("api/v1/scores/%s/%s?period=day&seed=%d&", game->id, game->modes[0].id,
                                 DAILY_SEED_OF_FIRST_GAME + i);
        assert_mentions(server.last_page_asked.text, path.text);
    }
    press("daily");
    assert_ptr_equal(cabinet->play->viewer.run.game, game_at(game_count() - 1));
    assert_int_equal(cabinet->play->viewer.run.setup.seed, DAILY_SEED_OF_FIRST_GAME + game_count() - 1);
}

static void test_ten_games_and_forty_each_have_a_tab_and_a_daily_seed(void **unused)
{
    fill_catalog_to(10);
    assert_each_game_has_a_tab_and_its_own_seed();
    fill_catalog_to(MANY_GAMES);
    assert_each_game_has_a_tab_and_its_own_seed();
}

int main(void)
{
    install_fonts();
#define WITH_A_SERVER(test) cmocka_unit_test_setup(test, start_with_a_server)
    const struct CMUnitTest tests[] = {
        WITH_A_SERVER(test_the_newest_rules_are_shown_and_earlier_ones_are_a_press_away),
        WITH_A_SERVER(test_keys_a_pad_and_a_finger_all_reach_earlier_rules),
        WITH_A_SERVER(test_a_newer_server_is_asked_for_the_rules_that_this_arcade_plays),
        WITH_A_SERVER(test_the_rows_of_a_first_release_server_are_only_version_1s),
        WITH_A_SERVER(test_a_server_that_refuses_the_newest_rules_lacks_their_leaderboard),
        WITH_A_SERVER(test_a_game_that_the_server_lacks_has_no_daily_seed),
        cmocka_unit_test(
            test_ten_games_and_forty_each_have_a_tab_and_a_daily_seed), /* last: games stay listed */
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
