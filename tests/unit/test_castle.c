/* Castle, played by typed lines as a player plays it. */
#include "unit.h"

#include "base/graphemes.h"
#include "base/memory.h"
#include "cabinet/parts/viewer.h"
#include "front/native/files.h"
#include "games/castle/castle.h"
#include "games/castle/view/view.h"

#include <math.h>

static Viewer viewer;
static Ui ui;
static Castle *castle;
static Buffer answer;

static const char *say(const char *line)
{
    Scene scene = viewer_scene(&viewer, &ui);
    CASTLE_VIEW.hear(viewer.view, &scene, span_of(line));
    do {
        run_tick(&viewer.run, &viewer.actions);
        viewer_react(&viewer, &ui, true);
    } while (viewer.actions.count || agenda_has_more(&((CastleView *)viewer.view)->agenda));
    buffer_clear(&answer);
    CASTLE_VIEW.add_answer(viewer.view, ui.language, &answer);
    return buffer_text(&answer);
}

static void say_letter(char letter)
{
    const char line[] = {letter, '\0'};
    say(line);
}

static void begin(CastleMode mode, int seed)
{
    run_start(&viewer.run, &CASTLE, usual_setup(&CASTLE, mode, seed));
    viewer_show(&viewer, &ui, SHOW_PLAIN);
    castle = viewer.run.state;
}

static void enter_empty_castle(Language language, const char *name)
{
    ui.language = language;
    begin(CASTLE_CLASSIC, 1);
    for (int room = 0; room < ROOMS; room++)
        castle->rooms[room].monster = NO_MONSTER;
    say(name);
}

/* The answer mentions the cause, and the game is exactly as it was. */
static void assert_free(const char *line, const char *cause)
{
    uint64_t before = run_hash(&viewer.run);
    say(line);
    assert_mentions(buffer_text(&answer), cause);
    assert_int_equal(run_hash(&viewer.run), before);
}

static void assert_answer(const char *line, const char *part)
{
    say(line);
    assert_mentions(buffer_text(&answer), part);
}

/* `expected` is the room that the way leads to, or NO_ROOM. */
static void check_exit(int room, Way way, char letter, int expected)
{
    enter_empty_castle(ENGLISH, "");
    assert_int_equal(castle->rooms[room].exits[way], expected);
    if (room == LIFT || room == WAY_OUT) /* no one ever stands there */
        return;
    castle->here = room;
    const char *exits = strstr(say("look"), "ou can go");
    const char *named = strstr(exits, WAY_NAMES[way][ENGLISH]);
    assert_int_equal(named && named < strchr(exits, '\n'), expected != NO_ROOM);
    if (expected == NO_ROOM) {
        assert_free(text_format("%c", letter).text, "There is no way");
        assert_true(castle->here == room && castle->strength == 100);
    } else {
        say_letter(letter);
        assert_int_equal(castle->here, expected == LIFT ? REAR_VESTIBULE : expected);
        assert_int_equal(castle->strength, 95);
    }
}

/* "2 n1 s3": from room 2, north leads to room 1 and south to room 3. */
static void test_every_exit_of_the_table(void **unused)
{
    static const char *const table[] = {
        "1 s2",       "2 n1 s3 e3 w3",  "3 n2 e5 w2", "4 s5",        "5 n4 w3 u15 d13",
        "6 e1",       "7 s8",           "8 n7 s10",   "9 s19 w8 d8", "10 n8 e11",
        "11 e10",     "12 w13",         "13 e12 u5",  "14 s15 e17",  "15 n14 d5",
        "16 n17 e19", "17 n18 s16 w14", "18 s17",     "19 n9 e16"};
    for (int room = 1; room <= COUNT_OF(table); room++) {
        for (Way way = 0; way < WAYS; way++) {
            char letter = "nsewud"[way];
            const char *found = strchr(table[room - 1], letter);
            int expected = found ? (int)strtol(found + 1, NULL, 10) : NO_ROOM;
            check_exit(room, way, letter, expected);
        }
    }
}

static void test_the_shortest_way_out_wins_and_is_scored(void **unused)
{
    enter_empty_castle(ENGLISH, "Mina");
    for (const char *way = "ESSEUNESEN"; *way; way++)
        say_letter(*way);
    assert_mentions(buffer_text(&answer), "it sinks");
    assert_answer("E", "Mina has escaped");
    assert_true(run_standing(&viewer.run).won);
    assert_int_equal(run_standing(&viewer.run).score, 3 * 11 + 5 * 45 + 2 * 75);
}

