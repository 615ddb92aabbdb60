/* A link to a program, or the file that a program is kept in. */
#include "fuzz.h"

#include "cabinet/playground/state.h"
#include "donghyun/link.h"

enum { AS_IT_IS, WITH_A_CHECK, AS_A_PROGRAM_FILE, WAY_COUNT };

static void require_round_trip(LinkedProgram program)
{
    Buffer fragment = {0}, storage = {0};
    LinkedProgram again;
    if (link_write(program, &fragment, &(Problem){0})) {
        require(link_read(buffer_span(&fragment), &storage, &again, &(Problem){0}));
        require(span_equals(program.name, again.name) && span_equals(program.code, again.code)
                && span_equals(program.input, again.input) && program.puzzle == again.puzzle);
    }
    buffer_free(&fragment);
    buffer_free(&storage);
}

static void show_desk_and_shelf(Span link)
{
    const Game *game = game_named("zoo");
    Cabinet *cabinet = switch_on(game, usual_setup(game, 0, 1), false);
    if (link.size)
        cabinet_open_link(cabinet, link);
    cabinet_open_playground(cabinet);
    open_shelf(cabinet);
    show(cabinet, 1);
    cabinet_destroy(cabinet);
}

static void try_link(Span link)
{
    Buffer storage = {0};
    LinkedProgram program;
    if (link_read(link, &storage, &program, &(Problem){0})) {
        require_round_trip(program);
        show_desk_and_shelf(link);
    }
    buffer_free(&storage);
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
        try_link(buffer_span(&bytes));
    } else {
        envelope_seal(&PROGRAM_FORMAT, input, &bytes);
        store_write(&fuzz_memory.store, "program-1-0.dat", buffer_span(&bytes));
        show_desk_and_shelf((Span){0});
    }
    buffer_free(&bytes);
}
