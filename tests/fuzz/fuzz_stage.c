/* A Dash stage file: it is played, and opened in the maker. */
#include "fuzz.h"

#include "games/maker.h"

#include <stdlib.h>

/* What the maker opens it writes, and that opens again, plays alike, and is written the same once more. */
static void open_in_maker(const Game *game, Span text, bool plays)
{
    const StageMaker *maker = game->maker;
    void *bench = allocate(1, maker->size);
    Buffer first = {0}, second = {0};
    Label name = maker->name_of(text);
    if (text.size && maker->open(bench, text, &(Problem){0})) {
        maker->write(bench, span_of(name.text), &first);
        require(game->check_map(buffer_span(&first), &(Problem){0}) == plays);
        require(maker->open(bench, buffer_span(&first), &(Problem){0}));
        maker->write(bench, span_of(maker->name_of(buffer_span(&first)).text), &second);
        require(span_equals(buffer_span(&first), buffer_span(&second)));

        Ui ui = {.device = DEVICE_MOUSE};
        Rect screen = {0, 0, 400, 600};
        MakerWish wish = MAKER_WISH_NONE;
        ui_begin(&ui, screen.width, screen.height);
        maker->draw_thumbnail(&ui, screen, text);
        maker->draw(bench,
                    &(MakerScene){.ui = &ui, .screen = screen, .safe = screen, .name = "", .wish = &wish});
        ui_free(&ui);
    }
    maker->release(bench);
    free(bench);
    buffer_free(&first);
    buffer_free(&second);
}

void fuzz(Span input)
{
    const Game *dash = game_named("dash");
    Setup setup = usual_setup(dash, 0, 1);
    Buffer text = {0};
    bool plays = read_map(dash, input, &text, &setup, &(Problem){0});
    open_in_maker(dash, buffer_span(&text), plays);
    if (plays) {
        Cabinet *cabinet = switch_on(dash, setup, false);
        play_at_random(&cabinet->play->viewer.run, 600);
        show(cabinet, 1);
        cabinet_destroy(cabinet);
    }
    buffer_free(&text);
}
