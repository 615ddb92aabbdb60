/* What a pupil sees of a server: the menu's doors, an event, the account, and live leaderboards. */
#include "driving.h"

#include "cabinet/online/account_screens.h"
#include "cabinet/online/event.h"
#include "cabinet/online/typed_code.h"
#include "cabinet/records/watch.h"
#include "class_server.h"

static struct {
    int status;
    Buffer body;
} answer;

static Label room_asked_for;

static void take_request(const char *method, const char *path, const char *token, Span body)
{
    buffer_clear(&answer.body);
    answer.status = class_server_answer(method, path, token, body, &answer.body);
}

static void give_answer(void)
{
    Buffer body = answer.body;
    answer.body = (Buffer){0};
    cabinet_take_answer(cabinet, answer.status, buffer_span(&body));
    buffer_free(&body);
}

static void note_room(const char *code)
{
    if (code)
        room_asked_for = text_format("%s", code);
}

static void show_no_code(const char *code, bool copies_link)
{
}

static void link_to_server(void)
{
    cabinet_set_link(cabinet, (Link){.server = "stand-in",
                                     .request = take_request,
                                     .poll = give_answer,
                                     .connect = note_room,
                                     .show_code = show_no_code});
}

static int start_in_class(void **unused)
{
    start_on_the_menu(unused);
    start_class_server();
    link_to_server();
    return 0;
}

static void reload(void)
{
    switch_on(NULL);
    link_to_server();
}

static bool says(const char *words)
{
    for (int i = 0; i < cabinet->ui.widget_count; i++)
        if (strstr(ui_label(&cabinet->ui, &cabinet->ui.widgets[i]), words))
            return true;
    return false;
}

static bool can_press(const char *id)
{
    return ui_takes_input(ui_find(&cabinet->ui, id));
}

static void type_in(const char *text)
{
    assert_non_null(cabinet->field);
    edit_replace_all(&cabinet->field->edit, span_of(text));
    cabinet_submit(cabinet);
    wait_seconds(1);
}

static void join_event_as(const char *name)
{
    cabinet_open_event(cabinet, CLASS_EVENT_CODE);
    wait_seconds(1);
    type_in(name);
}

static void sign_up_as(const char *name)
{
    press("account");
    type_in(name);
}

static void lose_the_game(void)
{
    let_play(PLAYER_RANDOM, 600);
    wait_for_end_card();
    wait_seconds(1);
}

/* ---- Codes --------------------------------------------------------------------------------------------- */

static void test_a_code_is_read_however_it_was_typed(void **unused)
{
    assert_string_equal(code_as_typed(span_of(" ４８２ 913\n")).text, "482913");
    assert_string_equal(code_as_typed(span_of("abcde–fghjk")).text, "ABCDEFGHJK");
    assert_string_equal(code_as_typed(span_of("뮻ㅇㄷ-ㄹ호ㅓㅏ")).text, "ABCDEFGHJK");
    assert_string_equal(code_as_typed(span_of("왌ㅄ")).text, "DHKFTQT");
    assert_string_equal(code_as_typed(span_of("a😀é")).text, "A??");
}

static void test_an_event_is_found_by_digits_or_by_a_pasted_link(void **unused)
{
    const char *const ways[] = {"482 913", "４８２９１３", "http://10.0.0.5:8080/?lang=ko&event=482913#top"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        press("event");
        assert_true(cabinet->typing);
        type_in(ways[i]);
        assert_string_equal(label_of("title"), "3학년 2반 오락실 한 시간");
        press("back");
    }
}

static void test_a_pad_alone_gets_into_an_event(void **unused)
{
    press("event");
    press("keypad-9");
    press("keypad-erase");
    for (const char *digit = CLASS_EVENT_CODE; *digit; digit++)
        press(text_format("keypad-%c", *digit).text);
    press("enter");
    press("random-name");
    press("join");
    wait_seconds(1);
    assert_true(class_server.pupils[1].is_in_event);
    assert_string_equal(cabinet->ui.focused, "round-1");
}

