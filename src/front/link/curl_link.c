#include "front/link/curl_link.h"

#include <curl/curl.h>

enum { PATIENCE_SECONDS = 20, LARGEST_ANSWER = 2 << 20 };

/* A link's callbacks carry nothing, so what they need is here. */
static struct {
    Cabinet *cabinet;
    Buffer server, answer;
    CURLM *transfers;
    CURL *transfer;
    struct curl_slist *headers;
} line;

static size_t collect(char *bytes, size_t size, size_t count, void *answer)
{
    buffer_add(answer, (Span){bytes, size * count});
    return line.answer.size > LARGEST_ANSWER ? 0 : size * count;
}

static void request(const char *method, const char *path, const char *token, Span body)
{
    Buffer url = {0};
    CURL *transfer = line.transfer = curl_easy_init();
    buffer_printf(&url, "%s%s", line.server.data, path);
    buffer_clear(&line.answer);
    line.headers =
        token[0] ? curl_slist_append(NULL, text_format("Authorization: Bearer %s", token).text) : NULL;
    curl_easy_setopt(transfer, CURLOPT_URL, url.data);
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
    curl_multi_add_handle(line.transfers, transfer);
    buffer_free(&url);
}

static void poll_transfer(void)
{
    long status = 0;
    curl_multi_perform(line.transfers, &(int){0});
    const CURLMsg *news = curl_multi_info_read(line.transfers, &(int){0});
    if (!news)
        return;
    if (news->data.result == CURLE_OK)
        curl_easy_getinfo(line.transfer, CURLINFO_RESPONSE_CODE, &status);
    curl_multi_remove_handle(line.transfers, line.transfer);
    curl_easy_cleanup(line.transfer);
    curl_slist_free_all(line.headers);
    cabinet_take_answer(line.cabinet, (int)status, buffer_span(&line.answer));
}

void link_to_server(Cabinet *cabinet, const char *server)
{
    if (!server)
        return;
    buffer_printf(&line.server, "%s%s", server, server[span_of(server).size - 1] == '/' ? "" : "/");
    line.cabinet = cabinet;
    line.transfers = curl_multi_init();
    cabinet_set_link(cabinet, (Link){line.server.data, request, poll_transfer});
}
