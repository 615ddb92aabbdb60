/* api.h: the functions that answer the API's routes. routes.c says which route leads to which.
 *
 * None of them checks each query for a failure. The database remembers one, and routes.c then turns whatever
 * answer was made into a 503. */
#pragma once

#include "server/database.h"
#include "server/exchange.h"

enum { MOST_PATH_PARTS = 2 };

typedef struct {
    Exchange *exchange;
    Database *database;
    Span parts[MOST_PATH_PARTS]; /* what stood for each * of the route */
} Call;

/* api_players.c */
void add_player(Call call);
void remove_player(Call call);
/* The id of the player whose token came with the request. 0, with the refusal made, if it is nobody's. */
int64_t player_asking(Call call);
/* The id that the path names. 0, which nothing has, if that is not a number. */
int64_t id_in_path(Call call);

/* api_replays.c */
void add_replay(Call call);
void show_replay(Call call);
void send_replay(Call call);

/* api_scores.c */
void show_scores(Call call);
void show_daily(Call call);
