#include "front/native/arguments.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "front/native/files.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *const FLAG_NAMES[FLAG_COUNT] = {
    "--help",   "--version", "--json", "--terminal", "--ascii",     "--plain", "--behind-proxy",
    "--lang",   "--mode",    "--seed", "--level",    "--code",      "--map",   "--record",
    "--ticks",  "--player",  "--size", "--out",      "--max-steps", "--lanes", "--threads",
    "--server", "--host",    "--port", "--db",       "--web",       "--tag",   "--time-zone",
};

int report_failure(const Arguments *arguments, const Problem *problem)
{
    fprintf(stderr, "%s: %s\n", arguments->program, problem->text[arguments->language]);
    return EXIT_FAILED;
}

int report_misuse(const Arguments *arguments, const Problem *problem)
{
    report_failure(arguments, problem);
    fprintf(stderr, SAY(arguments->language, "도움말: %s --help\n", "Try '%s --help'.\n"),
            arguments->program);
    return EXIT_USAGE;
}

int report_in_file(const Arguments *arguments, const char *path, Place place, const Problem *problem)
{
    fprintf(stderr, "%s:%d:%d: %s\n", path, place.line, place.column, problem->text[arguments->language]);
    return EXIT_FAILED;
}

const char *locale_name(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale && locale[0])
            return locale;
    }
    return "";
}

/* Takes "--flag value" or "--flag=value". Unlike getopt it takes no abbreviations, which a flag
 * added later could make ambiguous. */
static bool take_flag(char ***next, Arguments *arguments, Problem *problem)
{
    const char *given = strcmp(**next, "-h") == 0 ? "--help" : **next, *equals = strchr(given, '=');
    Span name = {given, equals ? (size_t)(equals - given) : strlen(given)};
    Flag flag = 0;
    while (flag < FLAG_COUNT && !span_equals(name, span_of(FLAG_NAMES[flag])))
        flag++;
    if (flag == FLAG_COUNT || (equals && flag < FLAG_LANG))
        return fail(problem, "모르는 옵션입니다: %s", "unknown option %s",
                    utf8_excerpt(span_of(given), 40).text);
    if (flag >= FLAG_LANG && !equals && !(*next)[1])
        return fail(problem, "%s 뒤에 값이 필요합니다", "%s needs a value", given);
    arguments->flags[flag] = flag < FLAG_LANG ? "" : equals ? equals + 1 : *++*next;
    Span value = span_of(arguments->flags[flag]);
    if (flag == FLAG_SERVER && !span_starts_with(value, "http://") && !span_starts_with(value, "https://"))
        return fail(problem, "--server는 http:// 나 https:// 로 시작하는 주소여야 합니다",
                    "--server must be an address that starts with http:// or https://");
    return flag != FLAG_LANG || read_language(arguments->flags[flag], &arguments->language, problem);
}

static bool read_arguments(Arguments *arguments, Problem *problem)
{
    bool flags_ended = false;
    for (char **next = arguments->all + 1; *next; next++) {
        if (!flags_ended && strcmp(*next, "--") == 0) {
            flags_ended = true;
        } else if (!flags_ended && (*next)[0] == '-') {
            if (!take_flag(&next, arguments, problem))
                return false;
        } else if (arguments->word_count++ < COUNT_OF(arguments->words)) {
            arguments->words[arguments->word_count - 1] = *next;
        }
    }
    return true;
}

const Command *command_named(const Command *commands, const char *name)
{
    while (commands->name && !(name && strcmp(commands->name, name) == 0))
        commands++;
    return commands;
}

bool takes_flag(const Command *command, Flag flag)
{
    return flag < FLAG_JSON || flag == FLAG_LANG || command->flags & 1u << flag;
}

static bool suits(const Command *command, const Arguments *arguments, Problem *problem)
{
    Excerpt name = utf8_excerpt(span_of(arguments->words[0] ? arguments->words[0] : arguments->program), 40);
    if (!command->run && arguments->word_count == 0)
        return fail(problem, "명령이 필요합니다", "a command is needed");
    if (!command->run)
        return fail(problem, "모르는 명령입니다: '%s'", "unknown command '%s'", name.text);
    if (arguments->word_count < command->fewest_words)
        return fail(problem, "%s: 인자가 모자랍니다", "%s: an argument is missing", name.text);
    if (arguments->word_count > command->most_words)
        return fail(problem, "%s: 인자가 너무 많습니다", "%s: too many arguments", name.text);
    for (Flag flag = FLAG_JSON; flag < FLAG_COUNT; flag++)
        if (arguments->flags[flag] && !takes_flag(command, flag))
            return fail(problem, "%s: %s 옵션은 쓸 수 없습니다", "%s does not take %s", name.text,
                        FLAG_NAMES[flag]);
    return true;
}

static int dispatch(const Arguments *arguments, const Command *command, const Phrase help)
{
    Problem problem;
    if (arguments->flags[FLAG_HELP])
        return fputs(help[arguments->language], stdout) < 0;
    if (arguments->flags[FLAG_VERSION])
        return printf("%s %s\n", arguments->program, ORAKSIL_VERSION) < 0;
    command = command_named(command, arguments->words[0]);
    return suits(command, arguments, &problem) ? command->run(arguments) : report_misuse(arguments, &problem);
}

int run_command_line(const char *program, char **argv, const Command *commands, const Phrase help)
{
    Arguments arguments = {.program = program, .all = argv, .language = language_from_tag(locale_name())};
    Problem problem;
    if (!read_arguments(&arguments, &problem))
        return report_misuse(&arguments, &problem);
    int status = dispatch(&arguments, commands, help);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    fail(&problem, "표준 출력에 쓰지 못했습니다", "could not write to standard output");
    return report_failure(&arguments, &problem);
}

void path_beside_program(const Arguments *arguments, const char *name, Buffer *path)
{
    char own[PATH_MAX] = "";
    if (readlink("/proc/self/exe", own, sizeof own - 1) < 0)
        snprintf(own, sizeof own, "%s", arguments->all[0]);
    const char *slash = strrchr(own, '/');
    buffer_printf(path, "%.*s%s", slash ? (int)(slash + 1 - own) : 0, own, name);
}

int hand_over(const Arguments *arguments, const char *helper)
{
    Buffer path = {0};
    Problem problem;
    path_beside_program(arguments, helper, &path);
    execvp(path.data, arguments->all);
    fail_with_errno(&problem, path.data);
    buffer_free(&path);
    return report_failure(arguments, &problem);
}
