/* Rooms, prediction and hashes: real cabinets and the server's own room code, over slow lines. */
#include "room_players.h"

/* ---- Each game, to a result ---------------------------------------------------------------------------- */

static void test_duel_is_played_to_a_result_through_a_reload(void **unused)
{
    start_game_of("duel");
    reload_page(guest);
    pass_seconds(1);
    assert_int_equal(game_on(guest)->seat, 1);
    assert_false(says(guest, "Watching"));
    play_to_the_end(both_take_advice);
    assert_true(host->counts[WIRE_INPUT] > 3 && guest->counts[WIRE_INPUT] > 3);
    bool host_won = run_standing(&game_on(host)->run).won;
    assert_string_equal(title_on(host_won ? host : guest), "You win!");
    assert_string_equal(title_on(host_won ? guest : host), "You lose");
}

static void test_zoo_is_played_to_a_result_through_a_cut_line_with_a_watcher(void **unused)
{
    start_game_of("zoo");
    Page *watcher = page_that_joins();
    assert_true(says(watcher, "Watching"));
    drop_and_return(guest, host);
    swap_in_zoo(watcher);
    play_to_the_end(guest_swaps);
    assert_string_equal(title_on(host), "You lose");
    assert_string_equal(title_on(guest), "You win!");
    assert_string_equal(title_on(watcher), "Guest 2 wins!");
    assert_int_equal(watcher->counts[WIRE_INPUT], 0);
    assert_true(watcher->counts[WIRE_HASH] > 5);
}

static int pieces_in(const Run *run)
{
    return reported_number(run, "\"pieces\":");
}

static void test_blocks_shows_a_move_before_the_server_has_it(void **unused)
{
    start_game_of("blocks");
    pass_seconds(4);
    drop_and_return(host, guest);

    int before = pieces_in(&game_on(host)->viewer.run);
    host_drops_a_piece();
    pass_ticks(TICKS_PER_FRAME);
    assert_int_equal(pieces_in(&game_on(host)->viewer.run), before + 1);
    assert_int_equal(pieces_in(&game_on(host)->run), before);
    assert_int_equal(pieces_in(&the_room()->referee.run), before);
    pass_seconds(1);
    assert_int_equal(pieces_in(&game_on(host)->viewer.run), before + 1);
    assert_int_equal(pieces_in(&the_room()->referee.run), before + 1);

    play_to_the_end(host_drops_a_piece);
    assert_string_equal(title_on(host), "You lose");
    assert_string_equal(title_on(guest), "You win!");
}

static void test_a_hole_battle_has_two_players_and_six_bots(void **unused)
{
    start_game_of("hole");
    assert_int_equal(game_on(guest)->people, 0x03);
    host->tamper = note_who_acts;
    drop_and_return(guest, host);
    on(host);
    hold("ArrowLeft", true);
    on(guest);
    hold("ArrowDown", true);
    pass_seconds(5);
    assert_true(run_standing(&game_on(host)->viewer.run).score > 0);
    assert_true(run_standing(&game_on(guest)->viewer.run).score > 0);
    assert_int_equal(seats_that_acted, 0xFF);
    play_to_the_end(nobody_moves);
    assert_mentions(title_on(host), " of 8");
    assert_mentions(title_on(guest), " of 8");
}

/* ---- Prediction ---------------------------------------------------------------------------------------- */

/* Each move is shown at once, and is never taken back, whatever the line does within its limits. */
static void test_what_is_predicted_is_what_happens(void **unused)
{
    static const char *const keys[] = {"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowRight", "Space"};
    for (int seed = 1; seed <= seed_count(3); seed++) {
        stop_network();
        start_network(seed);
        network.least_delay = 1 + seed % 10;
        start_game_of("blocks");
        pass_seconds(4);
        uint64_t predicted[LONGEST_LEAD_TICKS * 2] = {0}; /* the state's hash, for the ticks just ahead */
        int compared = 0;
        for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
            on(guest);
            if (tick % 10 == 0)
                tap(keys[rng_below(&network.rng, COUNT_OF(keys))]);
            pass_ticks(1);
            const RoomGame *play = game_on(guest);
            Run prediction = play->run;
            prediction.state = play->prediction;
            predicted[play->own_tick % COUNT_OF(predicted)] = run_hash(&prediction);

            const Run *truth = &the_room()->referee.run;
            uint64_t *guess = &predicted[truth->tick % COUNT_OF(predicted)];
            if (*guess) {
                assert_int_equal(*guess, run_hash(truth));
                compared++;
            }
            *guess = 0;
        }
        assert_true(compared > 40);
    }
}

static void turn_pieces_for_a_while(Page *page)
{
    for (int i = 0; i < 15; i++) {
        on(page);
        tap("ArrowUp");
        pass_ticks(20);
    }
    pass_seconds(1);
}