static void test_treasures_and_monsters_are_placed_as_the_rules_say(void **unused)
{
    for (int seed = 0; seed < 300; seed++) {
        int treasures = 0;
        int monsters[MONSTERS] = {0};
        begin(CASTLE_CLASSIC, seed);
        for (int i = HALLWAY; i <= LIFT_ROOM; i++) {
            const Room *room = &castle->rooms[i];
            assert_false(room->monster && room->treasure);
            if (i == MEETING_ROOM || i == TREASURY) {
                assert_in_range(room->treasure, 100, 199);
            } else if (i == ENTRANCE || i == LIFT || i == WAY_OUT) {
                assert_false(room->monster || room->treasure);
            } else if (room->treasure) {
                assert_in_range(room->treasure, 10, 109);
                treasures++;
            }
            monsters[room->monster]++;
        }
        assert_int_equal(treasures, 4);
        for (int monster = WEREWOLF; monster < MONSTERS; monster++)
            assert_int_equal(monsters[monster], 1);
    }
}

static float percent_of_fights_won(Monster monster)
{
    enum { FIGHTS = 20000 };
    static Events events;
    castle->kills = 0;
    for (int fight = 0; fight < FIGHTS; fight++) {
        castle->strength = 10000;
        castle->rooms[ENTRANCE].monster = (int)monster;
        events.count = 0;
        CASTLE_RULES.tick(castle, &(Actions){.list = {{.kind = CASTLE_FIGHT}}, .count = 1}, &events);
        if (castle->rooms[ENTRANCE].monster)
            assert_true(castle->strength <= 4995);
        else
            assert_true(castle->strength > 9000);
    }
    return 100.0f * (float)castle->kills / FIGHTS;
}

static void test_the_table_of_winning_chances(void **unused)
{
    static const struct {
        Item weapon;
        int armour;
        float percents[4]; /* from the Werewolf to the Ice Dragon */
    } table[] = {
        {.weapon = BARE_HANDS, .percents = {64.0f, 31.7f, 7.4f, 2.4f}},
        {.weapon = AXE, .percents = {77.6f, 54.7f, 31.7f, 14.1f}},
        {.weapon = SWORD, .percents = {82.7f, 64.0f, 50.9f, 17.9f}},
        {.weapon = BARE_HANDS, .armour = 1, .percents = {82.7f, 60.5f, 42.6f, 7.4f}},
        {.weapon = AXE, .armour = 1, .percents = {90.0f, 77.6f, 77.6f, 31.7f}},
        {.weapon = SWORD, .armour = 1, .percents = {90.0f, 82.7f, 64.0f, 50.9f}},
    };
    enter_empty_castle(ENGLISH, "");
    for (int i = 0; i < COUNT_OF(table); i++) {
        memset(castle->owned, 0, sizeof castle->owned);
        castle->owned[table[i].weapon] = 1;
        castle->owned[ARMOUR] = table[i].armour;
        for (Monster monster = WEREWOLF; monster < MONSTERS; monster++) {
            float won = percent_of_fights_won(monster);
            assert_true(fabsf(won - table[i].percents[monster - WEREWOLF]) < 1.5f);
        }
    }
}

static void test_what_makes_no_sense_is_refused_at_no_cost(void **unused)
{
    static const char *const lines[][2] = {{"frotz", "'frotz' is not a word"},
                                           {"go nrth", "mean 'north'"},
                                           {"", "What now"},
                                           {"go", "which way"},
                                           {"buy -3 food", "from 1 to"},
                                           {"buy 0 food", "from 1 to"},
                                           {"buy 2.5 food", "from 1 to"},
                                           {"buy 1e9 food", "from 1 to"},
                                           {"buy 4294967297 food", "from 1 to"},
                                           {"buy 99999999999999999999999 food", "from 1 to"},
                                           {"buy 38 food", "No credit"},
                                           {"buy 2 swords", "Only one"},
                                           {"buy 9", "cannot"},
                                           {"eat", "no food"},
                                           {"eat 3", "no food"},
                                           {"m", "no amulet"},
                                           {"use torch", "no torch"},
                                           {"fight", "no monster"},
                                           {"run east", "no monster"},
                                           {"take", "nothing here"},
                                           {"go to kitchen", "no clear way"},
                                           {"look", "Entrance"},
                                           {"help", "Free"},
                                           {"map", "east ?"},
                                           {"mirror hello", "olleh"},
                                           {"\x1b[2J", "U+001B"},
                                           {"%s%n{은}", "'%s%n{은}'"},
                                           {"\xff\xfe", "not a word"}};
    enter_empty_castle(ENGLISH, "");
    for (int i = 0; i < COUNT_OF(lines); i++)
        assert_free(lines[i][0], lines[i][1]);
    say("buy armour");
    say("buy 5 food");
    assert_free("buy armour", "Only one");
    assert_free("buy sword", "No credit");
    assert_free("eat 6", "only 5 food");
    assert_free("eat -1", "from 1 to");
    castle->rooms[ENTRANCE].monster = WEREWOLF;
    assert_free("fight with the axe", "no axe");
    for (const char *letter = "epicm"; *letter; letter++)
        assert_free(text_format("%c", *letter).text, "fight, or run");
}

