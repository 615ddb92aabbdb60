/* Accounts, and whose a result is: on a shared computer, in two tabs, and after an import. */
#include "stand_in.h"

#include "runs/import.h"

static const char *news(void)
{
    return account_news(cabinet)->words.text[ENGLISH];
}

static int count_players(void)
{
    int count = 0;
    for (int player = 1; player <= server.data.player_count; player++)
        if (server.data.names[player].text[0])
            count++;
    return count;
}

static void sign_in(const char *code)
{
    account_sign_in(cabinet, span_of(code));
    rest(1);
}

static void delete_account(void)
{
    account_ask_to_delete(cabinet);
    wait_seconds(1);
    cabinet_activate(cabinet, "yes", 0);
    wait(3);
}

static void import_backup_file(Span file)
{
    Import import = {0};
    assert_true(import_plan(&import, &memory.store, file, &(Problem){0}));
    for (size_t i = 0; i < import.count; i++)
        import.arrivals[i].is_taken = true;
    assert_true(import_carry_out(&import, &memory.store, &(Problem){0}));
    import_free(&import);
    cabinet_gain_focus(cabinet);
}

static void import_golden(const char *name)
{
    Buffer file = {0};
    assert_true(read_file(text_format("%s/%s", GOLDEN_FOLDER, name).text, 1 << 20, &file, &(Problem){0}));
    import_backup_file(buffer_span(&file));
    buffer_free(&file);
}

static void move_to_a_new_device(void)
{
    close_tab();
    memory_store_free(&memory);
    open_tab();
}

static void test_a_player_joins_is_renamed_and_signs_in_elsewhere(void **unused)
{
    join_as("Mina");
    assert_string_equal(buffer_text(&signed_in(cabinet)->tag), "TAG1");
    account_rename(cabinet, span_of(" 미나 "));
    rest(1);
    reopen_tab();
    assert_string_equal(cabinet->player.name, "미나");
    assert_string_equal(buffer_text(&signed_in(cabinet)->code), "ABCDE-FGHJ1");

    move_to_a_new_device();
    sign_in("abcde");
    assert_mentions(news(), "ten letters and digits");
    sign_in("abcde-fghj9");
    assert_mentions(news(), "no such code");
    assert_null(signed_in(cabinet));
    sign_in(" abcde fghj1 ");
    assert_string_equal(cabinet->player.name, "미나");
    assert_int_equal(count_players(), 1);
}

static void test_a_refusal_of_a_name_says_why(void **unused)
{
    server.refuses_names = "sign-ups-closed";
    account_join(cabinet, span_of("Mina"));
    rest(1);
    assert_true(account_news(cabinet)->has_failed);
    assert_mentions(news(), "closed sign-ups");
    server.refuses_names = NULL;
    join_as("Mina");
    server.refuses_names = "name-locked";
    account_rename(cabinet, span_of("Rude"));
    rest(1);
    assert_mentions(account_news(cabinet)->words.text[KOREAN], "진행자가 정한 이름");
    assert_string_equal(cabinet->player.name, "Mina");
}

static void test_a_released_server_says_what_it_lacks(void **unused)
{
    server.is_released = true;
    join_as("Mina");
    reopen_tab();
    rest(1);
    assert_true(server_lacks_codes(cabinet));
    account_new_code(cabinet);
    rest(1);
    assert_mentions(news(), "too old");
    account_sign_out(cabinet);
    rest(1);
    assert_int_equal(count_files("former-"), 0);
}

static void test_results_of_one_who_signed_out_go_first_and_then_the_token(void **unused)
{
    join_as("Mina");
    server.is_away = true;
    score_in_zoo(300);
    account_sign_out(cabinet);
    assert_null(signed_in(cabinet));
    assert_mentions(news(), "will still be sent in your name");
    server.is_away = false;
    server.is_slow = true;
    join_as("Juno");
    score_in_zoo(200);
    rest(20);
    assert_string_equal(counted(), "Mina 300, Juno 200");
    assert_int_equal(server.data.token_players[1], 1);

    server.is_slow = false;
    rest(20);
    assert_int_equal(server.data.token_players[1], 0);
    assert_int_equal(count_files("former-"), 0);
    OutboxLine lines[2];
    assert_int_equal(outbox_lines(cabinet, lines, 2), 1); /* Juno is not shown Mina's */
    assert_int_equal(earlier_results(cabinet, NULL, 0), 0);
}

