#include "fuzz.h"

#include "base/assets.h"
#include "base/memory.h"
#include "media/font.h"

#include <stdlib.h>
#include <string.h>

MemoryStore fuzz_memory;

/* libFuzzer's two entry points */
int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    font_install_assets(FONT_ASSETS);
    fuzz_memory = memory_store();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz((Span){(const char *)data, size});
    memory_store_free(&fuzz_memory);
    return 0;
}

int take_choice(Span *input, int count)
{
    int byte = input->size ? (unsigned char)input->data[0] : 0;
    *input = span_after(*input, input->size > 0);
    return byte % count;
}

Span take_piece(Span *input)
{
    size_t size = (size_t)take_choice(input, 256);
    size += (size_t)take_choice(input, 256) << 8;
    size = size < input->size ? size : input->size;
    Span piece = {memcpy(allocate(size, 1), input->data, size), size};
    *input = span_after(*input, size);
    return piece;
}

void free_piece(Span piece)
{
    free((void *)piece.data);
}

void require(bool holds)
{
    if (!holds)
        abort();
}

static int64_t noon(void)
{
    return 1798200000;
}

static void ignore_request(const char *method, const char *path, const char *token, Span body)
{
    require(!strpbrk(token, "\r\n") && !strpbrk(path, "\r\n "));
}

static void ignore_code(const char *code)
{
}
static void ignore_bytes(Span bytes)
{
}
static void ignore_link(const char *code, bool copies)
{
}

Cabinet *switch_on(const Game *game, Setup setup, bool is_terminal)
{
    Cabinet *cabinet =
        cabinet_create((Host){&fuzz_memory.store, ENGLISH, .clock = noon, .is_terminal = is_terminal,
                              .is_thin = !game && !is_terminal, .draws_fields = true});
    cabinet_set_link(cabinet, (Link){"server", ignore_request, NULL, ignore_code, ignore_bytes, ignore_link});
    cabinet_launch(cabinet, &(Launch){game, setup, .has_mode = game}, (Span){0});
    return cabinet;
}

void show(Cabinet *cabinet, int ticks)
{
    static Canvas canvas = {.has_color = true, .has_hangul = true};
    Buffer json = {0};
    for (int i = 0; i < ticks; i += 5)
        cabinet_frame(cabinet, 5.0 / TICKS_PER_SECOND);
    if (cabinet->host.is_terminal)
        cabinet_draw_cells(cabinet, &canvas);
    cabinet_describe(cabinet, true, &json);
    buffer_free(&json);
}

void play_at_random(Run *run, int ticks)
{
    Seats seats = seats_for(run, run->game->players[PLAYER_RANDOM]);
    for (int i = 0; i < ticks && !run_standing(run).over; i++) {
        Actions actions = {.count = 0};
        seats_play(&seats, run, &actions);
        run_tick(run, &actions);
    }
}