static void test_each_wrong_turn_at_the_door_is_named(void **unused)
{
    press("event");
    type_in("4829");
    assert_string_equal(label_of("trouble"), "An event's code is six digits");
    type_in("111111");
    assert_true(says("no event with the code 111111"));
    class_server.is_first_release = true;
    type_in(CLASS_EVENT_CODE);
    assert_true(says("has no events"));
    class_server.is_first_release = false;

    class_server.is_away = true;
    type_in(CLASS_EVENT_CODE);
    assert_true(says("cannot be reached"));
    class_server.is_away = false;
    wait_seconds(4);
    assert_false(shows("trouble"));

    class_server.has_closed_sign_ups = true;
    type_in("Mina");
    assert_true(says("closed sign-ups"));
    class_server.event_state = "ended";
    wait_seconds(4);
    assert_string_equal(label_of("final-place"), "It is too late to join");

    switch_on(NULL);
    cabinet_open_event(cabinet, CLASS_EVENT_CODE);
    assert_true(says("An event needs a server"));
}

static void test_a_rooms_code_leads_to_the_room(void **unused)
{
    press("event");
    type_in("ab3 k7q");
    assert_string_equal(room_asked_for.text, "AB3K7Q");
    assert_ptr_equal(top_screen(cabinet), &ROOM_SCREEN);
    assert_int_equal(cabinet->depth, 1);
}

/* ---- An event ------------------------------------------------------------------------------------------ */

static void test_a_bots_result_in_ones_own_name_is_labelled(void **unused)
{
    class_server.event_state = "open";
    class_server.own_rank = 4; /* which is a bot's */
    join_event_as("Mina");
    wait_seconds(4);
    assert_string_equal(label_of("round-1-best"), "Bot: 4,200, 4th");
}

static void test_an_event_waits_counts_down_and_ends(void **unused)
{
    class_server.event_state = "waiting";
    join_event_as("Mina");
    assert_true(says("Waiting for the start"));
    assert_false(can_press("round-1"));

    class_server.event_state = "open";
    class_server.own_rank = 14;
    wait_seconds(4);
    assert_true(can_press("round-1"));
    assert_string_equal(label_of("round-1-name"), "1. Blocks: Marathon, from level 3");
    assert_string_equal(label_of("round-1-best"), "Best 4,200, 14th");
    assert_string_equal(label_of("own-rank"), "14");
    assert_string_equal(label_of("own-name"), "Mina #T001 (you)");
    assert_string_equal(label_of("standing-4-name"), "[bot] Mina #T504");
    assert_true(says("needs a newer arcade"));
    assert_false(shows("round-3"));

    class_server.is_away = true; /* the clock runs on without it */
    int seconds = event_seconds_left(cabinet);
    wait_seconds(20);
    assert_int_equal(event_seconds_left(cabinet), seconds - 20);
    assert_string_equal(label_of("time-left"), text_format("%s left", text_clock(seconds - 20).text).text);
    assert_true(says("cannot be reached"));

    class_server.is_away = false;
    class_server.event_state = "ended";
    wait_seconds(4);
    assert_string_equal(label_of("final-place"), "You came 14th of 30");
    assert_string_equal(label_of("winner-1"), CLASS_LONG_NAME " #T501");
    assert_false(shows("round-1"));
}

static void test_a_try_that_is_still_in_the_outbox_is_used(void **unused)
{
    join_event_as("Mina");
    assert_string_equal(label_of("round-1-tries"), "3 tries left");
    class_server.is_away = true;
    press("round-1");
    assert_int_equal(cabinet->play->replay.setup.seed, 0);
    assert_int_equal(cabinet->play->replay.setup.level, 3);
    lose_the_game();
    cabinet_go_back(cabinet);
    assert_string_equal(label_of("round-1-tries"), "2 tries left");

    class_server.is_away = false;
    cabinet_regain_network(cabinet);
    wait_seconds(5);
    assert_non_null(strstr(class_server.last_replay_path.text, "event=" CLASS_EVENT_CODE));
    assert_string_equal(label_of("round-1-tries"), "2 tries left");
    class_server.pupils[1].tries_used = 3; /* on another device */
    wait_seconds(4);
    assert_false(can_press("round-1"));
}

