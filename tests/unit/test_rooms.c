/* Rooms: real cabinets and the server's own room code, over the slow lines of network.h. */
#include "network.h"

#include "games/catalog.h"

enum { SEED = 1, LONGEST_GAME_SECONDS = 400 };

/* ---- Games that only this test has --------------------------------------------------------------------- */

/* Zoo, with version 2 of its versus mode. It has a longer id than any real game. */
static const char NEWER_GAME[] = "zoo-with-a-second-version-of-vs";
static const char COSTLY_GAME[] = "costly-zoo";

/* A field that only version 2 has: so the two versions differ in every snapshot and every hash. */
static void archive_newer_game(void *state, Archive *archive)
{
    int added = 7;
    game_named("zoo")->rules->archive(state, archive);
    if (archive->version >= 2)
        archive_int(archive, &added, 7, 7);
}

static void add_newer_game(void)
{
    static Game game;
    static Rules rules;
    static Mode modes[16];
    game = *game_named("zoo");
    assert_true(game.mode_count <= COUNT_OF(modes));
    memcpy(modes, game.modes, (size_t)game.mode_count * sizeof(Mode));
    modes[game.online->mode].rules_version = 2;
    rules = *game.rules;
    rules.archive = archive_newer_game;
    game.id = NEWER_GAME;
    game.modes = modes;
    game.rules = &rules;
    assert_true(catalog_add(&game, &(Problem){0}));
}

static void add_costly_game(void)
{
    static Game game;
    static Rules rules;
    game = *game_named("zoo");
    rules = *game.rules;
    rules.is_costly = true;
    game.id = COSTLY_GAME;
    game.rules = &rules;
    assert_true(catalog_add(&game, &(Problem){0}));
}

/* ---- Looking at a page --------------------------------------------------------------------------------- */

static RoomGame *game_on(const Page *page)
{
    return &page->cabinet->room->play;
}

static Room *the_room(void)
{
    assert_int_equal(network.server.room_count, 1);
    return network.server.rooms[0];
}

static bool says(Page *page, const char *words)
{
    const Ui *ui = &on(page)->cabinet->ui;
    for (int i = 0; i < ui->widget_count; i++)
        if (strstr(ui_label(ui, &ui->widgets[i]), words))
            return true;
    return false;
}

static const char *title_on(Page *page)
{
    on(page);
    return label_of("title");
}

/* The last that it showed, or "". */
static const char *notice_on(const Page *page)
{
    return page->cabinet->notice.text.text[ENGLISH];
}

/* What follows `field` in the run's report, cut short. */
static Label reported(const Run *run, const char *field)
{
    Buffer json = {0};
    run_report(run, true, &json);
    assert_mentions(buffer_text(&json), field);
    Label value = text_format("%.100s", strstr(buffer_text(&json), field) + strlen(field));
    buffer_free(&json);
    return value;
}

/* The first whole number in `*text`, which moves past it. */
static int next_number(const char **text)
{
    char *end;
    long number = strtol(*text + strcspn(*text, "0123456789"), &end, 10);
    *text = end;
    return (int)number;
}

static int reported_number(const Run *run, const char *field)
{
    Label value = reported(run, field);
    const char *text = value.text;
    return next_number(&text);
}

/* ---- Doing what a player does -------------------------------------------------------------------------- */

static void touch_and_lift(Point at)
{
    touch(POINTER_DOWN, at);
    touch(POINTER_UP, at);
}

/* Then waits for the server's answer, and for the one after it. */
static void activate(Page *page, const char *id)
{
    on(page);
    label_of(id);
    cabinet_activate(cabinet, id, 0);
    pass_seconds(1);
}

static void go_to_doorway(Page *page)
{
    activate(page, "online");
    activate(page, "rooms");
}

static void make_room(Page *page, const char *game)
{
    go_to_doorway(page);
    activate(page, text_format("room-%s", game).text);
    pass_seconds(1);
}

static Page *page_that_makes(const char *game)
{
    Page *page = new_page();
    make_room(page, game);
    assert_string_equal(label_of("code"), the_room()->code);
    assert_string_equal(page->address.text, the_room()->code);
    return page;
}

static void follow_link(Page *page, const char *code)
{
    cabinet_join_room(on(page)->cabinet, code);
    pass_seconds(2);
}

static Page *page_that_joins(void)
{
    Page *page = new_page();
    follow_link(page, the_room()->code);
    return page;
}

