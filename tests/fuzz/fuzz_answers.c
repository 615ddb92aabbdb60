/* A server's answers, to a cabinet that has results to send and a player who asks for all sorts of things. */
#include "fuzz.h"

#include "cabinet/play/rounds.h"

enum { MOST_ANSWERS = 30 };
/* A piece's first byte picks one of these, and its second a status. The rest is the answer's body. */
enum {
    WAIT,
    JOIN,
    SIGN_IN,
    RENAME,
    NEW_CODE,
    SIGN_OUT,
    PUBLISH,
    BOARDS,
    EVENT,
    WATCH,
    FINISH,
    ENTER,
    WISHES
};
static const int STATUSES[] = {200, 201, 202, 301, 400, 401, 403, 404, 409, 413, 429, 503, NO_ANSWER};

static void end_a_game(Cabinet *cabinet, bool is_a_round)
{
    const Game *game = game_named("blocks");
    Round round = {.code = "123456",
                   .game = game,
                   .setup = usual_setup(game, 0, 1),
                   .seconds_left = 60,
                   .tries_left = 1};
    close_all_screens(cabinet);
    if (is_a_round)
        play_round(cabinet, round);
    else
        play_new(cabinet, (Plan){.game = game, .setup = usual_setup(game, 0, new_seed(cabinet))});
    if (play_game(cabinet))
        play_finish(cabinet, STOP_BY_PLAYER);
}

static void act_on(Cabinet *cabinet, int wish)
{
    switch (wish) {
    case JOIN: account_join(cabinet, span_of("Mina")); break;
    case SIGN_IN: account_sign_in(cabinet, span_of("ABCDE-FGHJK")); break;
    case RENAME: account_rename(cabinet, span_of("Juno")); break;
    case NEW_CODE: account_new_code(cabinet); break;
    case SIGN_OUT: account_sign_out(cabinet); break;
    case PUBLISH: publish_earlier_results(cabinet, ALL_EARLIER_RESULTS); break;
    case BOARDS: open_leaderboards(cabinet); break;
    case EVENT: cabinet_join_event(cabinet, "123456"); break;
    case WATCH: cabinet_watch_online(cabinet, 1, false); break;
    case FINISH: end_a_game(cabinet, false); break;
    case ENTER: end_a_game(cabinet, true); break;
    default: cabinet->frame_seconds += 60; /* longer than any pause between two requests */
    }
}

void fuzz(Span input)
{
    Cabinet *cabinet = switch_on(NULL, (Setup){0}, true);
    for (int i = 0; i < MOST_ANSWERS && input.size; i++) {
        Span piece = take_piece(&input);
        Span body = piece;
        act_on(cabinet, take_choice(&body, WISHES));
        int status = STATUSES[take_choice(&body, COUNT_OF(STATUSES))];
        cabinet_work(cabinet);
        cabinet_take_answer(cabinet, status, body);
        free_piece(piece);
        show(cabinet, 1);
    }
    cabinet_destroy(cabinet);

    /* Whatever the server has said, nothing that was stored is too odd to be read again. */
    Buffer names = {0};
    cabinet_destroy(switch_on(NULL, (Setup){0}, true));
    fuzz_memory.store.list(&fuzz_memory.store, &names);
    require(span_find(buffer_span(&names), "aside-") == names.size);
    buffer_free(&names);
}
