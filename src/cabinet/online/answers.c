/* Takes the server's answer to the request that online.c sent. The server may be older or newer than this
 * arcade, and nothing that it says is trusted to make sense. */
#include "cabinet/online/online.h"
#include "cabinet/parts/parts.h"
#include "cabinet/records/records.h"
#include "cabinet/screen.h"

#include "base/json.h"
#include "base/memory.h"
#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* HTTP's numbers for how a request went. */
enum {
    NO_ANSWER = 0,
    HTTP_OK = 200,
    HTTP_ACCEPTED = 202,
    LAST_SUCCESS = 299,
    HTTP_BAD_REQUEST = 400,
    HTTP_UNAUTHORIZED = 401,
    HTTP_NOT_FOUND = 404,
    HTTP_TOO_LARGE = 413,
    FIRST_SERVER_FAULT = 500,
};

enum { LONGEST_CAUSE = 100 }; /* characters of a refusal that are shown */

static void take_account(Cabinet *cabinet, const Json *answer)
{
    Span token;
    Problem ignored;
    if (!json_letters(answer, "token", TOKEN_LETTERS, &token, &ignored))
        return;
    buffer_set(&cabinet->online->account.token, token);
    online_save_account(cabinet);
    online_ask(cabinet, ASK_TO_SEND);
}

static void take_daily_seeds(Online *online, const Json *answer)
{
    buffer_set(&online->daily_seeds, json_member(answer, "seeds"));
}

/* A server of the first release names no version, and has only version 1. */
static int version_in(const Json *answer, const char *field)
{
    int version;
    Problem ignored;
    if (!json_integer(answer, field, 1, INT32_MAX, &version, &ignored))
        return 1;
    return version;
}

static bool read_name(const Json *entry, char name[NAME_BYTES])
{
    Problem ignored;
    Buffer given = {0};
    Buffer tidied = {0};
    bool is_read =
        json_text(entry, "name", &given, &ignored) && tidy_name(buffer_span(&given), &tidied, &ignored);
    snprintf(name, NAME_BYTES, "%s", buffer_text(&tidied));
    buffer_free(&given);
    buffer_free(&tidied);
    return is_read;
}

static bool read_row(Span text, LeaderboardRow *row)
{
    Problem ignored;
    Json *entry = json_parse(text, &ignored);
    if (!entry)
        return false;
    *row = (LeaderboardRow){
        .replay = json_number(entry, "replay"),
        .standing = {.won = json_is_true(entry, "won"), .score = json_number(entry, "score")},
        .by_bot = json_is_true(entry, "bot"),
    };
    json_integer(entry, "rank", 1, INT32_MAX, &row->rank, &ignored);
    json_integer(entry, "clock", 0, INT32_MAX, &row->standing.clock, &ignored);
    bool has_name = read_name(entry, row->name);
    free(entry);
    return has_name;
}

/* If the player has turned to another page meanwhile, the answer that has just come is not for that one. */
static bool answer_is_for_shown_page(const Online *online)
{
    return !online->wants[ASK_FOR_LEADERBOARD];
}

static void note_leaderboard_missing(Online *online)
{
    if (!answer_is_for_shown_page(online))
        return;
    online->status = LEADERBOARD_NOT_ON_SERVER;
    online->row_count = 0;
    online->has_more = false;
}

static void take_leaderboard(Online *online, const Json *answer)
{
    if (!answer_is_for_shown_page(online))
        return;
    /* A server of the first release sends its one leaderboard, whichever rules it is asked for. */
    if (version_in(answer, "rules") != online->leaderboard.rules_version) {
        note_leaderboard_missing(online);
        return;
    }
    online->status = LEADERBOARD_LOADED;
    online->has_more = json_is_true(answer, "more");
    online->row_count = 0;
    for (int i = 0; i < LEADERBOARD_ROWS; i++) {
        LeaderboardRow row;
        if (read_row(json_element(answer, "scores", i), &row))
            online->rows[online->row_count++] = row;
    }
}

/* The sending of records, which waited for this, then goes on. */
static void note_server_rules(Cabinet *cabinet, int newest_version)
{
    Online *online = cabinet->online;
    online->server_rules = grow(online->server_rules, &online->server_rules_capacity,
                                online->server_rules_count + 1, sizeof(ServerRules));
    online->server_rules[online->server_rules_count++] = (ServerRules){
        .game = online->checking.game,
        .mode = online->checking.mode,
        .newest_version = newest_version,
    };
    online_ask(cabinet, ASK_TO_SEND);
}