static void test_a_line_that_slows_makes_the_player_play_further_ahead(void **unused)
{
    start_game_of("blocks");
    pass_seconds(4);
    int lead = game_on(host)->lead;
    network.least_delay += 8;
    turn_pieces_for_a_while(host);
    int longer_lead = game_on(host)->lead;
    assert_in_range(longer_lead, lead + 1, LONGEST_LEAD_TICKS - 1);
    turn_pieces_for_a_while(host);
    assert_int_equal(game_on(host)->lead, longer_lead); /* so no more inputs came late */
    assert_int_equal(game_on(host)->unconfirmed_count, 0);
}

/* ---- Hashes -------------------------------------------------------------------------------------------- */

/* As a fault in the rules might: this page's game takes a step that nobody else's does. */
static void put_out_of_step(Page *page)
{
    Run *run = &game_on(page)->run;
    run_tick(run, &(Actions){0});
    run->tick--;
}

static void test_a_game_that_goes_wrong_is_mended_without_a_word(void **unused)
{
    start_game_of("zoo");
    put_out_of_step(guest);
    pass_seconds(2);
    assert_int_equal(guest->counts[WIRE_WANT_SNAPSHOT], 1);
    assert_int_equal(guest->counts[WIRE_BEGIN], 2);
    play_until_the_server_ends_it(guest_swaps);
    assert_all_have_the_servers_result();
    assert_int_equal(guest->counts[WIRE_BEGIN], 2);
    assert_int_equal(host->counts[WIRE_BEGIN], 1);
    assert_string_equal(notice_on(guest), "");
    assert_string_equal(title_on(guest), "You win!");
}

static void test_a_key_stays_held_through_a_snapshot(void **unused)
{
    start_game_of("hole");
    on(guest);
    hold("ArrowDown", true);
    put_out_of_step(guest);
    pass_ticks(TICKS_PER_COSTLY_HASH - READY_TICKS_ONLINE);
    assert_int_equal(guest->counts[WIRE_BEGIN], 2);
    int before = reported_number(&game_on(guest)->viewer.run, "\"z_cm\":");
    pass_ticks(TICKS_PER_SECOND / 2);
    assert_true(abs(reported_number(&game_on(guest)->viewer.run, "\"z_cm\":") - before) > 50);
}

static void spoil_hashes(Message *message)
{
    message->hash++;
}

static void test_a_game_that_keeps_going_wrong_says_so(void **unused)
{
    start_game_of("zoo");
    guest->tamper = spoil_hashes;
    pass_seconds(2);
    assert_string_equal(notice_on(guest), "");
    pass_seconds(3);
    assert_true(says(guest, "keeps differing from the server's"));
    assert_string_equal(notice_on(host), "");
}

static void test_a_game_that_ends_on_one_page_only_goes_on(void **unused)
{
    start_game_of("zoo");
    while (!run_standing(&game_on(guest)->run).over)
        put_out_of_step(guest);
    pass_ticks(END_CARD_TICKS + TICKS_PER_FRAME);
    on(guest);
    assert_false(shows("stay"));
    assert_false(run_standing(&game_on(guest)->run).over);
    assert_int_equal(guest->counts[WIRE_BEGIN], 2);
}

static void lose_actions(Message *message)
{
    message->actions.count = 0;
}

static void test_a_game_that_goes_wrong_at_its_very_end_has_the_right_result(void **unused)
{
    start_game_of("blocks");
    play_until_the_server_ends_it(host_drops_a_piece);
    guest->tamper = lose_actions; /* the last drop is still on its way */
    put_out_of_step(guest);
    assert_all_have_the_servers_result();
    assert_int_equal(guest->counts[WIRE_BEGIN], 2);
    assert_string_equal(title_on(guest), "You win!");
}

static void test_a_page_that_is_away_at_the_end_is_told_the_result(void **unused)
{
    start_game_of("blocks");
    guest->is_offline = true;
    play_until_the_server_ends_it(host_drops_a_piece);
    guest->is_offline = false;
    assert_all_have_the_servers_result();
    assert_string_equal(title_on(guest), "You win!");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_NETWORK(test_duel_is_played_to_a_result_through_a_reload),
        ON_A_NETWORK(test_zoo_is_played_to_a_result_through_a_cut_line_with_a_watcher),
        ON_A_NETWORK(test_blocks_shows_a_move_before_the_server_has_it),
        ON_A_NETWORK(test_a_hole_battle_has_two_players_and_six_bots),
        ON_A_NETWORK(test_what_is_predicted_is_what_happens),
        ON_A_NETWORK(test_a_line_that_slows_makes_the_player_play_further_ahead),
        ON_A_NETWORK(test_a_game_that_goes_wrong_is_mended_without_a_word),
        ON_A_NETWORK(test_a_key_stays_held_through_a_snapshot),
        ON_A_NETWORK(test_a_game_that_keeps_going_wrong_says_so),
        ON_A_NETWORK(test_a_game_that_ends_on_one_page_only_goes_on),
        ON_A_NETWORK(test_a_game_that_goes_wrong_at_its_very_end_has_the_right_result),
        ON_A_NETWORK(test_a_page_that_is_away_at_the_end_is_told_the_result),
    };
    return cmocka_run_group_tests(tests, add_games, NULL);
}
