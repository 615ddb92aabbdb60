/* A room between its games: waiting, changing places, getting ready, and a server that goes away. */
#include "room_players.h"

#include "cabinet/parts/question.h"

static void gather_for(const char *game)
{
    host = page_that_makes(game);
    guest = page_that_joins();
}

static void play_blocks_to_its_card(void)
{
    start_game();
    play_to_the_end(host_drops_a_piece);
}

/* ---- Waiting ------------------------------------------------------------------------------------------- */

static void test_a_lobby_waits_ten_minutes_for_its_host(void **unused)
{
    host = page_that_makes("zoo");
    Label code = host->address;
    cut_line(host->line);
    host->retry_at = 0; /* a phone has put the page to sleep */
    pass_seconds(595);
    guest = page_that_joins();
    assert_string_equal(label_on(guest, "seat-0"), "Guest 1 (away)");

    host->retry_at = network.now + 1;
    pass_seconds(1);
    assert_string_equal(label_on(host, "code"), code.text);
    assert_string_equal(label_on(host, "seat-0"), "Guest 1 (you, not ready)");
    assert_string_equal(notice_on(host), "");

    close_tab(host);
    close_tab(guest);
    pass_seconds(599);
    assert_int_equal(network.server.room_count, 1);
    pass_seconds(2);
    assert_int_equal(network.server.room_count, 0);
}

static void test_a_quiet_lobby_draws_no_frames_and_keeps_its_line(void **unused)
{
    gather_for("zoo");
    float seconds = host->cabinet->ui.seconds;
    pass_seconds(30);
    assert_true(host->cabinet->ui.seconds == seconds);
    assert_int_equal(host->counts[WIRE_JOIN], 1);
}

/* ---- Changing places ----------------------------------------------------------------------------------- */

static void test_a_watcher_takes_the_seat_of_a_player_who_leaves(void **unused)
{
    gather_for("duel");
    Page *watcher = page_that_joins();
    assert_false(shows_on(watcher, "sit"));
    start_game();
    activate(guest, "pause");
    activate(guest, "yes");
    pass_seconds(3);
    assert_string_equal(title_on(watcher), "Guest 2 has left");
    tap("Enter");
    pass_seconds(1);
    start_game();
    assert_int_equal(game_on(watcher)->seat, 1);
}

static void test_a_watcher_may_take_a_dropped_players_seat_but_not_during_a_game(void **unused)
{
    gather_for("duel");
    Page *watcher = page_that_joins();
    guest->is_offline = true;
    pass_seconds(1);
    activate(watcher, "sit");
    guest->is_offline = false;
    pass_seconds(2);
    assert_string_equal(notice_on(guest), "You are watching now");
    start_game();
    watcher->is_offline = true;
    pass_seconds(1);
    assert_false(shows_on(guest, "sit"));
    say(guest->line, (Message){.kind = WIRE_SIT, .seat = 1});
    pass_seconds(1);
    assert_false(room_has_seat(guest->cabinet->room));
}

static void test_someone_who_just_watches_is_not_seated_by_a_dropped_line(void **unused)
{
    gather_for("zoo");
    activate(host, "watch");
    cut_line(host->line);
    pass_seconds(3);
    assert_string_equal(label_on(host, "watchers"), "Watchers, counting you: 1");
    assert_mentions(label_on(guest, "seat-0"), "Free seat");
}

static void test_a_new_tab_has_the_seat_of_the_one_that_was_closed(void **unused)
{
    gather_for("duel");
    type_and_send(guest, "Mina");
    start_game();
    close_tab(guest);
    Page *tab = new_tab_beside(guest);
    follow_link(tab, the_room()->code);
    assert_int_equal(game_on(tab)->seat, 1);
    assert_true(says(tab, "Mina"));
    assert_false(says(host, "(away)"));
}

static void test_two_open_tabs_are_two_players_and_a_third_may_take_over(void **unused)
{
    host = page_that_makes("duel");
    guest = new_tab_beside(host);
    follow_link(guest, the_room()->code);
    start_game();
    Page *third = new_tab_beside(host);
    follow_link(third, the_room()->code);
    assert_int_equal(game_on(third)->seat, MOST_SEATS);
    assert_mentions(label_on(third, "sit"), "Play in this tab");
    activate(third, "sit");
    assert_int_equal(game_on(third)->seat, 0);
    assert_int_equal(game_on(guest)->seat, 1);
    assert_int_equal(game_on(host)->seat, MOST_SEATS);
}

