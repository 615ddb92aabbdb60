/* Picks out a request's headers, and reads those that are more than a word. */
#include "server/http/headers.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <stddef.h>
#include <string.h>
#include <strings.h>

static const struct {
    const char *name;
    size_t field; /* where it is in Headers */
} KNOWN[] = {
    {"Accept", offsetof(Headers, accept)},
    {"Accept-Encoding", offsetof(Headers, accept_encoding)},
    {"Authorization", offsetof(Headers, authorization)},
    {"Content-Length", offsetof(Headers, content_length)},
    {"Transfer-Encoding", offsetof(Headers, transfer_encoding)},
    {"Expect", offsetof(Headers, expect)},
    {"If-None-Match", offsetof(Headers, if_none_match)},
    {"Range", offsetof(Headers, range)},
    {"If-Range", offsetof(Headers, if_range)},
    {"X-Forwarded-For", offsetof(Headers, forwarded_for)},
    {"Forwarded", offsetof(Headers, forwarded)},
    {"Upgrade", offsetof(Headers, upgrade)},
    {"Sec-WebSocket-Key", offsetof(Headers, websocket_key)},
    {"Sec-WebSocket-Version", offsetof(Headers, websocket_version)},
    {"Sec-WebSocket-Protocol", offsetof(Headers, websocket_protocol)},
};

static const char **field_of(Headers *headers, int known)
{
    return (const char **)((char *)headers + KNOWN[known].field);
}

/* Of two with one name the last is kept, since that is the one that a proxy adds. */
static enum MHD_Result note_header(void *notes, enum MHD_ValueKind kind, const char *name, const char *value)
{
    (void)kind;
    Headers *headers = notes;
    if (!value)
        return MHD_YES;
    headers->size += strlen(name) + strlen(": ") + strlen(value) + strlen("\r\n");
    for (int i = 0; i < COUNT_OF(KNOWN); i++) {
        if (strcasecmp(name, KNOWN[i].name) != 0)
            continue;
        const char **field = field_of(headers, i);
        bool ends_body = field == &headers->content_length || field == &headers->transfer_encoding;
        if (ends_body && (!value[0] || ((*field)[0] && strcmp(*field, value) != 0)))
            headers->disagree = true;
        *field = value;
    }
    return MHD_YES;
}

Headers headers_of(struct MHD_Connection *client)
{
    Headers headers = {0};
    for (int i = 0; i < COUNT_OF(KNOWN); i++)
        *field_of(&headers, i) = "";
    MHD_get_connection_values(client, MHD_HEADER_KIND, note_header, &headers);
    if (headers.content_length[0] && headers.transfer_encoding[0])
        headers.disagree = true;
    return headers;
}

static bool is_word(Span text, const char *word)
{
    text = utf8_trim(text);
    return text.size == strlen(word) && strncasecmp(text.data, word, text.size) == 0;
}

/* "q=0" and "q=0.000" do; "q=0.5" does not. */
static bool turns_down(Span weight)
{
    if (!is_word(span_cut(&weight, '='), "q"))
        return false;
    for (size_t at = 0; at < weight.size; at++)
        if (weight.data[at] >= '1' && weight.data[at] <= '9')
            return false;
    return true;
}

bool header_lists(const char *header, const char *word)
{
    Span rest = span_of(header);
    while (rest.size > 0) {
        Span item = span_cut(&rest, ',');
        if (is_word(span_cut(&item, ';'), word))
            return !turns_down(item);
    }
    return false;
}

/* What does not fit counts as missing. */
static void copy_if_it_fits(char *field, size_t size, Span text)
{
    if (text.size >= size)
        return;
    memcpy(field, text.data, text.size);
    field[text.size] = '\0';
}

void headers_tell(const Headers *headers, Exchange *exchange)
{
    Span credentials = span_of(headers->authorization);
    if (is_word(span_cut(&credentials, ' '), "Bearer"))
        copy_if_it_fits(exchange->token, sizeof exchange->token, utf8_trim(credentials));
    copy_if_it_fits(exchange->known_etags, sizeof exchange->known_etags, span_of(headers->if_none_match));
    /* Whoever asks for a range counts the bytes of the file itself. */
    exchange->takes_gzip = header_lists(headers->accept_encoding, "gzip") && !headers->range[0];
    exchange->takes_html = header_lists(headers->accept, "text/html");
}
