/* What pages need to know of the server itself: its games, its addresses, and QR codes for them. */
#include "server/api/api.h"

#include "games/game.h"
#include "runs/target.h"
#include "server/addresses.h"
#include "server/api/event_json.h"
#include "server/qr_code.h"

#include <inttypes.h>
#include <stdio.h>

/* It is null if the game leaves it out. */
static void put_phrase(JsonWriter *json, const char *name, const Phrase phrase)
{
    if (!phrase[KOREAN] || !phrase[ENGLISH]) {
        json_put_null(json, name);
        return;
    }
    json_open_object(json, name);
    json_put_text(json, "ko", phrase[KOREAN]);
    json_put_text(json, "en", phrase[ENGLISH]);
    json_close_object(json);
}

static void put_level_names(JsonWriter *json, const Mode *mode)
{
    if (!mode->level_names) {
        json_put_null(json, "level_names");
        return;
    }
    json_open_array(json, "level_names");
    for (int i = 0; i < mode->last_level; i++)
        put_phrase(json, NULL, mode->level_names[i]);
    json_close_array(json);
}

/* As a style sheet wants it: "#ff8800". */
static void put_color(JsonWriter *json, Color color)
{
    enum { ALPHA_BITS = 8 };
    char text[16];
    snprintf(text, sizeof text, "#%06" PRIx32, color >> ALPHA_BITS);
    json_put_text(json, "color", text);
}

static void put_mode(JsonWriter *json, const Game *game, int index)
{
    const Mode *mode = &game->modes[index];
    Setup usual = usual_setup(game, index, 0);
    json_open_object(json, NULL);
    json_put_text(json, "id", mode->id);
    put_phrase(json, "name", mode->name);
    put_phrase(json, "blurb", mode->blurb);
    json_put_number(json, "seats", mode->seats);
    json_put_number(json, "last_level", mode->last_level);
    put_level_names(json, mode);
    json_put_number(json, "shared_level", mode->shared_level);
    json_put_text(json, "ranking", RANKING_WORDS[mode->ranking]);
    json_put_truth(json, "ranks_only_wins", mode->ranks_only_wins);
    json_put_truth(json, "puts_wins_first", mode_puts_wins_first(mode));
    json_put_truth(json, "is_ranked", setup_is_ranked(game, &usual));
    json_put_truth(json, "ignores_seed", game->rules->ignores_seed);
    json_put_number(json, "rules", usual.rules_version);
    json_put_number(json, "clock_per_second", TICKS_PER_SECOND);
    json_close_object(json);
}

static void put_game(JsonWriter *json, const Game *game)
{
    json_open_object(json, NULL);
    json_put_text(json, "id", game->id);
    put_phrase(json, "name", game->name);
    put_color(json, game->color);
    json_put_truth(json, "needs_3d", game->view->is_3d);
    json_open_array(json, "modes");
    for (int mode = 0; mode < game->mode_count; mode++)
        put_mode(json, game, mode);
    json_close_array(json);
    json_close_object(json);
}

static void show_games(Call call)
{
    JsonWriter json = {.out = &call.exchange->answer};
    json_open_object(&json, NULL);
    json_open_array(&json, "games");
    for (int i = 0; i < game_count(); i++)
        put_game(&json, game_at(i));
    json_close_array(&json);
    json_close_object(&json);
}

/* Anyone else has an address that works already, and need not learn what other networks the machine is on. */
static void show_addresses(Call call)
{
    WebAddresses addresses = {0};
    if (call.exchange->is_from_this_machine)
        addresses = addresses_for_others(call.exchange->config);

    JsonWriter json = {.out = &call.exchange->answer};
    json_open_object(&json, NULL);
    json_open_array(&json, "addresses");
    for (int i = 0; i < addresses.count; i++)
        json_put_text(&json, NULL, addresses.list[i].text);
    json_close_array(&json);
    json_close_object(&json);
}

static void show_qr_code(Call call)
{
    Buffer text = {0};
    buffer_set(&text, query_word(call.exchange, "text"));
    if (text.size > 0 && qr_add_svg(&call.exchange->answer, text.data))
        call.exchange->content_type = "image/svg+xml";
    else
        refuse(call.exchange, STATUS_BAD_REQUEST, "text must be given, and can be at most %d bytes",
               QR_TEXT_LIMIT);
    buffer_free(&text);
}

const Route ABOUT_ROUTES[] = {
    {.method = "GET",
     .path = "/api/v1/games",
     .access = FOR_ANYONE,
     .answer = show_games,
     .needs_no_database = true},
    {.method = "GET",
     .path = "/api/v1/addresses",
     .access = FOR_ANYONE,
     .answer = show_addresses,
     .needs_no_database = true},
    {.method = "GET",
     .path = "/api/v1/qr.svg",
     .access = FOR_ANYONE,
     .answer = show_qr_code,
     .needs_no_database = true},
    {0},
};
