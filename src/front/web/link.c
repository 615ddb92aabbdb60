/* The way to the server that the page came from. web/link.js makes the calls. */
#include "front/web/page.h"

#include "base/numbers.h"

#include <string.h>

static void request(const char *method, const char *path, const char *token, Span body)
{
    page_request(method, path, token, body.data, body.size);
}

static void send_to_room(Span bytes)
{
    page_send(bytes.data, bytes.size);
}

FOR_PAGE bool web_name_server(const char *server)
{
    return cabinet_name_server(web_cabinet, server);
}

/* The page has found a server. The address is kept, so the page must not free it. The ticket comes as a
 * double, which is what a JavaScript number is. */
FOR_PAGE void web_link(const char *server, double ticket)
{
    Link link = {
        .server = server,
        .request = request,
        .connect = page_connect,
        .send = send_to_room,
        .show_code = page_show_code,
        .ticket = (uint64_t)ticket,
    };
    cabinet_set_link(web_cabinet, link);
}

FOR_PAGE void web_take_answer(int status, const char *bytes, size_t size)
{
    cabinet_take_answer(web_cabinet, status, (Span){bytes, size});
}

FOR_PAGE void web_regain_network(void)
{
    cabinet_regain_network(web_cabinet);
}

FOR_PAGE void web_open_event(const char *code)
{
    cabinet_open_event(web_cabinet, code);
}

FOR_PAGE void web_watch_online(const char *digits, bool is_for_show)
{
    int64_t id;
    if (parse_integer(digits, strlen(digits), &id) && id > 0) {
        cabinet_watch_online(web_cabinet, id, is_for_show);
        return;
    }
    Problem problem;
    fail(&problem, "주소의 리플레이 번호가 잘못됐어요",
         "The replay's number in this address is not a number");
    cabinet_complain(web_cabinet, &problem);
}
