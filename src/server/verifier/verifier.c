/* A thread for each lane of the queue, which judges its replays one after another, and sleeps between. */
#include "server/verifier/verifier.h"

#include "server/verifier/judge.h"

#include <pthread.h>
#include <semaphore.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* The higher, the sooner a thread gives way to others. Live play has 0, and so comes before them all. */
static const int NICENESS[LANE_COUNT] = {
    [LANE_SHORT] = 5, [LANE_MIDDLING] = 10, [LANE_LONG] = 15, [LANE_HEAVY] = 15};

typedef struct {
    Lane lane;
    pthread_t thread;
    sem_t news; /* counts the calls to wake it */
    Database database;
} Verifier;

static Verifier verifiers[LANE_COUNT];
static atomic_bool stops;

static void wake_lanes(Lane first, Lane last)
{
    for (Lane lane = first; lane <= last; lane++)
        sem_post(&verifiers[lane].news);
}

/* The look at the queue that follows answers all the calls so far. */
static void forget_news(Verifier *verifier)
{
    while (sem_trywait(&verifier->news) == 0)
        continue;
}

/* For a second at most, since nothing says when another server has been sent a replay. */
static void wait_for_news(Verifier *verifier)
{
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec++;
    if (!stops)
        sem_timedwait(&verifier->news, &deadline);
}

static void *verify_lane(void *context)
{
    Verifier *verifier = context;
    id_t this_thread = (id_t)syscall(SYS_gettid);
    setpriority(PRIO_PROCESS, this_thread, NICENESS[verifier->lane]);
    while (!stops) {
        forget_news(verifier);
        Progress progress = judge_next(&verifier->database, verifier->lane, &stops);
        if (progress == MOVED_ON)
            wake_lanes(LANE_MIDDLING, LANE_HEAVY);
        else if (progress == NOTHING_WAITS)
            wait_for_news(verifier);
    }
    database_close(&verifier->database);
    return NULL;
}

void verifier_start(const Config *config)
{
    stops = false;
    for (Lane lane = 0; lane < LANE_COUNT; lane++) {
        verifiers[lane] =
            (Verifier){.lane = lane, .database = {.address = config->database, .is_background = true}};
        sem_init(&verifiers[lane].news, false, 0);
    }
    for (Lane lane = 0; lane < LANE_COUNT; lane++)
        pthread_create(&verifiers[lane].thread, NULL, verify_lane, &verifiers[lane]);
}

void verifier_wake(void)
{
    wake_lanes(LANE_SHORT, LANE_SHORT);
}

void verifier_stop(void)
{
    stops = true;
    database_stop_waiting();
    wake_lanes(LANE_SHORT, LANE_HEAVY);
    for (Lane lane = 0; lane < LANE_COUNT; lane++)
        pthread_join(verifiers[lane].thread, NULL);
}
