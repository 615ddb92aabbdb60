/* Speaking to a guest. Every message goes through here, so none reaches a client that cannot read it. */
#include "server/rooms/guest.h"

void guest_send(const Guest *guest, Message message)
{
    if (!message_is_in_version(&message, guest->wire_version))
        return;
    Buffer bytes = {0};
    message_add(&message, &bytes);
    guest->host->send(guest->connection, buffer_span(&bytes));
    buffer_free(&bytes);
}

void guest_hang_up(Guest *guest)
{
    guest->phase = GUEST_GONE;
    guest->room = NULL;
    guest->host->hang_up(guest->connection);
}

void guest_turn_away(Guest *guest, WireRefusal why)
{
    Message refusal = {.kind = WIRE_REFUSED, .refusal = (int)why};
    /* The first protocol has one refusal for every difference of version. It asks for a reload. */
    if (!message_is_in_version(&refusal, guest->wire_version))
        refusal.refusal = REFUSED_VERSION;
    guest_send(guest, refusal);
    guest_hang_up(guest);
}
