/* The commands that change a server's database from outside. It is easy to forget --db, so each says which
 * database it used, and none ever makes one. */
#include "server/commands/commands.h"

#include "base/numbers.h"
#include "base/utf8.h"
#include "server/api/host_key.h"
#include "server/database/players.h"
#include "server/database/schema.h"
#include "server/database/scores.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_QUOTE = 40 /* characters */ };

/* Does a command's work, and prints what it did. False, with the problem or a failed database, if it could
 * not. */
typedef bool Work(Database *database, int64_t id, const Arguments *arguments, Problem *problem);

/* An empty database would be given tables by schema_migrate, so it is first asked whether it has any. */
static bool open_existing(Database *database)
{
    return database_query(database, "SELECT version FROM schema_versions", NULL) && schema_migrate(database);
}

static int work_on_database(const Arguments *arguments, Work *work, int64_t id)
{
    Buffer address = {0};
    find_database(arguments, &address);
    Database database = {.address = address.data, .must_exist = true};
    Language language = arguments->language;
    fprintf(stderr, SAY(language, "데이터베이스: %s\n", "Database: %s\n"), database_name(&database).text);

    Problem problem;
    int status = EXIT_OK;
    if (!open_existing(&database)) {
        status = report_failure(arguments, &database.problem);
        fputs(SAY(language, "서버를 켤 때 준 것과 같은 --db를 주세요.\n",
                  "Give the same --db that the server was started with.\n"),
              stderr);
    } else if (!work(&database, id, arguments, &problem)) {
        status = report_failure(arguments, database.has_failed ? &database.problem : &problem);
    }
    database_close(&database);
    buffer_free(&address);
    return status;
}

static bool remove_score(Database *database, int64_t replay, const Arguments *arguments, Problem *problem)
{
    if (!scores_remove(database, replay))
        return fail(problem, "%" PRId64 "번 기록은 없어요", "there is no score with the ID %" PRId64, replay);
    fprintf(stderr,
            SAY(arguments->language, "%" PRId64 "번 기록을 지웠어요.\n", "Removed score %" PRId64 ".\n"),
            replay);
    return true;
}

int remove_score_command(const Arguments *arguments)
{
    Problem problem;
    int64_t replay;
    if (!read_number("ID", arguments->words[1], 1, LARGEST_EXACT_INTEGER, &replay, &problem))
        return report_misuse(arguments, &problem);
    return work_on_database(arguments, remove_score, replay);
}

static bool remove_player(Database *database, int64_t player, const Arguments *arguments, Problem *problem)
{
    Label name = players_name(database, player);
    if (!scores_remove_player(database, player))
        return fail(problem, "그런 참가자는 없어요: %s (숫자뿐인 태그는 '#2345'처럼 써요)",
                    "there is no player with the ID or tag %s (write a tag that is all digits as '#2345')",
                    utf8_excerpt(span_of(arguments->words[1]), LONGEST_QUOTE).text);
    fprintf(stderr,
            SAY(arguments->language, "참가자를 기록과 함께 지웠어요: %s #%s\n",
                "Removed %s #%s, and their scores.\n"),
            utf8_excerpt(span_of(name.text), LONGEST_QUOTE).text, player_tag(player).text);
    return true;
}

/* Digits alone are always an ID, so that one word can never mean two players. */
int remove_player_command(const Arguments *arguments)
{
    const char *word = arguments->words[1];
    int64_t player;
    if (!parse_integer(word, strlen(word), &player))
        player = player_with_tag(word);
    if (player < 1 || player > LARGEST_EXACT_INTEGER) {
        Problem problem;
        fail(&problem, "'%s'은(는) 참가자의 ID(31)도 태그(K7QM)도 아니에요",
             "'%s' is neither a player's ID, such as 31, nor a tag, such as K7QM",
             utf8_excerpt(span_of(word), LONGEST_QUOTE).text);
        return report_misuse(arguments, &problem);
    }
    return work_on_database(arguments, remove_player, player);
}

/* The key alone goes to standard output, for a script to take. */
static bool replace_key(Database *database, int64_t unused, const Arguments *arguments, Problem *problem)
{
    (void)unused;
    (void)problem;
    Label key;
    if (!host_key_replace(database, &key))
        return false;
    fprintf(stderr,
            SAY(arguments->language,
                "진행자의 새 열쇠예요. 예전 열쇠는 이제 쓸 수 없어요. 서버의 /host/ 페이지에 넣으세요.\n",
                "Here is the host's new key, for the server's page /host/. The old one no longer works.\n"));
    printf("%s\n", key.text);
    fflush(stdout);
    return true;
}

int new_host_key_command(const Arguments *arguments)
{
    Problem problem;
    Label fixed;
    if (!host_key_tidy(getenv(HOST_KEY_VARIABLE), &fixed, &problem) || fixed.text[0]) {
        fail(&problem, "열쇠는 %s로 정해져 있어요. 그 값을 바꾸고 서버를 다시 시작하세요",
             "the key is set by %s: change that, and start the server again", HOST_KEY_VARIABLE);
        return report_failure(arguments, &problem);
    }
    return work_on_database(arguments, replace_key, 0);
}
