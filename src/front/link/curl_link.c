#include "front/link/curl_link.h"

#include "base/json_writer.h"
#include "front/link/redirects.h"
#include "front/native/arcade.h"

#include <curl/curl.h>
#include <stdio.h>
#include <string.h>

enum { PATIENCE_SECONDS = 20, LARGEST_ANSWER = 2 << 20, FIRST_SERVER_FAULT = 500 };
static const double PARTING_SECONDS = 2;

/* A link's callbacks carry nothing, so what they need is here. */
static struct {
    Cabinet *cabinet;
    Buffer server; /* as the player gave it, which is what their account is kept under */
    Buffer base;   /* where requests go: the same, or its https address */
    Buffer path, answer;
    CURLM *transfers;
    CURL *transfer;
    struct curl_slist *headers;
    bool has_failed; /* the last request got no answer that was of any use */
} line;

static size_t collect(char *bytes, size_t size, size_t count, void *answer)
{
    buffer_add(answer, (Span){bytes, size * count});
    return line.answer.size > LARGEST_ANSWER ? 0 : size * count;
}

static void start_transfer(void)
{
    Buffer url = {0};
    buffer_printf(&url, "%s%s", buffer_text(&line.base), buffer_text(&line.path));
    buffer_clear(&line.answer);
    curl_easy_setopt(line.transfer, CURLOPT_URL, url.data);
    curl_multi_add_handle(line.transfers, line.transfer);
    buffer_free(&url);
}

static void request(const char *method, const char *path, const char *token, Span body)
{
    CURL *transfer = curl_easy_init();
    line.transfer = transfer;
    line.headers = NULL;
    if (token[0])
        line.headers = curl_slist_append(NULL, text_format("Authorization: Bearer %s", token).text);
    buffer_set(&line.path, span_of(path));
    curl_easy_setopt(transfer, CURLOPT_CUSTOMREQUEST, method);
    curl_easy_setopt(transfer, CURLOPT_HTTPHEADER, line.headers);
    curl_easy_setopt(transfer, CURLOPT_TIMEOUT, (long)PATIENCE_SECONDS);
    curl_easy_setopt(transfer, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(transfer, CURLOPT_WRITEFUNCTION, collect);
    curl_easy_setopt(transfer, CURLOPT_WRITEDATA, &line.answer);
    if (body.size) {
        curl_easy_setopt(transfer, CURLOPT_POSTFIELDSIZE, (long)body.size);
        curl_easy_setopt(transfer, CURLOPT_COPYPOSTFIELDS, body.data);
    }
    start_transfer();
}

/* True if the request is on its way again. If not, the answer says where the server has gone: see errands.h.
 */
static bool follow_redirect(const char *redirect)
{
    Buffer base = {0};
    bool follows = may_follow_redirect(buffer_text(&line.base), redirect, &base);
    if (follows) {
        buffer_set(&line.base, buffer_span(&base));
        start_transfer();
    } else {
        JsonWriter json = {.out = &line.answer};
        buffer_clear(&line.answer);
        json_open_object(&json, NULL);
        json_put_text(&json, "moved_to", buffer_text(&base));
        json_close_object(&json);
    }
    buffer_free(&base);
    return follows;
}

static void poll_transfer(void)
{
    long status = 0;
    const char *redirect = NULL;
    curl_multi_perform(line.transfers, &(int){0});
    const CURLMsg *news = curl_multi_info_read(line.transfers, &(int){0});
    if (!news)
        return;
    if (news->data.result == CURLE_OK) {
        curl_easy_getinfo(line.transfer, CURLINFO_RESPONSE_CODE, &status);
        curl_easy_getinfo(line.transfer, CURLINFO_REDIRECT_URL, &redirect);
    }
    line.has_failed = status == 0 || status >= FIRST_SERVER_FAULT || redirect;
    curl_multi_remove_handle(line.transfers, line.transfer);
    if (redirect && follow_redirect(redirect)) {
        line.has_failed = false;
        return;
    }
    curl_easy_cleanup(line.transfer);
    curl_slist_free_all(line.headers);
    cabinet_take_answer(line.cabinet, (int)status, buffer_span(&line.answer));
}

ServerId link_to_server(Cabinet *cabinet, const char *server)
{
    if (!server)
        return 0;
    bool ends_in_slash = server[strlen(server) - 1] == '/';
    buffer_printf(&line.server, "%s%s", server, ends_in_slash ? "" : "/");
    buffer_set(&line.base, buffer_span(&line.server));
    line.cabinet = cabinet;
    line.transfers = curl_multi_init();
    cabinet_set_link(cabinet, (Link){.server = line.server.data, .request = request, .poll = poll_transfer});
    return server_id(line.server.data);
}

void link_wait_for_verdicts(double seconds)
{
    double deadline = steady_seconds() + seconds;
    line.has_failed = false;
    cabinet_regain_network(line.cabinet);
    while (cabinet_results_waiting(line.cabinet) > 0 && !line.has_failed
           && steady_seconds() + cabinet_seconds_to_rest(line.cabinet) < deadline) {
        curl_multi_poll(line.transfers, NULL, 0, milliseconds_to_rest(line.cabinet), NULL);
        cabinet_work(line.cabinet);
    }
}

void link_tell_what_is_left(void)
{
    const char *news = cabinet_untold_news(line.cabinet);
    if (news[0])
        fprintf(stderr, "%s\n", news);
    int waiting = cabinet_results_waiting(line.cabinet);
    if (waiting > 0)
        fprintf(
            stderr,
            SAY(cabinet_language(line.cabinet),
                "기록 %d개가 서버의 확인을 기다려요. 다음에 --server %s 로 시작하면 마저 보낼게요.\n",
                "Results that await the server's verdict: %d. They go when you next start with --server %s\n"),
            waiting, line.server.data);
}

void link_take_leave(void)
{
    if (!line.cabinet)
        return;
    link_wait_for_verdicts(PARTING_SECONDS);
    link_tell_what_is_left();
}
