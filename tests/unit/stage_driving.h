/* stage_driving.h: makes, keeps and plays small Dash stages in a cabinet, for the tests of own stages. */
#pragma once

#include "driving.h"

#include "cabinet/stages/state.h"
#include "games/dash/maker/draft.h"

#define HILL_MAP "map\n\n\n\n\n\n\n P      G\n################\n"
#define HILL "oraksil-stage 1\nname Hill\n" HILL_MAP

static inline const Game *dash(void)
{
    return game_named("dash");
}

static inline const KeptStage *in_hand(const Cabinet *copy)
{
    return &copy->stage_shelf->stage;
}

static inline const char *screen_name(void)
{
    return top_screen(cabinet)->name;
}

static inline const char *notice_in(const Cabinet *copy)
{
    return copy->notice.text.text[ENGLISH];
}

/* One step of the maker's. */
static inline void put_bone(Cabinet *copy, int column)
{
    Draft *draft = copy->stage_shelf->bench; /* which begins with one */
    now++;
    sketch_put(&draft->sketch, column, 1, 'o');
    assert_true(draft_commit(draft));
    refresh(copy);
}

static inline int bones_in(Span text)
{
    int count = 0;
    for (size_t at = span_find(text, "\nmap"); at < text.size; at++)
        if (text.data[at] == 'o')
            count++;
    return count;
}

/* Every stored stage, newest first, as "name=bones;". A friend's has a star. */
static inline Label stored(void)
{
    Stages stages = {0};
    Label all = {0};
    stages_load(&stages, &memory.store, NULL);
    for (size_t i = 0; i < stages.count; i++) {
        const KeptStage *stage = &stages.list[i];
        all = text_format("%s%s%s=%d;", all.text, stage->name.text, stage->is_from_friend ? "*" : "",
                          bones_in(buffer_span(&stage->text)));
    }
    stages_free(&stages);
    return all;
}

static inline int count_files(const char *prefix)
{
    int count = 0;
    for (size_t i = 0; i < memory.count; i++)
        if (span_starts_with(span_of(memory.files[i].file_name.text), prefix))
            count++;
    return count;
}

/* As `press`, with far fewer frames. */
static inline void choose(const char *id)
{
    label_of(id);
    cabinet_activate(cabinet, id, 0);
    cabinet->ui.seconds += 1;
    refresh(cabinet);
}

static inline void wish(MakerWish what)
{
    cabinet->stage_shelf->wish = what;
    refresh(cabinet);
    cabinet->ui.seconds += 1;
    refresh(cabinet);
}

static inline int start_in_the_maker(void **unused)
{
    start_on_the_menu(unused);
    keep_and_edit_stage(cabinet, dash(), span_of(HILL));
    refresh(cabinet);
    return 0;
}

/* As a browser does it. */
static inline void reload(void)
{
    Label place = place_among_stages(cabinet);
    Host host = cabinet->host;
    cabinet_destroy(cabinet);
    cabinet = cabinet_create(host);
    cabinet_open_stages(cabinet, span_of(place.text));
    cabinet->ui.seconds += 1;
    refresh(cabinet);
}

static inline void tick(int ticks)
{
    while (ticks-- > 0)
        PLAY_SCREEN.tick(cabinet);
}

/* The clock starts with the first key. */
static inline void dawdle(int ticks)
{
    hold("ArrowUp", true);
    tick(ticks);
    hold("ArrowUp", false);
}

static inline void clear_after(int dawdling_ticks)
{
    dawdle(dawdling_ticks);
    hold("ArrowRight", true);
    for (int i = 0; i < 10 * TICKS_PER_SECOND && !standing().over; i++)
        tick(1);
    hold("ArrowRight", false);
    wait_for_end_card();
}

/* A friend clears the stage in an arcade of their own. Returns their time. */
static inline Target receive(const char *text, int dawdling_ticks)
{
    MemoryStore their_memory = memory_store();
    Cabinet *ours = cabinet,
            *theirs = cabinet_create((Host){.store = &their_memory.store, .clock = read_clock});
    cabinet = theirs;
    play_stage(theirs, dash(), span_of(text), (Occasion){0});
    clear_after(dawdling_ticks);
    cabinet = ours;
    now++;
    assert_true(receive_friends_stage(ours, (Span){0}, span_of(text), &theirs->play->replay));
    refresh(ours);
    Target time = theirs->play->kept.stage_best;
    cabinet_destroy(theirs);
    memory_store_free(&their_memory);
    return time;
}

#define IN_THE_MAKER(test) cmocka_unit_test_setup(test, start_in_the_maker)
