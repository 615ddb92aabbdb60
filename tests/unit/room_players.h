/* room_players.h: what the tests of rooms do on a page, and see there. network.h carries their messages. */
#pragma once

#include "network.h"

#include "cabinet/parts/parts.h"
#include "games/catalog.h"

enum { SEED = 1, LONGEST_GAME_SECONDS = 400 };

/* ---- Games that only these tests have ------------------------------------------------------------------ */

/* Zoo, with version 2 of its versus mode. It has a longer id than any real game. */
static const char NEWER_GAME[] = "zoo-with-a-second-version-of-vs";
static const char COSTLY_GAME[] = "costly-zoo";

/* A field that only version 2 has: so the two versions differ in every snapshot and every hash. */
static inline void archive_newer_game(void *state, Archive *archive)
{
    int added = 7;
    game_named("zoo")->rules->archive(state, archive);
    if (archive->version >= 2)
        archive_int(archive, &added, 7, 7);
}

static inline void add_newer_game(void)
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

static inline void add_costly_game(void)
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

static inline RoomGame *game_on(const Page *page)
{
    return &page->cabinet->room->play;
}

static inline Room *the_room(void)
{
    assert_int_equal(network.server.room_count, 1);
    return network.server.rooms[0];
}

static inline bool says(Page *page, const char *words)
{
    const Ui *ui = &on(page)->cabinet->ui;
    for (int i = 0; i < ui->widget_count; i++)
        if (strstr(ui_label(ui, &ui->widgets[i]), words))
            return true;
    return false;
}

static inline const char *title_on(Page *page)
{
    on(page);
    return label_of("title");
}

/* The last that it showed, or "". */
static inline const char *notice_on(const Page *page)
{
    return page->cabinet->notice.text.text[ENGLISH];
}

/* What follows `field` in the run's report, cut short. */
static inline Label reported(const Run *run, const char *field)
{
    Buffer json = {0};
    run_report(run, true, &json);
    assert_mentions(buffer_text(&json), field);
    Label value = text_format("%.100s", strstr(buffer_text(&json), field) + strlen(field));
    buffer_free(&json);
    return value;
}

/* The first whole number in `*text`, which moves past it. */
static inline int next_number(const char **text)
{
    char *end;
    long number = strtol(*text + strcspn(*text, "0123456789"), &end, 10);
    *text = end;
    return (int)number;
}

static inline int reported_number(const Run *run, const char *field)
{
    Label value = reported(run, field);
    const char *text = value.text;
    return next_number(&text);
}

/* ---- Doing what a player does -------------------------------------------------------------------------- */

static inline void touch_and_lift(Point at)
{
    touch(POINTER_DOWN, at);
    touch(POINTER_UP, at);
}

/* Then waits for the server's answer, and for the one after it. */
static inline void activate(Page *page, const char *id)
{
    on(page);
    label_of(id);
    cabinet_activate(cabinet, id, 0);
    pass_seconds(1);
}

static inline void go_to_doorway(Page *page)
{
    refresh(on(page)->cabinet);
    activate(page, "rooms");
}

static inline void make_room(Page *page, const char *game)
{
    go_to_doorway(page);
    activate(page, text_format("room-%s", game).text);
    pass_seconds(1);
}

static inline Page *page_that_makes(const char *game)
{
    Page *page = new_page();
    make_room(page, game);
    assert_string_equal(label_of("code"), the_room()->code);
    assert_string_equal(page->address.text, the_room()->code);
    return page;
}

static inline void type_and_send(Page *page, const char *text)
{
    activate(page, "field");
    edit_replace_all(&cabinet->field->edit, span_of(text));
    cabinet_submit(cabinet);
    pass_seconds(2);
}

static inline const char *label_on(Page *page, const char *id)
{
    on(page);
    return label_of(id);
}

static inline bool shows_on(Page *page, const char *id)
{
    on(page);
    return shows(id);
}

static inline void follow_link(Page *page, const char *code)
{
    cabinet_join_room(on(page)->cabinet, code);
    pass_seconds(2);
}

static inline Page *page_that_joins(void)
{
    Page *page = new_page();
    follow_link(page, the_room()->code);
    return page;
}

/* Every page that has a seat gets ready; on an older server the first is enough. */
static inline void start_game(void)
{
    Page *page = &network.pages[0];
    for (int i = 0; i < network.page_count && !room_has_game_on(the_room()); i++) {
        page = on(&network.pages[i]);
        if (shows("begin"))
            activate(page, "begin");
    }
    assert_true(says(page, "Get ready…"));
    pass_ticks(READY_TICKS_ONLINE);
}

