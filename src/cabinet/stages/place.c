/* Where the player is among their stages, as a word for a browser's address, so that a reload comes back
 * there: "dash.list", or "dash.maker.HASH". A stage's name is hashed, since a server sees the address. */
#include "cabinet/stages/state.h"

#include "cabinet/parts/parts.h"
#include "cabinet/play/play.h"
#include "games/catalog.h"

static Label mark_of(const KeptStage *stage)
{
    return text_format("%x", (unsigned)hash_bytes(span_of(stage->name.text)));
}

Label place_among_stages(const Cabinet *cabinet)
{
    const KeptStage *stage = &cabinet->stage_shelf->stage;
    const char *screen = is_screen_open(cabinet, &PLAY_SCREEN) ? "play" : "page";
    if (is_screen_open(cabinet, &MAKER_SCREEN))
        screen = "maker";
    for (int depth = 1; depth <= cabinet->depth; depth++) {
        if (cabinet->stack[depth].screen != &STAGES_SCREEN)
            continue;
        const char *game_id = cabinet->stack[depth].subject.game->id;
        if (!stage->file_name.text[0])
            return text_format("%s.list", game_id);
        return text_format("%s.%s.%s", game_id, screen, mark_of(stage).text);
    }
    return (Label){0};
}

void cabinet_open_stages(Cabinet *cabinet, Span place)
{
    Span game_id = span_cut(&place, '.');
    Span screen = span_cut(&place, '.');
    const Game *game = game_named(text_format("%.*s", (int)game_id.size, game_id.data).text);
    if (!game || !has_maker(cabinet, game))
        return;
    Stages all = {0};
    open_stages(cabinet, game);
    stages_load(&all, cabinet->host.store, game);
    for (size_t i = 0; i < all.count; i++) {
        if (span_equals(place, span_of(mark_of(&all.list[i]).text)) && take_up_stage(cabinet, &all.list[i])) {
            open_screen(cabinet, span_equals(screen, span_of("maker")) ? &MAKER_SCREEN : &STAGE_PAGE_SCREEN);
            break;
        }
    }
    stages_free(&all);
    if (span_equals(screen, span_of("play")))
        play_launch(cabinet, &(Launch){0}, (Span){0}); /* which goes on with a game that was left open */
    refresh(cabinet);
}
