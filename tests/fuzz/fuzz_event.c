/* The description of an event, as a host sends it. What is accepted must be an event that can be played. */
#include "fuzz.h"

#include "base/utf8.h"
#include "front/spreadsheet/csv.h"
#include "server/events/parser.h"

#include <string.h>

static bool is_good_text(const char *text)
{
    return text[0] != '\0' && utf8_valid_size(span_of(text)) == strlen(text);
}

static void play_round(const HostedEvent *event, int index)
{
    const Round *round = &event->rounds[index];
    const Mode *mode = round_mode(round);
    require(mode && round->level >= 1 && round->level <= mode->last_level);
    require(round->seed >= ANY_SEED && round->seed <= LARGEST_EXACT_INTEGER);

    const Game *game = game_named(round->game);
    Setup setup = usual_setup(game, mode_named(game, round->mode), round->seed);
    setup.level = round->level;
    require(event_round_for(event, game, &setup, index, (int[MOST_ROUNDS]){0}) == index);
}

void fuzz(Span input)
{
    enum { NOW = 1000000 };
    EventCode code;
    if (read_event_code(input, &code))
        require(strspn(code.digits, "0123456789") == EVENT_CODE_DIGITS);

    HostedEvent event;
    Mistake mistake;
    if (!parse_event(input, NOW, &event, &mistake)) {
        require(is_good_text(mistake.problem.text[ENGLISH]) && is_good_text(mistake.problem.text[KOREAN]));
        return;
    }
    require(is_good_text(event.title) && event.tries >= 1 && event_seconds_to_go(&event, NOW) > 0);
    require(event.round_count >= 1 && event.round_count <= MOST_ROUNDS);
    for (int i = 0; i < event.round_count; i++)
        play_round(&event, i);

    Buffer sheet = {0};
    CsvWriter csv = csv_begin(&sheet);
    size_t cell_at = sheet.size;
    csv_put_text(&csv, event.title);
    const char *cell = sheet.data + cell_at;
    require(!strchr("=+-@", cell[strspn(cell, "\" ")]) || !cell[strspn(cell, "\" ")]);
    buffer_free(&sheet);
}
