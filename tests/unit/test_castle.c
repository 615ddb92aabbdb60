/* Castle, played by typed lines as a player plays it. */
#include "unit.h"

#include "base/graphemes.h"
#include "base/memory.h"
#include "cabinet/parts/viewer.h"
#include "front/native/files.h"
#include "games/castle/castle.h"
#include "games/castle/view/view.h"

#include <math.h>

static Viewer stage;
static Ui ui;
static Castle *castle;
static Buffer answer;

static const char *say(const char *line)
{
    Scene scene = viewer_scene(&stage, &ui);
    CASTLE_VIEW.hear(stage.view, &scene, span_of(line));
    run_tick(&stage.run, &stage.actions);
    viewer_react(&stage, &ui, true);
    buffer_clear(&answer);
    CASTLE_VIEW.add_answer(stage.view, ui.language, &answer);
    return buffer_text(&answer);
}

static void begin(CastleMode mode, int seed)
{
    run_start(&stage.run, &CASTLE, usual_setup(&CASTLE, mode, seed));
    viewer_show(&stage, &ui, SHOW_PLAIN);
    castle = stage.run.state;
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
    uint64_t before = run_hash(&stage.run);
    say(line);
    assert_mentions(buffer_text(&answer), cause);
    assert_int_equal(run_hash(&stage.run), before);
}

static void assert_answer(const char *line, const char *part)
{
    say(line);
    assert_mentions(buffer_text(&answer), part);
}

static void test_every_exit_of_the_table(void **unused)
{
    static const char *const table[] = {
        "1 s2",       "2 n1 s3 e3 w3",  "3 n2 e5 w2", "4 s5",        "5 n4 w3 u15 d13",
        "6 e1",       "7 s8",           "8 n7 s10",   "9 s19 w8 d8", "10 n8 e11",
        "11 e10",     "12 w13",         "13 e12 u5",  "14 s15 e17",  "15 n14 d5",
        "16 n17 e19", "17 n18 s16 w14", "18 s17",     "19 n9 e16"};
    for (int i = 0; i < COUNT_OF(table) * WAYS; i++) {
        int room = i / WAYS + 1, way = i % WAYS;
        const char key[] = {"nsewud"[way], 0}, *found = strchr(table[room - 1], key[0]);
        int expected = found ? (int)strtol(found + 1, NULL, 10) : 0;
        enter_empty_castle(ENGLISH, "");
        assert_int_equal(castle->rooms[room].exits[way], expected);
        if (room == LIFT || room == WAY_OUT) /* no one ever stands there */
            continue;
        castle->here = room;
        const char *exits = strstr(say("look"), "ou can go"), *named = strstr(exits, WAY_NAMES[way][ENGLISH]);
        assert_int_equal(named && named < strchr(exits, '\n'), expected != 0);
        if (!expected)
            assert_free(key, "There is no way");
        else
            say(key);
        assert_int_equal(castle->here, expected == LIFT ? REAR_VESTIBULE : expected ? expected : room);
        assert_int_equal(castle->strength, expected ? 95 : 100);
    }
}

static void test_the_shortest_way_out_wins_and_is_scored(void **unused)
{
    enter_empty_castle(ENGLISH, "Mina");
    for (const char *way = "ESSEUNESEN"; *way; way++)
        say((char[]){*way, 0});
    assert_mentions(buffer_text(&answer), "it sinks");
    assert_answer("E", "Mina has escaped");
    assert_true(run_standing(&stage.run).won);
    assert_int_equal(run_standing(&stage.run).score, 3 * 11 + 5 * 45 + 2 * 75);
}

static void test_treasures_and_monsters_are_placed_as_the_rules_say(void **unused)
{
    for (int seed = 0; seed < 300; seed++) {
        int treasures = 0, monsters = 0;
        begin(CASTLE_CLASSIC, seed);
        for (int i = 1; i <= 19; i++) {
            const Room *room = &castle->rooms[i];
            bool is_hoard = i == 4 || i == 16, is_spared = is_hoard || i == 6 || i == 9 || i == 11;
            assert_false(room->monster && (is_spared || room->treasure));
            if (room->treasure || is_hoard)
                assert_in_range(room->treasure, is_hoard ? 100 : 10, is_hoard ? 199 : is_spared ? 0 : 109);
            treasures += room->treasure && !is_hoard;
            monsters |= 1 << room->monster;
        }
        assert_true(treasures == 4 && monsters == 31);
    }
}

static void test_the_table_of_winning_chances(void **unused)
{
    static const float table[6][4] = {{64.0f, 31.7f, 7.4f, 2.4f},   {77.6f, 54.7f, 31.7f, 14.1f},
                                      {82.7f, 64.0f, 50.9f, 17.9f}, {82.7f, 60.5f, 42.6f, 7.4f},
                                      {90.0f, 77.6f, 77.6f, 31.7f}, {90.0f, 82.7f, 64.0f, 50.9f}};
    enum { FIGHTS = 20000 };
    static Events events;
    enter_empty_castle(ENGLISH, "");
    for (int i = 0; i < 24; i++) {
        castle->owned[ARMOUR] = i >= 12;
        castle->owned[AXE] = i / 4 % 3 == 1;
        castle->owned[SWORD] = i / 4 % 3 == 2;
        castle->kills = 0;
        for (int fight = 0; fight < FIGHTS; fight++) {
            castle->strength = 10000;
            castle->rooms[ENTRANCE].monster = WEREWOLF + i % 4;
            events.count = 0;
            CASTLE_RULES.tick(castle, &(Actions){{{.kind = CASTLE_FIGHT}}, 1}, &events);
            assert_true(castle->rooms[ENTRANCE].monster ? castle->strength <= 4995 : castle->strength > 9000);
        }
        assert_true(fabsf(100.0f * (float)castle->kills / FIGHTS - table[i / 4][i % 4]) < 1.5f);
    }
}

