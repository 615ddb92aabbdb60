/* class_server.h: a stand-in for a class's server, with its players, one event and leaderboards, for the
 * tests of the screens that show them. It answers as docs/api.md and docs/events.md say. */
#pragma once

#include "base/json.h"
#include "games/game.h"
#include "media/text.h"
#include "runs/replay.h"

#include <stdlib.h>
#include <string.h>

#define CLASS_EVENT_CODE "482913"
#define CLASS_LONG_NAME "가나다라마바사아자차카타파하 Wolfeschlegelsteinhausen"

enum { MOST_PUPILS = 200, FIRST_OTHER_ID = 1000, PAGE_ROWS = 10, REPLAYS_KEPT = 256 };

typedef struct {
    Label name;
    bool is_in_event, is_removed;
    int tries_used; /* in the first round */
} Pupil;

/* A pupil's id is their place in `pupils`, and their token, tag and code are made from that. */
static struct {
    bool is_away, is_first_release, has_closed_sign_ups;
    Pupil pupils[MOST_PUPILS + 1];
    int pupil_count;
    int own_rank; /* of whoever asks, among thirty; 0 for no result */
    int top_score;

    const char *event_state; /* NULL if there is no event */
    int seconds_left;
    const char *rounds; /* as JSON, without the brackets */
    Span replay;        /* the file of every row */

    struct {
        int sender;
        int64_t score;
    } sent[REPLAYS_KEPT];
    int replay_count;
    int pages_served, events_served;
    Label last_replay_path;
} class_server;

static inline void start_class_server(void)
{
    memset(&class_server, 0, sizeof class_server);
    class_server.top_score = 1234567;
    class_server.event_state = "open";
    class_server.seconds_left = 600;
    class_server.rounds =
        "{\"game\":\"blocks\",\"mode\":\"marathon\",\"level\":3,\"seed\":0,\"rules\":1},"
        "{\"game\":\"hole\",\"mode\":\"classic\",\"level\":1,\"seed\":null,\"rules\":1},"
        "{\"game\":\"a-newer-game\",\"mode\":\"normal\",\"level\":1,\"seed\":5,\"rules\":1}";
}

static inline int refuse_with(Buffer *body, int status, const char *cause)
{
    if (class_server.is_first_release)
        buffer_printf(body, "{\"error\":\"there is no such route\"}");
    else
        buffer_printf(body, "{\"error\":\"refused\",\"cause\":\"%s\"}", cause);
    return status;
}

static inline Label member_of(Span request, const char *name)
{
    Buffer text = {0};
    Json *json = json_parse(request, &(Problem){0});
    if (json)
        json_text(json, name, &text, &(Problem){0});
    Label value = text_format("%s", buffer_text(&text));
    buffer_free(&text);
    free(json);
    return value;
}

static inline int number_after(const char *text, const char *mark, int otherwise)
{
    const char *found = strstr(text, mark);
    return found ? (int)strtol(found + strlen(mark), NULL, 10) : otherwise;
}

/* "ABCDE-FGHJK" for the first pupil. */
static inline Label code_of_pupil(int id)
{
    static const char letters[] = "HKMNPQRSTUVWXYZ2";
    unsigned number = (unsigned)id % 256;
    return text_format("ABCDE-FG%cJ%c", letters[number / 16], letters[number % 16]);
}

/* ---- Players ------------------------------------------------------------------------------------------- */

static inline void add_player(Buffer *body, const char *id_field, int id, const char *name)
{
    buffer_printf(body, "\"name\":");
    buffer_add_json(body, name);
    if (!class_server.is_first_release)
        buffer_printf(body, ",\"%s\":%d,\"tag\":\"T%03d\"", id_field, id, id % 1000);
}

static inline int answer_with_account(Buffer *body, int id)
{
    buffer_printf(body, "{\"token\":\"abc%d\",", id);
    if (!class_server.is_first_release)
        buffer_printf(body, "\"code\":\"%s\",", code_of_pupil(id).text);
    add_player(body, "id", id, class_server.pupils[id].name.text);
    buffer_printf(body, "}");
    return 200;
}

