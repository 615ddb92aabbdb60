/* Writes an event, its rounds and its entrants as JSON. */
#include "server/api/event_json.h"

#include "server/database/players.h"

static const char *const STATE_WORDS[] = {
    [EVENT_WAITING] = "waiting",
    [EVENT_OPEN] = "open",
    [EVENT_ENDED] = "ended",
};

const char *const RANKING_WORDS[] = {
    [RANK_BY_SCORE] = "score",
    [RANK_BY_TIME] = "time",
    [RANK_BY_TIME_LEFT] = "time-left",
};

static void put_round(JsonWriter *json, const Round *round, bool shows_seed)
{
    const Mode *mode = round_mode(round);
    json_open_object(json, NULL);
    json_put_text(json, "game", round->game);
    json_put_text(json, "mode", round->mode);
    json_put_number(json, "level", round->level);
    json_put_number_or_null(json, "seed", round->seed, shows_seed && round->seed != ANY_SEED);
    json_put_number(json, "rules", round->rules_version);
    json_put_text(json, "ranking", RANKING_WORDS[mode ? mode->ranking : RANK_BY_SCORE]);
    json_close_object(json);
}

void put_event_members(JsonWriter *json, const HostedEvent *event, EventFacts facts)
{
    EventState state = event_state(event, facts.now);
    json_put_text(json, "code", event->code.digits);
    json_put_text(json, "title", event->title);
    json_put_text(json, "state", STATE_WORDS[state]);
    json_put_number(json, "minutes", event->minutes);
    json_put_number(json, "tries", event->tries);
    json_put_truth(json, "bots", event->allows_bots);
    json_put_number(json, "now", facts.now);
    json_put_number_or_null(json, "ends_at", event->ends_at, state != EVENT_WAITING);
    json_put_number(json, "seconds_left", event_seconds_to_go(event, facts.now));
    json_put_number(json, "pending", facts.pending);
    json_put_number(json, "entrants", facts.entrants);
    json_open_array(json, "rounds");
    for (int i = 0; i < event->round_count; i++)
        put_round(json, &event->rounds[i], facts.shows_seeds);
    json_close_array(json);
}

static void put_result(JsonWriter *json, const RoundResult *result)
{
    bool has_result = result->best.replay != 0;
    json_open_object(json, NULL);
    json_put_number(json, "tries", result->tries);
    json_put_number_or_null(json, "place", result->place, has_result);
    json_put_number(json, "points", result->points);
    json_put_number(json, "score", result->best.score);
    json_put_truth(json, "won", result->best.won);
    json_put_number(json, "clock", result->best.clock);
    json_put_number_or_null(json, "replay", result->best.replay, has_result);
    json_put_truth(json, "bot", result->best.by_bot);
    json_close_object(json);
}

void put_entrant(JsonWriter *json, const char *name, const Entrant *entrant, int round_count)
{
    if (!entrant) {
        json_put_null(json, name);
        return;
    }
    json_open_object(json, name);
    json_put_number(json, "rank", entrant->rank);
    json_put_number(json, "player", entrant->player);
    json_put_text(json, "name", entrant->name);
    json_put_text(json, "tag", player_tag(entrant->player).text);
    json_put_number(json, "points", entrant->points);
    json_open_array(json, "rounds");
    for (int i = 0; i < round_count; i++)
        put_result(json, &entrant->rounds[i]);
    json_close_array(json);
    json_close_object(json);
}