static void test_what_makes_no_sense_is_refused_at_no_cost(void **unused)
{
    static const char *const lines[][2] = {{"xyzzy", "'xyzzy' is not a word"},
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
                                           {"help", "free"},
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
    for (const char *key = "epicm"; *key; key++)
        assert_free((char[]){*key, 0}, "fight, or run");
}

static void test_a_visit_to_the_shop_is_one_turn_and_a_meal_another(void **unused)
{
    enter_empty_castle(ENGLISH, "");
    assert_answer("I", "1) torch 15 gold");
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
    castle->owned[AXE] = castle->owned[SWORD] = 1;
    for (int i = 0; i < 1000; i++) {
        castle->here = GREAT_HALL;
        castle->strength = 999;
        castle->rooms[GREAT_HALL].monster = MALDEMER;
        assert_answer("r", "Which way");
        say("e");
        escapes += castle->here == INNER_HALLWAY;
        if (castle->here == INNER_HALLWAY)
            continue;
        assert_free("run east", "Axe or sword");
        assert_answer("axe", "with your axe");
    }
    assert_in_range(escapes, 660, 740);
}

static void test_weakness_is_warned_of_and_then_kills(void **unused)
{
    enter_empty_castle(ENGLISH, "");
    castle->strength = 15;
    assert_null(strstr(say("e"), "Eat now"));
    assert_answer("s", "Eat now");
    assert_answer("s", "Wanderer is dead");
    assert_true(run_standing(&stage.run).over && !run_standing(&stage.run).won);
}

static void test_the_amulet_leads_anywhere_but_the_entrance_and_the_way_out(void **unused)
{
    uint32_t reached = 0;
    enter_empty_castle(ENGLISH, "");
    say("buy amulet");
    for (int i = 0; i < 300; i++) {
        castle->strength = 100;
        say("m");
        reached |= 1u << castle->here;
    }
    assert_int_equal(reached, 0xFFFFE & ~(1 << ENTRANCE | 1 << WAY_OUT | 1 << LIFT));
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
    assert_int_equal(castle_read(span_of("Give  up!")).verb, VERB_QUIT);
    assert_int_not_equal(castle_read(span_of("give torch")).verb, VERB_QUIT);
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
    bool reached[ROOMS] = {[ENTRANCE] = true}, keys[ITEMS] = {true};
    for (int i = 0; i < ROOMS * ROOMS; i++) {
        const Room *room = &castle->rooms[i % ROOMS];
        for (int way = 0; way < WAYS && reached[i % ROOMS]; way++)
            reached[room->exits[way]] |= keys[room->locks[way]];
        keys[room->key] |= reached[i % ROOMS] && takes_keys;
    }
    return reached[WAY_OUT];
}

static void test_every_wander_castle_has_a_way_out_that_running_alone_does_not_reach(void **unused)
{
    for (int seed = 1; seed <= 1000; seed++) {
        int rooms = 0;
        begin(CASTLE_WANDER, seed);
        assert_true(has_way_out(true));
        assert_false(has_way_out(false));
        for (const Room *room = castle->rooms; room < castle->rooms + ROOMS; room++) {
            rooms += room->exists;
            assert_true(room->key != GOLD_KEY || room->monster);
        }
        assert_int_equal(rooms, 26);
    }
}

static Standing bot_plays(CastleMode mode, int seed)
{
    begin(mode, seed);
    for (Seats seats = seats_for(&stage.run, castle_bot); !run_standing(&stage.run).over;) {
        stage.actions.count = 0;
        seats_play(&seats, &stage.run, &stage.actions);
        run_tick(&stage.run, &stage.actions);
    }
    return run_standing(&stage.run);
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
        way += castle->here != from;
    }
    return run_standing(&stage.run);
}

static void test_the_bot_escapes_and_outscores_running_for_the_exit(void **unused)
{
    int escapes = 0, wanders = 0, kills = 0;
    int64_t bot_total = 0, runner_total = 0; /* a death scores nothing */
    for (int seed = 1; seed <= 200; seed++) {
        Standing bot = bot_plays(CASTLE_CLASSIC, seed);
        escapes += bot.won;
        kills += castle->kills;
        Standing runner = runner_plays(seed);
        bot_total += bot.won ? bot.score : 0;
        runner_total += runner.won ? runner.score : 0;
        wanders += bot_plays(CASTLE_WANDER, seed).won;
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
        if (i == 0 || castle->phase > CASTLE_EXPLORING)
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