static void start_game(Page *page)
{
    activate(page, "begin");
    assert_true(says(page, "Get ready…"));
    pass_ticks(READY_TICKS_ONLINE);
}

static Page *host, *guest;

static void start_game_of(const char *game)
{
    host = page_that_makes(game);
    guest = page_that_joins();
    start_game(guest);
}

/* Cells are numbered eight to a row, however many the board has across. */
static void tap_cell(int cell, int across)
{
    label_of("board");
    Rect board = ui_find(&cabinet->ui, "board")->rect;
    float side = board.width / (float)across;
    int row = cell / 8;
    int column = cell % 8;
    touch_and_lift((Point){board.x + ((float)column + 0.5f) * side, board.y + ((float)row + 0.5f) * side});
}

static void swap_in_zoo(Page *page)
{
    Label swaps = reported(&game_on(on(page))->viewer.run, "\"swaps\":[");
    const char *text = swaps.text;
    if (text[0] != '[')
        return;
    tap_cell(next_number(&text), 8);
    tap_cell(next_number(&text), 8);
}

static void take_advice_in_duel(Page *page)
{
    const Run *shown = &game_on(on(page))->viewer.run;
    bool is_choosing = span_starts_with(span_of(reported(shown, "\"stage\":").text), "\"choosing\"");
    if (!is_choosing || reported_number(shown, "\"mover\":") != 0 || game_on(page)->unconfirmed_count > 0)
        return;
    Label advice = reported(shown, "\"advice\":{\"casts\":");
    const char *text = advice.text;
    int a = next_number(&text);
    int b = next_number(&text);
    if (span_starts_with(span_of(advice.text), "true")) {
        touch_and_lift(centre_of(text_format("skill-0-%d", a).text));
    } else {
        tap_cell(a, 6);
        tap_cell(b, 6);
    }
}

static void both_take_advice(void)
{
    take_advice_in_duel(host);
    take_advice_in_duel(guest);
}

static void guest_swaps(void)
{
    swap_in_zoo(guest);
}

static void host_drops_a_piece(void)
{
    on(host);
    tap("Space");
}

static void nobody_moves(void)
{
}

static void play_until_the_server_ends_it(void (*move)(void))
{
    int deadline = network.now + LONGEST_GAME_SECONDS * TICKS_PER_SECOND;
    while (room_has_game_on(the_room())) {
        assert_true(network.now < deadline);
        if (network.now % 20 == 0)
            move();
        pass_ticks(1);
    }
}

static uint64_t hash_of_the_ending(void)
{
    assert_false(room_has_game_on(the_room()));
    return hash_bytes(buffer_span(&the_room()->snapshot.bytes));
}

static void assert_all_have_the_servers_result(void)
{
    pass_seconds(4);
    for (int i = 0; i < network.page_count; i++) {
        Page *page = &network.pages[i];
        assert_true(run_standing(&game_on(page)->run).over);
        assert_int_equal(run_hash(&game_on(page)->run), hash_of_the_ending());
        assert_true(title_on(page)[0]);
    }
}

/* And nobody's game ever had to be mended, which would hide a fault in the rules or in the prediction. */
static void play_to_the_end(void (*move)(void))
{
    play_until_the_server_ends_it(move);
    assert_all_have_the_servers_result();
    for (int i = 0; i < network.page_count; i++) {
        assert_int_equal(network.pages[i].cabinet->room->times_wrong, 0);
        assert_string_equal(notice_on(&network.pages[i]), "");
    }
}

static void drop_and_return(Page *page, Page *other)
{
    int seat = game_on(page)->seat;
    cut_line(page->line);
    pass_ticks(TICKS_PER_SECOND / 2);
    assert_true(says(page, "Reconnecting…"));
    assert_true(says(other, "(away)"));
    int tick_while_away = game_on(other)->run.tick;
    pass_seconds(2);
    assert_false(says(page, "Reconnecting…"));
    assert_false(says(other, "(away)"));
    assert_int_equal(game_on(page)->seat, seat);
    assert_true(game_on(page)->run.tick > tick_while_away);
}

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
    assert_true(says(watcher, "Watching Guest 1"));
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

static unsigned seats_that_acted;

