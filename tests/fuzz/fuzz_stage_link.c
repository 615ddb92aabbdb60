/* A link to a player's own stage, or the file that such a stage is kept in. */
#include "fuzz.h"

#include "cabinet/stages/stages.h"
#include "runs/stage_link.h"

enum { AS_IT_IS, WITH_A_CHECK, AS_A_KEPT_STAGE, WAY_COUNT };

static void require_round_trip(const Replay *proof)
{
    Buffer fragment = {0};
    Replay again = {0};
    if (stage_link_write(proof->setup.map, proof, &fragment, &(Problem){0})) {
        require(stage_link_read(buffer_span(&fragment), &again, &(Problem){0}));
        require(span_equals(again.setup.map, proof->setup.map) && again.hash == proof->hash);
    } else {
        require(fragment.size > STAGE_LINK_SIZE_LIMIT);
    }
    replay_free(&again);
    buffer_free(&fragment);
}

static void race(Span link)
{
    Cabinet *cabinet = switch_on(NULL, (Setup){0}, false);
    cabinet_open_link(cabinet, link);
    show(cabinet, 1);
    cabinet_activate(cabinet, "race", 0);
    show(cabinet, 5);
    cabinet_destroy(cabinet);
}

static void try_link(Span link)
{
    Replay proof = {0};
    if (stage_link_read(link, &proof, &(Problem){0})) {
        require(proof.standing.won);
        require_round_trip(&proof);
        race(link);
    }
    replay_free(&proof);
}

static void open_kept_stage(Span file)
{
    KeptStage stage = {0};
    if (stage_read(file, &stage, &(Problem){0})) {
        store_write(&fuzz_memory.store, STAGE_FILE_PREFIX "0.dat", file);
        Cabinet *cabinet = switch_on(NULL, (Setup){0}, false);
        open_stages(cabinet, stage.game);
        show(cabinet, 1);
        cabinet_activate(cabinet, "stage-0", 0);
        show(cabinet, 1);
        cabinet_destroy(cabinet);
    }
    buffer_free(&stage.text);
}

void fuzz(Span input)
{
    int way = take_choice(&input, WAY_COUNT);
    Buffer bytes = {0};
    if (way == AS_IT_IS) {
        try_link(input);
    } else if (way == WITH_A_CHECK) { /* which chance would never get past */
        buffer_set(&bytes, input);
        fragment_add_check(&bytes);
        buffer_replace(&bytes, 0, 0, span_of("#"));
        try_link(buffer_span(&bytes));
    } else {
        envelope_seal(&STAGE_FORMAT, input, &bytes);
        open_kept_stage(buffer_span(&bytes));
    }
    buffer_free(&bytes);
}
