/* Who takes part in an arena. */
#include "lab/bots/arena/arena.h"

#include "base/encoding.h"
#include "base/utf8.h"
#include "front/native/files.h"
#include "lab/lab.h"

#include <string.h>

enum { LONGEST_NAME = 48 /* characters */ };

static bool is_name_taken(const Entrants *entrants, Label name)
{
    for (int i = 0; i < entrants->count; i++)
        if (strcmp(entrants->list[i].name.text, name.text) == 0)
            return true;
    return false;
}

/* Of a long one the end is kept, since that is where two commands differ. */
static Label name_for_table(const Entrants *entrants, Span given)
{
    Buffer composed = {0}, harmless = {0};
    compose_hangul(utf8_trim(given), &composed);
    utf8_add_harmless(&harmless, buffer_span(&composed));
    size_t start = harmless.size;
    for (int i = 0; i < LONGEST_NAME; i++)
        start = utf8_previous(buffer_span(&harmless), start);
    Label plain = text_format("%s%s", start > 0 ? "…" : "", buffer_text(&harmless) + start);
    buffer_free(&composed);
    buffer_free(&harmless);

    Label name = plain;
    for (int number = 2; is_name_taken(entrants, name); number++)
        name = text_format("%s (%d)", plain.text, number);
    return name;
}

static bool fail_for_too_many(Problem *problem)
{
    return fail(problem, "봇이 너무 많습니다 (한도 %d개)", "too many bots (the limit is %d)", MOST_ENTRANTS);
}

static bool add_entrant(Entrants *entrants, Span name, Span command, PlayerKind kind, Problem *problem)
{
    if (entrants->count == MOST_ENTRANTS)
        return fail_for_too_many(problem);
    if (utf8_trim(name).size == 0)
        return fail(problem, "봇의 이름이 비어 있습니다", "a bot's name is empty");
    Entrant entrant = {.name = name_for_table(entrants, name), .kind = kind};
    buffer_keep(&entrant.command, command);
    entrants->list[entrants->count++] = entrant;
    return true;
}

static bool add_outside_bot(Entrants *entrants, Span name, Span command, Problem *problem)
{
    if (utf8_trim(command).size == 0)
        return fail(problem, "봇의 명령이 비어 있습니다", "a bot's command is empty");
    return add_entrant(entrants, name, command, PLAYER_BOT, problem);
}

bool read_entrant_lines(Span text, Entrants *entrants, Problem *problem, int *line)
{
    for (*line = 1; text.size; ++*line) {
        Span command = utf8_trim(span_cut(&text, '\n'));
        if (command.size == 0 || command.data[0] == '#')
            continue;
        if (!memchr(command.data, ':', command.size) || memchr(command.data, '\0', command.size))
            return fail(problem, "'이름: 명령' 꼴이어야 합니다: '%s'",
                        "a line must be NAME: COMMAND, not '%s'", utf8_excerpt(command, 40).text);
        Span name = span_cut(&command, ':');
        if (!add_outside_bot(entrants, name, utf8_trim(command), problem))
            return false;
    }
    return true;
}

static bool read_text_file(const char *path, Buffer *text, Problem *problem)
{
    Buffer file = {0};
    bool is_read = read_file(path, ENTRANTS_FILE_LIMIT, &file, problem);
    if (is_read && file.size > ENTRANTS_FILE_LIMIT)
        is_read = fail(problem, "%s: 파일이 너무 큽니다 (한도 %d바이트)",
                       "%s: the file is too large (the limit is %d bytes)", path, ENTRANTS_FILE_LIMIT);
    if (is_read && !decode_text(buffer_span(&file), text))
        is_read = fail(problem, "%s: 텍스트 파일이 아닙니다", "%s: this is not a text file", path);
    buffer_free(&file);
    return is_read;
}

static int read_entrants_file(const Arguments *arguments, const char *path, Entrants *entrants)
{
    Buffer text = {0};
    Problem problem;
    Place place = {.column = 1};
    int status = EXIT_OK;
    if (!read_text_file(path, &text, &problem))
        status = report_failure(arguments, &problem);
    else if (!read_entrant_lines(buffer_span(&text), entrants, &problem, &place.line))
        status = report_in_file(arguments, path, place, &problem);
    buffer_free(&text);
    return status;
}

/* The first --name goes with the first --player-command, and so on. */
static bool read_commands(const Arguments *arguments, Entrants *entrants, Problem *problem)
{
    const char *commands[MOST_ENTRANTS], *names[MOST_ENTRANTS];
    int count = flag_values(arguments, FLAG_PLAYER_COMMAND, commands, MOST_ENTRANTS);
    int name_count = flag_values(arguments, FLAG_NAME, names, MOST_ENTRANTS);
    if (count > MOST_ENTRANTS)
        return fail_for_too_many(problem);
    if (name_count > 0 && name_count != count)
        return fail(problem, "--name은 --player-command마다 하나씩 씁니다 (이름 %d개, 명령 %d개)",
                    "give a --name for each --player-command, or for none (names: %d, commands: %d)",
                    name_count, count);
    for (int i = 0; i < count; i++) {
        const char *name = name_count > 0 ? names[i] : commands[i];
        if (!add_outside_bot(entrants, span_of(name), span_of(commands[i]), problem))
            return false;
    }
    return true;
}

static bool read_own_players(const Arguments *arguments, Entrants *entrants, Problem *problem)
{
    const char *words[MOST_ENTRANTS];
    int count = flag_values(arguments, FLAG_PLAYER, words, MOST_ENTRANTS);
    if (count > MOST_ENTRANTS)
        return fail_for_too_many(problem);
    for (int i = 0; i < count; i++) {
        PlayerKind kind;
        if (!read_player(words[i], &kind, problem)
            || !add_entrant(entrants, span_of(text_format("(%s)", words[i]).text), (Span){0}, kind, problem))
            return false;
    }
    return true;
}

int read_entrants(const Arguments *arguments, Entrants *entrants)
{
    Problem problem;
    const char *paths[MOST_ENTRANTS];
    int path_count = flag_values(arguments, FLAG_PLAYERS, paths, MOST_ENTRANTS);
    if (path_count > MOST_ENTRANTS) {
        fail_for_too_many(&problem);
        return report_misuse(arguments, &problem);
    }
    for (int i = 0; i < path_count; i++)
        if (read_entrants_file(arguments, paths[i], entrants) != EXIT_OK)
            return EXIT_FAILED;
    if (!read_commands(arguments, entrants, &problem) || !read_own_players(arguments, entrants, &problem))
        return report_misuse(arguments, &problem);
    if (entrants->count > 0)
        return EXIT_OK;
    fail(&problem, "봇이 없습니다. --player-command CMD, --players FILE, --player bot 가운데 하나를 쓰세요",
         "there are no bots. Give --player-command CMD, --players FILE or --player bot");
    return report_misuse(arguments, &problem);
}

void entrants_free(Entrants *entrants)
{
    for (int i = 0; i < entrants->count; i++)
        buffer_free(&entrants->list[i].command);
    entrants->count = 0;
}