static void test_an_early_end_reaches_a_round_that_is_being_played(void **unused)
{
    join_event_as("Mina");
    press("round-1");
    int asked = class_server.events_served;
    class_server.event_state = "ended";
    wait_seconds(3); /* the server allows five */
    assert_int_equal(cabinet->play->phase, PLAY_ENDED);
    assert_int_equal(class_server.events_served, asked + 1);
}

static void test_a_terminal_says_which_round_it_cannot_play(void **unused)
{
    cabinet->host.is_terminal = true;
    join_event_as("Mina");
    assert_true(can_press("round-1"));
    assert_false(shows("round-2"));
    assert_string_equal(label_of("round-2-obstacle"), "Not in a terminal: use a browser");
}

static void test_two_pupils_take_turns_at_one_computer(void **unused)
{
    class_server.own_rank = 2;
    join_event_as("Mina");
    class_server.pupils[1].tries_used = 3;
    wait_seconds(4);
    press("not-me");
    assert_string_equal(label_of("sign-in-code"), "ABCDE-FGHJK");
    press("really-sign-out");
    assert_false(shows("own-name"));
    type_in("Jun");
    assert_string_equal(label_of("own-name"), "Jun #T002 (you)");
    assert_string_equal(label_of("standing-2-name"), "Jun #T002 (you)");
    assert_string_equal(label_of("round-1-tries"), "3 tries left");

    press("not-me");
    press("really-sign-out");
    press("have-code");
    type_in("뮻ㅇㄷ ㄹ호ㅓㅏ");
    assert_string_equal(label_of("own-name"), "Mina #T001 (you)");
    assert_string_equal(label_of("round-1-tries"), "No tries left");
}

static void test_whoever_is_signed_in_is_asked_before_joining(void **unused)
{
    sign_up_as("Mina");
    cabinet_open_event(cabinet, CLASS_EVENT_CODE);
    wait_seconds(5);
    assert_string_equal(label_of("own-name"), "Mina #T001");
    assert_false(class_server.pupils[1].is_in_event);
    press("join-event");
    assert_true(can_press("round-1"));
}

static void test_an_event_is_one_press_away_until_it_has_ended(void **unused)
{
    assert_string_equal(label_of("account"), "Sign in");
    join_event_as("Mina");
    reload();
    assert_string_equal(label_of("account"), "Mina #T001");
    assert_string_equal(label_of("event"), "My event");
    press("event");
    assert_true(can_press("round-1"));
    press("back");
    int asked = class_server.events_served;
    wait_seconds(30);
    assert_int_equal(class_server.events_served, asked);

    class_server.event_state = "ended";
    press("event");
    assert_true(shows("final-place"));
    press("back");
    assert_string_equal(label_of("event"), "Event");
    press("event");
    assert_true(shows("keypad-1"));
}

static void test_an_event_that_is_removed_says_so(void **unused)
{
    join_event_as("Mina");
    class_server.event_state = NULL;
    wait_seconds(4);
    assert_string_equal(label_of("trouble"), "The host has removed this event. Enter a new code");
    assert_int_equal(cabinet->event->field.edit.text.size, 0);
}

static void test_the_next_class_is_asked_for_names_on_pages_that_were_left_open(void **unused)
{
    join_event_as("Mina");
    wait_seconds(20);
    class_server.event_state = NULL;
    class_server.pupils[1].is_removed = true;
    wait_seconds(4);
    assert_null(signed_in(cabinet));
    class_server.event_state = "open";
    type_in(CLASS_EVENT_CODE);
    type_in("Jun");
    assert_string_equal(label_of("own-name"), "Jun #T002 (you)");

    press("back");
    wait_seconds(20);
    class_server.pupils[2].is_removed = true;
    press("event");
    wait_seconds(1);
    assert_true(says("What name will you play under?"));
}

static void test_a_name_that_the_host_has_changed_is_gone_from_the_device(void **unused)
{
    join_event_as("Rude");
    wait_seconds(20);
    class_server.pupils[1].name = text_format("Kind");
    wait_seconds(4);
    press("not-me");
    assert_true(says("Kind #T001"));
    assert_false(says("Rude"));
}

