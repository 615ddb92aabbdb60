/* What a host writes and reads: an event's description, its code, the key, and spreadsheets. */
#include "unit.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "front/spreadsheet/csv.h"
#include "server/api/host_key.h"
#include "server/events/parser.h"

enum { NOW = 1000000 };

static HostedEvent event;
static Mistake mistake;

/* The description is written with ' for ", which is easier to read in C. */
static bool parses(const char *description)
{
    Buffer text = {0};
    for (const char *at = description; *at; at++)
        buffer_add_byte(&text, *at == '\'' ? '"' : (unsigned char)*at);
    bool is_parsed = parse_event(buffer_span(&text), NOW, &event, &mistake);
    buffer_free(&text);
    return is_parsed;
}

static void test_only_a_game_is_needed(void **unused)
{
    const char *descriptions[] = {
        "{'rounds':[{'game':'zoo'}]}",
        "{'title':' ','minutes':null,'tries':null,'bots':null,'waits':null,"
        "'rounds':[{'game':'zoo','mode':null,'level':null,'seed':null}]}",
    };
    for (int i = 0; i < COUNT_OF(descriptions); i++) {
        assert_true(parses(descriptions[i]));
        assert_string_equal(event.title, "오락실 Oraksil");
        assert_int_equal(event.ends_at, NOW + 30 * 60);
        assert_int_equal(event.tries, 3);
        assert_false(event.allows_bots);
        assert_string_equal(event.rounds[0].mode, "normal");
        assert_int_equal(event.rounds[0].level, 1);
        assert_int_equal(event.rounds[0].seed, ANY_SEED);
    }
}

static void test_json_is_read_as_people_send_it(void **unused)
{
    assert_true(parses("\xEF\xBB\xBF{\r\n"
                       "\t'notes' : {'title': 1, 'rounds': [[], {'tries': 0}]},\r\n"
                       "\t'comment' : 'minutes',\r\n"
                       "\t'title' : '3\\ubc18 \\'\\ud83c\\udfae\\' \\ud83c\\u0041\\u0000\\/',\r\n"
                       "\t'minutes' : 45.0 ,\r\n"
                       "\t'bots' : true,\r\n"
                       "\t'rounds' : [\r\n"
                       "\t\t{ 'game': 'z\\u006fo', 'mode': 'quest', 'extra': [1, {'seed': 3}] },\r\n"
                       "\t\t{ 'seed': 9007199254740991, 'level': 15, 'game': 'blocks' }\r\n"
                       "\t]\r\n"
                       "}\r\n"));
    assert_string_equal(event.title, "3반 \"🎮\" \xEF\xBF\xBD"
                                     "A?/");
    assert_int_equal(event.minutes, 45);
    assert_true(event.allows_bots);
    assert_int_equal(event.round_count, 2);
    const Game *zoo = game_named("zoo");
    assert_int_equal(event.rounds[0].rules_version, newest_rules_version(zoo, mode_named(zoo, "quest")));
    assert_int_equal(event.rounds[0].seed, ANY_SEED);
    assert_int_equal(event.rounds[1].seed, LARGEST_EXACT_INTEGER);
    assert_int_equal(event.rounds[1].level, 15);
}

static void assert_mistake(const char *description, const char *field, const char *words)
{
    assert_false(parses(description));
    assert_string_equal(mistake.field, field);
    assert_mentions(mistake.problem.text[ENGLISH], field);
    assert_mentions(mistake.problem.text[ENGLISH], words);
}

