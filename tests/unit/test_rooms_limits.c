/* Leaving a room, and the server's limits and refusals. */
#include "released_client.h"

static void test_a_player_who_leaves_ends_the_game(void **unused)
{
    start_game_of("duel");
    activate(guest, "pause");
    activate(guest, "yes");
    pass_seconds(2);
    assert_string_equal(guest->address.text, "");
    assert_string_equal(title_on(host), "Guest 2 has left");
    assert_mentions(label_of("reason"), "so you win");
    assert_int_equal(host->counts[WIRE_WANT_SNAPSHOT], 0);
    activate(host, "stay");
    assert_true(says(host, "Waiting for someone…"));
}

static void test_a_seat_in_a_game_is_kept_for_thirty_seconds(void **unused)
{
    start_game_of("duel");
    guest->is_offline = true;
    pass_seconds(29);
    assert_true(says(host, "Guest 2 (away)"));
    assert_true(says(guest, "Reconnecting…"));
    pass_seconds(7);
    assert_string_equal(title_on(host), "Guest 2 has left");
    assert_true(says(guest, "The server is not answering"));
    guest->is_offline = false;
    pass_seconds(3);
    start_game();
}

static void test_a_page_is_told_why_it_cannot_get_in(void **unused)
{
    Page *page = new_page();
    follow_link(page, "ABC");
    assert_true(says(page, "A room's code is 6 letters and digits"));
    follow_link(page, "azzzzz");
    assert_true(says(page, "There is no room with that code"));
    follow_link(page, "BZZZZZ");
    assert_true(says(page, "There is no room with that code. Check its first letter"));

    line_that_joins("new", "zoo", 1);
    follow_link(page, the_room()->code);
    line_that_joins(the_room()->code, "", (int)page->ticket);
    assert_true(says(page, "Your seat was taken up somewhere else"));

    for (int i = 0; i < MOST_WATCHERS; i++)
        line_that_joins(the_room()->code, "", 2 + i);
    page->ticket = 0;
    close_tab(page);
    follow_link(page, the_room()->code);
    assert_true(says(page, "There is no space left"));
    page->is_offline = true;
    follow_link(page, the_room()->code);
    assert_true(says(page, "The server cannot be reached"));
}

static void test_the_server_holds_only_so_many_rooms(void **unused)
{
    for (int i = 0; i < MOST_ROOMS; i++)
        line_that_joins("new", "zoo", i);
    assert_int_equal(network.server.room_count, MOST_ROOMS);
    assert_refused(line_that_joins("new", "zoo", 0), REFUSED_FULL);

    /* But a lobby that nobody is in makes way, the one that has waited longest first. */
    Room *waits_less = network.lines[3]->guest->room;
    cut_line(network.lines[7]);
    pass_seconds(1);
    cut_line(network.lines[3]);
    assert_non_null(line_that_joins("new", "zoo", 0)->guest->room);
    assert_ptr_equal(line_that_joins(waits_less->code, "", 3)->guest->room, waits_less);
    assert_refused(line_that_joins("new", "zoo", 0), REFUSED_FULL);
}

static Line *start_game_without_pages(const char *game)
{
    Line *line = line_that_joins("new", game, 1);
    say(line_that_joins(line->guest->room->code, "", 2), (Message){.kind = WIRE_START});
    say(line, (Message){.kind = WIRE_START});
    pass_ticks(2 * (network.least_delay + network.jitter));
    return line;
}

static void test_the_server_plays_only_so_many_costly_games(void **unused)
{
    for (int i = 0; i < MOST_COSTLY_GAMES; i++)
        assert_true(room_has_game_on(start_game_without_pages(COSTLY_GAME)->guest->room));
    Line *line = start_game_without_pages(COSTLY_GAME);
    assert_refused(line, REFUSED_BUSY);
    assert_false(room_has_game_on(line->guest->room));
    assert_true(room_has_game_on(start_game_without_pages("zoo")->guest->room));
}

