/* Threads that answer requests. Each kind of work has a queue and threads to itself, so that the game still
 * loads, and all that can answer does, while the database is stuck. */
#include "server/http/workers.h"

#include "base/memory.h"
#include "server/api/routes.h"
#include "server/http/files.h"
#include "server/http/gzip.h"

#include <pthread.h>

typedef enum { FOR_FILES, FOR_API_ALONE, FOR_DATABASE, KINDS_OF_WORK } Work;

/* One for each thread. The cache of files can have only one. */
static const Work WORKERS[] = {FOR_FILES, FOR_API_ALONE, FOR_DATABASE, FOR_DATABASE, FOR_DATABASE};

typedef struct {
    Job *first, *last;
    int count;
} Queue;

static struct {
    const Config *config;
    void (*wake)(void);
    pthread_t threads[COUNT_OF(WORKERS)];
    pthread_mutex_t lock; /* whoever touches what follows must hold it */
    Queue waiting[KINDS_OF_WORK], done;
    pthread_cond_t news[KINDS_OF_WORK]; /* a worker with nothing to do sleeps on its own kind's */
    double database_answered_at;
    bool stops;
} pool = {.lock = PTHREAD_MUTEX_INITIALIZER};

static void push(Queue *queue, Job *job)
{
    job->next = NULL;
    if (queue->count == 0)
        queue->first = job;
    else
        queue->last->next = job;
    queue->last = job;
    queue->count++;
}

static Job *pop(Queue *queue)
{
    if (queue->count == 0)
        return NULL;
    Job *job = queue->first;
    queue->first = job->next;
    queue->count--;
    return job;
}

static void finish(Job *job)
{
    push(&pool.done, job);
    if (pool.done.count == 1) /* it is awake already for any before this */
        pool.wake();
}

static void answer(Work work, Exchange *exchange, Database *database)
{
    if (work == FOR_FILES)
        answer_with_file(exchange);
    else
        answer_request(exchange, database);
    gzip_answer(exchange);
}

/* A worker's whole life. It lets go of the lock while it sleeps, and while it answers. */
static void *run_worker(void *kind)
{
    Work work = *(const Work *)kind;
    Database database = {.address = pool.config->database}; /* it opens when it is first asked */
    pthread_mutex_lock(&pool.lock);
    while (!pool.stops) {
        Job *job = pop(&pool.waiting[work]);
        if (!job) {
            pthread_cond_wait(&pool.news[work], &pool.lock);
            continue;
        }
        pthread_mutex_unlock(&pool.lock);
        answer(work, &job->exchange, &database);
        pthread_mutex_lock(&pool.lock);
        if (work == FOR_DATABASE && job->exchange.status != STATUS_UNAVAILABLE)
            pool.database_answered_at = steady_seconds();
        finish(job);
    }
    pthread_mutex_unlock(&pool.lock);
    database_close(&database);
    return NULL;
}

void workers_start(const Config *config, void (*wake)(void))
{
    pool.config = config;
    pool.wake = wake;
    pool.stops = false;
    for (Work work = 0; work < KINDS_OF_WORK; work++)
        pthread_cond_init(&pool.news[work], NULL);
    for (int i = 0; i < COUNT_OF(WORKERS); i++)
        pthread_create(&pool.threads[i], NULL, run_worker, (void *)&WORKERS[i]);
}

static Work work_for(const Exchange *exchange)
{
    if (!path_is_under(exchange, "/api/"))
        return FOR_FILES;
    return request_needs_database(exchange) ? FOR_DATABASE : FOR_API_ALONE;
}

bool workers_take(Job *job)
{
    Work work = work_for(&job->exchange);
    /* A file's job is short, and each connection has only one, so their queue needs no limit of its own. */
    int most = work == FOR_FILES ? MOST_CONNECTIONS : MOST_WAITING_JOBS;
    job->queued_at = steady_seconds();
    pthread_mutex_lock(&pool.lock);
    bool is_taken = !pool.stops && pool.waiting[work].count < most;
    if (is_taken)
        push(&pool.waiting[work], job);
    pthread_mutex_unlock(&pool.lock);
    if (is_taken)
        pthread_cond_signal(&pool.news[work]);
    else
        refuse(&job->exchange, STATUS_UNAVAILABLE, "the server is too busy; try again soon");
    return is_taken;
}

Job *workers_finished(void)
{
    pthread_mutex_lock(&pool.lock);
    Job *job = pop(&pool.done);
    pthread_mutex_unlock(&pool.lock);
    return job;
}

static void refuse_first(Queue *queue, const char *why)
{
    Job *job = pop(queue);
    refuse(&job->exchange, STATUS_UNAVAILABLE, "%s; try again soon", why);
    finish(job);
}

/* A queue that is long, but moves, is given much more time. */
void workers_refuse_stuck(double now)
{
    Queue *queue = &pool.waiting[FOR_DATABASE];
    pthread_mutex_lock(&pool.lock);
    bool is_stuck = now - pool.database_answered_at > STUCK_SECONDS;
    int patience = is_stuck ? STUCK_SECONDS : LONGEST_WAIT_SECONDS;
    while (queue->count > 0 && now - queue->first->queued_at > patience)
        refuse_first(queue, "the database cannot be used just now");
    pthread_mutex_unlock(&pool.lock);
}

void workers_stop(void)
{
    pthread_mutex_lock(&pool.lock);
    pool.stops = true;
    for (Work work = 0; work < KINDS_OF_WORK; work++) {
        while (pool.waiting[work].count > 0)
            refuse_first(&pool.waiting[work], "the server is stopping");
        pthread_cond_broadcast(&pool.news[work]);
    }
    pthread_mutex_unlock(&pool.lock);
    for (int i = 0; i < COUNT_OF(WORKERS); i++)
        pthread_join(pool.threads[i], NULL);
}
