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
#include "server/tables.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* The default is a file among the player's data. */
static int open_database(const Arguments *arguments, Buffer *address)
{
    if (arguments->flags[FLAG_DB] && arguments->flags[FLAG_DB][0])
        buffer_printf(address, "%s", arguments->flags[FLAG_DB]);
    else
        path_in_data_folder("server/oraksil.db", address);
    Database database = {address->data};
    bool is_open = tables_migrate(&database);
    database_close(&database);
    return is_open ? EXIT_OK : report_failure(arguments, &database.problem);
}

static bool choose_time_zone(const char *zone, Problem *problem)
{
    Label file = text_format("/usr/share/zoneinfo/%s", zone ? zone : "");
    if (zone && (!zone[0] || access(file.text, R_OK) != 0))
        return fail(problem, "--time-zone: 모르는 시간대입니다 ('%s'). Asia/Seoul처럼 씁니다",
                    "--time-zone: there is no zone '%s'; write it like Asia/Seoul",
                    utf8_excerpt(span_of(zone), 40).text);
    setenv("TZ", zone ? zone : "UTC0", true);
    tzset();
    return true;
}

static bool read_config(const Arguments *arguments, Config *config, Problem *problem)
{
    const char *const *flags = arguments->flags, *tag = flags[FLAG_TAG] ? flags[FLAG_TAG] : "A";
    int64_t port = 8080;
    if (tag[0] < 'A' || tag[0] > 'Z' || tag[1])
        return fail(problem, "--tag는 A부터 Z까지의 한 글자입니다", "--tag must be one letter, from A to Z");
    bool is_good = (!flags[FLAG_PORT] || read_number("--port", flags[FLAG_PORT], 0, 65535, &port, problem))
                   && choose_time_zone(flags[FLAG_TIME_ZONE], problem);
    bool is_local = !flags[FLAG_HOST] || strcmp(flags[FLAG_HOST], "localhost") == 0;
    *config = (Config){is_local ? "127.0.0.1" : flags[FLAG_HOST], .port = (int)port, tag[0],
                       flags[FLAG_BEHIND_PROXY]};
    return is_good;
}

/* Assets are read on first use. That must be over before there is a second thread. */
static void read_assets(void)
{
    Run run = {0};
    font_install_assets(FONT_ASSETS);
    sprite_sheet();
    sound_at(0);
    for (int i = 0; i < game_count(); i++) {
        run_start(&run, game_at(i), usual_setup(game_at(i), 0, 1));
        run_tick(&run, &(Actions){0});
    }
    run_free(&run);
}

static int serve_command(const Arguments *arguments)
{
    Config config;
    Buffer address = {0}, folder = {0};
    Problem problem;
    if (!read_config(arguments, &config, &problem))
        return report_misuse(arguments, &problem);
    path_beside_program(arguments, "web", &folder);
    int status = open_database(arguments, &address);
    config.database = address.data;
    config.web_folder = arguments->flags[FLAG_WEB] ? arguments->flags[FLAG_WEB] : folder.data;
    read_assets();
    if (status == EXIT_OK && !serve(&config, &problem))
        status = report_failure(arguments, &problem);
    buffer_free(&address);
    buffer_free(&folder);
    return status;
}

static int remove_command(const Arguments *arguments)
{
    Buffer address = {0};
    Problem problem;
    int64_t id;
    bool is_player = strcmp(arguments->words[0], "remove-player") == 0;
    if (!read_number("ID", arguments->words[1], 1, LARGEST_EXACT_INTEGER, &id, &problem))
        return report_misuse(arguments, &problem);
    int status = open_database(arguments, &address);
    Database database = {address.data};
    if (status == EXIT_OK && !(is_player ? tables_remove_player : tables_remove_score)(&database, id)) {
        fail(&problem, "그런 것은 없습니다: %s", "there is nothing with the ID %s to remove",
             arguments->words[1]);
        status = report_failure(arguments, database.has_failed ? &database.problem : &problem);
    }
    database_close(&database);
    buffer_free(&address);
    return status;
}

int main(int argc, char **argv)
{
    (void)argc;
    static const Command commands[] = {{"serve", 1, 1, SERVE_FLAGS, serve_command},
                                       {"remove-score", 2, 2, 1 << FLAG_DB, remove_command},
                                       {"remove-player", 2, 2, 1 << FLAG_DB, remove_command},
                                       {0}};
    return run_command_line("oraksil", argv, commands,
                            (Phrase){"oraksil의 일부입니다. oraksil --help 를 보세요.\n",
                                     "This is a part of oraksil: see oraksil --help.\n"});
}
