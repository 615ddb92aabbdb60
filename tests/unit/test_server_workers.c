/* The workers, while another connection holds the database's lock. */
#include "unit.h"

#include "base/memory.h"
#include "games/game.h"
#include "server/database/schema.h"
#include "server/http/workers.h"

#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { SIGN_UPS = 8 }; /* more than there are workers */

static char folder[] = "/tmp/oraksil-test-XXXXXX";
static Label file;
static Config config = {.host = "127.0.0.1", .web_folder = folder};
static Database holder;
static Job sign_ups[SIGN_UPS];
static sem_t bell;

static void ring(void)
{
    sem_post(&bell);
}

static void ask(Job *job, const char *method, const char *target, const char *body)
{
    *job = (Job){.exchange.config = &config};
    snprintf(job->exchange.method, sizeof job->exchange.method, "%s", method);
    assert_true(exchange_read_target(&job->exchange, span_of(target)));
    buffer_set(&job->exchange.body, span_of(body));
    assert_true(workers_take(job));
}

static Job *wait_for_a_job(void)
{
    for (;;) {
        Job *job = workers_finished();
        if (job)
            return job;
        sem_wait(&bell);
    }
}

static int get_stuck(void **unused)
{
    assert_true(game_count() > 0); /* the catalog is filled before there is a second thread */
    assert_non_null(mkdtemp(folder));
    file = text_format("%s/test.db", folder);
    config.database = holder.address = file.text;
    assert_true(schema_migrate(&holder));
    database_begin(&holder);
    sem_init(&bell, 0, 0);
    workers_start(&config, ring);
    for (int i = 0; i < SIGN_UPS; i++)
        ask(&sign_ups[i], "POST", "/api/v1/players", "{\"name\":\"Mina\"}");
    return 0;
}

static int tidy_up(void **unused)
{
    database_close(&holder);
    workers_stop();
    for (int i = 0; i < SIGN_UPS; i++)
        exchange_free(&sign_ups[i].exchange);
    remove(file.text);
    remove(text_format("%s-wal", file.text).text);
    remove(text_format("%s-shm", file.text).text);
    return remove(folder);
}

static void test_what_needs_no_database_is_answered_first(void **unused)
{
    static const struct {
        const char *target;
        HttpStatus status;
    } REQUESTS[] = {
        {"/api/v1/games", STATUS_OK},     {"/api/v1/qr.svg?text=a", STATUS_OK},  {"/api/v1/daily", STATUS_OK},
        {"/api/v1/addresses", STATUS_OK}, {"/api/v1/nothing", STATUS_NOT_FOUND}, {"/a.js", STATUS_NOT_FOUND},
    };
    for (int i = 0; i < COUNT_OF(REQUESTS); i++) {
        static Job job;
        ask(&job, "GET", REQUESTS[i].target, "");
        assert_ptr_equal(wait_for_a_job(), &job);
        assert_int_equal(job.exchange.status, REQUESTS[i].status);
        exchange_free(&job.exchange);
    }
}

static void test_what_waits_for_a_stuck_worker_is_refused_after_a_few_seconds(void **unused)
{
    Job *last = &sign_ups[SIGN_UPS - 1];
    workers_refuse_stuck(sign_ups[0].queued_at + STUCK_SECONDS - 0.1);
    assert_int_equal(last->exchange.status, STATUS_NONE);
    workers_refuse_stuck(last->queued_at + STUCK_SECONDS + 0.1);
    assert_int_equal(last->exchange.status, STATUS_UNAVAILABLE);

    /* Each comes back once, whether it was refused or was begun. */
    database_commit(&holder);
    for (int i = 0; i < SIGN_UPS; i++)
        assert_int_not_equal(wait_for_a_job()->exchange.status, STATUS_NONE);
    assert_null(workers_finished());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_what_needs_no_database_is_answered_first),
        cmocka_unit_test(test_what_waits_for_a_stuck_worker_is_refused_after_a_few_seconds),
    };
    return cmocka_run_group_tests(tests, get_stuck, tidy_up);
}
