/* Rooms between clients and servers of different ages. */
#include "released_client.h"

/* The pages share the server's catalog here, so one is made older or newer by changing what it says. */
static void know_only_version_1(Message *message)
{
    if (message->kind == WIRE_KNOWN_RULES)
        message->rules_version = 1;
}

static void test_a_released_client_makes_a_room_and_plays_with_a_new_page(void **unused)
{
    OldClient old = old_client_joins("new", NEWER_GAME);
    assert_string_equal(old.code, the_room()->code);
    guest = page_that_joins();
    assert_true(says(guest, "Old"));
    start_game();
    assert_int_equal(game_on(guest)->run.setup.rules_version, 1);

    guest->tamper = note_who_acts;
    seats_that_acted = 0;
    pipe_put(&old.line->up, BYTES("\x04\x00\x00\x02\x02\x04")); /* an input: tick 0, seat 0, kind 1, 1, 2 */
    pass_seconds(1);
    assert_int_equal(seats_that_acted, 0x01);
    play_to_the_end(guest_swaps);
    old_client_listens(&old);
    assert_false(old.line->is_hung_up);
    assert_int_equal(run_hash(&old.run), hash_of_the_ending());
    assert_true(guest->counts[WIRE_HASH] > 5);
    run_free(&old.run);

    pipe_put(&old.line->up, BYTES("\x06")); /* leave */
    old_client_listens(&old);
    assert_false(the_room()->members[0].is_taken);
}

static void test_a_released_client_joins_a_new_pages_room_by_version_1(void **unused)
{
    host = page_that_makes("blocks");
    OldClient old = old_client_joins(the_room()->code, "");
    assert_int_equal(old.seat, 1);
    start_game();
    play_to_the_end(host_drops_a_piece);
    old_client_listens(&old);
    assert_int_equal(run_hash(&old.run), hash_of_the_ending());
    run_free(&old.run);
}

static void test_a_released_client_waits_out_a_game_of_newer_rules_and_watches_the_next(void **unused)
{
    host = page_that_makes(NEWER_GAME);
    guest = page_that_joins();
    start_game();
    drop_and_return(guest, host);
    assert_int_equal(the_room()->referee.run.setup.rules_version, 2);
    assert_int_equal(game_on(host)->run.setup.rules_version, 2);
    assert_int_equal(game_on(guest)->run.setup.rules_version, 2);

    OldClient old = old_client_joins(the_room()->code, NEWER_GAME);
    play_to_the_end(guest_swaps);
    old_client_listens(&old);
    assert_int_equal(old.refusal, -1);
    assert_null(old.run.game);

    start_game();
    assert_int_equal(game_on(host)->run.setup.rules_version, 1);
    play_to_the_end(guest_swaps);
    old_client_listens(&old);
    assert_int_equal(run_hash(&old.run), hash_of_the_ending());
    run_free(&old.run);

    pipe_put(&old.line->up, BYTES("\x06")); /* leave */
    old_client_listens(&old);
    start_game();
    assert_int_equal(game_on(host)->run.setup.rules_version, 2);
}

static void know_version_3(Message *message)
{
    if (message->kind == WIRE_KNOWN_RULES)
        message->rules_version = 3;
}

static void rename_the_game(Message *message)
{
    message->game = span_of("unheard-of");
}

static void test_a_room_has_the_newest_rules_that_its_maker_and_the_server_share(void **unused)
{
    host = new_page();
    host->tamper = know_only_version_1;
    make_room(host, NEWER_GAME);
    guest = page_that_joins();
    start_game();
    assert_int_equal(game_on(host)->run.setup.rules_version, 1);
    assert_int_equal(game_on(guest)->run.setup.rules_version, 1);

    Page *newer = new_page();
    newer->tamper = know_version_3;
    make_room(newer, NEWER_GAME);
    assert_int_equal(network.server.rooms[1]->rules_version, 2);
    assert_int_equal(newer->cabinet->room->rules_version, 2);
}

