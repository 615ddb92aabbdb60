/* The folder that --replays names: a file for each game, and games.csv, which has a row for each seat in each
 * game. */
#include "lab/bots/arena/arena.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "front/native/files.h"
#include "front/spreadsheet/csv.h"
#include "lab/bots/saving.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { NAME_LETTERS = 24, MOST_NAMES = 2 /* in a file's name */ };

/* An earlier arena's index stays until this one has played all its games. */
static const char INDEX[] = "games.csv", UNFINISHED_INDEX[] = "games.unfinished.csv";

static const Phrase HEADINGS[] = {
    {"파일", "File"},  {"시드", "Seed"},      {"자리", "Seat"},   {"봇", "Bot"},
    {"순위", "Place"}, {"승점", "Points"},    {"승", "Won"},      {"점수", "Score"},
    {"시간", "Time"},  {"중단", "Cut short"}, {"실패", "Failed"}, {"실패 원인", "Failure"},
};

static const char *path_in_folder(const Arena *arena, const char *name, Buffer *path)
{
    buffer_clear(path);
    buffer_printf(path, "%s/%s", arena->arguments->flags[FLAG_REPLAYS], name);
    return path->data;
}

static bool write_index(const Arena *arena, const char *name, Problem *problem)
{
    Buffer path = {0};
    bool is_written = write_file(path_in_folder(arena, name, &path), buffer_span(&arena->index), problem);
    buffer_free(&path);
    return is_written;
}

static void begin_index(Buffer *index, Language language)
{
    CsvWriter csv = csv_begin(index);
    for (int i = 0; i < COUNT_OF(HEADINGS); i++)
        csv_put_text(&csv, HEADINGS[i][language]);
    csv_end_row(&csv);
}

/* An index is known by its headings. So one that has been given a column of marks is spared too. */
static bool may_replace_with_index(const char *path, Problem *problem)
{
    bool may = false;
    for (Language language = 0; language < LANGUAGE_COUNT && !may; language++) {
        Buffer headings = {0};
        begin_index(&headings, language);
        may = may_replace(path, headings.data, (Phrase){"봇 대회의 경기 목록", "an arena's list of games"},
                          problem);
        buffer_free(&headings);
    }
    return may;
}

/* Looks at every file that has a name of the kind that this arena gives. */
static bool may_write_in_folder(const Arena *arena, Problem *problem)
{
    Label prefix = text_format("%s-%s-", arena->launch.game->id, arena->mode->id);
    Buffer names = {0}, name = {0}, path = {0};
    bool may = list_folder(arena->arguments->flags[FLAG_REPLAYS], &names, problem)
               && may_replace_with_index(path_in_folder(arena, INDEX, &path), problem)
               && may_replace_with_index(path_in_folder(arena, UNFINISHED_INDEX, &path), problem);
    for (Span rest = buffer_span(&names); may && rest.size > 0;) {
        buffer_set(&name, span_cut(&rest, '\n'));
        const char *ending = strrchr(name.data, '.');
        if (span_starts_with(buffer_span(&name), prefix.text) && ending && strcmp(ending, ".replay") == 0)
            may = may_replace_with_replay(path_in_folder(arena, name.data, &path), problem);
    }
    buffer_free(&names);
    buffer_free(&name);
    buffer_free(&path);
    return may;
}

bool open_replay_folder(Arena *arena, Problem *problem)
{
    const char *folder = arena->arguments->flags[FLAG_REPLAYS];
    if (!folder)
        return true;
    if (mkdir(folder, 0777) != 0 && errno != EEXIST)
        return fail_with_errno(problem, folder);
    if (!may_write_in_folder(arena, problem))
        return false;
    Buffer path = {0};
    arena->index_name = is_occupied(path_in_folder(arena, INDEX, &path)) ? UNFINISHED_INDEX : INDEX;
    buffer_free(&path);
    begin_index(&arena->index, arena->arguments->language);
    return write_index(arena, arena->index_name, problem);
}

