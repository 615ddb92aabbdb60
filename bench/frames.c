/* oraksil-frames: what Hole's frames cost over a whole game by its bot, with the real cabinet and renderer on
 * an OpenGL that only counts. Prints a line of JSON; bench/frames.mjs makes the table.
 *
 *     oraksil-frames hole --size 1170x2532 [--mode M] [--level N] [--seed N] [--ticks N]
 *     oraksil-frames menu --size 1920x1080 [--ticks N] */
#include "cabinet/play/state.h"
#include "front/gl/renderer.h"
#include "front/native/requests.h"
#include "lab/counting_gl.h"
#include "lab/timing.h"
#include "runs/memory_store.h"

#include <stdio.h>
#include <string.h>
#include <time.h>
#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

enum {
    LONGEST_TICKS = 20 * 60 * TICKS_PER_SECOND,
    TICKS_AFTER_END = 5 * TICKS_PER_SECOND,
    PHONE_PIXEL_RATIO = 3,
    LARGEST_SIDE = 8192,
};

typedef struct {
    int width, height; /* in the device's pixels */
    int64_t ticks;
    Launch launch;
} Trial;

/* The time that this process has spent on a core, so that other programs do not spoil the figures. */
#ifdef __EMSCRIPTEN__
/* clang-format off */
EM_JS(double, cpu_milliseconds, (void), {
    const used = process.cpuUsage();
    return (used.user + used.system) / 1000;
})
/* clang-format on */
#else
static double cpu_milliseconds(void)
{
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}
#endif

static int64_t stopped_clock(void)
{
    return 0;
}

static bool read_trial(const Arguments *arguments, Trial *trial, Problem *problem)
{
    const char *const *flags = arguments->flags;
    Span height = span_of(flags[FLAG_SIZE] ? flags[FLAG_SIZE] : "1920x1080"), width = span_cut(&height, 'x');
    int64_t across, down;
    if (!parse_integer(width.data, width.size, &across) || !parse_integer(height.data, height.size, &down)
        || across < 1 || down < 1 || across > LARGEST_SIDE || down > LARGEST_SIDE)
        return fail(problem, "--size는 1280x720처럼 씁니다", "--size must look like 1280x720");
    *trial = (Trial){.width = (int)across, .height = (int)down, .ticks = LONGEST_TICKS};
    if (flags[FLAG_TICKS]
        && !read_number("--ticks", flags[FLAG_TICKS], 1, LONGEST_TICKS, &trial->ticks, problem))
        return false;
    if (strcmp(arguments->words[0], "menu") == 0)
        return true;
    LaunchWords words = {.game = arguments->words[0],
                         .mode = flags[FLAG_MODE],
                         .level = flags[FLAG_LEVEL],
                         .seed = flags[FLAG_SEED] ? flags[FLAG_SEED] : "1"};
    return launch_read(words, &trial->launch, problem);
}

/* An upright screen is taken for a phone's. */
static Cabinet *open_cabinet(const Trial *trial, Store *store)
{
    bool is_phone = trial->height > trial->width;
    float ratio = is_phone ? PHONE_PIXEL_RATIO : 1;
    Cabinet *cabinet = cabinet_create((Host){.store = store, .language = ENGLISH, .clock = stopped_clock});
    cabinet_set_device(cabinet, is_phone ? DEVICE_TOUCH : DEVICE_KEYBOARD, true);
    cabinet_resize(cabinet, (float)trial->width / ratio, (float)trial->height / ratio, (Insets){0});
    const Game *game = trial->launch.game;
    if (game) {
        cabinet_pose(cabinet, &(Replay){.game = game, .setup = trial->launch.setup}, (Span){0});
        cabinet->play->seats = seats_for(&cabinet->play->viewer.run, game->players[PLAYER_BOT]);
    }
    return cabinet;
}

static void play(const Trial *trial, Cabinet *cabinet, Renderer *renderer)
{
    Timings timings = {0};
    Drawn most = {0};
    int frames = 0, frames_since_end = 0, heaviest = 0;
    for (; frames < trial->ticks && frames_since_end < TICKS_AFTER_END; frames++) {
        cabinet_pass_time(cabinet, 1.0 / TICKS_PER_SECOND);
        double began = cpu_milliseconds();
        renderer_draw(renderer, cabinet_frame(cabinet, 0), trial->width, trial->height);
        timings_add(&timings, cpu_milliseconds() - began);
        cabinet->governor = (Governor){0}; /* the best quality throughout */

        Drawn drawn = take_drawn();
        if (drawn.triangles > most.triangles) {
            most.triangles = drawn.triangles;
            heaviest = frames;
        }
        if (drawn.calls > most.calls)
            most.calls = drawn.calls;
        if (trial->launch.game && run_standing(&cabinet->play->viewer.run).over)
            frames_since_end++;
    }
    TimingSummary times = timings_finish(&timings);
    printf("{\"frames\":%d,\"over\":%s,\"triangles\":%ld,\"heaviest_frame\":%d,\"calls\":%ld,\"p95_ms\":%.3f,"
           "\"p99_ms\":%.3f,\"most_ms\":%.1f}\n",
           frames, frames_since_end > 0 ? "true" : "false", most.triangles, heaviest, most.calls, times.p95,
           times.p99, times.most);
}

static int measure(const Arguments *arguments)
{
    Trial trial = {0};
    Problem problem;
    if (!read_trial(arguments, &trial, &problem))
        return report_misuse(arguments, &problem);
    font_install_assets(FONT_ASSETS);
    MemoryStore memory = memory_store();
    Cabinet *cabinet = open_cabinet(&trial, &memory.store);
    Renderer *renderer = renderer_create(&problem);
    play(&trial, cabinet, renderer);
    renderer_destroy(renderer);
    cabinet_destroy(cabinet);
    memory_store_free(&memory);
    return EXIT_OK;
}

int main(int argc, char **argv)
{
    (void)argc;
    static const Command commands[] = {
        {.fewest_words = 1,
         .most_words = 1,
         .run = measure,
         .flags = FLAG_BIT(FLAG_MODE) | FLAG_BIT(FLAG_LEVEL) | FLAG_BIT(FLAG_SEED) | FLAG_BIT(FLAG_SIZE)
                  | FLAG_BIT(FLAG_TICKS)},
    };
    static const char usage[] =
        "oraksil-frames GAME|menu [--size WxH] [--mode M] [--level N] [--seed N] [--ticks N]\n";
    return run_command_line("oraksil-frames", argv, commands, (Phrase){usage, usage});
}
