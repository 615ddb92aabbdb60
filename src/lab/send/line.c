#include "lab/send/line.h"

#include "base/json_writer.h"
#include "base/utf8.h"
#include "front/link/redirects.h"
#include "runs/outbox.h"

#include <curl/curl.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_ANSWER = 2 << 20, FIRST_SUCCESS = 200, LAST_SUCCESS = 299, FIRST_SERVER_FAULT = 500 };
enum { LONGEST_QUOTE = 120 }; /* characters */

Line line_to(const char *address, int seconds)
{
    Line line = {.seconds = seconds};
    buffer_set(&line.address, (Span){address, strcspn(address, "?#")});
    if (line.address.data[line.address.size - 1] != '/')
        buffer_add_byte(&line.address, '/');
    buffer_set(&line.base, buffer_span(&line.address));
    return line;
}

void line_free(Line *line)
{
    buffer_free(&line->address);
    buffer_free(&line->base);
    buffer_free(&line->body);
    free(line->json);
}

ServerId line_server(const Line *line)
{
    return server_id(buffer_text(&line->address));
}

Json *object_from(Span text)
{
    Json *json = json_parse(text, &(Problem){0});
    if (json)
        return json;
    return json_parse(span_of("{}"), &(Problem){0});
}

Label harmless_text(const Json *json, const char *member)
{
    Buffer given = {0};
    Buffer harmless = {0};
    json_text(json, member, &given, &(Problem){0});
    utf8_add_harmless(&harmless, buffer_span(&given));
    Label text = text_format("%s", buffer_text(&harmless));
    buffer_free(&given);
    buffer_free(&harmless);
    return text;
}

/* ---- Asking -------------------------------------------------------------------------------------------- */

static size_t collect(char *bytes, size_t size, size_t count, void *buffer)
{
    Buffer *body = buffer;
    buffer_add(body, (Span){bytes, size * count});
    if (body->size > LARGEST_ANSWER)
        return 0; /* which makes curl stop */
    return size * count;
}

/* `redirect` is left empty unless the answer is one. */
static CURLcode exchange(Line *line, Query query, Buffer *redirect)
{
    Buffer url = {0};
    buffer_printf(&url, "%sapi/v1/%s", buffer_text(&line->base), query.path);
    struct curl_slist *headers = NULL;
    if (query.token)
        headers = curl_slist_append(NULL, text_format("Authorization: Bearer %s", query.token).text);
    CURL *transfer = curl_easy_init();
    curl_easy_setopt(transfer, CURLOPT_URL, url.data);
    curl_easy_setopt(transfer, CURLOPT_CUSTOMREQUEST, query.method);
    curl_easy_setopt(transfer, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(transfer, CURLOPT_TIMEOUT, (long)line->seconds);
    curl_easy_setopt(transfer, CURLOPT_WRITEFUNCTION, collect);
    curl_easy_setopt(transfer, CURLOPT_WRITEDATA, &line->body);
    if (query.body.size > 0) {
        curl_easy_setopt(transfer, CURLOPT_POSTFIELDSIZE, (long)query.body.size);
        curl_easy_setopt(transfer, CURLOPT_POSTFIELDS, query.body.data);
    }

    buffer_clear(&line->body);
    CURLcode outcome = curl_easy_perform(transfer);
    long status = 0;
    const char *elsewhere = NULL;
    curl_easy_getinfo(transfer, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(transfer, CURLINFO_REDIRECT_URL, &elsewhere);
    line->status = (int)status;
    buffer_set(redirect, span_of(elsewhere ? elsewhere : ""));

    curl_easy_cleanup(transfer);
    curl_slist_free_all(headers);
    buffer_free(&url);
    return outcome;
}

static bool check_answer(const Line *line, CURLcode outcome, Problem *problem)
{
    Excerpt address = utf8_excerpt(buffer_span(&line->address), LONGEST_QUOTE);
    if (outcome == CURLE_OPERATION_TIMEDOUT)
        return fail(problem, "%s 에서 %d초 동안 답이 없어요 (--wait 로 더 기다릴 수 있어요)",
                    "%s did not answer within %d s (--wait gives it longer)", address.text, line->seconds);
    if (line->body.size > LARGEST_ANSWER)
        return fail(problem, "%s 의 답이 너무 길어요. 오락실 서버가 맞나요?",
                    "%s gave far too long an answer. Is it an Oraksil server?", address.text);
    if (outcome != CURLE_OK)
        return fail(problem, "%s 에 닿지 않아요. 주소가 맞는지, 서버가 켜져 있는지 보세요 (%s)",
                    "%s cannot be reached. Check the address, and that the server is running (%s)",
                    address.text, curl_easy_strerror(outcome));
    if (line->status == HTTP_TOO_MANY_REQUESTS || line->status >= FIRST_SERVER_FAULT)
        return fail(problem, "%s 서버가 바쁘거나 고장 났어요 (%d). 잠시 뒤에 다시 해 보세요",
                    "%s is busy or out of order (%d). Try again in a moment", address.text, line->status);
    return true;
}

bool line_ask(Line *line, Query query, Problem *problem)
{
    Buffer redirect = {0};
    Buffer new_base = {0};
    CURLcode outcome = exchange(line, query, &redirect);
    while (redirect.size > 0 && may_follow_redirect(line->base.data, redirect.data, &new_base)) {
        buffer_set(&line->base, buffer_span(&new_base));
        outcome = exchange(line, query, &redirect);
    }
    bool is_answered = check_answer(line, outcome, problem);
    if (redirect.size > 0)
        is_answered =
            fail(problem, "서버가 다른 주소로 가라고 해요. 믿을 만하면 --server 에 그 주소를 쓰세요: %s",
                 "the server points to another address. If you trust it, give that to --server: %s",
                 utf8_excerpt(buffer_span(&new_base), LONGEST_QUOTE).text);
    free(line->json);
    line->json = object_from(buffer_span(&line->body));
    buffer_free(&redirect);
    buffer_free(&new_base);
    return is_answered;
}

bool line_post_text(Line *line, const char *path, const char *member, const char *text, Problem *problem)
{
    Buffer body = {0};
    JsonWriter json = {.out = &body};
    json_open_object(&json, NULL);
    json_put_text(&json, member, text);
    json_close_object(&json);
    bool is_answered =
        line_ask(line, (Query){.method = "POST", .path = path, .body = buffer_span(&body)}, problem);
    buffer_free(&body);
    return is_answered;
}

/* ---- Reading the answer -------------------------------------------------------------------------------- */

bool was_granted(const Line *line)
{
    return line->status >= FIRST_SUCCESS && line->status <= LAST_SUCCESS;
}

bool was_refused_as(const Line *line, const char *cause)
{
    return strcmp(harmless_text(line->json, "cause").text, cause) == 0;
}

bool fail_as_refused(const Line *line, Problem *problem)
{
    Label cause = harmless_text(line->json, "cause");
    Label reason = harmless_text(line->json, json_has(line->json, "reason") ? "reason" : "error");
    if (!reason.text[0])
        reason = text_format("HTTP %d", line->status);
    fail(problem, "서버가 받지 않았어요: ", "the server would not take it: ");
    return fail_further(problem, explain_cause(cause.text, reason.text, KOREAN),
                        explain_cause(cause.text, reason.text, ENGLISH));
}