static inline int sign_up(Span request, Buffer *body)
{
    if (class_server.has_closed_sign_ups || class_server.pupil_count == MOST_PUPILS)
        return refuse_with(body, 403, "sign-ups-closed");
    int id = ++class_server.pupil_count;
    class_server.pupils[id].name = member_of(request, "name");
    return answer_with_account(body, id);
}

static inline int sign_in_by_code(Span request, Buffer *body)
{
    Label given = member_of(request, "code");
    for (int id = 1; id <= class_server.pupil_count; id++) {
        Label code = code_of_pupil(id);
        if (strcmp(given.text, text_format("%.5s%s", code.text, code.text + 6).text) == 0)
            return answer_with_account(body, id);
    }
    return refuse_with(body, 404, "no-such-code");
}

/* ---- Leaderboards and the event ------------------------------------------------------------------------ */

/* The asker stands at `own_rank`, and made-up players everywhere else. */
static inline void add_player_at(Buffer *body, int rank, int asker)
{
    if (asker && rank == class_server.own_rank)
        add_player(body, "player", asker, class_server.pupils[asker].name.text);
    else
        add_player(body, "player", FIRST_OTHER_ID + 500 + rank, rank % 2 ? CLASS_LONG_NAME : "Mina");
}

static inline void add_score(Buffer *body, int rank, int asker)
{
    buffer_printf(body, "{\"rank\":%d,\"replay\":%d,\"score\":%d,\"clock\":4000,\"won\":true,\"bot\":%s,",
                  rank, rank, class_server.top_score / rank, json_bool(rank == 3));
    add_player_at(body, rank, asker);
    buffer_printf(body, "}");
}

static inline int answer_with_page(const char *path, int asker, Buffer *body)
{
    int first = (number_after(path, "page=", 1) - 1) * PAGE_ROWS + 1;
    class_server.pages_served++;
    buffer_printf(body, "{\"rules\":%d,\"newest_rules\":9,\"more\":true,\"scores\":[",
                  number_after(path, "rules=", 1));
    for (int rank = first; rank < first + PAGE_ROWS; rank++) {
        buffer_printf(body, "%s", rank > first ? "," : "");
        add_score(body, rank, asker);
    }
    buffer_printf(body, "]");
    if (asker && class_server.own_rank && !class_server.is_first_release) {
        buffer_printf(body, ",\"me\":");
        add_score(body, class_server.own_rank, asker);
    }
    buffer_printf(body, "}");
    return 200;
}

static inline void add_standing(Buffer *body, int rank, int asker)
{
    buffer_printf(body, "{\"rank\":%d,\"points\":%d,", rank ? rank : 30, rank ? 31 - rank : 0);
    add_player_at(body, rank, asker);
    buffer_printf(body, ",\"rounds\":[{\"tries\":%d,\"place\":%d,\"score\":4200,\"bot\":%s}]}",
                  class_server.pupils[asker].tries_used, rank, json_bool(rank == 4));
}

static inline int answer_with_event(const char *path, int asker, Buffer *body)
{
    if (!class_server.event_state || !strstr(path, CLASS_EVENT_CODE))
        return refuse_with(body, 404, "no-such-event");
    Pupil *pupil = &class_server.pupils[asker];
    if (strstr(path, "/join") && !pupil->is_in_event && strcmp(class_server.event_state, "ended") == 0)
        return refuse_with(body, 409, "event-ended");
    if (strstr(path, "/join"))
        pupil->is_in_event = true;
    class_server.events_served++;
    bool is_open = strcmp(class_server.event_state, "open") == 0;
    buffer_printf(
        body,
        "{\"title\":\"3학년 2반 오락실 한 시간\",\"state\":\"%s\",\"minutes\":15,\"tries\":3,\"seconds_left\":%d,"
        "\"pending\":0,\"entrants\":30,\"rounds\":[%s],\"standings\":[",
        class_server.event_state, is_open ? class_server.seconds_left : 0, class_server.rounds);
    for (int rank = 1; rank <= PAGE_ROWS; rank++) {
        buffer_printf(body, "%s", rank > 1 ? "," : "");
        add_standing(body, rank, pupil->is_in_event ? asker : 0);
    }
    buffer_printf(body, "]");
    if (pupil->is_in_event) {
        buffer_printf(body, ",\"me\":");
        add_standing(body, class_server.own_rank, asker);
    }
    buffer_printf(body, "}");
    return 200;
}

