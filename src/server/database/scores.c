/* Adds plays to the leaderboards, reads pages of them, and takes plays off again.
 *
 * The table `scores` holds every verified play. A play belongs to twelve scopes: its own level or any, its
 * own seed or any, and its day, its week or all time. The table `bests` holds each player's best in each
 * scope, so that a page is read straight off an index, however many scores there are.
 *
 * A scope is written "GAME/MODE/RULES LEVEL SEED PERIOD". The level and the seed are -1 for any, and the
 * period is like "d20815", "w2973" or "all". With the rules' version in it, ranks never mix two versions. */
#include "server/database/scores.h"

#include "media/text.h"

#include <inttypes.h>

static Label leaderboard_text(const Game *game, int mode, int rules_version)
{
    return text_format("%s/%s/%d", game->id, game->modes[mode].id, rules_version);
}

static Label period_text(Period period, int64_t moment)
{
    if (period == PERIOD_TODAY)
        return text_format("d%" PRId64, local_day(moment));
    if (period == PERIOD_WEEK)
        return text_format("w%" PRId64, local_week(moment));
    return text_format("all");
}

/* update_bests writes the same in SQL. */
static Label scope_text(Scope scope)
{
    Label leaderboard = leaderboard_text(scope.game, scope.mode, scope.rules_version);
    Label period = period_text(scope.period, scope.moment);
    return text_format("%s %" PRId64 " %" PRId64 " %s", leaderboard.text, scope.level, scope.seed,
                       period.text);
}

/* Offers to `bests` all the plays whose `column`, "replay" or "player", is `id`. Read the SQL from the inside
 * out: each play is repeated for its twelve scopes, the plays of a scope are put in order, and the first of
 * them is kept if it beats what is there. Of two equal plays the earlier stands. */
static void update_bests(Database *database, const char *column, int64_t id)
{
    Buffer sql = {0};
    buffer_printf(
        &sql,
        "INSERT INTO bests (player, scope, merit, replay)"
        " SELECT player, scope, merit, replay FROM ("
        "   SELECT *, ROW_NUMBER() OVER (PARTITION BY scope ORDER BY merit DESC, replay) AS place FROM ("
        "     SELECT player, merit, replay, board"
        "       || ' ' || (CASE which_level WHEN 'any' THEN -1 ELSE level END)"
        "       || ' ' || (CASE which_seed WHEN 'any' THEN -1 ELSE seed END)"
        "       || ' ' || (CASE which_period WHEN 'day' THEN 'd' || day"
        "                                    WHEN 'week' THEN 'w' || (day / 7) ELSE 'all' END) AS scope"
        "     FROM scores,"
        "       (SELECT 'any' AS which_level UNION SELECT 'own') AS levels,"
        "       (SELECT 'any' AS which_seed UNION SELECT 'own') AS seeds,"
        "       (SELECT 'day' AS which_period UNION SELECT 'week' UNION SELECT 'all') AS periods"
        "     WHERE %s = $1"
        "   ) AS scoped"
        " ) AS ranked WHERE place = 1"
        " ON CONFLICT (player, scope) DO UPDATE SET merit = excluded.merit, replay = excluded.replay"
        " WHERE excluded.merit > bests.merit"
        "   OR (excluded.merit = bests.merit AND excluded.replay < bests.replay)",
        column);
    database_query(database, buffer_text(&sql), VALUES(NUMBER(id)));
    buffer_free(&sql);
}

bool scores_ask_for_page(Database *database, Scope scope, int64_t rows_above, int64_t row_count)
{
    Label name = scope_text(scope);
    return database_query(database,
                          "SELECT name, score, page.replay, won, clock, reached, by_bot FROM ("
                          "   SELECT merit, replay FROM bests WHERE scope = $1"
                          "   ORDER BY merit DESC, replay LIMIT $2 OFFSET $3"
                          " ) AS page"
                          " JOIN scores ON scores.replay = page.replay"
                          " JOIN players ON players.id = scores.player"
                          " ORDER BY page.merit DESC, page.replay",
                          VALUES(TEXT(name.text), NUMBER(row_count), NUMBER(rows_above)));
}

/* One number to sort by, of which more is better. In a mode that ranks by time, any win beats any score. */
static int64_t merit_of(const Replay *replay)
{
    const int64_t above_all_scores = INT64_C(1) << 60;
    Standing standing = replay->standing;
    Ranking ranking = replay->game->modes[replay->setup.mode].ranking;
    if (ranking == RANK_BY_SCORE || !standing.won)
        return standing.score;
    if (ranking == RANK_BY_TIME)
        return above_all_scores - standing.clock;
    return above_all_scores + standing.clock;
}

