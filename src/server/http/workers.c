/* Threads that answer requests, each with its own connection to the database. Files have a queue and a thread
 * to themselves, so that the game still loads while the database is stuck. */
#include "server/http/workers.h"

#include "server/api/routes.h"
#include "server/http/files.h"

#include <pthread.h>

enum { WORKERS = 4 }; /* one for files, and the rest for the API */

typedef struct {
    Job *first, *last;
    int count;
} Queue;

static struct {
    const Config *config;
    void (*wake)(void);
    pthread_t threads[WORKERS];
    pthread_mutex_t lock; /* whoever touches a queue, or `stops`, must hold it */
    pthread_cond_t news;  /* a worker with nothing to do sleeps on this */
    Queue for_api, for_files, done;
    bool stops;
} pool = {.lock = PTHREAD_MUTEX_INITIALIZER, .news = PTHREAD_COND_INITIALIZER};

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

/* A worker's whole life. It lets go of the lock while it sleeps, and while it answers. */
static void *work(void *queue)
{
    Database database = {.address = pool.config->database};
    pthread_mutex_lock(&pool.lock);
    while (!pool.stops) {
        Job *job = pop(queue);
        if (!job) {
            pthread_cond_wait(&pool.news, &pool.lock);
            continue;
        }
        pthread_mutex_unlock(&pool.lock);
        if (queue == &pool.for_files)
            answer_with_file(&job->exchange);
        else
            answer_request(&job->exchange, &database);
        pthread_mutex_lock(&pool.lock);
        push(&pool.done, job);
        pool.wake();
    }
    pthread_mutex_unlock(&pool.lock);
    database_close(&database);
    return NULL;
}

void workers_start(const Config *config, void (*wake)(void))
{
    pool.config = config;
    pool.wake = wake;
    pthread_create(&pool.threads[0], NULL, work, &pool.for_files);
    for (int i = 1; i < WORKERS; i++)
        pthread_create(&pool.threads[i], NULL, work, &pool.for_api);
}

bool workers_take(Job *job)
{
    Queue *queue = &pool.for_files;
    if (span_starts_with(span_of(job->exchange.path), "/api/"))
        queue = &pool.for_api;
    pthread_mutex_lock(&pool.lock);
    bool has_space = queue->count < MOST_WAITING_JOBS;
    if (has_space)
        push(queue, job);
    pthread_cond_broadcast(&pool.news);
    pthread_mutex_unlock(&pool.lock);
    return has_space;
}

Job *workers_finished(void)
{
    pthread_mutex_lock(&pool.lock);
    Job *job = pop(&pool.done);
    pthread_mutex_unlock(&pool.lock);
    return job;
}

void workers_stop(void)
{
    pthread_mutex_lock(&pool.lock);
    pool.stops = true;
    pthread_cond_broadcast(&pool.news);
    pthread_mutex_unlock(&pool.lock);
    for (int i = 0; i < WORKERS; i++)
        pthread_join(pool.threads[i], NULL);
}