static void test_a_game_stays_its_players_when_another_tab_changes_the_account(void **unused)
{
    join_as("Mina");
    start_game("blocks", 1);
    let_play(PLAYER_RANDOM, 4);
    Cabinet *first = cabinet;
    cabinet_lose_focus(cabinet);
    open_tab();
    close_all_screens(cabinet);
    account_sign_out(cabinet);
    join_as("Juno");
    rest(60);
    close_tab();

    cabinet = first;
    cabinet_gain_focus(cabinet);
    play_resume(cabinet);
    wait_seconds(2);
    play_to_the_end();
    let_it_go_through();
    assert_string_equal(counted(), text_format("Mina %d", (int)standing().score).text);
    assert_mentions(label_of("verdict"), "Mina's result: 3rd today");
    assert_int_equal(server.data.token_players[1], 0);
}

static void leave_a_game_unfinished(void)
{
    start_game("blocks", 1);
    let_play(PLAYER_RANDOM, 4);
    close_all_screens(cabinet);
}

static void finish_the_saved_game(void)
{
    play_at_once(cabinet, game_named("blocks"));
    play_resume(cabinet);
    wait_seconds(2);
    play_to_the_end();
    let_it_go_through();
}

static void test_a_game_left_by_one_pupil_is_not_published_as_the_next_ones(void **unused)
{
    join_as("Mina");
    leave_a_game_unfinished();
    account_sign_out(cabinet);
    enum { A_DAY = 24 * 60 * 60 };
    now += A_DAY;
    reopen_tab();
    join_as("Juno");
    assert_int_equal(server.data.token_players[1], 0);
    finish_the_saved_game();
    assert_string_equal(counted(), "");
    assert_mentions(label_of("verdict"), "Mina began this game");
    assert_int_equal(earlier_results(cabinet, NULL, 0), 0);

    account_sign_out(cabinet);
    sign_in("ABCDE-FGHJ1");
    let_it_go_through();
    assert_mentions(counted(), "Mina ");
}

static void test_earlier_results_are_published_only_if_the_player_says_so(void **unused)
{
    score_in_zoo(100);
    score_in_zoo(200);
    leave_a_game_unfinished();
    join_as("Mina");
    finish_the_saved_game();
    assert_mentions(label_of("verdict"), "Not sent");
    assert_string_equal(counted(), "");
    OutboxLine lines[4];
    assert_int_equal(earlier_results(cabinet, lines, 4), 3);
    assert_mentions(lines[2].what.text, ": 100");

    publish_earlier_results(cabinet, 2);
    let_it_go_through();
    assert_string_equal(counted(), "Mina 100");
    publish_earlier_results(cabinet, ALL_EARLIER_RESULTS);
    let_it_go_through();
    assert_int_equal(server.data.replay_count, 3);
    assert_int_equal(earlier_results(cabinet, NULL, 0), 0);
}

static void test_the_records_of_one_who_deleted_their_data_are_never_offered(void **unused)
{
    join_as("Mina");
    score_in_zoo(300);
    let_it_go_through();
    leave_a_game_unfinished();
    server.chokes_on = "zoo";
    score_in_zoo(400);
    delete_account();
    assert_mentions(label_of("notice"), "gone from the server");
    server.chokes_on = NULL;
    join_as("Juno");
    finish_the_saved_game();
    rest(60);
    assert_int_equal(cabinet->records.count, 3);
    assert_int_equal(earlier_results(cabinet, NULL, 0), 0);
    assert_string_equal(counted(), "");
}

static void test_a_double_tap_does_not_delete_and_a_failure_is_told_truly(void **unused)
{
    join_as("Mina");
    account_ask_to_delete(cabinet);
    wait(6);
    touch(POINTER_DOWN, centre_of("yes"));
    touch(POINTER_UP, centre_of("yes"));
    rest(1);
    assert_int_equal(count_players(), 1);

    server.is_away = true;
    delete_account();
    assert_mentions(label_of("notice"), "Not deleted");
    server.is_away = false;
    rest(600);
    assert_non_null(signed_in(cabinet));
    assert_int_equal(count_players(), 1);
}

static void test_a_removed_player_is_told_and_the_waiting_score_is_kept(void **unused)
{
    join_as("Mina");
    server.data.names[1] = (Label){0};
    play_blocks(1);
    let_it_go_through();
    assert_null(signed_in(cabinet));
    assert_mentions(label_of("notice"), "signed out, by the host or from another device");
    assert_mentions(label_of("verdict"), "Not sent");
    join_as("Mina again");
    publish_earlier_results(cabinet, ALL_EARLIER_RESULTS);
    let_it_go_through();
    assert_string_equal(counted(), text_format("Mina again %d", (int)standing().score).text);
}

