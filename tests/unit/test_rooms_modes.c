/* Rooms of a game's other online mode: Hole's survival. */
#include "released_client.h"

#define Plan TownPlan /* the cabinet has a Plan too */
#include "games/hole/rules/survival.h"
#undef Plan

static const char SURVIVAL[] = "hole/survival";

static HoleGame *servers_game(void)
{
    return the_room()->referee.run.state;
}

/* A whole game is slow, so the tests change the server's, and then have it sent to everyone. */
static void send_changed_game(void)
{
    buffer_clear(&the_room()->snapshot.bytes);
    for (int place = 0; place < MOST_MEMBERS; place++)
        if (the_room()->members[place].guest)
            room_send_snapshot(the_room(), the_room()->members[place].guest);
}

static void feed(int prey, int hunter)
{
    Hole *holes = servers_game()->holes;
    holes[prey].place = holes[hunter].place;
    holes[hunter].level = 50;
    holes[hunter].size = 50;
    holes[hunter].experience = servers_game()->thresholds[50];
}

static void test_those_who_are_out_or_come_late_watch_the_rest_and_all_get_one_result(void **unused)
{
    host = page_that_makes(SURVIVAL);
    guest = page_that_joins();
    assert_string_equal(title_on(guest), "Hole: Survival");
    start_game();
    servers_game()->clock -= 38 * TICKS_PER_SECOND; /* toys are about to rain */
    feed(1, 0);
    send_changed_game();
    pass_seconds(2);
    assert_true(says(guest, "Place 8. Swallowed by Guest 1"));
    assert_true(says(guest, "Watching Guest 1"));
    pass_seconds(1);
    assert_true(says(host, "Guest 1 ate Guest 2"));
    assert_string_equal(label_on(host, "left"), "Left 7/8");
    assert_true(says(host, "Get inside the white line"));
    assert_false(says(guest, "Get inside the white line"));

    reload_page(guest);
    Page *watcher = page_that_joins();
    assert_true(says(guest, "Place 8. Swallowed by Guest 1"));
    feed(0, 4);
    servers_game()->holes[4].size = 56;
    servers_game()->holes[4].level = 56;
    send_changed_game();
    play_to_the_end(nobody_moves); /* which comes at once, with no person left in */
    assert_string_equal(title_on(guest), "Place 8 of 8");
    assert_string_equal(title_on(host), "Place 7 of 8");
    assert_string_equal(title_on(watcher), "Finished!");
    assert_mentions(label_on(watcher, "reason"), "with 6 holes still in");

    start_game();
    assert_int_equal(game_on(guest)->run.setup.mode, HOLE_SURVIVAL);
    assert_string_equal(label_on(guest, "left"), "Left 8/8");
}

static void test_a_bot_steers_for_a_player_only_while_their_line_is_down(void **unused)
{
    start_game_of(SURVIVAL);
    host->tamper = note_who_acts;
    seats_that_acted = 0;
    pass_ticks(TICKS_PER_SECOND / 2);
    assert_int_equal(seats_that_acted & 0x02, 0);
    drop_and_return(guest, host);
    assert_int_equal(seats_that_acted & 0x02, 0x02);
    const Hole *hole = &servers_game()->holes[1];
    assert_true(hole->steer_x == 0 && hole->steer_z == 0); /* as the player's keys say */
}

static void test_up_reaches_the_code_and_its_first_letter_starts_the_typing(void **unused)
{
    go_to_doorway(new_page());
    ui_step(&cabinet->ui, DIRECTION_UP);
    assert_string_equal(cabinet->ui.focused, "field");
    assert_false(cabinet_key(cabinet, key_named("KeyX"), true, false)); /* so the front end types it */
    assert_true(cabinet->typing);
}

/* As an earlier program looks it up. */
static void lack_survival(Message *message)
{
    if (span_equals(message->game, span_of(SURVIVAL)))
        message->game = span_of("hole/unheard-of");
}

static void test_earlier_clients_are_told_to_update_for_survival_and_still_get_battle(void **unused)
{
    host = page_that_makes(SURVIVAL);
    assert_int_equal(old_client_joins(the_room()->code, "").refusal, REFUSED_VERSION);
    assert_int_equal(old_client_joins(the_room()->code, "hole").refusal, REFUSED_VERSION);
    Page *page = new_page();
    page->tamper = lack_survival;
    follow_link(page, the_room()->code);
    assert_true(says(page, "This page is older than that room"));
    assert_int_equal(room_taken_seats(the_room()), 0x01);

    OldClient old = old_client_joins("new", "hole");
    assert_ptr_equal(old.game, game_named("hole"));
    assert_int_equal(network.server.rooms[1]->mode, HOLE_BATTLE);
    follow_link(page, old.code);
    assert_string_equal(title_on(page), "Hole: Battle");
}

static void test_an_earlier_server_is_said_to_offer_only_battle(void **unused)
{
    for (int version = 0; version <= CHECKED_WIRE_VERSION; version++) {
        network.server_wire_version = version;
        Page *page = new_page();
        page->tamper = lack_survival;
        make_room(page, SURVIVAL);
        assert_true(says(page, "This server offers only Battle"));
        assert_int_equal(network.server.room_count, 0);
    }
}

static void test_a_room_that_is_opened_again_keeps_its_mode(void **unused)
{
    host = page_that_makes(SURVIVAL);
    restart_server();
    pass_seconds(3);
    assert_int_equal(the_room()->mode, HOLE_SURVIVAL);
    assert_string_equal(title_on(host), "Hole: Survival");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_NETWORK(test_those_who_are_out_or_come_late_watch_the_rest_and_all_get_one_result),
        ON_A_NETWORK(test_a_bot_steers_for_a_player_only_while_their_line_is_down),
        ON_A_NETWORK(test_up_reaches_the_code_and_its_first_letter_starts_the_typing),
        ON_A_NETWORK(test_earlier_clients_are_told_to_update_for_survival_and_still_get_battle),
        ON_A_NETWORK(test_an_earlier_server_is_said_to_offer_only_battle),
        ON_A_NETWORK(test_a_room_that_is_opened_again_keeps_its_mode),
    };
    return cmocka_run_group_tests(tests, add_games, NULL);
}