static void test_a_wrong_field_is_named(void **unused)
{
    const struct {
        const char *member, *field, *words;
    } cases[] = {
        {"'title':5", "title", "a string"},
        {"'minutes':0", "minutes", "1 to 10080"},
        {"'minutes':10081", "minutes", "1 to 10080"},
        {"'minutes':'10'", "minutes", "whole number"},
        {"'minutes':1.5", "minutes", "whole number"},
        {"'tries':-1", "tries", "1 to 1000"},
        {"'tries':99999999999999999999999", "tries", "1 to 1000"},
        {"'bots':1", "bots", "true or false"},
        {"'waits':'yes'", "waits", "true or false"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_mistake(text_format("{%s,'rounds':[{'game':'zoo'}]}", cases[i].member).text, cases[i].field,
                       cases[i].words);
        assert_int_equal(mistake.round, 0);
    }
    assert_mistake("{}", "rounds", "1 to 20");
    assert_mistake("{'rounds':[]}", "rounds", "1 to 20");
    assert_mistake("{'rounds':{'game':'zoo'}}", "rounds", "an array");

    const char *not_objects[] = {"", "[]", "title=x", "{'rounds':[{'game':'zoo'}]", "{} {}"};
    for (int i = 0; i < COUNT_OF(not_objects); i++) {
        assert_false(parses(not_objects[i]));
        assert_mentions(mistake.problem.text[ENGLISH], "not a JSON object");
    }
}

static void test_a_wrong_round_is_named(void **unused)
{
    const struct {
        const char *round, *field, *words;
    } cases[] = {
        {"'zoo'", "rounds", "an object"},
        {"'{}'", "rounds", "an object"},
        {"null", "rounds", "an object"},
        {"{}", "game", "blocks"},
        {"{'game':7}", "game", "a string"},
        {"{'game':'pinball'}", "game", "'pinball': it must be one of zoo"},
        {"{'game':'zoo\\u0000'}", "game", "one of"},
        {"{'game':'zoo','mode':'sprint'}", "mode", "one of normal, "},
        {"{'game':'zoo','mode':0}", "mode", "a string"},
        {"{'game':'blocks','level':16}", "level", "1 to 15"},
        {"{'game':'blocks','level':0}", "level", "1 to 15"},
        {"{'game':'zoo','seed':-1}", "seed", "0 to 9007199254740991"},
        {"{'game':'zoo','seed':9007199254740992}", "seed", "0 to 9007199254740991"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_mistake(text_format("{'rounds':[{'game':'zoo'},%s]}", cases[i].round).text, cases[i].field,
                       cases[i].words);
        assert_int_equal(mistake.round, 2);
        assert_mentions(mistake.problem.text[ENGLISH], "round 2: ");
    }
}

static void test_every_level_for_one_player_can_be_a_round(void **unused)
{
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        for (const Mode *mode = game->modes; mode < game->modes + game->mode_count; mode++) {
            for (int level = 1; level <= mode->last_level; level++) {
                Label description = text_format("{'rounds':[{'game':'%s','mode':'%s','level':%d}]}", game->id,
                                                mode->id, level);
                if (mode->is_unranked)
                    assert_mistake(description.text, "mode", "for practice");
                else if (level == mode->shared_level)
                    assert_mistake(description.text, "level", "two players");
                else
                    assert_true(parses(description.text));
            }
        }
    }
}

static bool parses_repeated(const char *before, const char *piece, int count, const char *after)
{
    Buffer text = {0};
    buffer_add(&text, span_of(before));
    for (int i = 0; i < count; i++)
        buffer_add(&text, span_of(piece));
    buffer_add(&text, span_of(after));
    bool is_parsed = parses(buffer_text(&text));
    buffer_free(&text);
    return is_parsed;
}

static void test_the_limits_are_as_stated(void **unused)
{
    assert_true(parses_repeated("{'title':'", "🎮", 80, "','rounds':[{'game':'zoo'}]}"));
    assert_int_equal(strlen(event.title), 80 * strlen("🎮"));
    assert_false(parses_repeated("{'title':'", "a", 81, "','rounds':[{'game':'zoo'}]}"));
    assert_mentions(mistake.problem.text[ENGLISH], "at most 80");
    assert_true(parses_repeated("{'rounds':[{'game':'zoo'}", ",{'game':'zoo'}", 19, "]}"));
    assert_false(parses_repeated("{'rounds':[{'game':'zoo'}", ",{'game':'zoo'}", 20, "]}"));
}

static void test_a_code_is_read_as_people_type_it(void **unused)
{
    EventCode code;
    const char *right[] = {"120956", " 120 956\n", "120-956", "120+956", "１２０　９５６"};
    for (int i = 0; i < COUNT_OF(right); i++) {
        assert_true(read_event_code(span_of(right[i]), &code));
        assert_string_equal(code.digits, "120956");
    }
    const char *wrong[] = {"", "12095", "1209567", "12O956", "120956\xFF"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_false(read_event_code(span_of(wrong[i]), &code));
}

static void test_a_key_loses_what_a_paste_or_an_env_file_adds(void **unused)
{
    Label key;
    Problem problem;
    const char *same[] = {"our class", " our class\r\n", "\"our class\"\r", "'our class'",
                          "\xEF\xBB\xBFour class"};
    for (int i = 0; i < COUNT_OF(same); i++) {
        assert_true(host_key_tidy(same[i], &key, &problem));
        assert_string_equal(key.text, "our class");
    }
    const char *unset[] = {NULL, "", " \r\n", "\"\""};
    for (int i = 0; i < COUNT_OF(unset); i++) {
        assert_true(host_key_tidy(unset[i], &key, &problem));
        assert_string_equal(key.text, "");
    }
    assert_true(host_key_tidy(text_format("%0200d", 1).text, &key, &problem));
    assert_false(host_key_tidy(text_format("%0201d", 1).text, &key, &problem));
    assert_mentions(problem.text[ENGLISH], "200");
    assert_false(host_key_tidy("우리 반", &key, &problem));
    assert_false(host_key_tidy("two\nlines", &key, &problem));
}

static void assert_cell(const char *text, const char *written)
{
    Buffer out = {0};
    CsvWriter csv = csv_begin(&out);
    csv_put_text(&csv, text);
    csv_put_number(&csv, 12);
    csv_end_row(&csv);
    assert_string_equal(buffer_text(&out), text_format("\xEF\xBB\xBF%s,12\r\n", written).text);
    buffer_free(&out);
}

static void test_no_cell_is_taken_for_a_formula_or_a_value(void **unused)
{
    const char *guarded[] = {
        "=1+1",  "+A1",  "-A1",   "@SUM(A1)", "＝A1",    "＋A1", "－A1",  "＠A1", "  =A1",
        "　=A1", "1E10", "0012",  "２３",     "3-4",     "1/2",  "12:30", "50%",  "(5)",
        "₩500",  "MAR1", "2 sep", "3 PM",     "3월 5일", "true", "#N/A",
    };
    for (int i = 0; i < COUNT_OF(guarded); i++)
        assert_cell(guarded[i], text_format("'%s", guarded[i]).text);
    assert_cell("\tA1", "\"'\tA1\"");
    assert_cell("\r=A1", "\"'\r=A1\"");
    assert_cell("=HYPERLINK(\"x\",\"y\")", "\"'=HYPERLINK(\"\"x\"\",\"\"y\"\")\"");
    assert_cell("a;=A1;\"+A1;b", "\"a;'=A1;'\"\"+A1;b\"");
}

static void test_other_cells_are_left_as_they_are(void **unused)
{
    const char *plain[] = {"",       "김민준", "3반 김민준", "K7QM", "7QM2",
                           "Mina-2", "May",    "E",          "a=b",  "1:23.45 left"};
    for (int i = 0; i < COUNT_OF(plain); i++)
        assert_cell(plain[i], plain[i]);
    assert_cell("Kim, \"Ace\"", "\"Kim, \"\"Ace\"\"\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_only_a_game_is_needed),
        cmocka_unit_test(test_json_is_read_as_people_send_it),
        cmocka_unit_test(test_a_wrong_field_is_named),
        cmocka_unit_test(test_a_wrong_round_is_named),
        cmocka_unit_test(test_every_level_for_one_player_can_be_a_round),
        cmocka_unit_test(test_the_limits_are_as_stated),
        cmocka_unit_test(test_a_code_is_read_as_people_type_it),
        cmocka_unit_test(test_a_key_loses_what_a_paste_or_an_env_file_adds),
        cmocka_unit_test(test_no_cell_is_taken_for_a_formula_or_a_value),
        cmocka_unit_test(test_other_cells_are_left_as_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