/* The list is written anew, so that it forgets the records that this device has since dropped. */
static void note_sent(Cabinet *cabinet)
{
    Online *online = cabinet->online;
    Buffer sent = {0};
    for (size_t i = 0; i < cabinet->records.count; i++) {
        const Record *record = &cabinet->records.list[i];
        bool is_this_one = strcmp(record->file_name.text, online->sending.text) == 0;
        if (is_this_one || online_has_sent(online, record))
            buffer_printf(&sent, "%s\n", record->file_name.text);
    }
    buffer_free(&online->account.sent);
    online->account.sent = sent;
    online_save_account(cabinet);
    online_refresh_soon(cabinet);
    online_ask(cabinet, ASK_TO_SEND);
}

static bool shows_leaderboards(const Cabinet *cabinet)
{
    return top_screen(cabinet) == &LEADERBOARDS_SCREEN;
}

static void take_replay(Cabinet *cabinet, Span file)
{
    if (!shows_leaderboards(cabinet)) /* the player did not wait for it */
        return;
    Problem problem;
    if (!watch_replay(cabinet, file, &problem))
        cabinet_complain(cabinet, &problem);
}

static void take_json(Cabinet *cabinet, Ask ask, const Json *answer)
{
    if (ask == ASK_TO_JOIN) {
        take_account(cabinet, answer);
    } else if (ask == ASK_TO_DELETE) {
        online_forget_account(cabinet);
        online_ask(cabinet, ASK_FOR_LEADERBOARD);
    } else if (ask == ASK_FOR_DAILY) {
        take_daily_seeds(cabinet->online, answer);
    } else if (ask == ASK_FOR_LEADERBOARD) {
        take_leaderboard(cabinet->online, answer);
    } else if (ask == ASK_FOR_RULES) {
        note_server_rules(cabinet, version_in(answer, "newest_rules"));
    }
}

static void take_success(Cabinet *cabinet, Ask ask, int status, Span body)
{
    if (ask == ASK_TO_SEND && status == HTTP_ACCEPTED) {
        note_sent(cabinet);
    } else if (ask == ASK_FOR_REPLAY && status == HTTP_OK) {
        take_replay(cabinet, body);
    } else {
        Problem ignored;
        Json *answer = json_parse(body, &ignored);
        if (answer)
            take_json(cabinet, ask, answer);
        free(answer);
    }
}

/* From {"error": "why"}. It is empty if the answer is not that, as a proxy's is not. */
static Excerpt cause_in(Span body)
{
    Problem ignored;
    Buffer cause = {0};
    Json *answer = json_parse(body, &ignored);
    if (answer)
        json_text(answer, "error", &cause, &ignored);
    Excerpt excerpt = utf8_excerpt(buffer_span(&cause), LONGEST_CAUSE);
    free(answer);
    buffer_free(&cause);
    return excerpt;
}

static void complain_of(Cabinet *cabinet, int status, const char *cause)
{
    Problem problem;
    if (status == NO_ANSWER)
        fail(&problem, "서버에 닿지 않아요. 기록은 나중에 보낼게요",
             "The server cannot be reached. Your records will be sent later");
    else
        fail(&problem, "서버가 거절했어요 (%d): %s", "The server refused (%d): %s", status, cause);
    cabinet_complain(cabinet, &problem);
}

static void take_failure(Cabinet *cabinet, Ask ask, int status, Span body)
{
    /* 404 is for a game or a mode that the server lacks, and 400 for a version of the rules or a level. */
    Excerpt cause = cause_in(body);
    bool server_lacks_it = (status == HTTP_NOT_FOUND || status == HTTP_BAD_REQUEST) && cause.text[0];
    if (server_lacks_it && ask == ASK_FOR_LEADERBOARD) {
        note_leaderboard_missing(cabinet->online);
        return;
    }
    if (server_lacks_it && ask == ASK_FOR_RULES) {
        note_server_rules(cabinet, 0);
        return;
    }
    if (status == HTTP_UNAUTHORIZED) /* the player has been removed from the server */
        online_forget_account(cabinet);
    if (status == HTTP_TOO_LARGE && ask == ASK_TO_SEND) /* it never will fit, and must not hold up the rest */
        note_sent(cabinet);

    /* Records are sent while the player does other things, and a failure should not break in on those. */
    bool is_in_background = ask == ASK_TO_SEND || ask == ASK_FOR_RULES;
    if (!is_in_background || shows_leaderboards(cabinet))
        complain_of(cabinet, status, cause.text);
}

void cabinet_take_answer(Cabinet *cabinet, int status, Span body)
{
    Online *online = cabinet->online;
    Ask ask = online->asking;
    online->asking = ASK_NOTHING;
    online->is_unreachable = status == NO_ANSWER || status >= FIRST_SERVER_FAULT;
    if (status >= HTTP_OK && status <= LAST_SUCCESS)
        take_success(cabinet, ask, status, body);
    else
        take_failure(cabinet, ask, status, body);
    refresh(cabinet);
}
