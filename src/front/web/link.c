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

FOR_PAGE void web_join_room(const char *code)
{
    cabinet_join_room(web_cabinet, code);
}

FOR_PAGE void web_room_changed(bool is_open)
{
    if (is_open)
        cabinet_room_opened(web_cabinet);
    else
        cabinet_room_closed(web_cabinet);
}

FOR_PAGE void web_room_heard(const char *bytes, size_t size, float round_trip)
{
    cabinet_room_heard(web_cabinet, (Span){bytes, size}, round_trip);
}

FOR_PAGE bool web_expects_ticks(void)
{
    return cabinet_expects_ticks(web_cabinet);
}
