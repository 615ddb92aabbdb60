/* Making, keeping, sending and racing a stage; and counting that none is lost on the way. */
#include "explorer.h"

#include "base/memory.h"
#include "runs/stage_link.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SAVING_TICKS = 2 * TICKS_PER_SECOND, LONGEST_RUN_TICKS = 30 * TICKS_PER_SECOND };

/* ---- What has been lost ---- */

static Tally kept_texts;    /* by their hashes */
static Tally texts_in_hand; /* in either copy: these may be edited or renamed */
static int kept_stages, kept_clears;

static Label name_for(const KeptStage *stage)
{
    return text_format("%016" PRIx64, hash_bytes(buffer_span(&stage->text)));
}

/* Files whose names differ only in their hashes count as one: an import may bring a second, and a friend's
 * next link then takes the place of both. */
static int count_clears(void)
{
    Tally clears = {0};
    for (size_t i = 0; i < explorer.memory.count; i++) {
        const char *name = explorer.memory.files[i].file_name.text;
        if (span_starts_with(span_of(name), CLEAR_FILE_PREFIX))
            tally_add(&clears, text_format("%.*s", (int)(strrchr(name, '-') - name), name).text, 1);
    }
    free(clears.list);
    return (int)clears.count;
}

void count_stages(const char *after_what, bool was_agreed)
{
    Stages stages = {0};
    Tally now = {0};
    stages_load(&stages, &explorer.memory.store, NULL);
    for (size_t i = 0; i < stages.count; i++)
        tally_add(&now, name_for(&stages.list[i]).text, 1);
    bool is_lost = (int)stages.count < kept_stages;
    for (size_t i = 0; i < kept_texts.count; i++) {
        const char *old = kept_texts.list[i].name.text;
        if (!tally_of(&now, old) && !tally_of(&texts_in_hand, old))
            is_lost = true;
    }
    if (is_lost && !was_agreed)
        complain("%s: a stage was lost", after_what);
    if (count_clears() < kept_clears)
        complain("%s: a stage's best was lost", after_what);

    forget_stages();
    kept_texts = now;
    kept_stages = (int)stages.count;
    kept_clears = count_clears();
    for (int i = 0; i < COPIES; i++)
        if (explorer.copies[i])
            tally_add(&texts_in_hand, name_for(&explorer.copies[i]->stage_shelf->stage).text, 1);
    stages_free(&stages);
}

void forget_stages(void)
{
    free(kept_texts.list);
    kept_texts = (Tally){0};
    texts_in_hand.count = 0;
    kept_stages = kept_clears = 0;
}

/* ---- Errands ---- */

static void open_list(const char *then)
{
    go_to_menu();
    follow((const char *[]){"modes-dash", "stages", then, NULL});
}

/* High over the ground, where it is in nobody's way. Then all of it must be in the store. */
static void paint_and_wait(void)
{
    Cabinet *cabinet = explorer.cabinet;
    const StageShelf *shelf = cabinet->stage_shelf;
    tap_at((Point){cabinet->safe.width * 0.6f, cabinet->safe.height * 0.35f});
    pass_time(SAVING_TICKS);
    settle("painting");
    if (stage_has_changed(shelf) || !tally_of(&kept_texts, name_for(&shelf->stage).text))
        complain("what was painted has not been saved");
}

/* The bot only heads right, which is enough for a new stage. */
static void clear_stage(void)
{
    let_someone_play(PLAYER_BOT, LONGEST_RUN_TICKS);
    pass_time(END_CARD_TICKS);
    settle("clearing a stage");
}

static void open_link_to_last_run(void)
{
    const Replay *run = &explorer.cabinet->play->replay;
    Buffer link = {0}, fragment = {0};
    if (run->game && stage_link_write(run->setup.map, run, &fragment, &(Problem){0})) {
        buffer_printf(&link, "#%s", buffer_text(&fragment));
        cabinet_open_link(explorer.cabinet, buffer_span(&link));
        settle("opening a friend's link");
    }
    buffer_free(&link);
    buffer_free(&fragment);
}

void visit_own_stages(void)
{
    open_list("new");
    paint_and_wait();
    follow(
        (const char *[]){"pieces", "back", "stage", "back", "menu", "share", "back", "edit", "play", NULL});
    clear_stage();
    follow((const char *[]){"share", "back", NULL});
    open_link_to_last_run();
    follow((const char *[]){"race", NULL});
    clear_stage();
    follow((const char *[]){"quit", "delete", "no", "rename", NULL});
    type_a_word();
    follow((const char *[]){"copy", "edit", NULL});
    stray(8);
    open_list("paste-link");
    follow((const char *[]){"back", "examples", NULL});
    stray(4);
    cabinet_receive_file(explorer.cabinet, "two doors.stage",
                         span_of("oraksil-stage 1\nmap\n\nP G 1\n#####\n"));
    settle("opening a stage with a mistake");
    press("yes", false);
    stray(4);
}

void list_places_of_own_stages(Tally *places)
{
    static const char *const names[] = {"stages",
                                        "stage-examples",
                                        "stage",
                                        "stage-name",
                                        "friend's stage",
                                        "maker",
                                        "maker's pieces",
                                        "maker's zones",
                                        "trial",
                                        "share-stage",
                                        "paste-stage",
                                        "question: delete stage",
                                        "question: mend stage"};
    for (int i = 0; i < COUNT_OF(names); i++)
        tally_add(places, names[i], 1);
}