static void test_a_rename_by_the_host_reaches_the_device(void **unused)
{
    join_as("Rude");
    server.data.names[1] = text_format("Pupil 7");
    cabinet_gain_focus(cabinet);
    rest(20);
    wait(1);
    assert_mentions(label_of("notice"), "changed to Pupil 7");
    server.is_away = true;
    reopen_tab();
    assert_string_equal(cabinet->player.name, "Pupil 7");
}

static void test_joining_in_two_tabs_gives_one_account(void **unused)
{
    Cabinet *first = cabinet;
    open_tab();
    Cabinet *second = cabinet;
    account_join(second, span_of("Mina"));
    cabinet = first;
    join_as("Mina");
    cabinet = second;
    let_it_go_through();
    assert_int_equal(server.data.player_count, 2);
    assert_int_equal(count_players(), 1);
    assert_string_equal(buffer_text(&signed_in(second)->token), buffer_text(&signed_in(first)->token));
    assert_mentions(news(), "in another window");
    close_tab();
    cabinet = first;
}

static void test_a_backup_carries_the_account_and_its_results_but_no_other_token(void **unused)
{
    Buffer backup = {0};
    join_as("Juno");
    server.chokes_on = "zoo";
    score_in_zoo(100);
    account_sign_out(cabinet);
    join_as("Mina");
    score_in_zoo(300);
    assert_true(backup_export(&memory.store, &backup, &(Problem){0}));

    move_to_a_new_device();
    server.chokes_on = NULL;
    import_backup_file(buffer_span(&backup));
    account_join(cabinet, span_of("Mina"));
    let_it_go_through();
    assert_mentions(news(), "already signed in");
    assert_int_equal(count_players(), 2);
    assert_string_equal(counted(), "Mina 300");
    assert_int_equal(earlier_results(cabinet, NULL, 0), 0);
    buffer_free(&backup);
}

static void test_an_account_that_an_import_replaces_still_gets_its_results(void **unused)
{
    Buffer backup = {0};
    join_as("Mina");
    assert_true(backup_export(&memory.store, &backup, &(Problem){0}));
    move_to_a_new_device();
    join_as("Juno");
    score_in_zoo(200);
    import_backup_file(buffer_span(&backup));
    let_it_go_through();
    assert_string_equal(cabinet->player.name, "Mina");
    assert_string_equal(counted(), "Juno 200");
    assert_int_equal(server.data.token_players[2], 2); /* it has been set aside, and can be brought back */
    buffer_free(&backup);
}

/* ---- What earlier versions stored ---------------------------------------------------------------------- */

static void give_server_a_player(const char *name)
{
    Buffer ignored = {0};
    add_player(name, &ignored);
    buffer_free(&ignored);
}

static void store_older_account(int version, const char *sent)
{
    FileFormat format = ACCOUNT_FORMAT;
    format.version = version;
    format.dated_from = version >= 2 ? 2 : 0;
    Buffer contents = {0};
    Archive archive = archive_saving(&contents);
    Span parts[] = {span_of("Mina"), span_of("1"), span_of(sent)};
    for (int i = 0; i < COUNT_OF(parts); i++)
        archive_span(&archive, &parts[i]);
    Label name = text_format("online-%016" PRIx64 ".dat", server_id(STAND_IN_ADDRESS));
    store_save(&memory.store, name.text, &format, buffer_span(&contents));
    buffer_free(&contents);
}

static void test_an_older_account_sends_what_it_had_not_and_learns_its_tag(void **unused)
{
    for (int version = 1; version <= 2; version++) {
        start_with_a_server(NULL);
        give_server_a_player("Mina");
        score_in_zoo(200);
        score_in_zoo(100);
        store_older_account(version, text_format("%s\n", cabinet->records.list[0].file_name.text).text);
        reopen_tab();
        let_it_go_through();
        assert_string_equal(counted(), "Mina 100");
        assert_int_equal(earlier_results(cabinet, NULL, 0), 0);
        assert_string_equal(buffer_text(&signed_in(cabinet)->code), "");
        account_new_code(cabinet);
        rest(1);

        reopen_tab();
        assert_int_equal(signed_in(cabinet)->id, 1);
        assert_string_equal(buffer_text(&signed_in(cabinet)->tag), "TAG1");
        assert_string_equal(buffer_text(&signed_in(cabinet)->code), "ZZZZZ-ZZZZZ");
        let_it_go_through();
        assert_int_equal(server.data.replay_count, 1);
    }
}

