#include "front/link/redirects.h"

#include "media/text.h"

#include <curl/curl.h>
#include <string.h>
#include <strings.h>

static Label part_of_url(const char *url, CURLUPart which)
{
    CURLU *parts = curl_url();
    char *part = NULL;
    if (curl_url_set(parts, CURLUPART_URL, url, 0) == CURLUE_OK)
        curl_url_get(parts, which, &part, 0);
    Label copy = text_format("%s", part ? part : "");
    curl_free(part);
    curl_url_cleanup(parts);
    return copy;
}

/* The token may go on only from http to https, on the same host. So this is true once at most. */
static bool is_step_up_to_https(const char *from, const char *to)
{
    return strcmp(part_of_url(from, CURLUPART_SCHEME).text, "http") == 0
           && strcmp(part_of_url(to, CURLUPART_SCHEME).text, "https") == 0
           && strcasecmp(part_of_url(from, CURLUPART_HOST).text, part_of_url(to, CURLUPART_HOST).text) == 0;
}

/* The server's own address is what stands before the request's path. False if that path is not in it. */
static bool find_base(const char *redirect, Buffer *base)
{
    size_t end = span_find(span_of(redirect), "api/v1/");
    buffer_set(base, (Span){redirect, end});
    return redirect[end] != '\0';
}

bool may_follow_redirect(const char *base, const char *redirect, Buffer *new_base)
{
    return find_base(redirect, new_base) && is_step_up_to_https(base, redirect);
}
