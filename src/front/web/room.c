/* What web/room.js tells the cabinet of the line to a room. */
#include "front/web/page.h"

#include "cabinet/online/room.h"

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

FOR_PAGE void web_room_address(const char *address, bool is_only_here)
{
    room_set_address(web_cabinet, address, is_only_here);
}

FOR_PAGE bool web_expects_ticks(void)
{
    return cabinet_expects_ticks(web_cabinet);
}