/* ---- The account --------------------------------------------------------------------------------------- */

static void test_earlier_results_are_published_only_on_a_yes(void **unused)
{
    open_address((LaunchWords){.game = "blocks", .seed = "7"});
    link_to_server();
    lose_the_game();
    press("quit");
    sign_up_as("Mina");
    assert_string_equal(question(), "publish earlier results");
    tap("Enter");
    wait_seconds(3);
    assert_string_equal(question(), "");
    assert_string_equal(class_server.last_replay_path.text, "");

    press("publish-all");
    press("yes");
    wait_seconds(5);
    assert_false(shows("publish-all"));
    assert_true(says("Blocks, Marathon"));
    assert_true(says("3rd today"));
}

static void test_a_player_renames_and_signs_in_again_by_the_code(void **unused)
{
    sign_up_as("Mina");
    press("rename");
    type_in("민아");
    assert_string_equal(label_of("own-name"), "민아 #T001");
    press("sign-out");
    press("really-sign-out");
    press("have-code");
    type_in("abcde");
    assert_true(says("ten letters and digits"));
    type_in("abcde-fghjz");
    assert_true(says("no such code"));
    type_in("abcde-fghjk");
    assert_string_equal(label_of("own-name"), "민아 #T001");
}

static void test_the_next_player_can_type_as_soon_as_the_last_has_signed_out(void **unused)
{
    sign_up_as("Mina");
    press("sign-out");
    press("really-sign-out");
    assert_true(cabinet->typing);
    assert_string_equal(cabinet->ui.focused, "field");
}

static void test_the_leaderboards_open_on_the_game_that_was_just_played(void **unused)
{
    join_event_as("Mina");
    press("round-1");
    press("start");
    lose_the_game();
    reload();
    press("online");
    assert_true(says("Blocks, Marathon, from level 3"));
    press("next-board");
    press("back");
    press("online");
    assert_true(says("Blocks, Sprint"));
}

static void tap_twice(Point at)
{
    for (int i = 0; i < 2; i++) {
        touch(POINTER_DOWN, at);
        touch(POINTER_UP, at);
        wait(12);
    }
}

static void test_a_double_press_neither_deletes_nor_signs_out(void **unused)
{
    sign_up_as("Mina");
    tap_twice(centre_of("delete"));
    assert_string_equal(question(), "delete account");
    wait_seconds(1);
    press("no");
    cabinet_focus(cabinet, "sign-out");
    tap("Enter");
    tap("Enter");
    wait_seconds(1);
    assert_non_null(signed_in(cabinet));
}

static void test_signing_out_of_an_older_server_warns_that_it_is_for_good(void **unused)
{
    class_server.is_first_release = true;
    sign_up_as("Mina");
    assert_false(can_press("rename"));
    press("sign-out");
    assert_true(says("no way back"));
}

/* ---- Leaderboards -------------------------------------------------------------------------------------- */

static void test_a_leaderboard_is_live_only_while_it_is_shown(void **unused)
{
    press("online");
    cabinet_focus(cabinet, "watch-4");
    class_server.top_score = 2000000;
    for (int frame = 0; frame < 48; frame++) {
        cabinet_frame(cabinet, 5.0 / 60);
        assert_true(shows("watch-10"));
    }
    assert_string_equal(label_of("row-1-result"), "2,000,000");
    assert_string_equal(cabinet->ui.focused, "watch-4");

    class_server.is_away = true;
    wait_seconds(4);
    assert_true(says("cannot be reached") && shows("watch-10"));
    class_server.is_away = false;
    press("back");
    int asked = class_server.pages_served;
    wait_seconds(30);
    assert_int_equal(class_server.pages_served, asked);
}

static void test_ones_own_row_is_marked_on_any_page(void **unused)
{
    class_server.own_rank = 12;
    press("online");
    type_in("Mina");
    wait_seconds(3);
    assert_string_equal(label_of("row-2-name"), "Mina #T502");
    assert_string_equal(label_of("row-own-name"), "Mina #T001 (you)");
    assert_string_equal(label_of("row-own-rank"), "12");
    press("later");
    assert_string_equal(label_of("row-12-name"), "Mina #T001 (you)");
    assert_false(shows("row-own-name"));
    press("share-board");
    assert_string_equal(shared_link.text,
                        text_format("board/?game=zoo&mode=normal&period=all&rules=%d&level=1",
                                    newest_rules_version(game_named("zoo"), 0))
                            .text);
}

