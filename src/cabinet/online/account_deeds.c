/* What a player can do with an account: join, sign in, rename, get a new code, sign out and delete. */
#include "cabinet/online/account.h"

#include "base/json_writer.h"
#include "base/utf8.h"
#include "cabinet/online/online.h"
#include "cabinet/online/outbox.h"
#include "cabinet/parts/question.h"

#include <string.h>

enum { SIGN_IN_CODE_LENGTH = 10, LONGEST_TOKEN = 128 };

static AccountNews *news_of(Cabinet *cabinet)
{
    return &cabinet->online->desk->news;
}

const AccountNews *account_news(const Cabinet *cabinet)
{
    return &cabinet->online->desk->news;
}

void account_clear_news(Cabinet *cabinet)
{
    if (!news_of(cabinet)->is_under_way)
        *news_of(cabinet) = (AccountNews){0};
}

/* Both of these end the deed, and return the place for its words. */

static Problem *succeed(Cabinet *cabinet, Deed deed)
{
    *news_of(cabinet) = (AccountNews){.deed = deed};
    return &news_of(cabinet)->words;
}

static Problem *fall_short(Cabinet *cabinet, Deed deed)
{
    *news_of(cabinet) = (AccountNews){.deed = deed, .has_failed = true};
    return &news_of(cabinet)->words;
}

static void explain_failure(Cabinet *cabinet, Deed deed, const Answer *answer)
{
    if (news_of(cabinet)->deed == DEED_REMOVED) /* which says it all */
        return;
    Problem *words = fall_short(cabinet, deed);
    bool lacks_the_route = answer->status == HTTP_NOT_FOUND || answer->status == HTTP_WRONG_METHOD;
    if (has_cause(answer, "bad-name")) {
        fail(words, "그 이름은 쓸 수 없어요. 눈에 보이는 글자로 %d자까지 써 주세요.",
             "That name will not do. Use up to %d characters that can be seen.", LONGEST_PLAYER_NAME);
    } else if (has_cause(answer, "sign-ups-closed")) {
        fail(words, "지금은 새로 가입할 수 없어요. 로그인 코드가 있다면 그걸로 들어오세요.",
             "The host has closed sign-ups. If you have a code, sign in with that.");
    } else if (has_cause(answer, "name-locked")) {
        fail(words, "진행자가 정한 이름이라 바꿀 수 없어요.",
             "The host set this name, so it cannot be changed.");
    } else if (has_cause(answer, "no-such-code")) {
        fail(words, "그런 코드는 없어요. 다시 확인하거나, 진행자에게 새 코드를 받으세요.",
             "There is no such code. Check it, or ask the host for a new one.");
    } else if (lacks_the_route && answer->error.text[0] && deed != DEED_JOIN) {
        cabinet->online->desk->server_lacks_codes = true;
        fail(words, "이 서버는 오래되어 로그인 코드와 이름 바꾸기가 없어요.",
             "This server is too old to have sign-in codes or renaming.");
    } else {
        *words = failure_in_words(answer);
    }
}

/* Another tab may have signed in or out since this one last looked. */
static bool may_begin(Cabinet *cabinet, Deed deed)
{
    if (news_of(cabinet)->is_under_way || !has_server(cabinet))
        return false;
    account_read_again(cabinet);
    bool is_way_in = deed == DEED_JOIN || deed == DEED_SIGN_IN;
    if (is_way_in && signed_in(cabinet)) {
        fail(succeed(cabinet, deed), "이 기기에는 이미 %s 님이 로그인해 있어요.",
             "%s is already signed in on this device.", cabinet->player.name);
        return false;
    }
    if (!is_way_in && !signed_in(cabinet)) {
        fail(fall_short(cabinet, deed), "다른 창에서 이미 로그아웃했어요.",
             "You have signed out in another window.");
        return false;
    }
    return true;
}

/* The body is one field, or with NULL none. */
static void post(Cabinet *cabinet, Deed deed, Errand errand, const char *field, const char *value)
{
    Buffer body = {0};
    JsonWriter json = {.out = &body};
    json_open_object(&json, NULL);
    if (field)
        json_put_text(&json, field, value);
    json_close_object(&json);
    errand.method = "POST";
    errand.body = buffer_span(&body);
    errand.token = buffer_text(&cabinet->online->account.token);
    *news_of(cabinet) = (AccountNews){.deed = deed, .is_under_way = true};
    errand_send(cabinet, errand);
    buffer_free(&body);
}

