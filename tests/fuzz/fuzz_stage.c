/* A Dash stage file. */
#include "fuzz.h"

void fuzz(Span input)
{
    const Game *dash = game_named("dash");
    Setup setup = usual_setup(dash, 0, 1);
    Buffer text = {0};
    if (read_map(dash, input, &text, &setup, &(Problem){0})) {
        Cabinet *cabinet = switch_on(dash, setup, false);
        play_at_random(&cabinet->play->viewer.run, 600);
        show(cabinet, 1);
        cabinet_destroy(cabinet);
    }
    buffer_free(&text);
}