static void note_who_acts(Message *message)
{
    for (int i = 0; i < message->actions.count; i++)
        seats_that_acted |= 1u << message->actions.list[i].seat;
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

/* ---- A client of the release, byte for byte ------------------------------------------------------------
 * It uses nothing of wire.c, so that a change there cannot change it too. */

typedef struct {
    Line *line;
    const Game *game;
    char code[CODE_LENGTH + 1];
    int seat;
    int refusal; /* -1 if there has been none */
    Run run;
} OldClient;

static int64_t take_number(Span *bytes)
{
    uint64_t bits = 0;
    for (int shift = 0;; shift += 7) {
        assert_true(bytes->size > 0);
        unsigned char byte = (unsigned char)bytes->data[0];
        *bytes = span_after(*bytes, 1);
        bits |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80)
            return (int64_t)(bits & 1 ? ~(bits >> 1) : bits >> 1);
    }
}

static int take_up_to(Span *bytes, int highest)
{
    int64_t number = take_number(bytes);
    assert_in_range(number, 0, highest);
    return (int)number;
}

static Span take_bytes(Span *bytes)
{
    size_t size = (size_t)take_up_to(bytes, (int)bytes->size);
    Span taken = span_between(*bytes, 0, size);
    *bytes = span_after(*bytes, size);
    return taken;
}

static void old_client_hears_room(OldClient *client, Span *bytes)
{
    Span code = take_bytes(bytes);
    Span game = take_bytes(bytes);
    assert_int_equal(code.size, 6);
    memcpy(client->code, code.data, code.size);
    client->game = game_named(text_format("%.*s", (int)game.size, game.data).text);
    client->seat = take_up_to(bytes, 255);
    take_up_to(bytes, 255); /* watchers */
    take_up_to(bytes, 1);   /* is playing */
    for (int seat = 0; seat < 8; seat++) {
        take_bytes(bytes);    /* name */
        take_up_to(bytes, 1); /* is taken */
        take_up_to(bytes, 1); /* is here */
    }
}

static void old_client_hears_begin(OldClient *client, Span *bytes)
{
    int64_t seed = take_number(bytes);
    take_up_to(bytes, 255); /* people */
    int tick = take_up_to(bytes, MOST_RUN_TICKS);
    run_start(&client->run, client->game, online_setup(client->game, 1, seed));
    assert_true(run_restore(&client->run, take_bytes(bytes), tick));
}

static void old_client_hears_tick(OldClient *client, Span *bytes)
{
    Actions actions = {.count = take_up_to(bytes, 64)};
    for (int i = 0; i < actions.count; i++) {
        actions.list[i].seat = take_up_to(bytes, 7);
        actions.list[i].kind = (int)take_number(bytes);
        actions.list[i].a = (int)take_number(bytes);
        actions.list[i].b = (int)take_number(bytes);
    }
    run_tick(&client->run, &actions);
}

/* Lets a second pass, and reads all that has come. It fails on anything that the release could not read. */
static void old_client_listens(OldClient *client)
{
    pass_seconds(1);
    Span bytes = buffer_span(&client->line->heard);
    while (bytes.size > 0) {
        int kind = take_up_to(&bytes, 7);
        assert_true(kind >= 4);
        if (kind == 4)
            old_client_hears_room(client, &bytes);
        else if (kind == 5)
            old_client_hears_begin(client, &bytes);
        else if (kind == 6)
            old_client_hears_tick(client, &bytes);
        else
            client->refusal = take_up_to(&bytes, 5);
    }
    buffer_clear(&client->line->heard);
}

#define BYTES(literal) ((Span){literal, sizeof(literal) - 1})

static OldClient old_client_joins(const char *code, const char *game)
{
    OldClient client = {.line = open_line(code), .refusal = -1};
    Buffer join = {0};
    buffer_add(&join, BYTES("\x00\x02"
                            "a ticket")); /* kind 0, version 1, eight bytes */
    buffer_printf(&join, "%c%s", 2 * (int)strlen(game), game);
    buffer_add(&join, BYTES("\x06"
                            "Old"));
    pipe_put(&client.line->up, buffer_span(&join));
    buffer_free(&join);
    old_client_listens(&client);
    return client;
}

/* ---- Versions ------------------------------------------------------------------------------------------ */

