#include "front/native/lines.h"

#include "cabinet/parts/viewer.h"
#include "front/native/folder_store.h"
#include "front/native/requests.h"
#include "runs/outbox.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

/* So that its replay can be read. A view that has more of a line to do must go on with it sooner than this.
 */
enum { TICKS_PER_ACTION = 90 };

/* False at the end of input. Of a line that is too long, only enough is kept to show that. */
static bool read_line(Buffer *line)
{
    static bool ended_in_return; /* then a line feed that comes next belongs to the line before */
    buffer_clear(line);
    int byte = getchar();
    if (ended_in_return && byte == '\n')
        byte = getchar();
    while (byte != EOF && byte != '\n' && byte != '\r') {
        if (line->size <= LONGEST_COMMAND)
            buffer_add_byte(line, (unsigned)byte);
        byte = getchar();
    }
    ended_in_return = byte == '\r';
    return byte != EOF || line->size > 0;
}

static bool is_finished(const Viewer *viewer, const Replay *replay)
{
    return run_standing(&viewer->run).over || replay_is_full(replay);
}

static void answer(Viewer *viewer, Ui *ui, Replay *replay, Span line)
{
    const View *view = viewer->run.game->view;
    Scene scene = viewer_scene(viewer, ui);
    view->hear(viewer->view, &scene, line);
    for (int quiet = 0; quiet < TICKS_PER_ACTION && !is_finished(viewer, replay); quiet++) {
        if (viewer->actions.count)
            quiet = 0;
        replay_record_tick(replay, &viewer->run, &viewer->actions);
        viewer_react(viewer, ui, true);
    }
}

static void print_answer(const Viewer *viewer, Language language)
{
    Buffer text = {0};
    viewer->run.game->view->add_answer(viewer->view, language, &text);
    printf("%s%s", buffer_text(&text),
           isatty(STDIN_FILENO) && !run_standing(&viewer->run).over ? "\n> " : "\n");
    fflush(stdout);
    buffer_free(&text);
}

static int keep(const Arguments *arguments, Replay *replay, const Run *run, Owner owner, uint64_t *key)
{
    Store *store = folder_store();
    Records records = {0};
    replay->played_at = time(NULL);
    replay_conclude(replay, run);
    if (replay_sets_record(replay) && !is_nobody(&owner))
        outbox_add(store, replay, owner, (EventTry){0}, key);
    if (replay_sets_record(replay))
        records_add(&records, store, replay);
    records_free(&records);
    int status = record_if_asked(arguments, replay);
    return store->troubled ? report_failure(arguments, &store->trouble) : status;
}

int play_in_lines(const Arguments *arguments, Launch launch, Owner owner, uint64_t *key)
{
    static Ui ui;
    Viewer viewer = {0};
    Replay replay = {0};
    Buffer line = {0};
    Problem problem;
    if (!launch.game || !game_takes_typing(launch.game) || arguments->flags[FLAG_TERMINAL]
        || arguments->flags[FLAG_ASCII]) {
        fail(&problem, "--plain은 %s에만, --terminal, --ascii 없이 씁니다",
             "--plain is for %s only, without --terminal or --ascii", games_that(game_takes_typing).text);
        return report_misuse(arguments, &problem);
    }
    Rng dice = rng_start(clock_entropy(), STREAM_VIEW);
    if (!launch.has_seed)
        launch.setup.seed = rng_below(&dice, USUAL_SEEDS);
    ui.language = arguments->language;
    ui.has[DEVICE_KEYBOARD] = isatty(STDIN_FILENO); /* so there is a person, who can be asked things */
    run_start(&viewer.run, launch.game, launch.setup);
    replay_begin(&replay, &viewer.run, false);
    viewer_show(&viewer, &ui, SHOW_PLAIN);
    print_answer(&viewer, ui.language);
    while (!is_finished(&viewer, &replay) && !ferror(stdout) && read_line(&line)) {
        answer(&viewer, &ui, &replay, buffer_span(&line));
        print_answer(&viewer, ui.language);
    }
    int status = keep(arguments, &replay, &viewer.run, owner, key);
    buffer_free(&line);
    replay_free(&replay);
    viewer_free(&viewer);
    return status;
}
