#include "runs/launch.h"

#include "base/encoding.h"
#include "base/numbers.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <string.h>

enum {
    SLICE_EFFORT = 500000, /* a millisecond or two */
    OUTPUT_LIMIT = 64 << 10,
};

bool read_number(const char *name, const char *word, int64_t lowest, int64_t highest, int64_t *value,
                 Problem *problem)
{
    if (parse_integer(word, strlen(word), value) && *value >= lowest && *value <= highest)
        return true;
    return fail(problem, "%s: %" PRId64 "부터 %" PRId64 "까지의 정수여야 합니다 ('%s')",
                "%s must be a whole number from %" PRId64 " to %" PRId64 ", not '%s'", name, lowest, highest,
                utf8_excerpt(span_of(word), 24).text);
}

bool read_language(const char *word, Language *language, Problem *problem)
{
    if (strcmp(word, "ko") != 0 && strcmp(word, "en") != 0)
        return fail(problem, "lang: ko 또는 en이어야 합니다 ('%s')", "lang must be ko or en, not '%s'",
                    utf8_excerpt(span_of(word), 24).text);
    *language = language_from_tag(word);
    return true;
}

static bool find_game_and_mode(LaunchWords words, Launch *launch, Problem *problem)
{
    const Game *game = launch->game = game_named(words.game);
    int mode = game && words.mode ? mode_named(game, words.mode) : 0;
    if (game && mode >= 0) {
        launch->setup = usual_setup(game, mode, 1);
        return true;
    }
    Buffer known = {0};
    for (int i = 0; i < (game ? game->mode_count : game_count()); i++)
        buffer_printf(&known, "%s%s", i ? ", " : "", game ? game->modes[i].id : game_at(i)->id);
    if (game)
        fail(problem, "그런 모드는 없습니다: '%s' (있는 것: %s)", "there is no mode '%s' (there is: %s)",
             utf8_excerpt(span_of(words.mode), 24).text, buffer_text(&known));
    else
        fail(problem, "그런 게임은 없습니다: '%s' (있는 것: %s)", "there is no game '%s' (there is: %s)",
             utf8_excerpt(span_of(words.game), 24).text, buffer_text(&known));
    buffer_free(&known);
    return false;
}

static bool read_options(const Game *game, Span list, Setup *setup, Problem *problem)
{
    while (list.size) {
        Span value = span_cut(&list, ','), name = span_cut(&value, ':');
        int index = 0;
        int64_t number;
        while (index < game->option_count && !span_equals(name, span_of(game->options[index].id)))
            index++;
        if (index == game->option_count)
            return fail(problem, "그런 옵션은 없습니다: '%s'", "there is no option '%s'",
                        utf8_excerpt(name, 24).text);
        const Option *option = &game->options[index];
        if (!read_number(option->id, utf8_excerpt(value, 24).text, option->lowest, option->highest, &number,
                         problem))
            return false;
        setup->options[index] = (int)number;
    }
    return true;
}

/* Options that are among the settings are left out: each player has their own. */
void write_challenge(const Game *game, const Setup *setup, Target target, Buffer *query)
{
    const char *lead = "&options=";
    buffer_printf(query, "game=%s&mode=%s&level=%d&seed=%" PRId64, game->id, game->modes[setup->mode].id,
                  setup->level, setup->seed);
    for (int i = 0; i < game->option_count; i++) {
        if (game->options[i].name[0] || setup->options[i] == game->options[i].usual)
            continue;
        buffer_printf(query, "%s%s:%d", lead, game->options[i].id, setup->options[i]);
        lead = ",";
    }
    buffer_printf(query, "&beat=%s", target_text(target).text);
}

bool launch_read(LaunchWords words, Launch *launch, Problem *problem)
{
    *launch = (Launch){.has_mode = words.mode, .has_seed = words.seed, .has_level = words.level};
    if (!words.game)
        return (!words.mode && !words.seed && !words.level)
               || fail(problem, "mode, seed, level은 게임과 함께 써야 합니다",
                       "mode, seed and level need a game");
    if (!find_game_and_mode(words, launch, problem))
        return false;
    Setup *setup = &launch->setup;
    int64_t level = 1, last_level = launch->game->modes[setup->mode].last_level;
    bool valid =
        (!words.seed || read_number("seed", words.seed, 0, LARGEST_EXACT_INTEGER, &setup->seed, problem))
        && (!words.level || read_number("level", words.level, 1, last_level, &level, problem));
    setup->level = valid ? (int)level : 1;
    launch->has_options = words.options;
    launch->has_target = words.beat && target_read(words.beat, &launch->target);
    return valid && (!words.options || read_options(launch->game, span_of(words.options), setup, problem));
}

/* Bytes that are no text are passed on as they are, so that the fault gets its line and column. */
bool read_map(const Game *game, Span file, Buffer *text, Setup *setup, Problem *problem)
{
    if (file.size > MAP_FILE_LIMIT || !decode_text(file, text))
        buffer_set(text, span_between(file, 0, file.size > MAP_FILE_LIMIT ? MAP_FILE_LIMIT : file.size));
    setup->map = buffer_span(text);
    return game->check_map(setup->map, problem);
}

Progress run_setup_program(Machine *machine, const Game *game, Setup *setup)
{
    Report *report = donghyun_report(machine);
    Progress progress = donghyun_run(machine, SLICE_EFFORT);
    size_t fault = 0;
    if (progress == FAILED || (progress == RUNNING && report->output.size <= OUTPUT_LIMIT))
        return progress;
    if (report->output.size > OUTPUT_LIMIT) {
        fault = OUTPUT_LIMIT;
        fail(&report->problem, "출력이 %d KiB를 넘어 멈췄습니다", "stopped after printing more than %d KiB",
             OUTPUT_LIMIT >> 10);
    } else if (game->code->read_setup(buffer_span(&report->output), setup, &report->problem, &fault)) {
        return FINISHED;
    }
    report->place = donghyun_place_of_output(machine, fault);
    fail_at(&report->problem, "%d번 문장: ", "statement %d: ", report->place.statement);
    return report->progress = FAILED;
}