static void test_a_page_that_lacks_the_game_is_told_to_update(void **unused)
{
    host = page_that_makes(NEWER_GAME);
    Page *page = new_page();
    page->tamper = rename_the_game;
    follow_link(page, the_room()->code);
    assert_true(says(page, "This page is older than that room"));
    assert_true(says(page, "Or make a room"));
    assert_int_equal(page->counts[WIRE_ROOM], 0);
    assert_true(says(host, "Waiting for someone"));
}

static void test_a_server_that_lacks_the_game_is_said_to_need_updating(void **unused)
{
    for (int i = 0; i < 2; i++) {
        network.server_wire_version = i;
        Page *page = new_page();
        page->tamper = rename_the_game;
        make_room(page, "zoo");
        assert_true(says(page, "Its host needs to update it"));
        assert_int_equal(network.server.room_count, 0);
    }
}

static void test_new_pages_play_version_1_on_a_released_server(void **unused)
{
    network.server_wire_version = 1;
    start_game_of(NEWER_GAME);
    drop_and_return(guest, host);
    assert_int_equal(game_on(guest)->run.setup.rules_version, 1);
    play_to_the_end(guest_swaps);
    assert_int_equal(guest->counts[WIRE_REFUSED], 2);
    assert_int_equal(guest->counts[WIRE_HASH], 0);
    assert_string_equal(title_on(guest), "You win!");
}

static void test_a_released_page_is_told_to_reload_for_a_game_that_came_after_it(void **unused)
{
    host = page_that_makes(COSTLY_GAME);
    assert_int_equal(old_client_joins(the_room()->code, "").refusal, 0);
    assert_false(the_room()->members[1].is_taken);
}

static void test_older_clients_start_each_other_as_they_always_did(void **unused)
{
    OldClient old = old_client_joins("new", "duel");
    Line *second = line_of_version(2, the_room()->code, "", 2);
    for (int game = 0; game < 2; game++) {
        say(second, (Message){.kind = WIRE_START});
        pass_seconds(1);
        assert_true(room_has_game_on(the_room()));
        room_end_game(the_room());
    }
    pass_seconds(3);
    old_client_listens(&old);
    run_free(&old.run);
    Message message;
    for (Span bytes = buffer_span(&second->heard); bytes.size > 0;) {
        assert_true(message_take(&bytes, &message));
        assert_in_range(message.kind, 4, 11);
    }
}

static void test_an_older_client_and_a_page_do_not_pull_each_other_off_a_result(void **unused)
{
    host = page_that_makes("blocks");
    Line *old = line_of_version(2, the_room()->code, "", 2);
    say(old, (Message){.kind = WIRE_START});
    pass_seconds(1);
    assert_string_equal(label_on(host, "status"), "Ready to play: Guest 2");
    start_game();
    play_to_the_end(host_drops_a_piece);

    activate(host, "begin");
    assert_string_equal(label_on(host, "status"), "Waiting for Guest 2");
    activate(host, "hurry");
    pass_ticks(HURRY_TICKS);
    assert_int_equal(the_room()->people, 0x03); /* it could not see the countdown, so it kept its seat */
    play_to_the_end(host_drops_a_piece);

    say(old, (Message){.kind = WIRE_START});
    pass_seconds(1);
    assert_string_equal(title_on(host), "You lose");
    start_game();
}

static void test_an_older_client_that_watches_is_given_a_seat_that_comes_free(void **unused)
{
    host = page_that_makes("duel");
    guest = page_that_joins();
    OldClient old = old_client_joins(the_room()->code, "");
    assert_int_equal(old.seat, MOST_SEATS);
    close_tab(guest);
    pass_seconds(25);
    old_client_listens(&old);
    assert_int_equal(old.seat, MOST_SEATS);
    pass_seconds(5);
    old_client_listens(&old);
    assert_int_equal(old.seat, 1);
}

