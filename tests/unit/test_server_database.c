/* Names and tags, and what is said when a database cannot be used. */
#include "judging.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* Or "refused: " and why. */
static Label tidied(const char *given)
{
    Buffer name = {0};
    Problem problem;
    Label result;
    if (tidy_player_name(span_of(given), &name, &problem))
        result = text_format("%s", buffer_text(&name));
    else
        result = text_format("refused: %s", problem.text[ENGLISH]);
    buffer_free(&name);
    return result;
}

static void test_names_that_look_alike_are_stored_alike(void **unused)
{
    assert_string_equal(tidied("Mina ").text, "Mina");
    assert_string_equal(tidied("\u3000\u00A0\u200BMina\u2003\u3164\uFEFF\n").text, "Mina");
    assert_string_equal(tidied("\u1106\u1175\u11AB\u110B\u1161").text, "민아");
    assert_string_equal(tidied("Zoe\u0308").text, "Zoë");
    assert_string_equal(tidied("김 민준").text, "김 민준");
    assert_string_equal(tidied("ㅋㅋ").text, "ㅋㅋ");
}

static void test_an_emoji_stays_whole(void **unused)
{
    static const char *const whole[] = {"\u2764\uFE0F", "👩\u200D🚀", "👍🏽", "🇰🇷"};
    for (int i = 0; i < COUNT_OF(whole); i++)
        assert_string_equal(tidied(whole[i]).text, whole[i]);
}

static void test_a_name_must_show_something(void **unused)
{
    static const char *const blank[] = {
        "",       " ",      "\u3164",       "\u115F\u1160",       "\uFFA0",
        "\u2800", "\u00AD", "\u200B\u200C", "\u200D\u2060\uFE0F", "\u200F \x1b",
        "\u0301"};
    for (int i = 0; i < COUNT_OF(blank); i++)
        assert_mentions(tidied(blank[i]).text, "that can be seen");
    assert_mentions(tidied("\xB9\xCE\xBE\xC6").text, "UTF-8"); /* 민아 in EUC-KR */
}

static void test_a_name_is_measured_once_it_is_composed(void **unused)
{
    Buffer name = {0};
    for (int i = 0; i < 40; i++)
        buffer_printf(&name, "\u1106\u1175\u11AB");
    assert_int_equal(strlen(tidied(name.data).text), 40 * strlen("민"));
    buffer_printf(&name, "a");
    assert_mentions(tidied(name.data).text, "1 to 40");
    buffer_free(&name);
}

/* A tag that leads back to its id can be nobody else's. */
static void test_no_two_players_have_one_tag(void **unused)
{
    for (int64_t id = 1; id < INT64_C(1) << 53; id += 1 + id / 500)
        assert_int_equal(player_with_tag(player_tag(id).text), id);
    assert_int_equal(strlen(player_tag(614655).text), 4);
    assert_int_equal(strlen(player_tag(614656).text), 5);
    assert_string_equal(player_tag(1).text, "XJBN");
    assert_int_equal(player_with_tag("#xjbn"), 1);
    assert_int_equal(player_with_tag("XJBN2") + player_with_tag("XJB") + player_with_tag("MINA"), 0);
}

static Problem problem_of(Database opened)
{
    assert_false(schema_migrate(&opened));
    database_close(&opened);
    return opened.problem;
}

static void test_a_file_that_cannot_be_used_is_named(void **unused)
{
    enum { NOBODY = 65534 };
    bool is_root = geteuid() == 0; /* who may write to anything */
    if (is_root)
        assert_int_equal(seteuid(NOBODY), 0);
    char folder[] = "/tmp/oraksil-database-XXXXXX";
    assert_non_null(mkdtemp(folder));
    Label file = text_format("%s/class.db", folder);

    Problem missing = problem_of((Database){.address = file.text, .must_exist = true});
    assert_mentions(missing.text[ENGLISH], text_format("%s failed: there is no such file", file.text).text);
    assert_int_equal(access(file.text, F_OK), -1);

    Database made = {.address = file.text};
    assert_true(schema_migrate(&made));
    database_query(&made, "INSERT INTO schema_versions VALUES (99)", NULL);
    database_close(&made);
    assert_mentions(problem_of(made).text[ENGLISH], text_format("%s is from a newer", file.text).text);

    const char *const paths[] = {file.text, folder};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        chmod(paths[i], S_IRUSR | S_IXUSR);
        Problem problem = problem_of(made);
        chmod(paths[i], S_IRWXU);
        assert_mentions(problem.text[ENGLISH], text_format("%s is read-only", file.text).text);
        assert_mentions(problem.text[ENGLISH], text_format("write to %s (with chown", paths[i]).text);
        assert_mentions(problem.text[KOREAN], file.text);
    }
    assert_int_equal(remove(file.text), 0);
    assert_int_equal(rmdir(folder), 0); /* so nothing else was left there */
    if (is_root)
        assert_int_equal(seteuid(0), 0);
}

/* Each leads to a socket in a folder that does not exist. */
static void test_no_message_holds_a_password(void **unused)
{
    static const char *const addresses[] = {
        "postgresql://teacher:hunter2@%2Fno%2Fsuch%2Ffolder/class",
        "postgresql:///class?host=/no/such/folder&password=hunter2",
        "postgresql://teacher:%hunter2@%2Fno%2Fsuch%2Ffolder/class",
        "postgresql://teacher:a@hunter2@x/class?host=/no/such/folder",
        "postgresql://teacher:a/hunter2@x/class?host=/no/such/folder",
    };
    for (int i = 0; i < COUNT_OF(addresses); i++) {
        Problem problem = problem_of((Database){.address = addresses[i]});
        assert_null(strstr(problem.text[ENGLISH], "hunter2"));
        assert_null(strstr(problem.text[KOREAN], "hunter2"));
        assert_mentions(problem.text[ENGLISH],
                        i < 2 ? "postgresql:///no/such/folder/class" : "postgresql://");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_names_that_look_alike_are_stored_alike),
        cmocka_unit_test(test_an_emoji_stays_whole),
        cmocka_unit_test(test_a_name_must_show_something),
        cmocka_unit_test(test_a_name_is_measured_once_it_is_composed),
        cmocka_unit_test(test_no_two_players_have_one_tag),
        cmocka_unit_test(test_a_file_that_cannot_be_used_is_named),
        cmocka_unit_test(test_no_message_holds_a_password),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
