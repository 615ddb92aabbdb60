/* The results of players who are no longer signed in here. Those of one who signed out still go in their
 * name, and only then is their token given back. */
#include "cabinet/online/outbox.h"

#include "cabinet/online/account.h"

/* A game that was left unfinished may yet be ended, in another tab too, so its token is kept for a school
 * day. */
enum { SECONDS_KEPT_FOR_A_SAVE = 12 * 60 * 60 };
static const double SECONDS_BEFORE_ASKING_AGAIN = 30;

bool find_token(Cabinet *cabinet, const Owner *owner, Buffer *token)
{
    if (is_same_owner(owner, &cabinet->player)) {
        buffer_set(token, buffer_span(&signed_in(cabinet)->token));
        return true;
    }
    Account former = {0};
    bool is_found = former_account_load(&former, cabinet->host.store, owner)
                    && (former.parting == PARTING_SIGNED_OUT || former.parting == PARTING_REPLACED);
    if (is_found)
        buffer_set(token, buffer_span(&former.token));
    account_free(&former);
    return is_found;
}

void forget_former_token(Cabinet *cabinet, const char *token)
{
    Owner owner = {.server = cabinet->player.server, .token_hash = hash_bytes(span_of(token))};
    Account former = {0};
    bool is_found = former_account_load(&former, cabinet->host.store, &owner);
    if (is_found && former.parting != PARTING_REMOVED && former.parting != PARTING_DELETED)
        former_account_forget(cabinet->host.store, &owner);
    account_free(&former);
}

/* A removed player's results that had no verdict become nobody's, so that they can be published again. One
 * who deleted their data wants none of them sent. */
static void settle_results(Cabinet *cabinet, const Owner *owner, Parting parting)
{
    for (size_t i = 0; i < cabinet->outbox.count; i++) {
        OutboxItem item = cabinet->outbox.list[i];
        if (!item_is_open(&item) || !is_same_owner(&item.owner, owner))
            continue;
        const Mode *mode = &item.leaderboard.game->modes[item.leaderboard.mode];
        bool can_be_ranked = item.standing.won || !mode->ranks_only_wins;
        item.state = parting == PARTING_REMOVED && can_be_ranked ? ITEM_EARLIER : ITEM_CLOSED;
        item.owner = (Owner){.server = owner->server};
        item.event = (EventTry){0};
        item.replay_id = 0;
        outbox_update(cabinet->host.store, item);
    }
    outbox_load(&cabinet->outbox, cabinet->host.store, owner->server);
}

static bool has_recent_save(Cabinet *cabinet, void (*load)(Saves *saves, Store *store), const Owner *owner)
{
    Saves saves = {0};
    bool has_one = false;
    load(&saves, cabinet->host.store);
    for (size_t i = 0; i < saves.count; i++)
        if (saves.list[i].occasion.owner.token_hash == owner->token_hash
            && cabinet->host.clock() - saves.list[i].date < SECONDS_KEPT_FOR_A_SAVE)
            has_one = true;
    saves_free(&saves);
    return has_one;
}

static bool is_still_needed(Cabinet *cabinet, const Owner *owner)
{
    for (size_t i = 0; i < cabinet->outbox.count; i++) {
        const OutboxItem *item = &cabinet->outbox.list[i];
        if (item_is_open(item) && item->owner.token_hash == owner->token_hash)
            return true;
    }
    return has_recent_save(cabinet, saves_load, owner) || has_recent_save(cabinet, saves_load_rounds, owner);
}

static void try_again(Cabinet *cabinet, const Answer *unused)
{
    (void)unused;
    outbox_wake(cabinet);
}

/* Any answer of the server's own will do: one of the first release cannot revoke a token, and says 404. */
static void take_farewell(Cabinet *cabinet, const Answer *answer)
{
    bool is_final = answer->is_success || (!answer->is_unreachable && answer->error.text[0]);
    if (is_final && answer->status != HTTP_TOO_MANY_REQUESTS) {
        forget_former_token(cabinet, answer->token);
        outbox_wake(cabinet);
    } else {
        errand_send(
            cabinet,
            (Errand){.wait = SECONDS_BEFORE_ASKING_AGAIN, .is_background = true, .on_answer = try_again});
    }
}

static void let_go_of(Cabinet *cabinet, const Account *former, const Owner *owner)
{
    Errand errand = {.method = "DELETE",
                     .token = buffer_text(&former->token),
                     .is_background = true,
                     .on_answer = take_farewell};
    if (former->parting == PARTING_SIGNED_OUT)
        errand.path = "api/v1/tokens/mine";
    if (former->parting == PARTING_SPARE)
        errand.path = "api/v1/players/me";
    if (!errand.path)
        former_account_forget(cabinet->host.store, owner);
    else if (!errand_is_under_way(cabinet, take_farewell) && !errand_is_under_way(cabinet, try_again))
        errand_send(cabinet, errand);
}

static void settle_former(Cabinet *cabinet, const Account *former)
{
    Owner owner = owner_of(former, cabinet->player.server);
    if (owner.token_hash == cabinet->player.token_hash) { /* an import has brought it back */
        former_account_forget(cabinet->host.store, &owner);
        return;
    }
    bool is_gone = former->parting == PARTING_REMOVED || former->parting == PARTING_DELETED;
    if (is_gone && !is_same_owner(&owner, &cabinet->player))
        settle_results(cabinet, &owner, former->parting);
    if (!is_still_needed(cabinet, &owner))
        let_go_of(cabinet, former, &owner);
}

void outbox_settle_formers(Cabinet *cabinet)
{
    Store *store = cabinet->host.store;
    Buffer file_names = {0};
    Account former = {0};
    store->list(store, &file_names);
    for (Span rest = buffer_span(&file_names);
         take_former_account(&rest, store, cabinet->player.server, &former);)
        settle_former(cabinet, &former);
    account_free(&former);
    buffer_free(&file_names);
}
