/* Says that there is no such page. */
#include "server/http/missing.h"

#include <string.h>

/* It stands alone, since whatever else it asked for might be missing too. */
static const char PAGE_TOP[] =
    "<!doctype html>\n<html lang=\"ko\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>오락실 Oraksil</title>\n"
    "<style>\n"
    "body { margin: 0; min-height: 100vh; display: grid; place-items: center; background: #2c1b47;\n"
    "  color: #3a2340; font: 18px/1.5 system-ui, sans-serif; word-break: keep-all; }\n"
    "main { margin: 16px; padding: 24px; max-width: 24em; background: #fff6e0; border: 4px solid;\n"
    "  border-radius: 24px; text-align: center; }\n"
    "h1 { margin: 0; font-size: 26px; }\n"
    "span { display: block; font-size: 80%; }\n"
    "a { display: inline-block; padding: 8px 24px; background: #ffc93c; color: inherit; border: 3px solid;\n"
    "  border-radius: 16px; font-weight: bold; text-decoration: none; }\n"
    "a:focus-visible { outline: 3px solid; outline-offset: 3px; }\n"
    "</style>\n<main>\n";

typedef struct {
    Phrase title, advice, link;
    const char *link_leads_to; /* from the top of the site */
    const char *error;         /* for a program */
} Words;

static const Words NO_SUCH_PAGE = {
    .title = {"그런 페이지는 없어요", "There is no such page"},
    .advice = {"주소를 다시 확인해 주세요.", "Check the address for a typo."},
    .link = {"오락실로 가기", "Go to the arcade"},
    .link_leads_to = "",
    .error = "there is no such file",
};

static const Words NOT_BUILT = {
    .title = {"브라우저판이 아직 없어요", "The browser version is not built"},
    .advice = {"서버에서 <code>./play --web --build-only</code>를 실행하면 만들어져요.",
               "On the server, run <code>./play --web --build-only</code>"},
    .link = {"가벼운 오락실에서 놀기", "Play the light version"},
    .link_leads_to = "thin/",
    .error = "the browser version is not built: run ./play --web --build-only, or play at /thin/",
};

static void add_both(Buffer *page, const Phrase phrase)
{
    buffer_printf(page, "%s <span lang=\"en\">%s</span>", phrase[KOREAN], phrase[ENGLISH]);
}

/* The link is relative, since a proxy may have put the whole site in a folder. */
static void add_way_to_top(Buffer *page, const char *path)
{
    buffer_printf(page, "./");
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/'))
        buffer_printf(page, "../");
}

void answer_missing_file(Exchange *exchange)
{
    bool is_front_page = path_is(exchange, "/") || path_is(exchange, "/index.html");
    const Words *words = is_front_page ? &NOT_BUILT : &NO_SUCH_PAGE;
    refuse(exchange, STATUS_NOT_FOUND, "%s", words->error);
    if (!exchange->takes_html)
        return;

    Buffer *page = &exchange->answer;
    exchange->content_type = "text/html; charset=utf-8";
    buffer_set(page, span_of(PAGE_TOP));
    buffer_printf(page, "<h1>");
    add_both(page, words->title);
    buffer_printf(page, "</h1>\n<p>");
    add_both(page, words->advice);
    buffer_printf(page, "</p>\n<a href=\"");
    add_way_to_top(page, exchange->path);
    buffer_printf(page, "%s\">", words->link_leads_to);
    add_both(page, words->link);
    buffer_printf(page, "</a>\n</main>\n</html>\n");
}
