/* Plays the waiting replays, oldest first. A replay is only borrowed from the queue, for a few seconds at a
 * time, so if this server dies another takes it; and only whoever settles it first counts. */
#include "server/server.h"

#include "runs/playback.h"
#include "server/tables.h"

#include <pthread.h>
#include <semaphore.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { CLAIM_SECONDS = 5, MOST_ATTEMPTS = 8, SLICE_TICKS = 2000, NICENESS = 10 };

static struct {
    pthread_t thread;
    sem_t news;
    atomic_bool stops;
    Database database;
} verifier;

static bool claim(Database *database)
{
    int64_t now = time(NULL);
    Label sql = text_format(
        "UPDATE replays SET claimed_until = $2, attempts = attempts + 1 WHERE id = (SELECT id FROM replays WHERE status = 'pending'"
        " AND claimed_until < $1 ORDER BY id LIMIT 1%s) RETURNING id, player, received_at, attempts, file",
        database_is_postgres(database) ? " FOR UPDATE SKIP LOCKED" : "");
    return database_query(database, sql.text, VALUES(NUMBER(now), NUMBER(now + CLAIM_SECONDS)))
           && database->row_count;
}

static uint64_t mix_in(uint64_t hash, int64_t number)
{
    return rng_next(&(Rng){hash ^ (uint64_t)number});
}

static bool is_rankable(const Replay *replay, Problem *problem)
{
    if (replay->ticks > LONGEST_REPLAY_HOURS * 3600 * TICKS_PER_SECOND)
        return fail(problem, "리플레이가 너무 깁니다 (한도 %d시간)",
                    "the replay is too long (the limit here is %d hours)", LONGEST_REPLAY_HOURS);
    return replay_sets_record(replay)
           || fail(
               problem, "순위에 오르지 않는 판입니다",
               "a game like this one is not ranked: it has changed rules, two players, a stage of its own, or no escape");
}

/* A play is known by its board, its seed and the scores that it passed through, which no idle input or wait
 * changes. */
static uint64_t play_through(Playback *playback, Run *run, int64_t id)
{
    const Replay *replay = &playback->replay;
    uint64_t play =
        mix_in(hash_bytes(span_of(replay->game->id)), replay->setup.mode * 1000 + replay->setup.level);
    int64_t score = 0, claimed_at = time(NULL);
    play = mix_in(play, replay->game->rules->ignores_seed ? 0 : replay->setup.seed);
    for (playback_rewind(playback, run); !playback_is_over(playback, run) && !verifier.stops;) {
        playback_step(playback, run);
        play = run_standing(run).score == score ? play : mix_in(play, run_standing(run).score);
        score = run_standing(run).score;
        if (run->tick % SLICE_TICKS == 0 && time(NULL) > claimed_at + 1) {
            claimed_at = time(NULL);
            database_query(&verifier.database, "UPDATE replays SET claimed_until = $2 WHERE id = $1",
                           VALUES(NUMBER(id), NUMBER(claimed_at + CLAIM_SECONDS)));
        }
    }
    return mix_in(play, run_standing(run).won ? run_standing(run).clock : 0);
}

static void verify_claimed(Database *database)
{
    Submission submission = {database_number(database, 0, 0), database_number(database, 0, 1),
                             database_number(database, 0, 2)};
    Playback playback = {0};
    Run run = {0};
    Problem problem;
    bool is_good = (database_number(database, 0, 3) <= MOST_ATTEMPTS
                    || fail(&problem, "여러 번 해 보았지만 끝내지 못했습니다",
                            "verifying it was begun many times, and never finished"))
                   && replay_decode(buffer_span(database_cell(database, 0, 4)), &playback.replay, &problem)
                   && is_rankable(&playback.replay, &problem);
    uint64_t play = is_good ? play_through(&playback, &run, submission.id) : 0;
    if (!verifier.stops && is_good && playback_check(&playback, &run, &problem))
        metrics[tables_accept(database, submission, &playback.replay, play) ? COUNT_VERIFIED
                                                                            : COUNT_REJECTED] +=
            !database->has_failed;
    else if (!verifier.stops)
        metrics[COUNT_REJECTED] += tables_reject(database, submission.id, problem.text[ENGLISH]);
    if (!database_settle(database)) /* that was no fault of the replay's */
        database_query(database, "UPDATE replays SET attempts = 0 WHERE id = $1",
                       VALUES(NUMBER(submission.id)));
    playback_free(&playback);
    run_free(&run);
}

/* It also looks each second, for what other servers have been sent. */
static void *verify_all(void *unused)
{
    setpriority(PRIO_PROCESS, (id_t)syscall(SYS_gettid), NICENESS); /* live play comes first */
    while (!verifier.stops) {
        while (sem_trywait(&verifier.news) == 0)
            ;
        bool has_work = claim(&verifier.database);
        if (has_work)
            verify_claimed(&verifier.database);
        if (database_settle(&verifier.database) && has_work)
            continue;
        struct timespec deadline;
        clock_gettime(CLOCK_REALTIME, &deadline);
        deadline.tv_sec++;
        if (!verifier.stops)
            sem_timedwait(&verifier.news, &deadline);
    }
    database_close(&verifier.database);
    return unused;
}

void verifier_start(const Config *config)
{
    verifier.database = (Database){config->database, .may_lose_last_writes = true};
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