static int count_actions_heard(const Line *line)
{
    int count = 0;
    Message message;
    for (Span bytes = buffer_span(&line->heard); message_take(&bytes, &message);)
        count += message.actions.count;
    return count;
}

static void test_a_bot_moves_for_a_player_who_sits_on_their_turn(void **unused)
{
    Line *line = start_game_without_pages("duel");
    pass_seconds(3);
    int at_the_start = count_actions_heard(line);
    pass_seconds(56);
    assert_int_equal(count_actions_heard(line), at_the_start);
    pass_seconds(10);
    assert_true(count_actions_heard(line) > at_the_start);
}

static void test_snapshots_and_hashes_are_sent_only_so_often(void **unused)
{
    Message last;
    Line *line = start_game_without_pages(COSTLY_GAME);
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        say(line, (Message){.kind = WIRE_WANT_SNAPSHOT});
        pass_ticks(1);
    }
    assert_int_equal(count_heard(line, WIRE_BEGIN, &last), 1 + 10);
    assert_int_equal(count_heard(line, WIRE_HASH, &last), 2);
}

static void test_a_message_out_of_place_ends_the_connection(void **unused)
{
    Line *unjoined = open_line("new");
    say(unjoined, (Message){.kind = WIRE_START});
    Line *unanswered = open_line("new");
    say(unanswered, (Message){.kind = WIRE_JOIN, .wire_version = 2, .game = span_of("zoo")});
    say(unanswered, (Message){.kind = WIRE_START});
    Line *posing = line_that_joins("new", "zoo", 1);
    say(posing, (Message){.kind = WIRE_TICK});
    OldClient old = old_client_joins("new", "zoo");
    say(old.line, (Message){.kind = WIRE_WANT_SNAPSHOT});
    Line *second = line_of_version(2, "new", "zoo", 1);
    say(second, (Message){.kind = WIRE_HURRY});
    Line *from_the_future = open_line("new");
    say(from_the_future, (Message){.kind = WIRE_JOIN, .wire_version = NEWEST_WIRE_VERSION + 1});
    pass_seconds(1);
    assert_true(unjoined->made_no_sense && unanswered->made_no_sense);
    assert_true(posing->made_no_sense && old.line->made_no_sense && second->made_no_sense);
    assert_refused(from_the_future, REFUSED_VERSION);
}

/* It comes last, since a game cannot be taken out of the catalog again. */
static void test_a_room_can_be_made_for_any_game_of_a_long_catalog(void **unused)
{
    static Game games[20];
    static Label ids[COUNT_OF(games)];
    for (int i = 0; i < COUNT_OF(games); i++) {
        ids[i] = text_format("copy-%d", i);
        games[i] = *game_named("blocks");
        games[i].id = ids[i].text;
        assert_true(catalog_add(&games[i], &(Problem){0}));
    }
    start_game_of("copy-19");
    assert_string_equal(game_on(guest)->run.game->id, "copy-19");

    go_to_doorway(new_page());
    for (int i = 0; i < game_count(); i++)
        assert_int_equal(shows(text_format("room-%s", game_at(i)->id).text), game_at(i)->online != NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_NETWORK(test_a_player_who_leaves_ends_the_game),
        ON_A_NETWORK(test_a_seat_in_a_game_is_kept_for_thirty_seconds),
        ON_A_NETWORK(test_a_page_is_told_why_it_cannot_get_in),
        ON_A_NETWORK(test_the_server_holds_only_so_many_rooms),
        ON_A_NETWORK(test_the_server_plays_only_so_many_costly_games),
        ON_A_NETWORK(test_a_bot_moves_for_a_player_who_sits_on_their_turn),
        ON_A_NETWORK(test_snapshots_and_hashes_are_sent_only_so_often),
        ON_A_NETWORK(test_a_message_out_of_place_ends_the_connection),
        ON_A_NETWORK(test_a_room_can_be_made_for_any_game_of_a_long_catalog),
    };
    return cmocka_run_group_tests(tests, add_games, NULL);
}
