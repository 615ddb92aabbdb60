/* Thin clients: who is admitted, what gives way under load, and lines that drop. The cabinets are real. The
 * sockets are stand-ins, and so is the clock: a turn takes as long as a test says. */
#include "unit.h"

#include "server/thin/seats.h"

#include "base/assets.h"
#include "base/memory.h"
#include "cabinet/online/account.h"
#include "cabinet/play/play.h"
#include "cabinet/screen.h"

#include <stdio.h>
#include <string.h>

enum { MOST_PAGES = 24 };

typedef struct {
    Line *line;
    Buffer outbox;
    int frames, pulses, welcomes, requests;
    bool is_dismissed, has_stopped_reading;
} Page;

static Seating seats;
static Page pages[MOST_PAGES];
static double now, turn_seconds;
static bool is_in_a_turn;

static double steady_clock(void)
{
    return now;
}

/* It is read once before each turn, and once after. */
static double processor_clock(void)
{
    if (is_in_a_turn)
        now += turn_seconds;
    is_in_a_turn = !is_in_a_turn;
    return now;
}

static Buffer *outbox_of(void *page)
{
    return &((Page *)page)->outbox;
}

static void flush(void *page)
{
}

static void dismiss(void *page)
{
    ((Page *)page)->is_dismissed = true;
}

static void say(Page *page, const char *message)
{
    assert_true(seats_hear(&seats, page->line, span_of(message)));
}

static void read_outbox(Page *page)
{
    if (page->outbox.size == 0 || page->has_stopped_reading)
        return;
    int parts = (unsigned char)page->outbox.data[0];
    buffer_free(&page->outbox);
    if (parts & HAS_PICTURE)
        page->frames++;
    if (parts & HAS_REQUEST)
        page->requests++;
    if (parts & IS_WELCOME_BACK)
        page->welcomes++;
    if (parts & IS_PULSE) {
        page->pulses++;
        say(page, "here");
    }
}

static void pass_ticks(int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        if (seats_tick(&seats, false))
            play_lap(&seats.lap, (Clocks){.steady = steady_clock, .processor = processor_clock});
        for (int i = 0; i < MOST_PAGES; i++)
            if (pages[i].line)
                read_outbox(&pages[i]);
    }
}

/* False if it is refused. A page's number is its ticket. */
static bool come(Page *page, const char *game)
{
    page->line = seats_open(&seats, page, text_format("%032x", (int)(page - pages)).text);
    if (page->line)
        say(page, text_format("hello 2 en %s - 7 -", game).text);
    return page->line != NULL;
}

static void go(Page *page)
{
    seats_close(&seats, page->line);
    buffer_free(&page->outbox);
    page->line = NULL;
}

static Cabinet *cabinet_of(int place)
{
    return seats.list[place]->client.cabinet;
}

static int ticks_played(int place)
{
    return play_run(cabinet_of(place))->tick;
}

static void tap(Page *page, const char *key)
{
    say(page, text_format("key %s 1 0", key).text);
    say(page, text_format("key %s 0 0", key).text);
}

/* At the full frame rate, each player will take this share of a core. */
static void set_load_of_each(double share)
{
    turn_seconds = share * TICKS_PER_FRAME / TICKS_PER_SECOND;
}

static int set_up(void **unused)
{
    font_install_assets(FONT_ASSETS);
    seats = (Seating){.sockets = {.outbox = outbox_of, .flush = flush, .dismiss = dismiss}};
    memset(pages, 0, sizeof pages);
    set_load_of_each(0);
    return 0;
}

static int tear_down(void **unused)
{
    for (int i = 0; i < MOST_PAGES; i++)
        if (pages[i].line)
            go(&pages[i]);
    seats_free(&seats);
    return 0;
}

/* ---- Load ---------------------------------------------------------------------------------------------- */

static int admitted_of_a_queue(double share)
{
    set_load_of_each(share);
    assert_true(come(&pages[0], "blocks"));
    pass_ticks(TICKS_PER_SECOND / 2);
    int admitted = 1;
    while (admitted < MOST_PAGES && come(&pages[admitted], "blocks"))
        admitted++;
    return admitted;
}

static void test_fewer_are_admitted_to_a_costly_game_and_more_once_one_leaves(void **unused)
{
    assert_int_equal(admitted_of_a_queue(0.25), 3);
    pass_ticks(TICKS_PER_SECOND / 2);
    assert_false(come(&pages[3], "-"));
    go(&pages[0]);
    pass_ticks(1);
    assert_true(come(&pages[3], "blocks"));
}

