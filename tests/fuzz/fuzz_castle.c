/* Lines typed into Castle. */
#include "fuzz.h"

#include "games/castle/view/parser/words.h"

void fuzz(Span input)
{
    const Game *castle = game_named("castle");
    Cabinet *cabinet = switch_on(castle, usual_setup(castle, 0, 1), true);
    for (int i = 0; i < 12 && input.size; i++) {
        Span line = span_cut(&input, '\n');
        static Reading reading;
        castle_read(line, &reading);
        require(reading.count <= MOST_COMMANDS && (reading.count == 0) == (reading.flaw != FLAW_NONE));
        Field *field = cabinet_field(cabinet, &(bool){false});
        if (field) {
            edit_replace_all(&field->edit, line);
            cabinet_submit(cabinet);
        }
        show(cabinet, clamp_int(reading.count, 1, 6)); /* a long line is left half done */
    }
    cabinet_destroy(cabinet);
}
