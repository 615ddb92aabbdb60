/* Threads that answer requests, each with its own connection to the database. Files have a queue and a thread
 * to themselves, so that the game still loads while the database is stuck. */
#include "server/server.h"

#include <pthread.h>

enum { WORKERS = 4 };

typedef struct {
    Job *first, *last;
    int count;
} Queue;

static struct {
    const Config *config;
    void (*wake)(void);
    pthread_t threads[WORKERS];
    pthread_mutex_t lock;
    pthread_cond_t news;
    Queue for_api, for_files, done;
    bool stops;
} pool = {.lock = PTHREAD_MUTEX_INITIALIZER, .news = PTHREAD_COND_INITIALIZER};

static void push(Queue *queue, Job *job)
{
    job->next = NULL;
    *(queue->count++ ? &queue->last->next : &queue->first) = job;
    queue->last = job;
}

static Job *pop(Queue *queue)
{
    Job *job = queue->count ? queue->first : NULL;
    if (job) {
        queue->first = job->next;
        queue->count--;
    }
    return job;
}

static void *work(void *queue)
{
    Database database = {pool.config->database};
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
    for (int i = 0; i < WORKERS; i++)
        pthread_create(&pool.threads[i], NULL, work, i ? &pool.for_api : &pool.for_files);
}

bool workers_take(Job *job)
{
    Queue *queue = span_starts_with(span_of(job->exchange.path), "/api/") ? &pool.for_api : &pool.for_files;
    pthread_mutex_lock(&pool.lock);
    bool has_room = queue->count < MOST_WAITING_JOBS;
    if (has_room)
        push(queue, job);
    pthread_cond_broadcast(&pool.news);
    pthread_mutex_unlock(&pool.lock);
    return has_room;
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
