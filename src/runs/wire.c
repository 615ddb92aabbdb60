#include "runs/wire.h"

#include "base/numbers.h"
#include "base/utf8.h"

static void archive_room(Message *message, Archive *archive)
{
    archive_span(archive, &message->code);
    archive_span(archive, &message->game);
    archive_int(archive, &message->seat, 0, 255);
    archive_int(archive, &message->watchers, 0, 255);
    archive_bool(archive, &message->is_playing);
    for (SeatNews *seat = message->seats; seat < message->seats + MOST_SEATS; seat++) {
        archive_span(archive, &seat->name);
        archive_bool(archive, &seat->is_taken);
        archive_bool(archive, &seat->is_here);
    }
}

static void archive_message(Message *message, Archive *archive)
{
    archive_int(archive, &message->kind, 0, WIRE_REFUSED);
    switch (message->kind) {
    case WIRE_JOIN:
        archive_int(archive, &message->version, 0, INT32_MAX);
        archive_bits(archive, &message->ticket);
        archive_span(archive, &message->game);
        archive_span(archive, &message->name);
        break;
    case WIRE_INPUT:
        archive_int(archive, &message->tick, 0, INT32_MAX);
        archive_action(archive, message->actions.list, MOST_SEATS);
        break;
    case WIRE_ROOM: archive_room(message, archive); break;
    case WIRE_BEGIN:
        archive_int64(archive, &message->seed, 0, LARGEST_EXACT_INTEGER);
        archive_int(archive, &message->people, 0, (1 << MOST_SEATS) - 1);
        archive_int(archive, &message->tick, 0, MOST_RUN_TICKS);
        archive_span(archive, &message->bytes);
        break;
    case WIRE_TICK:
        archive_int(archive, &message->actions.count, 0, MOST_ACTIONS);
        for (int i = 0; i < message->actions.count; i++)
            archive_action(archive, &message->actions.list[i], MOST_SEATS);
        break;
    case WIRE_REFUSED: archive_int(archive, &message->refusal, 0, WIRE_REFUSALS - 1); break;
    default: break;
    }
}

void message_add(Message *message, Buffer *out)
{
    Archive archive = archive_saving(out);
    archive_message(message, &archive);
}

bool message_take(Span *bytes, Message *message)
{
    Archive archive = archive_loading(*bytes);
    *message = (Message){0};
    archive_message(message, &archive);
    *bytes = archive.in;
    return !archive.failed;
}

Setup online_setup(const Game *game, int64_t seed)
{
    Setup setup = usual_setup(game, game->online->mode, seed);
    setup.level = max_int(1, game->modes[setup.mode].shared_level);
    setup.is_online = true;
    return setup;
}

bool tidy_name(Span given, Buffer *name, Problem *problem)
{
    buffer_clear(name);
    utf8_add_harmless(name, utf8_trim(given));
    int length = utf8_count(buffer_span(name));
    return (length >= 1 && length <= LONGEST_PLAYER_NAME)
           || fail(problem, "이름은 1자부터 %d자까지입니다", "a name must have 1 to %d characters",
                   LONGEST_PLAYER_NAME);
}