static void test_a_visit_to_the_shop_is_one_turn_and_a_meal_another(void **unused)
{
    enter_empty_castle(ENGLISH, "");
    assert_answer("I", "1) torch, 15 gold");
    say("1");
    assert_answer("4", "How many");
    say("6");
    say("Sword");
    say("0");
    assert_true(castle->turns == 1 && castle->strength == 95 && castle->wealth == 75 - 15 - 12 - 20);
    say("c");
    say("4");
    assert_true(castle->turns == 2 && castle->strength == 110 && castle->owned[FOOD] == 2);
    say("음식을 3개 사");
    assert_true(castle->turns == 3 && castle->owned[FOOD] == 5);
}

static void test_the_dark_hides_the_room_its_treasure_and_what_the_monster_is(void **unused)
{
    enter_empty_castle(ENGLISH, "");
    castle->rooms[HALLWAY].treasure = 40;
    castle->rooms[AUDIENCE_CHAMBER].monster = ICE_DRAGON;
    assert_null(strstr(say("east"), "40"));
    assert_mentions(buffer_text(&answer), "In the dark");
    assert_free("grab", "too dark");
    assert_answer("buy torch", "40 gold coins");
    say("pick up the gold");
    assert_int_equal(castle->wealth, 100);
    castle->owned[TORCH] = 0;
    assert_answer("s", "A shape");
    assert_null(strstr(say("f"), "Dragon"));
}

static void test_running_works_seven_times_in_ten_and_else_the_fight_begins(void **unused)
{
    int escapes = 0;
    enter_empty_castle(ENGLISH, "");
    castle->owned[AXE] = 1;
    castle->owned[SWORD] = 1;
    for (int i = 0; i < 1000; i++) {
        castle->here = GREAT_HALL;
        castle->strength = 999;
        castle->rooms[GREAT_HALL].monster = MALDEMER;
        assert_answer("r", "Which way");
        say("e");
        if (castle->here == INNER_HALLWAY) {
            escapes++;
            continue;
        }
        assert_free("run east", "Axe or sword");
        assert_answer("axe", "with your axe");
    }
    assert_in_range(escapes, 660, 740);
}

static void test_weakness_is_warned_of_and_then_kills(void **unused)
{
    enter_empty_castle(ENGLISH, "");
    castle->strength = 15;
    assert_answer("e", "Buy food now");
    assert_answer("s", "no strength for another turn");
    assert_answer("s", "Wanderer is dead");
    assert_true(run_standing(&viewer.run).over && !run_standing(&viewer.run).won);
}

static void test_the_amulet_leads_anywhere_but_the_entrance_and_the_way_out(void **unused)
{
    RoomSet reached = 0;
    enter_empty_castle(ENGLISH, "");
    say("buy amulet");
    for (int i = 0; i < 300; i++) {
        castle->strength = 100;
        say("m");
        reached |= set_of(castle->here);
    }
    for (int room = 0; room < ROOMS; room++) {
        bool is_barred = room == ENTRANCE || room == WAY_OUT || room == LIFT;
        assert_int_equal(set_has(reached, room), castle->rooms[room].exists && !is_barred);
    }
}

static void test_go_to_walks_the_shortest_known_path(void **unused)
{
    static const char *const lines[] = {"buy torch", "e",           "s",  "s",
                                        "e",         "북쪽으로 가", "ㄴ", "아래로 내려가"};
    enter_empty_castle(ENGLISH, "");
    for (int i = 0; i < COUNT_OF(lines); i++)
        say(lines[i]);
    say("GO TO the Audience Chamber");
    assert_true(castle->here == AUDIENCE_CHAMBER && castle->turns == 8 + 3);
    say("왕의 회의실로 가");
    assert_true(castle->here == MEETING_ROOM && castle->turns == 11 + 3);
    assert_free("go to entrance", "no clear way");
}

