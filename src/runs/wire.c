/* The rooms' messages as bytes. One function both writes and reads them, so the two cannot disagree. */
#include "runs/wire.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"

#include <stdio.h>

enum {
    MOST_PLACES = 255, /* in a room, seats and watchers together */
    MOST_HURRY_SECONDS = 999,
    EVERY_SEAT = (1 << MOST_SEATS) - 1,
};

static void archive_join(Message *message, Archive *archive)
{
    archive_int(archive, &message->wire_version, 0, INT32_MAX);
    archive_bits(archive, &message->ticket);
    archive_span(archive, &message->game);
    archive_span(archive, &message->name);
}

static void archive_input(Message *message, Archive *archive)
{
    archive_int(archive, &message->tick, 0, INT32_MAX);
    archive_action(archive, &message->actions.list[0], MOST_SEATS);
}

static void archive_room(Message *message, Archive *archive)
{
    archive_span(archive, &message->code);
    archive_span(archive, &message->game);
    archive_int(archive, &message->seat, 0, MOST_PLACES);
    archive_int(archive, &message->watchers, 0, MOST_PLACES);
    archive_bool(archive, &message->is_playing);
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        archive_span(archive, &message->seats[seat].name);
        archive_bool(archive, &message->seats[seat].is_taken);
        archive_bool(archive, &message->seats[seat].is_here);
    }
}

static void archive_begin(Message *message, Archive *archive)
{
    archive_int64(archive, &message->seed, 0, LARGEST_EXACT_INTEGER);
    archive_int(archive, &message->people, 0, EVERY_SEAT);
    archive_int(archive, &message->tick, 0, MOST_RUN_TICKS);
    archive_span(archive, &message->bytes);
}

static void archive_tick(Message *message, Archive *archive)
{
    archive_int(archive, &message->actions.count, 0, MOST_ACTIONS);
    for (int i = 0; i < message->actions.count; i++)
        archive_action(archive, &message->actions.list[i], MOST_SEATS);
}

static void archive_lobby(LobbyNews *lobby, Archive *archive)
{
    archive_bits(archive, &lobby->opening);
    archive_int(archive, &lobby->ready, 0, EVERY_SEAT);
    archive_int(archive, &lobby->hurry_seconds, 0, MOST_HURRY_SECONDS);
    archive_bool(archive, &lobby->can_hurry);
    archive_int(archive, &lobby->offered_seat, NO_PLACE, MOST_SEATS - 1);
}

static void archive_message(Message *message, Archive *archive)
{
    archive_int(archive, &message->kind, 0, WIRE_KINDS - 1);
    switch (message->kind) {
    case WIRE_JOIN: archive_join(message, archive); break;
    case WIRE_INPUT: archive_input(message, archive); break;
    case WIRE_ROOM: archive_room(message, archive); break;
    case WIRE_BEGIN: archive_begin(message, archive); break;
    case WIRE_TICK: archive_tick(message, archive); break;
    case WIRE_REFUSED: archive_int(archive, &message->refusal, 0, WIRE_REFUSALS - 1); break;
    case WIRE_WHICH_RULES: archive_span(archive, &message->game); break;
    case WIRE_KNOWN_RULES: archive_int(archive, &message->rules_version, 0, INT32_MAX); break;
    case WIRE_ROOM_RULES: archive_int(archive, &message->rules_version, 1, INT32_MAX); break;
    case WIRE_HASH: archive_bits(archive, &message->hash); break;
    case WIRE_LOBBY: archive_lobby(&message->lobby, archive); break;
    case WIRE_SIT: archive_int(archive, &message->seat, 0, MOST_SEATS - 1); break;
    case WIRE_NAME: archive_span(archive, &message->name); break;
    default: break; /* the kind says it all */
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

bool message_is_in_version(const Message *message, int wire_version)
{
    if (wire_version >= LOBBY_WIRE_VERSION)
        return true;
    if (wire_version == CHECKED_WIRE_VERSION)
        return message->kind < WIRE_LOBBY;
    if (message->kind == WIRE_REFUSED)
        return message->refusal <= REFUSED_BUSY;
    return message->kind < WIRE_REFUSED;
}

bool tickets_share_a_browser(uint64_t a, uint64_t b)
{
    uint64_t browser = a >> TICKET_TAB_BITS;
    return browser != 0 && browser == b >> TICKET_TAB_BITS;
}

Label online_id(const Game *game, int mode)
{
    if (mode == game->online->mode)
        return text_format("%s", game->id);
    return text_format("%s/%s", game->id, game->modes[mode].id);
}

const Game *online_game_named(Span id, int *mode)
{
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        for (int each = 0; each < game->mode_count; each++) {
            if (mode_plays_in_rooms(game, each) && span_equals(id, span_of(online_id(game, each).text))) {
                *mode = each;
                return game;
            }
        }
    }
    return NULL;
}

int online_seat_count(const Game *game)
{
    return game->modes[game->online->mode].seats;
}

Setup online_setup(const Game *game, int mode, int rules_version, int64_t seed)
{
    Setup setup = usual_setup(game, mode, seed);
    setup.rules_version = rules_version;
    setup.level = max_int(1, game->modes[setup.mode].shared_level);
    setup.is_online = true;
    return setup;
}

bool tidy_name(Span given, Buffer *name, Problem *problem)
{
    buffer_clear(name);
    utf8_add_harmless(name, utf8_trim(given));
    int length = utf8_count(buffer_span(name));
    if (length < 1 || length > LONGEST_PLAYER_NAME)
        return fail(problem, "이름은 1자부터 %d자까지입니다", "a name must have 1 to %d characters",
                    LONGEST_PLAYER_NAME);
    return true;
}

/* Hangul's fillers, the empty Braille cell, and marks of no width. */
static bool is_blank(uint32_t character)
{
    static const uint32_t blanks[] = {0x115F, 0x1160, 0x3164, 0xFFA0, 0x2800,
                                      0xAD,   0x200B, 0x200C, 0x200D, 0x2060};
    for (int i = 0; i < COUNT_OF(blanks); i++)
        if (character == blanks[i])
            return true;
    return is_white_space(character);
}

static bool shows_something(Span text)
{
    for (size_t at = 0; at < text.size;)
        if (!is_blank(utf8_next(text, &at)))
            return true;
    return false;
}

void copy_tidy_name(Span given, char name[NAME_BYTES])
{
    Buffer tidy = {0};
    Problem ignored;
    name[0] = '\0';
    if (shows_something(given) && tidy_name(given, &tidy, &ignored))
        snprintf(name, NAME_BYTES, "%s", buffer_text(&tidy));
    buffer_free(&tidy);
}