/* The reason is kept, for the player to read, but not the file. */
static void mark_rejected(Database *database, int64_t replay, const char *reason)
{
    database_query(database, "UPDATE replays SET status = 'rejected', reason = $2, file = $3 WHERE id = $1",
                   VALUES(NUMBER(replay), TEXT(reason), BYTES((Span){0})));
}

/* The player's next best plays then take its places. False if it has no score. */
static bool withdraw_score(Database *database, int64_t replay, const char *reason)
{
    database_query(database, "DELETE FROM scores WHERE replay = $1 RETURNING player", VALUES(NUMBER(replay)));
    if (database->row_count == 0)
        return false;
    int64_t player = database_only_number(database);
    database_query(database, "DELETE FROM bests WHERE player = $1", VALUES(NUMBER(player)));
    update_bests(database, "player", player);
    mark_rejected(database, replay, reason);
    return true;
}

static bool is_pending(Database *database, int64_t replay)
{
    database_query(database, "SELECT 1 FROM replays WHERE id = $1 AND status = 'pending'",
                   VALUES(NUMBER(replay)));
    return database->row_count > 0;
}

static void insert_score(Database *database, Submission submission, const Replay *replay, int64_t play)
{
    Standing standing = replay->standing;
    Label leaderboard = leaderboard_text(replay->game, replay->setup.mode, replay->setup.rules_version);
    int64_t day = local_day(submission.received_at);
    database_query(
        database,
        "INSERT INTO scores"
        " (replay, player, play, board, level, seed, day, merit, score, won, clock, reached, by_bot)"
        " VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)",
        VALUES(NUMBER(submission.id), NUMBER(submission.player), NUMBER(play), TEXT(leaderboard.text),
               NUMBER(replay->setup.level), NUMBER(replay->setup.seed), NUMBER(day), NUMBER(merit_of(replay)),
               NUMBER(standing.score), TRUTH(standing.won), NUMBER(standing.clock), NUMBER(standing.level),
               TRUTH(replay->by_bot)));
}

/* Replays are public, so a play counts only for whoever sent it first. False if that was someone else. */
static bool add_score(Database *database, Submission submission, const Replay *replay, int64_t play)
{
    static const char seen_before[] = "the same play was sent before";
    database_query(database, "SELECT replay FROM scores WHERE play = $1", VALUES(NUMBER(play)));
    int64_t twin = database_only_number(database);
    if (twin && twin < submission.id) {
        mark_rejected(database, submission.id, seen_before);
        return false;
    }
    if (twin) /* it was sent later, but another server was quicker to verify it */
        withdraw_score(database, twin, seen_before);

    insert_score(database, submission, replay, play);
    update_bests(database, "replay", submission.id);
    database_query(database, "UPDATE replays SET status = 'verified' WHERE id = $1",
                   VALUES(NUMBER(submission.id)));
    return true;
}

bool scores_accept(Database *database, Submission submission, const Replay *replay, uint64_t fingerprint)
{
    int64_t play = (int64_t)(fingerprint >> 1); /* a BIGINT has a sign, which leaves 63 bits */
    bool is_added = false;
    database_begin(database);
    if (is_pending(database, submission.id))
        is_added = add_score(database, submission, replay, play);
    bool is_committed = database_commit(database);
    return is_added && is_committed;
}

bool scores_reject(Database *database, int64_t replay, const char *reason)
{
    database_begin(database);
    bool was_pending = is_pending(database, replay);
    if (was_pending)
        mark_rejected(database, replay, reason);
    bool is_committed = database_commit(database);
    return was_pending && is_committed;
}

bool scores_remove(Database *database, int64_t replay)
{
    database_begin(database);
    bool was_there = withdraw_score(database, replay, "it was removed by the operator");
    bool is_committed = database_commit(database);
    return was_there && is_committed;
}

bool scores_remove_player(Database *database, int64_t player)
{
    database_begin(database);
    database_query(database, "DELETE FROM bests WHERE player = $1", VALUES(NUMBER(player)));
    database_query(database, "DELETE FROM scores WHERE player = $1", VALUES(NUMBER(player)));
    database_query(database, "DELETE FROM replays WHERE player = $1", VALUES(NUMBER(player)));
    database_query(database, "DELETE FROM players WHERE id = $1 RETURNING id", VALUES(NUMBER(player)));
    bool was_there = database->row_count > 0;
    bool is_committed = database_commit(database);
    return was_there && is_committed;
}
