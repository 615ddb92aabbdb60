/* The way to the server that the page came from. web/link.js makes the calls. */
#include "front/web/page.h"

static void request(const char *method, const char *path, const char *token, Span body)
{
    page_request(method, path, token, body.data, body.size);
}

static void send_to_room(Span bytes)
{
    page_send(bytes.data, bytes.size);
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
