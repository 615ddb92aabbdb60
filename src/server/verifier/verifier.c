/* Plays the waiting replays, oldest first. A replay is only claimed from the queue, for a few seconds at a
 * time, so if this server dies another takes it; and only whoever settles it first counts. */
#include "server/verifier/verifier.h"

#include "runs/playback.h"
#include "server/database/scores.h"

#include <pthread.h>
#include <semaphore.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum {
    CLAIM_SECONDS = 5,
    MOST_ATTEMPTS = 8,          /* a replay that has outlived this many servers may be what killed them */
    TICKS_BETWEEN_LOOKS = 2000, /* at the clock, to see if the claim needs renewing */
    NICENESS = 10,              /* the higher, the sooner this thread gives way to others */
    LONGEST_REPLAY_TICKS = LONGEST_REPLAY_HOURS * 60 * 60 * TICKS_PER_SECOND,
};

static struct {
    pthread_t thread;
    sem_t news; /* counts the calls to wake it */
    atomic_bool stops;
    Database database;
} verifier;

/* The columns that claim_oldest leaves as the database's answer. */
enum { CLAIMED_ID, CLAIMED_PLAYER, CLAIMED_RECEIVED_AT, CLAIMED_ATTEMPTS, CLAIMED_FILE };

/* False if no replay is waiting. */
static bool claim_oldest(Database *database)
{
    /* Only PostgreSQL has other servers to step round. */
    const char *locking = database_is_postgres(database) ? " FOR UPDATE SKIP LOCKED" : "";
    Buffer sql = {0};
    buffer_printf(&sql,
                  "UPDATE replays SET claimed_until = $2, attempts = attempts + 1 WHERE id = ("
                  "  SELECT id FROM replays WHERE status = 'pending' AND claimed_until < $1"
                  "  ORDER BY id LIMIT 1%s"
                  ") RETURNING id, player, received_at, attempts, file",
                  locking);
    int64_t now = time(NULL);
    database_query(database, buffer_text(&sql), VALUES(NUMBER(now), NUMBER(now + CLAIM_SECONDS)));
    buffer_free(&sql);
    return database->row_count > 0;
}

static void renew_claim(int64_t id, int64_t now)
{
    database_query(&verifier.database, "UPDATE replays SET claimed_until = $2 WHERE id = $1",
                   VALUES(NUMBER(id), NUMBER(now + CLAIM_SECONDS)));
}

/* False if the claimed replay can be rejected without playing it. */
static bool read_claimed(const Database *database, Replay *replay, Problem *problem)
{
    if (database_number(database, 0, CLAIMED_ATTEMPTS) > MOST_ATTEMPTS) {
        fail(problem, "여러 번 해 보았지만 끝내지 못했습니다",
             "verifying it was begun many times, and never finished");
        return false;
    }
    if (!replay_decode(buffer_span(database_cell(database, 0, CLAIMED_FILE)), replay, problem))
        return false;
    if (replay->ticks > LONGEST_REPLAY_TICKS)
        return fail(problem, "리플레이가 너무 깁니다 (한도 %d시간)",
                    "the replay is too long (the limit here is %d hours)", LONGEST_REPLAY_HOURS);
    if (!replay_sets_record(replay))
        return fail(problem, "순위에 오르지 않는 판입니다",
                    "a game like this one is not ranked: it has changed rules, two players, "
                    "a stage of its own, or no escape");
    return true;
}

static uint64_t mix_in(uint64_t hash, int64_t number)
{
    Rng rng = {hash ^ (uint64_t)number};
    return rng_next(&rng);
}

/* Databases hold fingerprints, so the way that one is made must stay as it is. That is why version 1 of the
 * rules adds nothing to it. */
static uint64_t fingerprint_of_setup(const Game *game, const Setup *setup)
{
    enum { LEVELS_PER_MODE = 1000 }; /* more than any has */
    uint64_t fingerprint = hash_bytes(span_of(game->id));
    fingerprint = mix_in(fingerprint, setup->mode * LEVELS_PER_MODE + setup->level);
    if (setup->rules_version > 1) /* negative, so that it cannot be taken for a seed */
        fingerprint = mix_in(fingerprint, -setup->rules_version);
    int64_t seed = game->rules->ignores_seed ? 0 : setup->seed;
    return mix_in(fingerprint, seed);
}