static void test_a_released_account_keeps_its_saves_but_takes_no_records_of_this_device(void **unused)
{
    give_server_a_player("미나");
    score_in_zoo(100);
    import_golden("saves-1.backup");
    let_it_go_through();
    assert_string_equal(cabinet->player.name, "미나");
    assert_null(strstr(counted(), "미나 100"));
    assert_int_equal(earlier_results(cabinet, NULL, 0), 1);
    finish_the_saved_game();
    assert_mentions(label_of("verdict"), "3rd today");
}

static void test_the_records_of_an_older_account_that_is_left_out_are_not_offered(void **unused)
{
    Buffer backup = {0};
    Import import = {0};
    score_in_zoo(100);
    store_older_account(2, "");
    assert_true(backup_export(&memory.store, &backup, &(Problem){0}));
    give_server_a_player("Mina");
    move_to_a_new_device();
    score_in_zoo(200);
    join_as("Juno");
    assert_true(import_plan(&import, &memory.store, buffer_span(&backup), &(Problem){0}));
    for (size_t i = 0; i < import.count; i++)
        import.arrivals[i].is_taken = import.arrivals[i].kind != KIND_ACCOUNT;
    assert_true(import_carry_out(&import, &memory.store, &(Problem){0}));
    cabinet_gain_focus(cabinet);
    assert_int_equal(cabinet->records.count, 2);
    publish_earlier_results(cabinet, ALL_EARLIER_RESULTS);
    let_it_go_through();
    assert_string_equal(counted(), "Juno 200");
    import_free(&import);
    buffer_free(&backup);
}

/* It has Mina's account, a verdict, a refusal, a result that waits, and a save. */
static void test_the_golden_outbox_opens(void **unused)
{
    give_server_a_player("Mina");
    import_golden("outbox-3.backup");
    assert_string_equal(buffer_text(&signed_in(cabinet)->code), "ABCDE-FGHJ1");
    OutboxLine lines[4];
    assert_int_equal(outbox_lines(cabinet, lines, 4), 3);
    assert_mentions(lines[0].words.text, "Waiting");
    assert_mentions(lines[1].words.text, "the host has removed it");
    assert_string_equal(lines[2].words.text, "3rd today, 12th of all time");
    assert_string_equal(cabinet->saves.list[0].occasion.owner.name, "Mina");
    let_it_go_through();
    assert_string_equal(counted(), "Mina 300");
}

int main(void)
{
    install_fonts();
    const struct CMUnitTest tests[] = {
        WITH_A_SERVER(test_a_player_joins_is_renamed_and_signs_in_elsewhere),
        WITH_A_SERVER(test_a_refusal_of_a_name_says_why),
        WITH_A_SERVER(test_a_released_server_says_what_it_lacks),
        WITH_A_SERVER(test_results_of_one_who_signed_out_go_first_and_then_the_token),
        WITH_A_SERVER(test_a_game_stays_its_players_when_another_tab_changes_the_account),
        WITH_A_SERVER(test_a_game_left_by_one_pupil_is_not_published_as_the_next_ones),
        WITH_A_SERVER(test_earlier_results_are_published_only_if_the_player_says_so),
        WITH_A_SERVER(test_the_records_of_one_who_deleted_their_data_are_never_offered),
        WITH_A_SERVER(test_a_double_tap_does_not_delete_and_a_failure_is_told_truly),
        WITH_A_SERVER(test_a_removed_player_is_told_and_the_waiting_score_is_kept),
        WITH_A_SERVER(test_a_rename_by_the_host_reaches_the_device),
        WITH_A_SERVER(test_joining_in_two_tabs_gives_one_account),
        WITH_A_SERVER(test_a_backup_carries_the_account_and_its_results_but_no_other_token),
        WITH_A_SERVER(test_an_account_that_an_import_replaces_still_gets_its_results),
        WITH_A_SERVER(test_an_older_account_sends_what_it_had_not_and_learns_its_tag),
        WITH_A_SERVER(test_a_released_account_keeps_its_saves_but_takes_no_records_of_this_device),
        WITH_A_SERVER(test_the_records_of_an_older_account_that_is_left_out_are_not_offered),
        WITH_A_SERVER(test_the_golden_outbox_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
