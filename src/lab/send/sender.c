#include "lab/send/sender.h"

#include "base/utf8.h"
#include "cabinet/online/typed_code.h"
#include "front/native/folder_store.h"

#include <fcntl.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>
#include <wctype.h>

enum { LONGEST_TOKEN = 128, PARTING_SECONDS = 2 };

/* "Mina #XJBN". A server of the first release gives no tags. */
static Label name_and_tag(const Account *account)
{
    char name[NAME_BYTES];
    copy_tidy_name(buffer_span(&account->name), name);
    if (account->tag.size == 0)
        return text_format("%s", name);
    return text_format("%s #%s", name, buffer_text(&account->tag));
}

bool fail_for_want_of_sender(const Line *line, Problem *problem)
{
    Account account = {0};
    fail(problem, "누구의 기록인지 --name 이름 또는 --sign-in 로그인코드 로 알려 주세요",
         "say whose it is, with --name NAME or --sign-in CODE");
    if (account_load(&account, folder_store(), line_server(line)))
        fail_at(problem, "이 컴퓨터의 오락실에는 %s 님이 로그인해 있어요. 본인이면 그 이름을 쓰면 돼요.\n",
                "%s is signed in to the arcade on this computer. If that is you, give that name.\nPlease ",
                name_and_tag(&account).text);
    account_free(&account);
    return false;
}

static void take_letters(const Json *json, const char *member, const char *letters, Buffer *text)
{
    Span found;
    if (json_letters(json, member, letters, &found, &(Problem){0}) && found.size <= LONGEST_TOKEN)
        buffer_set(text, found);
}

static void take_identity(const Json *json, Account *account)
{
    account->id = json_number(json, "id");
    buffer_set(&account->name, span_of(harmless_text(json, "name").text));
    take_letters(json, "tag", CODE_LETTERS, &account->tag);
}

/* The answer to joining, or to signing in. */
static bool take_welcome(const Line *line, Account *account, Problem *problem)
{
    account_free(account);
    take_identity(line->json, account);
    take_letters(line->json, "token", TOKEN_LETTERS, &account->token);
    take_letters(line->json, "code", CODE_LETTERS, &account->code);
    if (!was_granted(line) || account->token.size == 0)
        return fail_as_refused(line, problem);
    return true;
}

/* ---- By name ------------------------------------------------------------------------------------------- */

bool read_sender_name(Span given, Sender *sender, Problem *problem)
{
    if (utf8_valid_size(given) < given.size)
        return fail(problem, "--name이 UTF-8이 아니에요. 터미널의 인코딩을 확인하세요",
                    "--name is not UTF-8. Check the terminal's encoding");
    if (!tidy_name(given, &sender->given_name, problem))
        return fail_at(problem, "--name: ", "--name: ");
    return true;
}

/* Where the C library has no tables for UTF-8, only A to Z are known. */
static uint32_t small_letter(uint32_t character, locale_t unicode)
{
    if (unicode)
        return towlower_l(character, unicode);
    return towlower(character);
}

static bool are_alike_but_for_case(Span one, Span other)
{
    locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    size_t at_one = 0;
    size_t at_other = 0;
    bool are_alike = true;
    while (are_alike && at_one < one.size && at_other < other.size) {
        uint32_t letter = small_letter(utf8_next(one, &at_one), unicode);
        are_alike = letter == small_letter(utf8_next(other, &at_other), unicode);
    }
    if (unicode)
        freelocale(unicode);
    return are_alike && at_one == one.size && at_other == other.size;
}

/* How well a player answers to the name that was given, from worst to best. */
typedef enum { FIT_NONE, FIT_OLD_NAME_IN_OTHER_CASE, FIT_OLD_NAME, FIT_OTHER_CASE, FIT_EXACT } Fit;

static Fit fit_of(const Sender *candidate, Span given, Span old_name, ServerId server)
{
    Span name = buffer_span(&candidate->account.name);
    if (span_equals(name, given))
        return FIT_EXACT;
    if (are_alike_but_for_case(name, given))
        return FIT_OTHER_CASE;
    /* The server may have tidied the name further, so the file's own name counts too. */
    if (span_equals(old_name, given)
        || strcmp(candidate->file_name.text, sender_file_name(server, given.data).text) == 0)
        return FIT_OLD_NAME;
    if (are_alike_but_for_case(old_name, given))
        return FIT_OLD_NAME_IN_OTHER_CASE;
    return FIT_NONE;
}

/* Takes the candidate if they fit better than `best`. The host may have renamed them since, or removed them.
 * A server of the first release cannot say. */
static bool consider(Line *line, Sender *sender, Sender *candidate, Fit *best, Problem *problem)
{
    Label old_name = text_format("%s", buffer_text(&candidate->account.name));
    if (!line_ask(line, (Query){.path = "players/me", .token = candidate->account.token.data}, problem))
        return false;
    if (line->status == HTTP_UNAUTHORIZED)
        return true;
    if (was_granted(line))
        take_identity(line->json, &candidate->account);
    Fit fit = fit_of(candidate, buffer_span(&sender->given_name), span_of(old_name.text), line_server(line));
    if (fit > *best) {
        *best = fit;
        account_free(&sender->account);
        sender->kind = candidate->kind;
        sender->file_name = candidate->file_name;
        sender->account = candidate->account;
        candidate->account = (Account){0};
    }
    return true;
}

/* The player who was made with this very name is listed first, and is usually the only one to ask about. */
static void list_kept_players(Store *store, FileName likeliest, Buffer *file_names)
{
    store->list(store, file_names);
    buffer_replace(file_names, 0, 0, span_of(text_format("%s\n", likeliest.text).text));
}