/* Plays a replay to its end, and returns the fingerprint by which a copy of it is known. That is made of its
 * leaderboard, its seed and the scores that it passed through, which no idle input or wait changes. */
static uint64_t play_through(Playback *playback, Run *run, int64_t id)
{
    uint64_t fingerprint = fingerprint_of_setup(playback->replay.game, &playback->replay.setup);
    int64_t score_before = 0;
    int64_t claimed_at = time(NULL);
    playback_rewind(playback, run);
    while (!playback_is_over(playback, run) && !verifier.stops) {
        playback_step(playback, run);
        int64_t score = run_standing(run).score;
        if (score != score_before)
            fingerprint = mix_in(fingerprint, score);
        score_before = score;

        if (run->tick % TICKS_BETWEEN_LOOKS == 0 && time(NULL) > claimed_at + 1) {
            claimed_at = time(NULL);
            renew_claim(id, claimed_at);
        }
    }
    Standing ending = run_standing(run);
    int winning_time = ending.won ? ending.clock : 0;
    return mix_in(fingerprint, winning_time);
}

static void accept_replay(Database *database, Submission submission, const Replay *replay,
                          uint64_t fingerprint)
{
    bool is_ranked = scores_accept(database, submission, replay, fingerprint);
    if (is_ranked)
        metrics[COUNT_VERIFIED]++;
    else if (!database->has_failed)
        metrics[COUNT_REJECTED]++;
}

static void reject_replay(Database *database, Submission submission, const Problem *problem)
{
    bool is_rejected = scores_reject(database, submission.id, problem->text[ENGLISH]);
    if (is_rejected)
        metrics[COUNT_REJECTED]++;
}

static void judge(Database *database, Submission submission, Playback *playback, Run *run)
{
    Problem problem;
    if (!read_claimed(database, &playback->replay, &problem)) {
        reject_replay(database, submission, &problem);
        return;
    }
    uint64_t fingerprint = play_through(playback, run, submission.id);
    if (verifier.stops) /* it was cut short, and stays in the queue */
        return;
    if (playback_check(playback, run, &problem))
        accept_replay(database, submission, &playback->replay, fingerprint);
    else
        reject_replay(database, submission, &problem);
}

static void verify_claimed(Database *database)
{
    Submission submission = {
        .id = database_number(database, 0, CLAIMED_ID),
        .player = database_number(database, 0, CLAIMED_PLAYER),
        .received_at = database_number(database, 0, CLAIMED_RECEIVED_AT),
    };
    Playback playback = {0};
    Run run = {0};
    judge(database, submission, &playback, &run);
    playback_free(&playback);
    run_free(&run);

    if (!database_settle(database)) /* that was no fault of the replay's */
        database_query(database, "UPDATE replays SET attempts = 0 WHERE id = $1",
                       VALUES(NUMBER(submission.id)));
}

/* The look at the queue that follows answers all the calls so far. */
static void forget_news(void)
{
    while (sem_trywait(&verifier.news) == 0)
        continue;
}

/* For a second at most, since nothing says when another server has been sent a replay. */
static void wait_for_news(void)
{
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec++;
    if (!verifier.stops)
        sem_timedwait(&verifier.news, &deadline);
}

static void *verify_all(void *unused)
{
    id_t this_thread = (id_t)syscall(SYS_gettid);
    setpriority(PRIO_PROCESS, this_thread, NICENESS); /* live play comes first */
    while (!verifier.stops) {
        forget_news();
        bool has_work = claim_oldest(&verifier.database);
        if (has_work)
            verify_claimed(&verifier.database);
        bool is_database_well = database_settle(&verifier.database);
        if (!has_work || !is_database_well)
            wait_for_news();
    }
    database_close(&verifier.database);
    return unused;
}

void verifier_start(const Config *config)
{
    verifier.database = (Database){.address = config->database, .may_lose_last_writes = true};
    sem_init(&verifier.news, false, 0);
    pthread_create(&verifier.thread, NULL, verify_all, NULL);
}

void verifier_wake(void)
{
    sem_post(&verifier.news);
}

void verifier_stop(void)
{
    verifier.stops = true;
    verifier_wake();
    pthread_join(verifier.thread, NULL);
}