static void test_more_are_admitted_to_a_cheap_game(void **unused)
{
    assert_int_equal(admitted_of_a_queue(0.07), 11);
}

static void test_five_hundred_fit_at_the_menu_and_no_more(void **unused)
{
    static Line *lines[MOST_THIN_CLIENTS];
    for (int i = 0; i < MOST_THIN_CLIENTS; i++) {
        lines[i] = seats_open(&seats, &pages[0], "");
        assert_non_null(lines[i]);
    }
    assert_null(seats_open(&seats, &pages[0], ""));
    for (int i = 0; i < MOST_THIN_CLIENTS; i++)
        seats_close(&seats, lines[i]);
    pass_ticks(2 * TICKS_PER_SECOND);
    assert_int_equal(seats.count, 0);
}

/* All are admitted before anyone knows what they will cost. */
static void rush(int count, double share)
{
    for (int i = 0; i < count; i++)
        assert_true(come(&pages[i], "blocks"));
    pass_ticks(TICKS_PER_FRAME);
    set_load_of_each(share);
    for (int i = 0; i < count; i++)
        tap(&pages[i], "Enter");
    pass_ticks(2 * TICKS_PER_SECOND);
}

static void test_a_rush_costs_everyone_frames_alike_but_no_speed(void **unused)
{
    enum { PLAYERS = 6, TICKS = 2 * TICKS_PER_SECOND };
    rush(PLAYERS, 0.49); /* one turn fills a lap */
    int before[PLAYERS];
    int64_t frames_before = seats.frames_sent;
    for (int i = 0; i < PLAYERS; i++)
        before[i] = ticks_played(i);
    pass_ticks(TICKS);
    for (int i = 0; i < PLAYERS; i++)
        assert_int_equal(ticks_played(i) - before[i], TICKS);
    assert_in_range(seats.frames_sent - frames_before, 1, TICKS);
    assert_false(come(&pages[PLAYERS], "-"));
}

static void test_games_slow_down_only_below_five_frames_a_second(void **unused)
{
    enum { PLAYERS = 2 * MOST_TICKS_PER_TURN };
    rush(PLAYERS, 0.49);
    int before = ticks_played(0);
    pass_ticks(2 * PLAYERS);
    assert_int_equal(ticks_played(0) - before, PLAYERS);
}

static void test_nobody_is_admitted_while_other_programs_keep_the_laps_late(void **unused)
{
    assert_true(come(&pages[0], "-"));
    for (int i = 0; i < TICKS_PER_SECOND; i++)
        seats_tick(&seats, true);
    assert_true(come(&pages[1], "-"));
    for (int i = 0; i < 3 * TICKS_PER_SECOND; i++)
        seats_tick(&seats, true);
    assert_false(come(&pages[2], "-"));
    pass_ticks(TICKS_PER_SECOND / 2);
    assert_true(come(&pages[2], "-"));
}

