/* One turn of a thin client: its mail, its ticks and its picture. */
#include "server/thin/client.h"

#include "base/archive.h"
#include "cabinet/screen.h"

#include <stdlib.h>

void add_to_mail(Buffer *mail, int64_t tick, Span message)
{
    Archive archive = archive_saving(mail);
    archive_int64(&archive, &tick, 0, INT64_MAX);
    archive_span(&archive, &message);
}

static bool can_draw(const ThinClient *client)
{
    return client->is_watched && client->frame.size == 0;
}

bool client_wants_turn(const ThinClient *client, int64_t tick)
{
    if (tick < client->played_to + TICKS_PER_FRAME)
        return false;
    if (client->is_watched && client->cabinet && tick >= client->wakes_at)
        return true;
    return client->mail.size > 0 || client->is_moving || (client->owes_picture && can_draw(client));
}

static void play_until(ThinClient *client, int64_t tick)
{
    while (client->played_to < tick) {
        if (client->cabinet && !cabinet_is_idle(client->cabinet))
            cabinet_pass_time(client->cabinet, 1.0 / TICKS_PER_SECOND);
        client->played_to++;
    }
}

static void hear_mail(ThinClient *client)
{
    Archive archive = archive_loading(buffer_span(&client->mail));
    while (archive.in.size > 0) {
        int64_t tick;
        Span message;
        archive_int64(&archive, &tick, 0, INT64_MAX);
        archive_span(&archive, &message);
        play_until(client, tick);
        client_hear(client, message);
    }
    buffer_free(&client->mail);
}

/* A list of things to draw is a cabinet's largest part, and is of use only during its turn. So one array is
 * lent to each in turn, which also keeps it in the processor's cache. */
static struct {
    DrawItem *items;
    size_t capacity;
} spare;

static void lend_items(DrawList *list)
{
    list->items = spare.items;
    list->capacity = spare.capacity;
    spare.items = NULL;
    spare.capacity = 0;
}

static void take_items_back(DrawList *list)
{
    free(spare.items); /* a cabinet that was made in this turn has had an array of its own */
    spare.items = list->items;
    spare.capacity = list->capacity;
    list->items = NULL;
    list->capacity = 0;
    list->count = 0;
}

void client_take_turn(ThinClient *client, int64_t tick, double seconds)
{
    if (client->cabinet)
        lend_items(&client->cabinet->ui.draw);
    relay_begin_turn(client, seconds);
    if (client->played_to < tick - MOST_TICKS_PER_TURN)
        client->played_to = tick - MOST_TICKS_PER_TURN;
    hear_mail(client);
    play_until(client, tick);

    Cabinet *cabinet = client->cabinet;
    if (!cabinet)
        return;
    client->owes_picture = !can_draw(client);
    if (client->owes_picture)
        cabinet_work(cabinet);
    else
        client_write_frame(client, cabinet_frame(cabinet, 0), &client->frame);
    cabinet_speaker(cabinet)->cue_count = 0;
    client->is_moving = client->is_watched && !cabinet_is_idle(cabinet);
    client->wakes_at = tick + 1 + (int64_t)(cabinet_seconds_to_rest(cabinet) * TICKS_PER_SECOND);
    take_items_back(&cabinet->ui.draw);
}

void client_free(ThinClient *client)
{
    if (client->cabinet)
        cabinet_destroy(client->cabinet);
    memory_store_free(&client->memory);
    frame_free(&client->told.frame);
    buffer_free(&client->mail);
    buffer_free(&client->frame);
    buffer_free(&client->relay.unsent);
    buffer_free(&client->relay.answer);
    *client = (ThinClient){0};
}
