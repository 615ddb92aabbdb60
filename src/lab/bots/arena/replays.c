/* The folder that --replays names: a file for each game, and games.csv, which says who had which seat. */
#include "lab/bots/arena/arena.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "front/native/files.h"
#include "front/spreadsheet/csv.h"

#include <ctype.h>
#include <errno.h>
#include <sys/stat.h>

enum { NAME_LETTERS = 24, MOST_NAMES = 2 /* in a file's name */ };

static bool write_in_folder(const Arena *arena, const char *name, Span bytes, Problem *problem)
{
    Buffer path = {0};
    buffer_printf(&path, "%s/%s", arena->arguments->flags[FLAG_REPLAYS], name);
    bool is_written = write_file(path.data, bytes, problem);
    buffer_free(&path);
    return is_written;
}

/* The index is written at once, so that a folder that cannot be written to is found before any game. */
bool open_replay_folder(Arena *arena, Problem *problem)
{
    static const Phrase headings[] = {
        {"파일", "File"}, {"시드", "Seed"}, {"자리", "Seat"}, {"봇", "Bot"}, {"결과", "Result"}};
    const char *folder = arena->arguments->flags[FLAG_REPLAYS];
    if (!folder)
        return true;
    if (mkdir(folder, 0777) != 0 && errno != EEXIST)
        return fail_with_errno(problem, folder);
    CsvWriter csv = csv_begin(&arena->index);
    for (int i = 0; i < COUNT_OF(headings); i++)
        csv_put_text(&csv, headings[i][arena->arguments->language]);
    csv_end_row(&csv);
    return write_in_folder(arena, "games.csv", buffer_span(&arena->index), problem);
}

/* Only what needs no quotes in a shell, and means nothing in a path. */
static void add_letters(Buffer *file_name, Span name)
{
    int count = 0;
    for (size_t at = 0; at < name.size && count < NAME_LETTERS;) {
        uint32_t character = utf8_next(name, &at);
        if (character < 0x80 ? isalnum((int)character) : !is_white_space(character)) {
            utf8_add(file_name, character);
            count++;
        }
    }
}

/* zoo-versus-12-Minji-Jun.replay, for the twelfth game. */
static void name_file(const Arena *arena, const Pairing *pairing, Buffer *file_name)
{
    buffer_printf(file_name, "%s-%s-%d", arena->launch.game->id, arena->mode->id, arena->games_played + 1);
    for (int seat = 0; seat < pairing->count && pairing->count <= MOST_NAMES; seat++) {
        buffer_add_byte(file_name, '-');
        add_letters(file_name, span_of(arena->entrants.list[pairing->entrants[seat]].name.text));
    }
    buffer_printf(file_name, ".replay");
}

static Label result_in_words(const Arena *arena, const SeatResult *result, Standing standing)
{
    Language language = arena->arguments->language;
    if (result->has_failed)
        return text_format("%s", result->fault.cause.text[language]);
    if (arena->is_against_each_other)
        return text_format(SAY(language, "%d등", "place %d"), result->place);
    return target_in_words(target_of(arena->mode, standing), language);
}

void keep_replay(Arena *arena, const Pairing *pairing, const Match *match, Replay *replay)
{
    if (!arena->arguments->flags[FLAG_REPLAYS] || replay->ticks == 0)
        return;
    Buffer file_name = {0}, file = {0};
    name_file(arena, pairing, &file_name);
    replay_encode(replay, &file);
    CsvWriter csv = {.out = &arena->index};
    for (int seat = 0; seat < pairing->count; seat++) {
        csv_put_text(&csv, file_name.data);
        csv_put_number(&csv, pairing->seed);
        csv_put_number(&csv, seat);
        csv_put_text(&csv, arena->entrants.list[pairing->entrants[seat]].name.text);
        csv_put_text(&csv, result_in_words(arena, &match->results[seat], replay->standing).text);
        csv_end_row(&csv);
    }

    Problem problem;
    bool is_kept = write_in_folder(arena, file_name.data, buffer_span(&file), &problem)
                   && write_in_folder(arena, "games.csv", buffer_span(&arena->index), &problem);
    if (!is_kept && !arena->has_lost_a_file) {
        report_failure(arena->arguments, &problem);
        arena->has_lost_a_file = true;
    }
    buffer_free(&file_name);
    buffer_free(&file);
}
