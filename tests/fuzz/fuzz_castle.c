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
        Field *field = cabinet_field(cabinet, &(bool){false});
        if (field) {
            edit_replace_all(&field->edit, line);
            cabinet_submit(cabinet);
        }
        show(cabinet, 1);
    }
    cabinet_destroy(cabinet);
}
