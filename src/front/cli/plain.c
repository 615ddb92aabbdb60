/* oraksil GAME --plain: lines in and lines out, for pipes and screen readers. */
#include "cabinet/data/records.h"
#include "cabinet/stage.h"
#include "front/cli/commands.h"
#include "front/native/folder_store.h"
#include "front/native/requests.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { TICKS_PER_LINE = 90 }; /* so that its replay can be read */

/* False at the end of input. Of a line that is too long, only enough is kept to show that. */
static bool read_line(Buffer *line)
{
    static int byte;
    bool ended_in_return = byte == '\r';
    buffer_clear(line);
    byte = getchar();
    for (byte = ended_in_return && byte == '\n' ? getchar() : byte;
         byte != EOF && byte != '\n' && byte != '\r'; byte = getchar())
        if (line->size <= LONGEST_COMMAND)
            buffer_add_byte(line, (unsigned)byte);
    return byte != EOF || line->size;
}

static void answer(Stage *stage, Ui *ui, Replay *replay, Span line)
{
    const View *view = stage->run.game->view;
    Scene scene = stage_scene(stage, ui);
    view->hear(stage->view, &scene, line);
    for (int tick = 0; tick < TICKS_PER_LINE && !run_standing(&stage->run).over; tick++) {
        replay_record_tick(replay, &stage->run, &stage->actions);
        stage_react(stage, ui, true);
    }
}

static void print_answer(const Stage *stage, Language language)
{
    Buffer text = {0};
    stage->run.game->view->add_answer(stage->view, language, &text);
    printf("%s%s", buffer_text(&text),
           isatty(STDIN_FILENO) && !run_standing(&stage->run).over ? "\n> " : "\n");
    fflush(stdout);
    buffer_free(&text);
}

static int keep(const Arguments *arguments, Replay *replay, const Run *run)
{
    Store *store = folder_store();
    Records records = {0};
    replay->played_at = time(NULL);
    replay_conclude(replay, run);
    if (replay_sets_record(replay))
        records_add(&records, store, replay);
    records_free(&records);
    int status = record_if_asked(arguments, replay);
    return store->troubled ? report_failure(arguments, &store->trouble) : status;
}

int play_plain(const Arguments *arguments, Launch launch)
{
    static Ui ui;
    Stage stage = {0};
    Replay replay = {0};
    Buffer line = {0};
    Problem problem;
    if (!launch.game || !launch.game->view->hear || arguments->flags[FLAG_TERMINAL]
        || arguments->flags[FLAG_ASCII] || arguments->flags[FLAG_SERVER]) {
        fail(&problem, "--plain은 castle에만, --terminal, --ascii, --server 없이 씁니다",
             "--plain is for castle only, without --terminal, --ascii or --server");
        return report_misuse(arguments, &problem);
    }
    Rng dice = rng_start(clock_entropy(), STREAM_VIEW);
    launch.setup.seed = launch.has_seed ? launch.setup.seed : rng_below(&dice, USUAL_SEEDS);
    ui.language = arguments->language;
    run_start(&stage.run, launch.game, launch.setup);
    replay_begin(&replay, &stage.run, false);
    stage_show(&stage, &ui, SHOW_PLAIN);
    print_answer(&stage, ui.language);
    while (!run_standing(&stage.run).over && !replay_is_full(&replay) && !ferror(stdout)
           && read_line(&line)) {
        answer(&stage, &ui, &replay, buffer_span(&line));
        print_answer(&stage, ui.language);
    }
    int status = keep(arguments, &replay, &stage.run);
    buffer_free(&line);
    replay_free(&replay);
    stage_free(&stage);
    return status;
}