static void test_a_key_is_held_as_long_at_any_frame_rate(void **unused)
{
    uint64_t hashes[2];
    const int ticks_per_turn[2] = {TICKS_PER_FRAME, MOST_TICKS_PER_TURN};
    for (int i = 0; i < 2; i++) {
        ThinClient client = {.is_watched = true};
        add_to_mail(&client.mail, 0, span_of("hello 2 en dash - 7 -"));
        for (int tick = 1; tick <= 4 * MOST_TICKS_PER_TURN; tick++) {
            if (tick == 13)
                add_to_mail(&client.mail, tick, span_of("key Enter 1 0"));
            if (tick == 27 || tick == 32)
                add_to_mail(&client.mail, tick, span_of(text_format("key ArrowRight %d 0", tick % 2).text));
            if ((tick + 1) % ticks_per_turn[i] == 0)
                client_take_turn(&client, tick + 1, 0);
        }
        assert_true(play_run(client.cabinet)->tick > 0);
        hashes[i] = run_hash(play_run(client.cabinet));
        client_free(&client);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

/* ---- Lines --------------------------------------------------------------------------------------------- */

static void start_blocks(Page *page)
{
    assert_true(come(page, "blocks"));
    tap(page, "Enter");
    pass_ticks(TICKS_PER_SECOND / 2);
    assert_true(play_is_in(cabinet_of(0), PLAY_RUNNING));
}

static void test_a_page_that_comes_back_finds_its_game_paused_even_if_the_server_is_full(void **unused)
{
    start_blocks(&pages[0]);
    go(&pages[0]);
    pass_ticks(TICKS_PER_FRAME);
    uint64_t hash = run_hash(play_run(cabinet_of(0)));
    pass_ticks(KEPT_TICKS - TICKS_PER_SECOND);
    seats.load.strain = 1;
    assert_false(come(&pages[1], "-"));
    assert_true(come(&pages[0], "zoo"));
    pass_ticks(4);
    assert_int_equal(pages[0].welcomes, 1);
    assert_true(play_is_in(cabinet_of(0), PLAY_PAUSED));
    assert_int_equal(run_hash(play_run(cabinet_of(0))), hash);
}

static void test_a_cabinet_is_forgotten_after_ten_minutes_or_at_once_if_it_has_no_ticket(void **unused)
{
    start_blocks(&pages[0]);
    pages[1].line = seats_open(&seats, &pages[1], "");
    say(&pages[1], "hello 1");
    pass_ticks(4);
    go(&pages[0]);
    go(&pages[1]);
    pass_ticks(1);
    assert_int_equal(seats.count, 1);
    pass_ticks(KEPT_TICKS);
    assert_int_equal(seats.count, 0);
    assert_true(come(&pages[0], "-"));
    pass_ticks(4);
    assert_int_equal(pages[0].welcomes, 0);
}

static void test_a_line_that_dies_unnoticed_pauses_the_game_and_gives_way_to_the_next(void **unused)
{
    start_blocks(&pages[0]);
    pass_ticks(SILENT_TICKS + TICKS_PER_SECOND);
    assert_true(play_is_in(cabinet_of(0), PLAY_RUNNING));
    assert_int_equal(pages[0].pulses, 6);

    pages[0].has_stopped_reading = true;
    pass_ticks(SILENT_TICKS);
    assert_true(play_is_in(cabinet_of(0), PLAY_PAUSED));
    pages[1].line = seats_open(&seats, &pages[1], seats.list[0]->ticket);
    say(&pages[1], "hello 2 en - - - -");
    pass_ticks(4);
    assert_true(pages[0].is_dismissed);
    assert_int_equal(pages[1].welcomes, 1);
    assert_int_equal(seats.line_count, 1);
}

static void test_a_slow_page_gets_the_last_picture_once_it_reads_again(void **unused)
{
    assert_true(come(&pages[0], "-"));
    pages[0].has_stopped_reading = true;
    for (int width = 400; width <= 800; width += 200) {
        say(&pages[0], text_format("size %d 640", width).text);
        pass_ticks(TICKS_PER_SECOND);
    }
    assert_int_equal(seats.frames_sent, 1);
    pages[0].has_stopped_reading = false;
    pass_ticks(TICKS_PER_SECOND);
    Frame *shown = &seats.list[0]->client.told.frame;
    assert_false(frame_add_changes(shown, cabinet_frame(cabinet_of(0), 0), true, &pages[0].outbox));
}

static void test_a_released_page_is_sent_only_what_it_knows(void **unused)
{
    Page *page = &pages[0];
    page->line = seats_open(&seats, page, "");
    say(page, "hello 1 en castle - 7 -");
    int parts = 0;
    page->has_stopped_reading = true;
    for (int tick = 0; tick < 2 * PULSE_TICKS; tick++) {
        pass_ticks(1);
        if (page->outbox.size > 0)
            parts |= page->outbox.data[0];
        buffer_free(&page->outbox);
    }
    assert_int_equal(parts, HAS_STATE | HAS_PICTURE | HAS_CONTROLS);
}

static void test_nonsense_is_refused(void **unused)
{
    assert_null(seats_open(&seats, &pages[0], "not-a-ticket"));
    pages[0].line = seats_open(&seats, &pages[0], "");
    assert_false(seats_hear(&seats, pages[0].line, span_of("blur")));
    assert_false(seats_hear(&seats, pages[0].line, span_of("hello 99")));
    say(&pages[0], "hello 1");
    assert_false(seats_hear(&seats, pages[0].line, span_of("hello 1")));
    assert_false(seats_hear(&seats, pages[0].line, span_of("point 1 1 9 0")));
    assert_false(seats_hear(&seats, pages[0].line, span_of("dance")));
}

/* ---- Requests ------------------------------------------------------------------------------------------ */

/* The first thing that its cabinet asks is who it is. */
static ThinClient *come_signed_in(Page *page)
{
    page->line = seats_open(&seats, page, text_format("%032x", 0).text);
    say(page, "hello 2 en - - - - - - - - beef.ABCDE-FGHJK");
    pass_ticks(TICKS_PER_SECOND);
    ThinClient *client = &seats.list[0]->client;
    assert_int_equal(page->requests, 1);
    assert_true(client->relay.is_out);
    return client;
}

static void test_the_page_keeps_the_account_and_brings_answers_in_pieces(void **unused)
{
    ThinClient *client = come_signed_in(&pages[0]);
    say(&pages[0], "answer 7 401 {\"error\":\"to some other request\"}");
    say(&pages[0], "answer 1 1 {\"id\":5,\"name\":\"Mina");
    say(&pages[0], "answer 1 1  Kim\"}");
    say(&pages[0], "answer 1 200");
    pass_ticks(4);
    assert_string_equal(buffer_text(&signed_in(client->cabinet)->name), "Mina Kim");
    assert_string_equal(client->account.text, "beef.ABCDE-FGHJK");

    account_sign_out(client->cabinet);
    pass_ticks(4);
    assert_string_equal(client->account.text, "");
    assert_int_equal(pages[0].requests, 2); /* the token is being revoked */
}

static void test_a_request_fails_if_the_line_drops(void **unused)
{
    ThinClient *client = come_signed_in(&pages[0]);
    go(&pages[0]);
    assert_true(come(&pages[0], "-"));
    pass_ticks(4);
    assert_true(server_is_unreachable(client->cabinet));
}

static void test_a_request_fails_if_its_answer_has_no_end(void **unused)
{
    ThinClient *client = come_signed_in(&pages[0]);
    for (int i = 0; i < 200; i++)
        say(&pages[0], text_format("answer 1 1 %0200d", i).text);
    pass_ticks(4);
    assert_true(server_is_unreachable(client->cabinet));
    assert_int_equal(client->relay.answer.size, 0);
}

/* ---- Pictures ------------------------------------------------------------------------------------------ */

/* The steps that move a row of different boxes along. */
static void scroll(int count, bool may_shift, Frame *known, Buffer *out)
{
    DrawList list = {0};
    for (int frame = 0; frame < 2; frame++) {
        draw_begin(&list, 1000, 100);
        for (int i = 0; i < count; i++)
            draw_box(&list, (Rect){9.1f * (float)i + 3.3f * (float)frame, 0, 5, 5 + (float)i}, 0,
                     (Paint){.fill = WHITE});
        buffer_clear(out);
        assert_true(frame_add_changes(known, &list, may_shift, out));
    }
    draw_free(&list);
}

static void test_a_scrolling_scene_takes_a_few_bytes_and_what_is_out_of_sight_none(void **unused)
{
    Frame known = {0};
    Buffer steps = {0};
    const unsigned char shift_copy_and_end[] = {8, 26, 0, 0xa2, 6, 0}; /* thin.test.mjs reads the same */
    scroll(100, true, &known, &steps);
    assert_int_equal(steps.size, sizeof shift_copy_and_end);
    assert_memory_equal(steps.data, shift_copy_and_end, steps.size);
    scroll(100, false, &known, &steps);
    assert_int_equal(steps.size, 2 * 100 + 2);
    scroll(300, true, &known, &steps);
    buffer_free(&steps);
    assert_int_equal(known.count, 110);
    frame_free(&known);
}

int main(void)
{
#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        TEST(test_fewer_are_admitted_to_a_costly_game_and_more_once_one_leaves),
        TEST(test_more_are_admitted_to_a_cheap_game),
        TEST(test_five_hundred_fit_at_the_menu_and_no_more),
        TEST(test_a_rush_costs_everyone_frames_alike_but_no_speed),
        TEST(test_games_slow_down_only_below_five_frames_a_second),
        TEST(test_nobody_is_admitted_while_other_programs_keep_the_laps_late),
        TEST(test_a_key_is_held_as_long_at_any_frame_rate),
        TEST(test_a_page_that_comes_back_finds_its_game_paused_even_if_the_server_is_full),
        TEST(test_a_cabinet_is_forgotten_after_ten_minutes_or_at_once_if_it_has_no_ticket),
        TEST(test_a_line_that_dies_unnoticed_pauses_the_game_and_gives_way_to_the_next),
        TEST(test_a_slow_page_gets_the_last_picture_once_it_reads_again),
        TEST(test_a_released_page_is_sent_only_what_it_knows),
        TEST(test_nonsense_is_refused),
        TEST(test_the_page_keeps_the_account_and_brings_answers_in_pieces),
        TEST(test_a_request_fails_if_the_line_drops),
        TEST(test_a_request_fails_if_its_answer_has_no_end),
        TEST(test_a_scrolling_scene_takes_a_few_bytes_and_what_is_out_of_sight_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