static void test_a_copy_of_a_tab_can_play_the_tab_that_it_replaced(void **unused)
{
    host = page_that_makes("duel");
    guest = page_with_ticket(host->ticket);
    follow_link(guest, the_room()->code);
    follow_link(host, the_room()->code);
    start_game();
    assert_int_equal(game_on(host)->seat, 1);
}

/* ---- Getting ready ------------------------------------------------------------------------------------- */

static void test_a_game_starts_only_when_everyone_is_ready(void **unused)
{
    gather_for("zoo");
    on(host);
    tap("Enter");
    pass_seconds(1);
    assert_string_equal(label_on(host, "status"), "Waiting for Guest 2");
    assert_string_equal(label_on(guest, "seat-0"), "Guest 1 (ready)");
    assert_false(shows_on(host, "hurry")); /* nobody else could take that seat */
    activate(host, "begin");
    activate(guest, "begin");
    assert_false(room_has_game_on(the_room()));

    cut_line(guest->line);
    pass_seconds(3);
    activate(host, "begin");
    assert_false(room_has_game_on(the_room()));
    activate(guest, "begin");
    assert_true(room_has_game_on(the_room()));
}

static void hammer(Page *page, const char *const keys[], int count)
{
    for (int i = 0; i < 60; i++) {
        on(page);
        tap(keys[i % count]);
        pass_ticks(10);
    }
}

static void test_keys_hammered_after_a_game_neither_leave_nor_pull_anyone_off_the_result(void **unused)
{
    static const char *const confirms[] = {"Space", "Enter"};
    static const char *const moves[] = {"ArrowRight", "Space", "KeyZ", "ArrowUp", "Space"};
    gather_for("blocks");
    Page *watcher = page_that_joins();
    start_game();
    play_until_the_server_ends_it(host_drops_a_piece);
    hammer(host, confirms, COUNT_OF(confirms));
    assert_string_equal(title_on(host), "You lose");
    assert_string_equal(title_on(guest), "You win!");
    assert_string_equal(label_on(guest, "status"), "Ready to play: Guest 1");

    hammer(watcher, confirms, COUNT_OF(confirms));
    activate(guest, "begin");
    assert_int_equal(host->counts[WIRE_BEGIN], 2);
    play_until_the_server_ends_it(host_drops_a_piece);
    hammer(host, moves, COUNT_OF(moves));
    for (int i = 0; i < network.page_count; i++)
        assert_int_equal(network.pages[i].counts[WIRE_LEAVE], 0);
}

static void test_after_a_game_leaving_is_asked_about(void **unused)
{
    gather_for("blocks");
    assert_true(says(host, "Hard drop") && !says(host, "Restart") && !says(host, "Pause"));
    play_blocks_to_its_card();
    activate(host, "stay");
    assert_string_equal(host->cabinet->ui.focused, "begin");
    activate(host, "back");
    assert_true(is_asking(cabinet));
    activate(host, "yes");
    assert_string_equal(label_on(guest, "status"), "Waiting for someone to join");
}

static void test_a_player_who_is_never_ready_can_be_hurried_out_of_the_seat(void **unused)
{
    gather_for("blocks");
    Page *watcher = page_that_joins();
    play_blocks_to_its_card();
    activate(host, "begin");
    activate(host, "hurry");
    assert_mentions(label_on(guest, "status"), "or you will be watching");
    pass_ticks(HURRY_TICKS);
    activate(watcher, "sit");
    activate(host, "begin");
    activate(watcher, "begin");
    pass_seconds(3);

    /* It stays with its result until it chooses to watch. */
    assert_string_equal(title_on(guest), "You win!");
    assert_string_equal(label_on(guest, "status"), "The next game has begun");
    activate(guest, "stay");
    assert_true(says(guest, "Watching"));
    play_until_the_server_ends_it(host_drops_a_piece);
    assert_all_have_the_servers_result();
}

static void test_a_watcher_follows_into_the_next_game(void **unused)
{
    gather_for("blocks");
    Page *watcher = page_that_joins();
    play_blocks_to_its_card();
    pass_seconds(20);
    activate(host, "begin");
    activate(guest, "begin");
    pass_seconds(5);
    assert_true(says(watcher, "Watching"));
    play_until_the_server_ends_it(host_drops_a_piece);
    assert_all_have_the_servers_result();
}

