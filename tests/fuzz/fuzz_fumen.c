/* A board of Blocks as a fumen string. */
#include "fuzz.h"

#include "games/blocks/rules/fumen.h"

#include <string.h>

void fuzz(Span input)
{
    Position read, again;
    if (!fumen_read(input, &read, &(Problem){0}))
        return;
    Buffer text = {0};
    fumen_write(&read, &text);
    require(fumen_read(buffer_span(&text), &again, &(Problem){0}));
    require(memcmp(read.well.rows, again.well.rows, sizeof read.well.rows) == 0);
    require(read.held == again.held && read.piece_count == again.piece_count);
    buffer_free(&text);

    const Game *blocks = game_named("blocks");
    Setup setup = usual_setup(blocks, blocks->positions->mode, 1);
    Run run = {0};
    setup.map = input;
    run_start(&run, blocks, setup);
    play_at_random(&run, 200);
    run_free(&run);
}