static Page *host, *guest;

static inline void start_game_of(const char *game)
{
    host = page_that_makes(game);
    guest = page_that_joins();
    start_game();
}

/* Cells are numbered eight to a row, however many the board has across. */
static inline void tap_cell(int cell, int across)
{
    label_of("board");
    Rect board = ui_find(&cabinet->ui, "board")->rect;
    float side = board.width / (float)across;
    int row = cell / 8;
    int column = cell % 8;
    touch_and_lift((Point){board.x + ((float)column + 0.5f) * side, board.y + ((float)row + 0.5f) * side});
}

static inline void swap_in_zoo(Page *page)
{
    Label swaps = reported(&game_on(on(page))->viewer.run, "\"swaps\":[");
    const char *text = swaps.text;
    if (text[0] != '[')
        return;
    tap_cell(next_number(&text), 8);
    tap_cell(next_number(&text), 8);
}

static inline void take_advice_in_duel(Page *page)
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

static inline void both_take_advice(void)
{
    take_advice_in_duel(host);
    take_advice_in_duel(guest);
}

static inline void guest_swaps(void)
{
    swap_in_zoo(guest);
}

static inline void host_drops_a_piece(void)
{
    on(host);
    tap("Space");
}

static inline void nobody_moves(void)
{
}

static inline void play_until_the_server_ends_it(void (*move)(void))
{
    int deadline = network.now + LONGEST_GAME_SECONDS * TICKS_PER_SECOND;
    while (room_has_game_on(the_room())) {
        assert_true(network.now < deadline);
        if (network.now % 20 == 0)
            move();
        pass_ticks(1);
    }
}

static inline uint64_t hash_of_the_ending(void)
{
    assert_false(room_has_game_on(the_room()));
    return hash_bytes(buffer_span(&the_room()->snapshot.bytes));
}

static inline void assert_all_have_the_servers_result(void)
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
static inline void play_to_the_end(void (*move)(void))
{
    play_until_the_server_ends_it(move);
    assert_all_have_the_servers_result();
    for (int i = 0; i < network.page_count; i++) {
        assert_int_equal(network.pages[i].cabinet->room->times_wrong, 0);
        assert_string_equal(notice_on(&network.pages[i]), "");
    }
}

static inline void drop_and_return(Page *page, Page *other)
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

static unsigned seats_that_acted;

static inline void note_who_acts(Message *message)
{
    for (int i = 0; i < message->actions.count; i++)
        seats_that_acted |= 1u << message->actions.list[i].seat;
}

/* ---- Clients with no cabinet --------------------------------------------------------------------------- */

static inline void say(Line *line, Message message)
{
    Buffer bytes = {0};
    message_add(&message, &bytes);
    pipe_put(&line->up, buffer_span(&bytes));
    buffer_free(&bytes);
}

/* A client with no cabinet. It answers before it is asked, which the server cannot tell. */
static inline Line *line_of_version(int wire_version, const char *code, const char *game, int ticket)
{
    Line *line = open_line(code);
    say(line, (Message){.kind = WIRE_JOIN,
                        .wire_version = wire_version,
                        .ticket = (uint64_t)ticket,
                        .game = span_of(game)});
    say(line, (Message){.kind = WIRE_KNOWN_RULES, .rules_version = 1});
    pass_ticks(2 * (network.least_delay + network.jitter));
    return line;
}

static inline Line *line_that_joins(const char *code, const char *game, int ticket)
{
    return line_of_version(NEWEST_WIRE_VERSION, code, game, ticket);
}

/* Of one kind. `last` is given the last of them. */
static inline int count_heard(const Line *line, MessageKind kind, Message *last)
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

static inline void assert_refused(const Line *line, WireRefusal why)
{
    Message refusal = {0};
    assert_int_equal(count_heard(line, WIRE_REFUSED, &refusal), 1);
    assert_int_equal(refusal.refusal, why);
}

/* ---- Running the tests --------------------------------------------------------------------------------- */

static inline int start(void **unused)
{
    start_network(SEED);
    return 0;
}

static inline int stop(void **unused)
{
    stop_network();
    return 0;
}

static inline int add_games(void **unused)
{
    install_fonts();
    add_newer_game();
    add_costly_game();
    return 0;
}

#define ON_A_NETWORK(test) cmocka_unit_test_setup_teardown(test, start, stop)