static void test_a_battle_starts_without_those_who_dropped_once_they_are_hurried(void **unused)
{
    gather_for("hole");
    close_tab(host);
    pass_seconds(1);
    activate(guest, "begin");
    activate(guest, "hurry");
    activate(guest, "begin"); /* not ready after all, which calls it off */
    pass_ticks(HURRY_TICKS);
    assert_true(the_room()->members[0].is_taken);

    activate(guest, "begin");
    activate(guest, "hurry");
    pass_ticks(HURRY_TICKS);
    assert_int_equal(game_on(guest)->people, 0x02);
}

/* ---- The server goes away ------------------------------------------------------------------------------ */

static void test_a_lobby_tells_of_a_frozen_server_and_comes_back(void **unused)
{
    gather_for("zoo");
    network.is_frozen = true;
    pass_seconds(6);
    assert_mentions(label_on(host, "status"), "The server is not answering");
    pass_seconds(60);
    network.is_frozen = false;
    pass_seconds(3);
    assert_string_equal(label_on(host, "seat-1"), "Guest 2 (not ready)");
    start_game();
}

static void test_after_a_restart_the_room_is_there_again_and_a_lost_game_is_told_of(void **unused)
{
    gather_for("duel");
    type_and_send(host, "Mina");
    Label code = host->address;
    restart_server();
    assert_mentions(label_on(host, "status"), "Reconnecting…");
    pass_seconds(3);
    assert_string_equal(the_room()->code, code.text);
    assert_true(says(guest, "Mina"));
    assert_true(says(host, "Mina") && says(host, "Guest"));

    start_game();
    restart_server();
    pass_seconds(3);
    assert_mentions(notice_on(guest), "lost this room, and its game");
    start_game();
    pass_seconds(2);
    assert_int_equal(guest->cabinet->room->times_wrong, 0);
}

static void test_only_a_code_that_the_server_could_have_made_is_opened_again(void **unused)
{
    assert_refused(line_that_joins("A0000O", "zoo", 1), REFUSED_NO_ROOM);
    assert_refused(line_that_joins("AZZZZZZ", "zoo", 1), REFUSED_NO_ROOM);
    assert_refused(line_that_joins("BZZZZZ", "zoo", 1), REFUSED_ELSEWHERE);
    assert_refused(line_that_joins("AZZZZZ", "no-such-game", 1), REFUSED_NO_ROOM);
    assert_int_equal(network.server.room_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_NETWORK(test_a_lobby_waits_ten_minutes_for_its_host),
        ON_A_NETWORK(test_a_quiet_lobby_draws_no_frames_and_keeps_its_line),
        ON_A_NETWORK(test_a_watcher_takes_the_seat_of_a_player_who_leaves),
        ON_A_NETWORK(test_a_watcher_may_take_a_dropped_players_seat_but_not_during_a_game),
        ON_A_NETWORK(test_someone_who_just_watches_is_not_seated_by_a_dropped_line),
        ON_A_NETWORK(test_a_new_tab_has_the_seat_of_the_one_that_was_closed),
        ON_A_NETWORK(test_two_open_tabs_are_two_players_and_a_third_may_take_over),
        ON_A_NETWORK(test_a_copy_of_a_tab_can_play_the_tab_that_it_replaced),
        ON_A_NETWORK(test_a_game_starts_only_when_everyone_is_ready),
        ON_A_NETWORK(test_keys_hammered_after_a_game_neither_leave_nor_pull_anyone_off_the_result),
        ON_A_NETWORK(test_after_a_game_leaving_is_asked_about),
        ON_A_NETWORK(test_a_player_who_is_never_ready_can_be_hurried_out_of_the_seat),
        ON_A_NETWORK(test_a_watcher_follows_into_the_next_game),
        ON_A_NETWORK(test_a_battle_starts_without_those_who_dropped_once_they_are_hurried),
        ON_A_NETWORK(test_a_lobby_tells_of_a_frozen_server_and_comes_back),
        ON_A_NETWORK(test_after_a_restart_the_room_is_there_again_and_a_lost_game_is_told_of),
        ON_A_NETWORK(test_only_a_code_that_the_server_could_have_made_is_opened_again),
    };
    return cmocka_run_group_tests(tests, add_games, NULL);
}
