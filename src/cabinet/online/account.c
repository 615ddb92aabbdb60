/* Who is signed in, kept true to the store, which other tabs share, and to the server, whose host may rename
 * or remove a player. What the player does about it is in account_deeds.c. */
#include "cabinet/online/account.h"

#include "base/memory.h"
#include "cabinet/online/online.h"
#include "cabinet/online/outbox.h"
#include "cabinet/parts/parts.h"

#include <string.h>

static const double SECONDS_BETWEEN_CHECKS = 10; /* at least: focus may come and go all the time */

AccountDesk *account_desk_create(void)
{
    return allocate(1, sizeof(AccountDesk));
}

const Account *signed_in(const Cabinet *cabinet)
{
    const Account *account = &cabinet->online->account;
    return account->token.size > 0 ? account : NULL;
}

bool server_lacks_codes(const Cabinet *cabinet)
{
    return cabinet->online->desk->server_lacks_codes;
}

bool is_signed_in_with(const Cabinet *cabinet, const char *token)
{
    return signed_in(cabinet) && strcmp(buffer_text(&signed_in(cabinet)->token), token) == 0;
}

/* Two tabs may sign in at the very same moment. One account then takes the other's place in the store, and
 * only the tab that lost still knows the token under which its results must go. */
static void keep_if_overwritten(Cabinet *cabinet, const Account *old)
{
    Store *store = cabinet->host.store;
    Owner owner = owner_of(old, cabinet->player.server);
    Account former = {0};
    bool is_overwritten =
        !is_nobody(&owner) && signed_in(cabinet) && !is_signed_in_with(cabinet, buffer_text(&old->token));
    if (is_overwritten && !former_account_load(&former, store, &owner))
        former_account_keep(old, store, owner.server, PARTING_REPLACED);
    account_free(&former);
}

void account_read_again(Cabinet *cabinet)
{
    Store *store = cabinet->host.store;
    Account *account = &cabinet->online->account;
    ServerId server = cabinet->player.server;
    if (!server)
        return;
    Account old = *account;
    *account = (Account){0};
    if (account_load(account, store, server) && account->lists_sent)
        outbox_take_over(store, account, server);
    keep_if_overwritten(cabinet, &old);
    account_free(&old);
    cabinet->player = owner_of(account, server);
    cabinet->player_is_older_than_outbox = account->is_older_than_outbox;
    outbox_load(&cabinet->outbox, store, server);
}

bool account_leave(Cabinet *cabinet, Parting parting)
{
    bool has_left =
        account_part(&cabinet->online->account, cabinet->host.store, cabinet->player.server, parting);
    account_read_again(cabinet);
    outbox_settle_formers(cabinet);
    outbox_wake(cabinet);
    return has_left;
}

/* ---- What the server says of the player ---------------------------------------------------------------- */

static void read_code(const Json *json, const char *field, Buffer *code)
{
    enum { LONGEST_CODE = 20 };
    Span letters;
    if (json_letters(json, field, CODE_LETTERS, &letters, &(Problem){0}) && letters.size <= LONGEST_CODE)
        buffer_set(code, letters);
}

void read_account_details(const Answer *answer, Account *account)
{
    Buffer given = {0};
    Buffer name = {0};
    Problem ignored;
    if (json_text(answer->json, "name", &given, &ignored) && tidy_name(buffer_span(&given), &name, &ignored))
        buffer_set(&account->name, buffer_span(&name));
    if (json_number(answer->json, "id"))
        account->id = json_number(answer->json, "id");
    read_code(answer->json, "tag", &account->tag);
    read_code(answer->json, "code", &account->code);
    buffer_free(&given);
    buffer_free(&name);
}

static Label details_of(const Account *account)
{
    return text_format("%lld %s %s %s", (long long)account->id, buffer_text(&account->tag),
                       buffer_text(&account->code), buffer_text(&account->name));
}

bool account_take_details(Cabinet *cabinet, const Answer *answer)
{
    Account *account = &cabinet->online->account;
    account_read_again(cabinet);
    if (!is_signed_in_with(cabinet, answer->token))
        return false;
    Label before = details_of(account);
    read_account_details(answer, account);
    if (strcmp(before.text, details_of(account).text) == 0)
        return true;
    if (!account->lists_sent) /* or its list would be lost before the outbox has taken over */
        account_save(account, cabinet->host.store, cabinet->player.server);
    cabinet->player = owner_of(account, cabinet->player.server);
    refresh(cabinet);
    return true;
}

static void take_check(Cabinet *cabinet, const Answer *answer)
{
    AccountDesk *desk = cabinet->online->desk;
    Owner before = cabinet->player;
    bool lacks_the_route = answer->status == HTTP_NOT_FOUND || answer->status == HTTP_WRONG_METHOD;
    if (answer->is_success || (lacks_the_route && answer->error.text[0]))
        desk->server_lacks_codes = lacks_the_route;
    if (answer->is_unreachable)
        desk->next_check_at = 0;
    if (!answer->is_success || !account_take_details(cabinet, answer))
        return;
    const char *name = cabinet->player.name;
    if (before.id && before.token_hash == cabinet->player.token_hash && strcmp(before.name, name) != 0) {
        Problem news;
        fail(&news, "내 이름이 바뀌었어요: %s", "Your name has been changed to %s", name);
        tell_between_games(cabinet, &news, false);
    }
}

void account_check(Cabinet *cabinet)
{
    AccountDesk *desk = cabinet->online->desk;
    if (!signed_in(cabinet) || !has_server(cabinet) || errand_is_under_way(cabinet, take_check))
        return;
    double now = real_seconds(cabinet);
    double wait = desk->next_check_at > now ? desk->next_check_at - now : 0;
    desk->next_check_at = now + wait + SECONDS_BETWEEN_CHECKS;
    errand_send(cabinet, (Errand){.path = "api/v1/players/me",
                                  .is_signed = true,
                                  .is_background = true,
                                  .wait = wait,
                                  .on_answer = take_check});
}

static void note_removal(Cabinet *cabinet)
{
    AccountNews *news = &cabinet->online->desk->news;
    Owner removed = cabinet->player;
    bool had_results = outbox_waiting_count(cabinet) > 0;
    if (!account_leave(cabinet, PARTING_REMOVED))
        return;
    *news = (AccountNews){.deed = DEED_REMOVED, .has_failed = true};
    if (!had_results)
        fail(
            &news->words,
            "%s 님은 로그아웃됐어요. 진행자나 다른 기기에서 한 일이에요. 계정이 남아 있다면 로그인 코드로 들어오세요.",
            "%s has been signed out, by the host or from another device. If the account is still there, use its code.",
            removed.name);
    else
        fail(
            &news->words,
            "%s 님은 로그아웃됐어요. 못 보낸 기록은 남겨 뒀으니 다시 로그인해서 올릴 수 있어요.",
            "%s has been signed out, by the host or from another device. What was not sent is kept: sign in to "
            "publish it.",
            removed.name);
    tell_between_games(cabinet, &news->words, true);
}

void account_note_unknown_token(Cabinet *cabinet, const char *token)
{
    const AccountNews *news = account_news(cabinet);
    bool is_being_deleted = news->deed == DEED_DELETE && news->is_under_way;
    account_read_again(cabinet);
    if (!is_signed_in_with(cabinet, token))
        forget_former_token(cabinet, token);
    else if (!is_being_deleted)
        note_removal(cabinet);
}