static void test_giving_up_can_be_typed_as_its_button_has_it(void **unused)
{
    enter_empty_castle(ENGLISH, "");
    assert_free("give torch", "torch");
    assert_answer("Give  up!", "gives up");
}

static void test_korean_particles_follow_the_word_before_them(void **unused)
{
    static const char *const names[][2] = {{"동현", "동현은"},
                                           {"미나", "미나는"},
                                           {"Tom", "Tom은"},
                                           {"Anna", "Anna는"},
                                           {"7", "7은"},
                                           {"2", "2는"},
                                           {"\xe1\x84\x89\xe1\x85\xa9\xe1\x86\xaf", "솔은"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        enter_empty_castle(KOREAN, names[i][0]);
        assert_answer("포기", names[i][1]);
    }
    enter_empty_castle(KOREAN, "");
    assert_answer("위", "위로는");
    assert_answer("북", "북쪽으로는");
    assert_answer("부억으로 가", "'부억으로'는 모르는 말이다. 혹시 '부엌'?");
    assert_answer("도끼 사", "도끼를 샀다");
    assert_answer("칼을 사자", "칼을 샀다");
    castle->rooms[ENTRANCE].monster = FLESHGORGER;
    assert_answer("칼로 싸워", "살코기먹보와 칼로 맞선다");
}

static void test_the_mirror_keeps_what_a_reader_sees_whole(void **unused)
{
    enter_empty_castle(ENGLISH, "");
    assert_free("거울 안녕 e\u0301 🇰🇷🇯🇵 👩‍👩‍👧!",
                "!👩‍👩‍👧 🇯🇵🇰🇷 e\u0301 녕안\n");
    assert_free("MIRROR a\x1b[0mB", "Bm0[?a\n");
    say("buy torch");
    castle->here = DRESSING_CHAMBER;
    castle->rooms[TREASURY].treasure = 200;
    assert_free("mirror", "yrusaerT :dlog keeS");
}

static void test_clusters_agree_with_unicodes_own_test(void **unused)
{
    Buffer file = {0}, text = {0};
    int cases = 0;
    assert_true(read_file(UNICODE_DATA "/auxiliary/GraphemeBreakTest.txt", 1 << 20, &file, &(Problem){0}));
    for (Span rest = buffer_span(&file), line; take_asset_line(&rest, &line); cases++) {
        size_t breaks[32], count = 0;
        line = span_cut(&line, '#');
        buffer_clear(&text);
        for (Span word; (word = utf8_take_word(&line)).size;) {
            if (word_is(word, "÷"))
                breaks[count++] = text.size;
            else if (!word_is(word, "×"))
                utf8_add(&text, (uint32_t)word_number(word, 16));
        }
        buffer_clear(&answer);
        add_reversed(&answer, buffer_span(&text));
        for (size_t i = 1; i < count; i++) {
            assert_int_equal(grapheme_end(buffer_span(&text), breaks[i - 1]), breaks[i]);
            assert_memory_equal(answer.data + text.size - breaks[i], text.data + breaks[i - 1],
                                breaks[i] - breaks[i - 1]);
        }
    }
    assert_true(cases > 600);
    buffer_free(&file);
    buffer_free(&text);
}

/* Whether the way out can be walked to, taking every key that is met, or none. */
static bool has_way_out(bool takes_keys)
{
    RoomSet reached = set_of(ENTRANCE);
    bool opens[ITEMS] = {[NO_ITEM] = true};
    for (int pass = 0; pass < ROOMS; pass++) {
        for (int i = 0; i < ROOMS; i++) {
            const Room *room = &castle->rooms[i];
            if (!set_has(reached, i))
                continue;
            for (Way way = 0; way < WAYS; way++)
                if (opens[room->locks[way]])
                    reached |= set_of(room->exits[way]);
            if (takes_keys)
                opens[room->key] = true;
        }
    }
    return set_has(reached, WAY_OUT);
}

static void test_every_wander_castle_has_a_way_out_that_running_alone_does_not_reach(void **unused)
{
    for (int seed = 1; seed <= 1000; seed++) {
        int rooms = 0;
        begin(CASTLE_WANDER, seed);
        assert_true(has_way_out(true));
        assert_false(has_way_out(false));
        for (const Room *room = castle->rooms; room < castle->rooms + ROOMS; room++) {
            if (room->exists)
                rooms++;
            assert_true(room->key != GOLD_KEY || room->monster);
        }
        assert_int_equal(rooms, 26);
    }
}

static Standing bot_plays(CastleMode mode, int seed)
{
    begin(mode, seed);
    for (Seats seats = seats_for(&viewer.run, castle_bot); !run_standing(&viewer.run).over;) {
        viewer.actions.count = 0;
        seats_play(&seats, &viewer.run, &viewer.actions);
        run_tick(&viewer.run, &viewer.actions);
    }
    return run_standing(&viewer.run);
}

/* It buys nothing but food, knows the shortest way, and runs from everything. */
static Standing runner_plays(int seed)
{
    begin(CASTLE_CLASSIC, seed);
    say("");
    say("buy all food");
    say("eat all");
    for (const char *way = "esseunesene"; *way && castle->phase == CASTLE_EXPLORING;) {
        int from = castle->here;
        say(text_format("%s %c", castle->rooms[from].monster ? "run" : "go", *way).text);
        if (castle->here != from)
            way++;
    }
    return run_standing(&viewer.run);
}

static void test_the_bot_escapes_and_outscores_running_for_the_exit(void **unused)
{
    int escapes = 0;
    int wanders = 0;
    int kills = 0;
    int64_t bot_total = 0; /* a death scores nothing */
    int64_t runner_total = 0;
    for (int seed = 1; seed <= 200; seed++) {
        Standing bot = bot_plays(CASTLE_CLASSIC, seed);
        kills += castle->kills;
        if (bot.won) {
            escapes++;
            bot_total += bot.score;
        }
        Standing runner = runner_plays(seed);
        if (runner.won)
            runner_total += runner.score;
        if (bot_plays(CASTLE_WANDER, seed).won)
            wanders++;
    }
    print_message("escapes %d and %d of 200; mean score %d against %d\n", escapes, wanders,
                  (int)bot_total / 200, (int)runner_total / 200);
    assert_true(bot_total > 2 * runner_total);
    assert_true(escapes >= 160 && wanders >= 140 && kills > 200);
}

static void test_any_words_in_any_order_do_no_harm(void **unused)
{
    static const char *const words[] = {"n",  "s",    "e",    "w",        "u",    "d",   "p",    "i",
                                        "c",  "f",    "r",    "m",        "buy",  "all", "food", "1",
                                        "-7", "칼로", "거울", "\xe1\x84", "hall", "use", "map",  "."};
    Rng rng = rng_start(1, 0);
    for (int i = 0; i < seed_count(3000); i++) {
        Label line = {0};
        if (i == 0 || castle_is_over(castle))
            begin((CastleMode)(i % 2), i);
        for (int count = rng_below(&rng, 4); count > 0; count--)
            line = text_format("%s %s", line.text, words[rng_below(&rng, COUNT_OF(words))]);
        ui.language = (Language)(i % 2);
        assert_true(say(line.text)[0] && utf8_valid_size(buffer_span(&answer)) == answer.size);
        assert_true(castle->wealth >= 0 && castle->owned[FOOD] >= 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_exit_of_the_table),
        cmocka_unit_test(test_the_shortest_way_out_wins_and_is_scored),
        cmocka_unit_test(test_treasures_and_monsters_are_placed_as_the_rules_say),
        cmocka_unit_test(test_the_table_of_winning_chances),
        cmocka_unit_test(test_what_makes_no_sense_is_refused_at_no_cost),
        cmocka_unit_test(test_a_visit_to_the_shop_is_one_turn_and_a_meal_another),
        cmocka_unit_test(test_the_dark_hides_the_room_its_treasure_and_what_the_monster_is),
        cmocka_unit_test(test_running_works_seven_times_in_ten_and_else_the_fight_begins),
        cmocka_unit_test(test_weakness_is_warned_of_and_then_kills),
        cmocka_unit_test(test_the_amulet_leads_anywhere_but_the_entrance_and_the_way_out),
        cmocka_unit_test(test_go_to_walks_the_shortest_known_path),
        cmocka_unit_test(test_giving_up_can_be_typed_as_its_button_has_it),
        cmocka_unit_test(test_korean_particles_follow_the_word_before_them),
        cmocka_unit_test(test_the_mirror_keeps_what_a_reader_sees_whole),
        cmocka_unit_test(test_clusters_agree_with_unicodes_own_test),
        cmocka_unit_test(test_every_wander_castle_has_a_way_out_that_running_alone_does_not_reach),
        cmocka_unit_test(test_the_bot_escapes_and_outscores_running_for_the_exit),
        cmocka_unit_test(test_any_words_in_any_order_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