static void test_on_an_older_server_a_page_gives_a_name_sits_and_plays(void **unused)
{
    for (int version = 1; version <= 2; version++) {
        stop_network();
        start_network(SEED);
        network.server_wire_version = version;
        host = page_that_makes("blocks");
        Page *leaver = page_that_joins();
        guest = page_that_joins();
        type_and_send(guest, "Mina");
        the_room()->members[MOST_SEATS].wire_version =
            NEWEST_WIRE_VERSION; /* an older one seats no watcher */
        activate(leaver, "back");
        activate(guest, "sit");
        pass_seconds(10); /* its lobby is silent, and that is no fault */
        assert_string_equal(label_on(host, "seat-1"), "Mina (joined)");
        assert_int_equal(host->counts[WIRE_JOIN], 1 + NEWEST_WIRE_VERSION - version);
        start_game();
        assert_true(says(host, "Mina"));
    }
}

static void test_an_older_server_that_restarts_is_said_to_have_lost_the_room(void **unused)
{
    network.server_wire_version = 1;
    host = page_that_makes("duel");
    restart_server();
    pass_seconds(3);
    assert_true(says(host, "The room is gone"));
    tap("Enter");
    pass_seconds(3);
    assert_string_equal(label_on(host, "code"), the_room()->code);
    assert_string_equal(the_room()->game->id, "duel");
}

static void test_a_room_that_is_opened_again_keeps_its_older_rules(void **unused)
{
    host = new_page();
    host->tamper = know_only_version_1;
    make_room(host, NEWER_GAME);
    guest = page_that_joins();
    host->is_offline = true;
    restart_server();
    pass_seconds(3);
    host->is_offline = false;
    pass_seconds(3);
    start_game();
    assert_int_equal(game_on(host)->run.setup.rules_version, 1);
    assert_int_equal(game_on(guest)->run.setup.rules_version, 1);
}

static void test_an_older_client_does_not_wait_for_a_game_that_a_restart_lost(void **unused)
{
    host = page_that_makes("zoo");
    Line *old = line_of_version(2, the_room()->code, "zoo", 2);
    say(old, (Message){.kind = WIRE_WANT_SNAPSHOT});
    pass_seconds(1);
    assert_refused(old, REFUSED_NO_ROOM);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_NETWORK(test_a_released_client_makes_a_room_and_plays_with_a_new_page),
        ON_A_NETWORK(test_a_released_client_joins_a_new_pages_room_by_version_1),
        ON_A_NETWORK(test_a_released_client_waits_out_a_game_of_newer_rules_and_watches_the_next),
        ON_A_NETWORK(test_a_room_has_the_newest_rules_that_its_maker_and_the_server_share),
        ON_A_NETWORK(test_a_page_that_lacks_the_game_is_told_to_update),
        ON_A_NETWORK(test_a_server_that_lacks_the_game_is_said_to_need_updating),
        ON_A_NETWORK(test_new_pages_play_version_1_on_a_released_server),
        ON_A_NETWORK(test_a_released_page_is_told_to_reload_for_a_game_that_came_after_it),
        ON_A_NETWORK(test_older_clients_start_each_other_as_they_always_did),
        ON_A_NETWORK(test_an_older_client_and_a_page_do_not_pull_each_other_off_a_result),
        ON_A_NETWORK(test_an_older_client_that_watches_is_given_a_seat_that_comes_free),
        ON_A_NETWORK(test_on_an_older_server_a_page_gives_a_name_sits_and_plays),
        ON_A_NETWORK(test_an_older_server_that_restarts_is_said_to_have_lost_the_room),
        ON_A_NETWORK(test_a_room_that_is_opened_again_keeps_its_older_rules),
        ON_A_NETWORK(test_an_older_client_does_not_wait_for_a_game_that_a_restart_lost),
    };
    return cmocka_run_group_tests(tests, add_games, NULL);
}
