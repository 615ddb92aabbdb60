/* oraksil-shot: `oraksil-lab shot` and `picture`, apart because they alone need OpenGL. A shot is drawn with
 * the real cabinet and renderer, on a surface that no display shows. */
#include "base/numbers.h"
#include "cabinet/cabinet.h"
#include "lab/dash/dash_lab.h"
#include "lab/photograph.h"
#include "runs/memory_store.h"

#include <string.h>
#include <time.h>

enum { USUAL_TICKS = 600, SMALLEST_SIDE = 64, LARGEST_SIDE = 8192, LONGEST_MENU_TICKS = 36000 };

static bool read_size(const char *text, Size *size, Problem *problem)
{
    Span height = span_of(text), width = span_cut(&height, 'x');
    int64_t across, down;
    if (!parse_integer(width.data, width.size, &across) || !parse_integer(height.data, height.size, &down)
        || across < SMALLEST_SIDE || down < SMALLEST_SIDE || across > LARGEST_SIDE || down > LARGEST_SIDE)
        return fail(problem, "--size는 1280x720처럼 쓰고, 한 변은 %d부터 %d까지입니다",
                    "--size must look like 1280x720, with each side from %d to %d", SMALLEST_SIDE,
                    LARGEST_SIDE);
    *size = (Size){(int)across, (int)down};
    return true;
}

static int64_t wall_clock(void)
{
    return time(NULL);
}

static int set_scene(const Arguments *arguments, Cabinet *cabinet)
{
    if (strcmp(arguments->words[1], "menu") == 0) {
        int64_t ticks = TICKS_PER_SECOND;
        Problem problem;
        const char *given = arguments->flags[FLAG_TICKS];
        if (given && !read_number("--ticks", given, 0, LONGEST_MENU_TICKS, &ticks, &problem))
            return report_misuse(arguments, &problem);
        for (int64_t tick = 0; tick < ticks; tick++)
            cabinet_frame(cabinet, 1.0 / TICKS_PER_SECOND);
        return EXIT_OK;
    }
    Run run = {0};
    Replay replay = {0};
    Buffer program = {0};
    int status = simulate(arguments, USUAL_TICKS, &run, &replay, &program, NULL);
    if (status == EXIT_OK)
        cabinet_pose(cabinet, &replay, run.game->code ? buffer_span(&program) : (Span){0});
    run_free(&run);
    replay_free(&replay);
    buffer_free(&program);
    return status;
}

static int shot(const Arguments *arguments)
{
    Size size = {1280, 720};
    Problem problem;
    if (!arguments->flags[FLAG_OUT]) {
        fail(&problem, "shot에는 --out FILE.png가 필요합니다", "shot needs --out FILE.png");
        return report_misuse(arguments, &problem);
    }
    if (arguments->flags[FLAG_SIZE] && !read_size(arguments->flags[FLAG_SIZE], &size, &problem))
        return report_misuse(arguments, &problem);
    font_install_assets(FONT_ASSETS);
    MemoryStore memory = memory_store();
    Cabinet *cabinet =
        cabinet_create((Host){.store = &memory.store, .language = arguments->language, .clock = wall_clock});
    cabinet_set_device(cabinet, size.height > size.width ? DEVICE_TOUCH : DEVICE_MOUSE, true);
    cabinet_set_device(cabinet, DEVICE_KEYBOARD, size.height <= size.width);
    cabinet_resize(cabinet, (float)size.width, (float)size.height, (Insets){0});
    int status = set_scene(arguments, cabinet);
    if (status == EXIT_OK
        && !photograph(cabinet_frame(cabinet, 0), size, arguments->flags[FLAG_OUT], &problem))
        status = report_failure(arguments, &problem);
    cabinet_destroy(cabinet);
    memory_store_free(&memory);
    return status;
}

int main(int argc, char **argv)
{
    (void)argc;
    static const Command commands[] = {
        {"shot", 2, 2, SHOT_FLAGS, shot},
        {.name = "picture",
         .fewest_words = 2,
         .most_words = 2,
         .flags = PICTURE_FLAGS,
         .run = picture_command},
        {0},
    };
    return run_command_line("oraksil-lab", argv, commands,
                            (Phrase){"oraksil-lab --help 를 보세요.\n", "See oraksil-lab --help.\n"});
}