/* Once is enough. */
static void report_lost_file(Arena *arena, const Problem *problem)
{
    if (!arena->has_lost_a_file)
        report_failure(arena->arguments, problem);
    arena->has_lost_a_file = true;
}

void close_replay_folder(Arena *arena)
{
    if (!arena->arguments->flags[FLAG_REPLAYS])
        return;
    Buffer path = {0};
    Problem problem;
    path_in_folder(arena, arena->index_name, &path);
    if (arena->whole_seeds < arena->seeds)
        fprintf(stderr,
                SAY(arena->arguments->language, "여기까지의 경기 목록: %s\n",
                    "The games so far are listed in %s\n"),
                path.data);
    else if (!write_index(arena, INDEX, &problem))
        report_lost_file(arena, &problem);
    else if (arena->index_name == UNFINISHED_INDEX)
        remove(path.data);
    buffer_free(&path);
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

/* Returns the name that it has in the folder, which points into `path`. */
static const char *write_game(Arena *arena, const Pairing *pairing, const Match *match, Replay *replay,
                              Buffer *path)
{
    Buffer file_name = {0};
    name_file(arena, pairing, &file_name);
    path_in_folder(arena, file_name.data, path);
    buffer_free(&file_name);
    bool is_unfinished = match->ending == MATCH_ENDED_BY_FAILURE;
    if (is_unfinished)
        find_room_for_unfinished(path);
    Problem problem;
    if (!write_replay(path->data, replay, &problem)) {
        report_lost_file(arena, &problem);
        return "";
    }
    if (is_unfinished)
        report_game_so_far(arena->arguments, path->data);
    return strrchr(path->data, '/') + 1;
}

static void put_number_if(CsvWriter *csv, bool applies, int64_t number)
{
    if (applies)
        csv_put_number(csv, number);
    else
        csv_put_text(csv, "");
}

/* From Place on, as the table counts them. */
static void put_result(const Arena *arena, const Match *match, const Replay *replay, int seat, CsvWriter *csv)
{
    const SeatResult *result = &match->results[seat];
    const BotPlay *play = replay->game->bot_play;
    bool has_rivals = arena->is_against_each_other;
    Tally game = {0};
    tally_game(arena, match, replay, seat, &game);
    put_number_if(csv, has_rivals, result->place);
    put_number_if(csv, has_rivals, game.points);
    csv_put_number(csv, game.wins);
    if (has_rivals)
        put_number_if(csv, play && play->score_of, result->score);
    else
        csv_put_number(csv, game.total_score);
    if (!has_rivals && game.wins > 0 && arena->mode->ranking != RANK_BY_SCORE)
        csv_put_hundredths(csv, game.total_time);
    else
        csv_put_text(csv, "");
    csv_put_number(csv, game.cut_short);
    csv_put_number(csv, game.failures);
    csv_put_text(csv, result->has_failed ? result->fault.cause.text[arena->arguments->language] : "");
}

/* A game that never began has its rows, but no file. */
void keep_replay(Arena *arena, const Pairing *pairing, const Match *match, Replay *replay)
{
    if (!arena->arguments->flags[FLAG_REPLAYS])
        return;
    Buffer path = {0};
    const char *file_name = "";
    if (replay->ticks > 0)
        file_name = write_game(arena, pairing, match, replay, &path);
    CsvWriter csv = {.out = &arena->index};
    for (int seat = 0; seat < pairing->count; seat++) {
        csv_put_text(&csv, file_name);
        csv_put_number(&csv, pairing->seed);
        csv_put_number(&csv, seat);
        csv_put_text(&csv, arena->entrants.list[pairing->entrants[seat]].name.text);
        put_result(arena, match, replay, seat, &csv);
        csv_end_row(&csv);
    }
    Problem problem;
    if (!write_index(arena, arena->index_name, &problem))
        report_lost_file(arena, &problem);
    buffer_free(&path);
}