static void test_a_released_client_makes_a_room_and_plays_with_a_new_page(void **unused)
{
    OldClient old = old_client_joins("new", NEWER_GAME);
    assert_string_equal(old.code, the_room()->code);
    guest = page_that_joins();
    assert_true(says(guest, "Old"));
    pipe_put(&old.line->up, BYTES("\x02")); /* start */
    pass_seconds(3);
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

static void test_a_released_client_joins_a_new_pages_room_of_version_1(void **unused)
{
    host = page_that_makes("blocks");
    OldClient old = old_client_joins(the_room()->code, "");
    assert_int_equal(old.seat, 1);
    start_game(host);
    play_to_the_end(host_drops_a_piece);
    old_client_listens(&old);
    assert_int_equal(run_hash(&old.run), hash_of_the_ending());
    run_free(&old.run);
}

static void test_new_pages_play_the_newest_rules_and_a_released_client_is_told_to_reload(void **unused)
{
    host = page_that_makes(NEWER_GAME);
    OldClient old = old_client_joins(the_room()->code, "");
    assert_int_equal(old.refusal, 0);
    assert_null(old.line->guest);

    guest = page_that_joins();
    start_game(guest);
    drop_and_return(guest, host);
    assert_int_equal(the_room()->referee.run.setup.rules_version, 2);
    assert_int_equal(game_on(host)->run.setup.rules_version, 2);
    assert_int_equal(game_on(guest)->run.setup.rules_version, 2);
    play_to_the_end(guest_swaps);
}

/* The pages share the server's catalog here, so one is made older or newer by changing what it says. */
static void know_only_version_1(Message *message)
{
    if (message->kind == WIRE_KNOWN_RULES)
        message->rules_version = 1;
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
    start_game(guest);
    assert_int_equal(game_on(host)->run.setup.rules_version, 1);
    assert_int_equal(game_on(guest)->run.setup.rules_version, 1);

    Page *newer = new_page();
    newer->tamper = know_version_3;
    make_room(newer, NEWER_GAME);
    assert_int_equal(network.server.rooms[1]->rules_version, 2);
    assert_int_equal(newer->cabinet->room->rules_version, 2);
}

static void test_a_page_that_lacks_the_rules_or_the_game_is_told_to_update(void **unused)
{
    void (*const ways_to_be_old[])(Message *) = {know_only_version_1, rename_the_game};
    host = page_that_makes(NEWER_GAME);
    for (int i = 0; i < COUNT_OF(ways_to_be_old); i++) {
        Page *page = new_page();
        page->tamper = ways_to_be_old[i];
        follow_link(page, the_room()->code);
        assert_true(says(page, "This page is older than that room"));
        assert_true(says(page, "Or make a room"));
        assert_int_equal(page->counts[WIRE_ROOM], 0);
        assert_true(says(host, "Waiting for someone…"));
    }
}

static void test_a_server_that_lacks_the_game_is_said_to_need_updating(void **unused)
{
    for (int i = 0; i < 2; i++) {
        network.server_is_released = i == 1;
        Page *page = new_page();
        page->tamper = rename_the_game;
        make_room(page, "zoo");
        assert_true(says(page, "Its host needs to update it"));
        assert_int_equal(network.server.room_count, 0);
    }
}

static void test_new_pages_play_version_1_on_a_released_server(void **unused)
{
    network.server_is_released = true;
    start_game_of(NEWER_GAME);
    drop_and_return(guest, host);
    assert_int_equal(game_on(guest)->run.setup.rules_version, 1);
    play_to_the_end(guest_swaps);
    assert_int_equal(guest->counts[WIRE_REFUSED], 1);
    assert_int_equal(guest->counts[WIRE_HASH], 0);
    assert_string_equal(title_on(guest), "You win!");
}

/* ---- Leaving, limits and refusals ---------------------------------------------------------------------- */

static void say(Line *line, Message message)
{
    Buffer bytes = {0};
    message_add(&message, &bytes);
    pipe_put(&line->up, buffer_span(&bytes));
    buffer_free(&bytes);
}

/* A client with no cabinet. It answers before it is asked, which the server cannot tell. */
static Line *line_that_joins(const char *code, const char *game, int ticket)
{
    Line *line = open_line(code);
    say(line, (Message){.kind = WIRE_JOIN,
                        .wire_version = NEWEST_WIRE_VERSION,
                        .ticket = (uint64_t)ticket,
                        .game = span_of(game)});
    say(line, (Message){.kind = WIRE_KNOWN_RULES, .rules_version = 1});
    pass_ticks(2 * (network.least_delay + network.jitter));
    return line;
}

/* Of one kind. `last` is given the last of them. */
static int count_heard(const Line *line, MessageKind kind, Message *last)
{
    int count = 0;
    Message message;
    for (Span bytes = buffer_span(&line->heard); message_take(&bytes, &message);) {
        if (message.kind == (int)kind) {
            *last = message;
            count++;
        }
    }
    return count;
}

static void assert_refused(const Line *line, WireRefusal why)
{
    Message refusal = {0};
    assert_int_equal(count_heard(line, WIRE_REFUSED, &refusal), 1);
    assert_int_equal(refusal.refusal, why);
}

static void test_a_player_who_leaves_ends_the_game(void **unused)
{
    start_game_of("duel");
    activate(guest, "pause");
    activate(guest, "yes");
    pass_seconds(2);
    assert_string_equal(guest->address.text, "");
    assert_string_equal(title_on(host), "A player has left");
    assert_int_equal(host->counts[WIRE_WANT_SNAPSHOT], 0);
    activate(host, "stay");
    assert_true(says(host, "Waiting for someone…"));
}

static void test_a_seat_is_kept_for_thirty_seconds(void **unused)
{
    start_game_of("duel");
    guest->is_offline = true;
    pass_seconds(29);
    assert_true(says(host, "Guest 2 (away)"));
    assert_true(says(guest, "Reconnecting…"));
    pass_seconds(7);
    assert_string_equal(title_on(host), "A player has left");
    assert_true(says(guest, "The server cannot be reached"));
}

static void test_a_page_is_told_why_it_cannot_get_in(void **unused)
{
    Page *page = new_page();
    follow_link(page, "ABC");
    assert_true(says(page, "A room's code is 6 letters and digits"));
    follow_link(page, "azzzzz");
    assert_true(says(page, "There is no room with that code"));
    follow_link(page, "BZZZZZ");
    assert_true(says(page, "That code belongs to another server"));

    line_that_joins("new", "zoo", 1);
    follow_link(page, the_room()->code);
    line_that_joins(the_room()->code, "", (int)page->ticket);
    assert_true(says(page, "Your seat was taken up somewhere else"));

    for (int i = 0; i < MOST_WATCHERS; i++)
        line_that_joins(the_room()->code, "", 2 + i);
    page->ticket++;
    reload_page(page);
    follow_link(page, the_room()->code);
    assert_true(says(page, "There is no space left"));
}

static void test_the_server_holds_only_so_many_rooms(void **unused)
{
    for (int i = 0; i < MOST_ROOMS; i++)
        line_that_joins("new", "zoo", i);
    assert_int_equal(network.server.room_count, MOST_ROOMS);
    assert_refused(line_that_joins("new", "zoo", 0), REFUSED_FULL);
}

static Line *start_game_without_pages(const char *game)
{
    Line *line = line_that_joins("new", game, 1);
    line_that_joins(line->guest->room->code, "", 2);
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
    Line *from_the_future = open_line("new");
    say(from_the_future, (Message){.kind = WIRE_JOIN, .wire_version = NEWEST_WIRE_VERSION + 1});
    pass_seconds(1);
    assert_true(unjoined->made_no_sense && unanswered->made_no_sense);
    assert_true(posing->made_no_sense && old.line->made_no_sense);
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

static int start(void **unused)
{
    start_network(SEED);
    return 0;
}

static int stop(void **unused)
{
    stop_network();
    return 0;
}

static int add_games(void **unused)
{
    install_fonts();
    add_newer_game();
    add_costly_game();
    return 0;
}

#define ON_A_NETWORK(test) cmocka_unit_test_setup_teardown(test, start, stop)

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
        ON_A_NETWORK(test_a_released_client_makes_a_room_and_plays_with_a_new_page),
        ON_A_NETWORK(test_a_released_client_joins_a_new_pages_room_of_version_1),
        ON_A_NETWORK(test_new_pages_play_the_newest_rules_and_a_released_client_is_told_to_reload),
        ON_A_NETWORK(test_a_room_has_the_newest_rules_that_its_maker_and_the_server_share),
        ON_A_NETWORK(test_a_page_that_lacks_the_rules_or_the_game_is_told_to_update),
        ON_A_NETWORK(test_a_server_that_lacks_the_game_is_said_to_need_updating),
        ON_A_NETWORK(test_new_pages_play_version_1_on_a_released_server),
        ON_A_NETWORK(test_a_player_who_leaves_ends_the_game),
        ON_A_NETWORK(test_a_seat_is_kept_for_thirty_seconds),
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