bool find_sender(Line *line, Sender *sender, Problem *problem)
{
    Store *store = folder_store();
    ServerId server = line_server(line);
    Fit best = FIT_NONE;
    bool is_answered = true;
    Sender candidate = {.kind = SENDER_IN_ARCADE};
    if (account_load(&candidate.account, store, server))
        is_answered = consider(line, sender, &candidate, &best, problem);

    Buffer file_names = {0};
    list_kept_players(store, sender_file_name(server, sender->given_name.data), &file_names);
    Span rest = buffer_span(&file_names);
    candidate.kind = SENDER_KEPT;
    while (is_answered && best != FIT_EXACT
           && take_sender_account(&rest, store, server, &candidate.account, &candidate.file_name))
        is_answered = consider(line, sender, &candidate, &best, problem);
    account_free(&candidate.account);
    buffer_free(&file_names);
    return is_answered;
}

static bool join(Line *line, Sender *sender, Problem *problem)
{
    Store *store = folder_store();
    Account *account = &sender->account;
    if (!line_post_text(line, "players", "name", sender->given_name.data, problem))
        return false;
    if (was_refused_as(line, "sign-ups-closed"))
        return fail(problem,
                    "진행자가 새 참가를 막아 두었어요. 이미 참가했다면 --sign-in 로그인코드 를 쓰세요",
                    "the host has closed sign-ups. If you have joined already, use --sign-in CODE");
    if (!take_welcome(line, account, problem))
        return false;
    if (sender_account_keep(account, store, sender_file_name(line_server(line), sender->given_name.data))) {
        sender->kind = SENDER_NEW;
        return true;
    }
    /* Or every try would leave one more player behind. */
    line_ask(line, (Query){.method = "DELETE", .path = "players/me", .token = account->token.data}, problem);
    *problem = store->trouble;
    return fail_at(problem, "새 플레이어를 이 컴퓨터에 적어 둘 수 없어서 보내지 않았어요: ",
                   "nothing was sent, since the new player cannot be kept on this computer: ");
}

/* The data folder is locked meanwhile, so that two commands at once make one player between them. */
bool make_sender(Line *line, Sender *sender, Problem *problem)
{
    Buffer path = {0};
    path_in_data_folder("", &path);
    int folder = open(path.data, O_RDONLY);
    if (folder >= 0)
        flock(folder, LOCK_EX);
    bool is_made = find_sender(line, sender, problem);
    if (is_made && sender->kind == SENDER_UNKNOWN)
        is_made = join(line, sender, problem);
    if (folder >= 0)
        close(folder);
    buffer_free(&path);
    return is_made;
}

bool fail_as_signed_out(const Sender *sender, Problem *problem)
{
    if (sender->kind != SENDER_KEPT)
        return fail(problem, "서버가 이 플레이어를 더는 알지 못해요. 다른 --name 을 쓰세요",
                    "the server no longer knows this player. Give another --name");
    Store *store = folder_store();
    store->remove(store, sender->file_name.text);
    return fail(problem, "서버가 이 플레이어를 더는 알지 못해요. 다시 보내면 새로 만들어요",
                "the server no longer knows this player. Send it again to make a new one");
}

/* ---- By code ------------------------------------------------------------------------------------------- */

bool sign_sender_in(Line *line, Sender *sender, const char *code, Problem *problem)
{
    if (!line_post_text(line, "tokens", "code", code_as_typed(span_of(code)).text, problem))
        return false;
    if (was_refused_as(line, "no-such-code"))
        return fail(
            problem, "그런 로그인 코드는 없어요. 오락실의 내 계정에서 보거나, 진행자에게 새로 받으세요",
            "no player has that sign-in code. See My account in the arcade, or ask the host for a new one");
    if (line->status == HTTP_NOT_FOUND)
        return fail(problem, "서버가 오래되어 로그인 코드가 없어요. --name 을 쓰세요",
                    "the server is too old to have sign-in codes. Use --name");
    if (!take_welcome(line, &sender->account, problem))
        return false;
    sender->kind = SENDER_BY_CODE;
    return true;
}

/* ---- Either way ---------------------------------------------------------------------------------------- */

void print_sender(const Sender *sender, Language language)
{
    static const Phrase how[] = {
        [SENDER_IN_ARCADE] = {"이 컴퓨터의 오락실에 로그인해 있는 사람",
                              "who is signed in to the arcade here"},
        [SENDER_KEPT] = {"전에 이 컴퓨터에서 보낸 사람", "who has sent from this computer before"},
        [SENDER_NEW] = {"새 플레이어", "a new player"},
        [SENDER_BY_CODE] = {"로그인 코드의 주인", "whose sign-in code that is"},
    };
    printf(SAY(language, "보내는 사람: %s (%s)\n", "Sending as %s, %s.\n"),
           name_and_tag(&sender->account).text, how[sender->kind][language]);
    if (sender->kind == SENDER_NEW && sender->account.code.size > 0)
        printf(SAY(language, "다른 컴퓨터나 오락실에서 쓸 로그인 코드: %s (적어 두세요)\n",
                   "Your sign-in code, for another computer or the arcade, is %s. Write it down.\n"),
               sender->account.code.data);
}

void sender_leave(Line *line, Sender *sender)
{
    if (sender->kind == SENDER_BY_CODE) {
        /* If this fails no harm is done: the token is kept nowhere. */
        line->seconds = PARTING_SECONDS;
        line_ask(line,
                 (Query){.method = "DELETE", .path = "tokens/mine", .token = sender->account.token.data},
                 &(Problem){0});
    }
    account_free(&sender->account);
    buffer_free(&sender->given_name);
}