static void post_name(Cabinet *cabinet, Deed deed, Errand errand, Span typed)
{
    Buffer name = {0};
    Problem problem;
    if (tidy_name(typed, &name, &problem))
        post(cabinet, deed, errand, "name", buffer_text(&name));
    else
        *fall_short(cabinet, deed) = problem;
    buffer_free(&name);
}

/* ---- The two ways in ----------------------------------------------------------------------------------- */

/* If another tab has signed in meanwhile, its account stands, and this one is given back. */
static void move_in(Cabinet *cabinet, Deed deed, Account *account)
{
    Store *store = cabinet->host.store;
    ServerId server = cabinet->player.server;
    account_read_again(cabinet);
    if (signed_in(cabinet)) {
        former_account_keep(account, store, server, deed == DEED_JOIN ? PARTING_SPARE : PARTING_SIGNED_OUT);
        fail(succeed(cabinet, deed), "그사이 다른 창에서 %s 님이 로그인했어요.",
             "%s has just signed in, in another window.", cabinet->player.name);
    } else if (account_save(account, store, server)) {
        account_read_again(cabinet);
        fail(succeed(cabinet, deed), "%s 님, 어서 오세요!", "Welcome, %s!", cabinet->player.name);
    } else {
        *fall_short(cabinet, deed) = store->trouble;
    }
    outbox_wake(cabinet);
}

static void take_new_token(Cabinet *cabinet, Deed deed, const Answer *answer)
{
    Span token;
    bool has_token = json_letters(answer->json, "token", TOKEN_LETTERS, &token, &(Problem){0})
                     && token.size > 0 && token.size <= LONGEST_TOKEN;
    if (!answer->is_success || !has_token) {
        explain_failure(cabinet, deed, answer);
        return;
    }
    Account account = {0};
    buffer_set(&account.token, token);
    read_account_details(answer, &account);
    cabinet->online->desk->server_lacks_codes = account.tag.size == 0;
    move_in(cabinet, deed, &account);
    account_free(&account);
}

static void take_join(Cabinet *cabinet, const Answer *answer)
{
    take_new_token(cabinet, DEED_JOIN, answer);
}

static void take_sign_in(Cabinet *cabinet, const Answer *answer)
{
    take_new_token(cabinet, DEED_SIGN_IN, answer);
}

void account_join(Cabinet *cabinet, Span name)
{
    if (may_begin(cabinet, DEED_JOIN))
        post_name(cabinet, DEED_JOIN, (Errand){.path = "api/v1/players", .on_answer = take_join}, name);
}

/* In capitals, with no dash and no spaces. False if that is not ten letters and digits. */
static bool tidy_code(Span typed, Buffer *code)
{
    for (size_t at = 0; at < typed.size;) {
        uint32_t character = utf8_next(typed, &at);
        if (character >= 'a' && character <= 'z')
            character = character - 'a' + 'A';
        if (character != '-' && !is_white_space(character))
            utf8_add(code, character);
    }
    return code->size == SIGN_IN_CODE_LENGTH && strspn(buffer_text(code), CODE_LETTERS) == code->size;
}

void account_sign_in(Cabinet *cabinet, Span typed)
{
    if (!may_begin(cabinet, DEED_SIGN_IN))
        return;
    Buffer code = {0};
    Errand errand = {.path = "api/v1/tokens", .on_answer = take_sign_in};
    if (tidy_code(typed, &code))
        post(cabinet, DEED_SIGN_IN, errand, "code", buffer_text(&code));
    else
        fail(fall_short(cabinet, DEED_SIGN_IN), "로그인 코드는 ABCDE-FGHJK 처럼 영문과 숫자 열 글자예요.",
             "A sign-in code is ten letters and digits, like ABCDE-FGHJK.");
    buffer_free(&code);
}

/* ---- Changing it --------------------------------------------------------------------------------------- */

static bool take_change(Cabinet *cabinet, Deed deed, const Answer *answer)
{
    if (!answer->is_success) {
        explain_failure(cabinet, deed, answer);
        return false;
    }
    if (account_take_details(cabinet, answer))
        return true;
    return fail(fall_short(cabinet, deed), "다른 창에서 이미 로그아웃했어요.",
                "You have signed out in another window.");
}

static void take_rename(Cabinet *cabinet, const Answer *answer)
{
    if (take_change(cabinet, DEED_RENAME, answer))
        fail(succeed(cabinet, DEED_RENAME), "이름을 바꿨어요: %s", "You are now %s.", cabinet->player.name);
}

void account_rename(Cabinet *cabinet, Span name)
{
    Errand errand = {.path = "api/v1/players/me/name", .on_answer = take_rename};
    if (may_begin(cabinet, DEED_RENAME))
        post_name(cabinet, DEED_RENAME, errand, name);
}