static void test_a_phone_gives_most_of_its_screen_to_the_rows(void **unused)
{
    cabinet_resize(cabinet, 360, 640, (Insets){0});
    sign_up_as("Mina");
    press("back");
    press("online");
    assert_true(centre_of("watch-1").y < 640 * 0.35);
    press("games");
    press("game-blocks");
    assert_false(shows("game-blocks"));
    assert_true(says("Blocks, Marathon"));
}

static void test_a_replay_says_whose_it_is(void **unused)
{
    Buffer file = {0};
    switch_on("blocks");
    lose_the_game();
    replay_encode(&cabinet->play->replay, &file);
    press("quit");
    link_to_server();
    cabinet_watch_online(cabinet, 9, false);
    wait_seconds(1);
    assert_true(says("no such replay"));

    press("back");
    class_server.replay = buffer_span(&file);
    press("online");
    press("watch-2");
    assert_string_equal(label_of("player"), "Played by Mina #T502");

    reload();
    cabinet_watch_online(cabinet, 9, true);
    wait_seconds(1);
    cabinet_lose_focus(cabinet);
    assert_string_equal(label_of("player"), "Played by Mina #T502");
    assert_true(watch_is_playing(cabinet->watch));
    assert_false(shows("back") || shows("toggle"));
    assert_true(cabinet_speaker(cabinet)->effects_volume == 0 && cabinet_speaker(cabinet)->music_volume == 0);
    buffer_free(&file);
}

int main(void)
{
    install_fonts();
#define IN_CLASS(test) cmocka_unit_test_setup(test, start_in_class)
    const struct CMUnitTest tests[] = {
        IN_CLASS(test_a_code_is_read_however_it_was_typed),
        IN_CLASS(test_an_event_is_found_by_digits_or_by_a_pasted_link),
        IN_CLASS(test_a_pad_alone_gets_into_an_event),
        IN_CLASS(test_each_wrong_turn_at_the_door_is_named),
        IN_CLASS(test_a_rooms_code_leads_to_the_room),
        IN_CLASS(test_a_bots_result_in_ones_own_name_is_labelled),
        IN_CLASS(test_an_event_waits_counts_down_and_ends),
        IN_CLASS(test_a_try_that_is_still_in_the_outbox_is_used),
        IN_CLASS(test_an_early_end_reaches_a_round_that_is_being_played),
        IN_CLASS(test_a_terminal_says_which_round_it_cannot_play),
        IN_CLASS(test_two_pupils_take_turns_at_one_computer),
        IN_CLASS(test_whoever_is_signed_in_is_asked_before_joining),
        IN_CLASS(test_an_event_is_one_press_away_until_it_has_ended),
        IN_CLASS(test_an_event_that_is_removed_says_so),
        IN_CLASS(test_the_next_class_is_asked_for_names_on_pages_that_were_left_open),
        IN_CLASS(test_a_name_that_the_host_has_changed_is_gone_from_the_device),
        IN_CLASS(test_earlier_results_are_published_only_on_a_yes),
        IN_CLASS(test_a_player_renames_and_signs_in_again_by_the_code),
        IN_CLASS(test_the_next_player_can_type_as_soon_as_the_last_has_signed_out),
        IN_CLASS(test_the_leaderboards_open_on_the_game_that_was_just_played),
        IN_CLASS(test_a_double_press_neither_deletes_nor_signs_out),
        IN_CLASS(test_signing_out_of_an_older_server_warns_that_it_is_for_good),
        IN_CLASS(test_a_leaderboard_is_live_only_while_it_is_shown),
        IN_CLASS(test_ones_own_row_is_marked_on_any_page),
        IN_CLASS(test_a_phone_gives_most_of_its_screen_to_the_rows),
        IN_CLASS(test_a_replay_says_whose_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
