/* oraksil-server: what `oraksil serve` and the operator's commands hand over to, with the same arguments. */
#include "server/server.h"

#include "base/numbers.h"
#include "base/utf8.h"
#include "front/native/folder_store.h"
#include "front/native/requests.h"
#include "media/font.h"
#include "media/sounds.h"
#include "media/sprites.h"
#include "runs/run.h"
#include "server/database/schema.h"
#include "server/database/scores.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { USUAL_PORT = 8080, LAST_PORT = 65535, LONGEST_QUOTE = 40 /* characters */ };

/* Finds the database and brings it up to date. Unless --db names one, it is a file among the player's data.
 * Returns an exit status. */
static int prepare_database(const Arguments *arguments, Buffer *address)
{
    const char *given = arguments->flags[FLAG_DB];
    if (given && given[0])
        buffer_printf(address, "%s", given);
    else
        path_in_data_folder("server/oraksil.db", address);

    Database database = {.address = address->data};
    bool is_ready = schema_migrate(&database);
    database_close(&database);
    if (!is_ready)
        return report_failure(arguments, &database.problem);
    return EXIT_OK;
}

/* Days and weeks turn by this zone, or by UTC if it is NULL. */
static bool choose_time_zone(const char *zone, Problem *problem)
{
    if (zone) {
        Label file = text_format("/usr/share/zoneinfo/%s", zone);
        if (!zone[0] || access(file.text, R_OK) != 0)
            return fail(problem, "--time-zone: 모르는 시간대입니다 ('%s'). Asia/Seoul처럼 씁니다",
                        "--time-zone: there is no zone '%s'; write it like Asia/Seoul",
                        utf8_excerpt(span_of(zone), LONGEST_QUOTE).text);
    }
    setenv("TZ", zone ? zone : "UTC0", true);
    tzset();
    return true;
}

static bool read_config(const Arguments *arguments, Config *config, Problem *problem)
{
    *config = (Config){
        .host = "127.0.0.1",
        .port = USUAL_PORT,
        .tag = 'A',
        .web_folder = arguments->flags[FLAG_WEB],
        .trusts_proxy = arguments->flags[FLAG_BEHIND_PROXY] != NULL,
    };
    const char *host = arguments->flags[FLAG_HOST];
    if (host && strcmp(host, "localhost") != 0)
        config->host = host;

    const char *tag = arguments->flags[FLAG_TAG];
    if (tag) {
        if (strlen(tag) != 1 || tag[0] < 'A' || tag[0] > 'Z')
            return fail(problem, "--tag는 A부터 Z까지의 한 글자입니다",
                        "--tag must be one letter, from A to Z");
        config->tag = tag[0];
    }
    if (arguments->flags[FLAG_PORT]) {
        int64_t port;
        if (!read_number("--port", arguments->flags[FLAG_PORT], 0, LAST_PORT, &port, problem))
            return false;
        config->port = (int)port;
    }
    return choose_time_zone(arguments->flags[FLAG_TIME_ZONE], problem);
}

/* The catalog is filled, and each asset read, on first use. That must be over before there is a second
 * thread. */
static void load_games_and_assets(void)
{
    font_install_assets(FONT_ASSETS);
    sprite_sheet();
    sound_at(0);
    Run run = {0};
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        run_start(&run, game, usual_setup(game, 0, 1));
        run_tick(&run, &(Actions){0});
    }
    run_free(&run);
}

static int serve_command(const Arguments *arguments)
{
    Config config;
    Problem problem;
    if (!read_config(arguments, &config, &problem))
        return report_misuse(arguments, &problem);
    load_games_and_assets();
    report_games_left_out(arguments); /* the others can still be served */

    Buffer web_folder = {0};
    if (!config.web_folder) {
        path_beside_program(arguments, "web", &web_folder);
        config.web_folder = web_folder.data;
    }
    Buffer address = {0};
    int status = prepare_database(arguments, &address);
    if (status == EXIT_OK) {
        config.database = address.data;
        if (!serve(&config, &problem))
            status = report_failure(arguments, &problem);
    }
    buffer_free(&address);
    buffer_free(&web_folder);
    return status;
}

static bool remove_score_or_player(const Arguments *arguments, Database *database, int64_t id,
                                   Problem *problem)
{
    bool is_removed;
    if (strcmp(arguments->words[0], "remove-player") == 0)
        is_removed = scores_remove_player(database, id);
    else
        is_removed = scores_remove(database, id);

    if (database->has_failed)
        *problem = database->problem;
    else if (!is_removed)
        fail(problem, "그런 것은 없습니다: %s", "there is nothing with the ID %s to remove",
             arguments->words[1]);
    return is_removed;
}

static int remove_command(const Arguments *arguments)
{
    Problem problem;
    int64_t id;
    if (!read_number("ID", arguments->words[1], 1, LARGEST_EXACT_INTEGER, &id, &problem))
        return report_misuse(arguments, &problem);

    Buffer address = {0};
    int status = prepare_database(arguments, &address);
    if (status == EXIT_OK) {
        Database database = {.address = address.data};
        if (!remove_score_or_player(arguments, &database, id, &problem))
            status = report_failure(arguments, &problem);
        database_close(&database);
    }
    buffer_free(&address);
    return status;
}

static const Command COMMANDS[] = {
    {.name = "serve", .fewest_words = 1, .most_words = 1, .flags = SERVE_FLAGS, .run = serve_command},
    {.name = "remove-score",
     .fewest_words = 2,
     .most_words = 2,
     .flags = 1 << FLAG_DB,
     .run = remove_command},
    {.name = "remove-player",
     .fewest_words = 2,
     .most_words = 2,
     .flags = 1 << FLAG_DB,
     .run = remove_command},
    {0},
};

int main(int argc, char **argv)
{
    static const Phrase help = {"oraksil의 일부입니다. oraksil --help 를 보세요.\n",
                                "This is a part of oraksil: see oraksil --help.\n"};
    (void)argc;
    return run_command_line("oraksil", argv, COMMANDS, help);
}