static inline int answer_with_daily_seeds(Buffer *body)
{
    buffer_printf(body, "{\"seeds\":{");
    for (int i = 0; i < game_count(); i++)
        buffer_printf(body, "%s\"%s\":0", i > 0 ? "," : "", game_at(i)->id);
    buffer_printf(body, "}}");
    return 200;
}

static inline int take_in_replay(const char *path, int asker, Span file, Buffer *body)
{
    Replay replay = {0};
    replay_decode(file, &replay, &(Problem){0});
    int id = ++class_server.replay_count;
    class_server.sent[id % REPLAYS_KEPT].sender = asker;
    class_server.sent[id % REPLAYS_KEPT].score = replay.standing.score;
    replay_free(&replay);
    class_server.last_replay_path = text_format("%s", path);
    if (strstr(path, "event="))
        class_server.pupils[asker].tries_used++;
    buffer_printf(body, "{\"id\":%d}", id);
    return 202;
}

/* Every other replay that is sent is refused as a copy. One that was never sent is a made-up player's. */
static inline int answer_about_replay(const char *path, Buffer *body)
{
    int id = number_after(path, "replays/", 0);
    if (strstr(path, "/file")) {
        buffer_add(body, class_server.replay);
        return class_server.replay.size > 0 ? 200 : refuse_with(body, 404, "no-such-replay");
    }
    if (id % 2 == 0)
        buffer_printf(body, "{\"status\":\"rejected\",\"cause\":\"copy\",\"reason\":\"it is a copy\",");
    else
        buffer_printf(
            body, "{\"status\":\"verified\",\"is_best\":true,\"place\":{\"day\":3,\"week\":5,\"all\":12},");
    buffer_printf(body, "\"score\":%lld,", (long long)class_server.sent[id % REPLAYS_KEPT].score);
    int sender = class_server.sent[id % REPLAYS_KEPT].sender;
    if (sender)
        add_player(body, "player", sender, class_server.pupils[sender].name.text);
    else
        add_player_at(body, 2, 0);
    buffer_printf(body, "}");
    return 200;
}

/* Returns the status. */
static inline int class_server_answer(const char *method, const char *path, const char *token, Span request,
                                      Buffer *body)
{
    int asker = number_after(token, "abc", 0);
    if (class_server.is_away)
        return 0;
    if (class_server.pupils[asker].is_removed) {
        if (strstr(path, "/players/") || strcmp(method, "GET") != 0)
            return refuse_with(body, 401, "signed-out");
        asker = 0;
    }
    if (strstr(path, "/scores/"))
        return answer_with_page(path, asker, body);
    if (strstr(path, "/daily"))
        return answer_with_daily_seeds(body);
    if (strstr(path, "/replays/"))
        return answer_about_replay(path, body);
    if (strstr(path, "/replays"))
        return take_in_replay(path, asker, request, body);
    if (strcmp(path, "api/v1/players") == 0)
        return sign_up(request, body);
    if (strcmp(method, "DELETE") == 0) {
        buffer_printf(body, "{}");
        return 200;
    }
    if (class_server.is_first_release)
        return refuse_with(body, 404, "");
    if (strstr(path, "/events/"))
        return answer_with_event(path, asker, body);
    if (strstr(path, "/tokens"))
        return sign_in_by_code(request, body);
    if (strstr(path, "/me/name"))
        class_server.pupils[asker].name = member_of(request, "name");
    return answer_with_account(body, asker);
}
