/* `oraksil serve`: reads the flags and the host's key, gets the database ready, and starts the server. */
#include "server/commands/commands.h"

#include "base/utf8.h"
#include "front/native/folder_store.h"
#include "media/font.h"
#include "media/sounds.h"
#include "media/sprites.h"
#include "runs/run.h"
#include "server/api/host_key.h"
#include "server/database/schema.h"
#include "server/server.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { USUAL_PORT = 8080, LAST_PORT = 65535, LONGEST_QUOTE = 40 /* characters */ };

void find_database(const Arguments *arguments, Buffer *address)
{
    const char *given = arguments->flags[FLAG_DB];
    if (given && given[0])
        buffer_printf(address, "%s", given);
    else
        path_in_data_folder("server/oraksil.db", address);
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

static bool read_fixed_key(Language language, Problem *problem)
{
    Label key;
    if (!host_key_tidy(getenv(HOST_KEY_VARIABLE), &key, problem))
        return false;
    if (key.text[0])
        host_key_fix(key.text);
    if (key.text[0] && strlen(key.text) < SHORTEST_SAFE_HOST_KEY)
        fprintf(stderr,
                SAY(language, "oraksil: %s가 짧아서 누가 알아맞힐 수 있어요. %d자 이상이 좋아요.\n",
                    "oraksil: %s is short enough to be guessed. Use %d characters or more.\n"),
                HOST_KEY_VARIABLE, SHORTEST_SAFE_HOST_KEY);
    return true;
}

/* The first key is made only here, once the server is listening: it can be shown just once, and a start that
 * fails must not use that up. */
static void tell_the_host(const Config *config, const char *own_address, const char *address_for_others)
{
    Language language = config->language;
    const char *address = address_for_others ? address_for_others : own_address;
    if (host_key_is_fixed()) {
        fprintf(stderr,
                SAY(language, "진행자 페이지: %shost/ (열쇠는 %s의 값이에요)\n",
                    "The host's page: %shost/ (its key is %s)\n"),
                address, HOST_KEY_VARIABLE);
        return;
    }
    Database database = {.address = config->database};
    Label key;
    if (host_key_make_first(&database, &key))
        fprintf(stderr,
                SAY(language,
                    "진행자 페이지: %shost/#key=%s\n"
                    "  이 링크는 지금 한 번만 보여요. 잘 보관하고, 참가자에게는 보여 주지 마세요.\n",
                    "The host's page: %shost/#key=%s\n"
                    "  This link is shown only this once. Keep it, and do not let the players see it.\n"),
                address, key.text);
    else if (database.has_failed)
        fprintf(stderr, "oraksil: %s\n", database.problem.text[language]);
    else
        fprintf(
            stderr,
            SAY(language,
                "진행자 페이지: %shost/\n"
                "  열쇠를 잃어버렸다면 새로 만드세요: ./play new-host-key 또는 oraksil new-host-key\n",
                "The host's page: %shost/\n"
                "  If its key is lost, make another with: ./play new-host-key, or oraksil new-host-key\n"),
            address);
    database_close(&database);
}

static bool read_config(const Arguments *arguments, Config *config, Problem *problem)
{
    *config = (Config){
        .host = "127.0.0.1",
        .port = USUAL_PORT,
        .tag = 'A',
        .web_folder = arguments->flags[FLAG_WEB],
        .trusts_proxy = arguments->flags[FLAG_BEHIND_PROXY] != NULL,
        .language = arguments->language,
        .say_more = tell_the_host,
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
        for (int mode = 0; mode < game->mode_count; mode++) {
            run_start(&run, game, usual_setup(game, mode, 1));
            run_tick(&run, &(Actions){0});
        }
    }
    run_free(&run);
}

static bool migrate_and_serve(const Config *config, Problem *problem)
{
    Database database = {.address = config->database};
    bool is_ready = schema_migrate(&database);
    database_close(&database);
    if (!is_ready) {
        *problem = database.problem;
        return false;
    }
    return serve(config, problem);
}

int serve_command(const Arguments *arguments)
{
    Config config;
    Problem problem;
    if (!read_config(arguments, &config, &problem) || !read_fixed_key(config.language, &problem))
        return report_misuse(arguments, &problem);
    load_games_and_assets();
    report_games_left_out(arguments); /* the others can still be served */

    Buffer web_folder = {0};
    if (!config.web_folder) {
        path_beside_program(arguments, "web", &web_folder);
        config.web_folder = web_folder.data;
    }
    Buffer address = {0};
    find_database(arguments, &address);
    config.database = address.data;
    int status = EXIT_OK;
    if (!migrate_and_serve(&config, &problem))
        status = report_failure(arguments, &problem);
    buffer_free(&address);
    buffer_free(&web_folder);
    return status;
}
