/* How a thin cabinet reaches the scores and events: it asks its page to make each request. So they meet the
 * same checks and limits as anyone's. The page keeps the account too, since the cabinet does not last. */
#include "server/thin/client.h"

#include "base/archive.h"
#include "cabinet/online/account.h"

#include <string.h>

enum {
    ANSWER_LIMIT = 32 << 10, /* bytes: ample for a page of a leaderboard */
    PATIENCE_SECONDS = 20,
    MORE_TO_COME = 1, /* in place of a status */
};

static const char SERVER_NAME[] = "thin"; /* there is only the one, so any name will do */

static struct {
    ThinClient *client;
    double seconds;
} turn;

double relay_clock(void)
{
    return turn.seconds;
}

/* ---- Requests ------------------------------------------------------------------------------------------ */

static void add_text(Archive *archive, const char *text)
{
    Span bytes = span_of(text);
    archive_span(archive, &bytes);
}

static void request(const char *method, const char *path, const char *token, Span body)
{
    Relay *relay = &turn.client->relay;
    relay->number++;
    relay->is_out = true;
    relay->asked_at = turn.seconds;
    Archive archive = archive_saving(&relay->unsent);
    archive_int(&archive, &relay->number, 0, INT32_MAX);
    add_text(&archive, method);
    add_text(&archive, path);
    add_text(&archive, token);
    archive_span(&archive, &body);
}

static void finish_request(ThinClient *client, int status)
{
    Buffer answer = client->relay.answer;
    buffer_free(&client->relay.unsent);
    client->relay = (Relay){.number = client->relay.number};
    cabinet_take_answer(client->cabinet, status, span_of(buffer_text(&answer)));
    buffer_free(&answer);
}

void relay_give_up(ThinClient *client)
{
    if (!client->relay.is_out)
        return;
    buffer_free(&client->relay.answer);
    finish_request(client, NO_ANSWER);
}

void relay_hear_answer(ThinClient *client, int number, int status, Span piece)
{
    Relay *relay = &client->relay;
    if (!relay->is_out || number != relay->number)
        return;
    if (piece.size > 0)
        buffer_add(&relay->answer, piece);
    if (relay->answer.size > ANSWER_LIMIT)
        relay_give_up(client);
    else if (status != MORE_TO_COME)
        finish_request(client, status);
}

void relay_begin_turn(ThinClient *client, double seconds)
{
    turn.client = client;
    turn.seconds = seconds;
    if (seconds > client->relay.asked_at + PATIENCE_SECONDS)
        relay_give_up(client);
}

/* ---- The account --------------------------------------------------------------------------------------- */

/* TOKEN.CODE. The server tells the name and the tag whenever it is asked. */
Label account_to_keep(const ThinClient *client)
{
    const Account *account = signed_in(client->cabinet);
    if (!account)
        return (Label){0};
    return text_format("%s.%s", buffer_text(&account->token), buffer_text(&account->code));
}

static void sign_in_as_kept(Store *store, Span kept)
{
    Account account = {0};
    buffer_keep(&account.token, span_cut(&kept, '.'));
    buffer_keep(&account.code, kept);
    bool is_sound = account.token.size > 0 && strspn(account.token.data, TOKEN_LETTERS) == account.token.size
                    && strspn(buffer_text(&account.code), CODE_LETTERS) == account.code.size;
    if (is_sound)
        account_save(&account, store, server_id(SERVER_NAME));
    account_free(&account);
}

void relay_link(ThinClient *client, Span account)
{
    sign_in_as_kept(&client->memory.store, account);
    cabinet_set_link(client->cabinet, (Link){.server = SERVER_NAME, .request = request});
    client->account = account_to_keep(client);
}