static void take_new_code(Cabinet *cabinet, const Answer *answer)
{
    if (take_change(cabinet, DEED_NEW_CODE, answer))
        fail(succeed(cabinet, DEED_NEW_CODE), "새 코드예요. 이제 이 코드만 쓸 수 있어요.",
             "This is your new code. No other works now.");
}

void account_new_code(Cabinet *cabinet)
{
    Errand errand = {.path = "api/v1/players/me/code", .on_answer = take_new_code};
    if (may_begin(cabinet, DEED_NEW_CODE))
        post(cabinet, DEED_NEW_CODE, errand, NULL, NULL);
}

/* ---- The two ways out ---------------------------------------------------------------------------------- */

/* The player has asked about the account that was on screen, and another tab may have changed it. */
static bool may_part(Cabinet *cabinet, Deed deed, Owner meant)
{
    if (!may_begin(cabinet, deed))
        return false;
    if (is_same_owner(&meant, &cabinet->player))
        return true;
    return fail(fall_short(cabinet, deed), "그사이 다른 창에서 %s 님이 로그인했어요.",
                "%s has just signed in, in another window.", cabinet->player.name);
}

void account_sign_out(Cabinet *cabinet)
{
    if (!may_part(cabinet, DEED_SIGN_OUT, cabinet->player))
        return;
    int waiting = outbox_waiting_count(cabinet);
    if (!account_leave(cabinet, PARTING_SIGNED_OUT))
        *fall_short(cabinet, DEED_SIGN_OUT) = cabinet->host.store->trouble;
    else if (waiting > 0)
        fail(succeed(cabinet, DEED_SIGN_OUT),
             "로그아웃했어요. 아직 못 보낸 기록 %d개는 내 이름으로 마저 보낼게요.",
             "Signed out. Results that were waiting (%d) will still be sent in your name.", waiting);
    else
        fail(succeed(cabinet, DEED_SIGN_OUT), "로그아웃했어요.", "Signed out.");
}

/* With no answer at all, the request may have arrived or not. */
static void take_deletion(Cabinet *cabinet, const Answer *answer)
{
    bool was_gone = answer->status == HTTP_UNAUTHORIZED && answer->error.text[0];
    if (!answer->is_success && !was_gone) {
        Problem *words = fall_short(cabinet, DEED_DELETE);
        *words = failure_in_words(answer);
        fail_at(words, "지우지 못했어요. 나중에 다시 해 주세요. ", "Not deleted: please try again later. ");
        cabinet_complain(cabinet, words);
        return;
    }
    account_read_again(cabinet);
    if (is_signed_in_with(cabinet, answer->token))
        account_leave(cabinet, PARTING_DELETED);
    Problem *words = succeed(cabinet, DEED_DELETE);
    if (was_gone)
        fail(words, "서버가 이 기기를 더는 몰라요. 이미 지워졌거나 로그아웃됐어요.",
             "The server no longer knows this device: you were already deleted or signed out.");
    else
        fail(words, "서버에서 내 데이터를 지웠어요.", "Your data is gone from the server.");
    cabinet_tell(cabinet, words->text[KOREAN], words->text[ENGLISH]);
}

static void delete_account(Cabinet *cabinet)
{
    if (!may_part(cabinet, DEED_DELETE, cabinet->online->desk->asked_to_delete))
        return;
    *news_of(cabinet) = (AccountNews){.deed = DEED_DELETE, .is_under_way = true};
    errand_send(cabinet, (Errand){.method = "DELETE",
                                  .path = "api/v1/players/me",
                                  .token = buffer_text(&signed_in(cabinet)->token),
                                  .on_answer = take_deletion});
}

void account_ask_to_delete(Cabinet *cabinet)
{
    Language language = cabinet->ui.language;
    if (!signed_in(cabinet) || news_of(cabinet)->is_under_way)
        return;
    Question question = {
        .name = "delete account",
        .title = SAY(language, "정말 모두 지울까요?", "Really delete it all?"),
        .yes = SAY(language, "지우기", "Delete it"),
        .no = SAY(language, "그대로 두기", "Keep it"),
        .on_yes = delete_account,
    };
    Buffer text = {0};
    buffer_printf(&text,
                  SAY(language,
                      "서버에 있는 %s 님의 이름, 기록, 리플레이가 사라져요. 이 기기의 기록은 남아요.",
                      "%s's name, scores and replays will be gone from the server. This device keeps its own "
                      "records."),
                  cabinet->player.name);
    cabinet->online->desk->asked_to_delete = cabinet->player;
    ask(cabinet, question, buffer_text(&text));
    buffer_free(&text);
}
