/* released_client.h: a room's client as the first release wrote it, byte for byte. */
#pragma once

#include "room_players.h"

typedef struct {
    Line *line;
    const Game *game;
    char code[CODE_LENGTH + 1];
    int seat;
    int refusal; /* -1 if there has been none */
    Run run;
} OldClient;

static inline int64_t take_varint(Span *bytes)
{
    uint64_t bits = 0;
    for (int shift = 0;; shift += 7) {
        assert_true(bytes->size > 0);
        unsigned char byte = (unsigned char)bytes->data[0];
        *bytes = span_after(*bytes, 1);
        bits |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80)
            return (int64_t)(bits & 1 ? ~(bits >> 1) : bits >> 1);
    }
}

static inline int take_up_to(Span *bytes, int highest)
{
    int64_t number = take_varint(bytes);
    assert_in_range(number, 0, highest);
    return (int)number;
}

static inline Span take_bytes(Span *bytes)
{
    size_t size = (size_t)take_up_to(bytes, (int)bytes->size);
    Span taken = span_between(*bytes, 0, size);
    *bytes = span_after(*bytes, size);
    return taken;
}

static inline void old_client_hears_room(OldClient *client, Span *bytes)
{
    Span code = take_bytes(bytes);
    Span game = take_bytes(bytes);
    assert_int_equal(code.size, 6);
    memcpy(client->code, code.data, code.size);
    client->game = game_named(text_format("%.*s", (int)game.size, game.data).text);
    client->seat = take_up_to(bytes, 255);
    take_up_to(bytes, 255); /* watchers */
    take_up_to(bytes, 1);   /* is playing */
    for (int seat = 0; seat < 8; seat++) {
        take_bytes(bytes);    /* name */
        take_up_to(bytes, 1); /* is taken */
        take_up_to(bytes, 1); /* is here */
    }
}

static inline void old_client_hears_begin(OldClient *client, Span *bytes)
{
    int64_t seed = take_varint(bytes);
    take_up_to(bytes, 255); /* people */
    int tick = take_up_to(bytes, MOST_RUN_TICKS);
    if (!client->game) {
        assert_non_null(client->game); /* the analyser does not know that this ends the test */
        return;
    }
    run_start(&client->run, client->game, online_setup(client->game, client->game->online->mode, 1, seed));
    assert_true(run_restore(&client->run, take_bytes(bytes), tick));
}

static inline void old_client_hears_tick(OldClient *client, Span *bytes)
{
    Actions actions = {.count = take_up_to(bytes, 64)};
    for (int i = 0; i < actions.count; i++) {
        actions.list[i].seat = take_up_to(bytes, 7);
        actions.list[i].kind = (int)take_varint(bytes);
        actions.list[i].a = (int)take_varint(bytes);
        actions.list[i].b = (int)take_varint(bytes);
    }
    run_tick(&client->run, &actions);
}

/* Lets a second pass, and reads all that has come. It fails on anything that the release could not read. */
static inline void old_client_listens(OldClient *client)
{
    pass_seconds(1);
    Span bytes = buffer_span(&client->line->heard);
    while (bytes.size > 0) {
        int kind = take_up_to(&bytes, 7);
        assert_true(kind >= 4);
        if (kind == 4)
            old_client_hears_room(client, &bytes);
        else if (kind == 5)
            old_client_hears_begin(client, &bytes);
        else if (kind == 6)
            old_client_hears_tick(client, &bytes);
        else
            client->refusal = take_up_to(&bytes, 5);
    }
    buffer_clear(&client->line->heard);
}

#define BYTES(literal) ((Span){literal, sizeof(literal) - 1})

static inline OldClient old_client_joins(const char *code, const char *game)
{
    OldClient client = {.line = open_line(code), .refusal = -1};
    Buffer join = {0};
    buffer_add(&join, BYTES("\x00\x02"
                            "a ticket")); /* kind 0, version 1, eight bytes */
    buffer_printf(&join, "%c%s", 2 * (int)strlen(game), game);
    buffer_add(&join, BYTES("\x06"
                            "Old"));
    pipe_put(&client.line->up, buffer_span(&join));
    buffer_free(&join);
    old_client_listens(&client);
    return client;
}
