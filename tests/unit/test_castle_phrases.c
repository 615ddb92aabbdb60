/* Phrases that players type, and the plain commands that each must come to.
 *
 *   test_castle_phrases [FILE...]
 *
 * A file has a JSON object on each line: a classic game on `seed`, in `lang`, is given a name, the `before`
 * lines, and then `say`. It must then stand exactly as if the `same_as` lines had been typed in its place.
 * With no files named, it runs those in tests/cases/castle and ../shared/cases/castle. */
#include "unit.h"

#include "base/json.h"
#include "cabinet/parts/viewer.h"
#include "front/native/files.h"
#include "games/castle/castle.h"
#include "games/castle/view/view.h"

#include <glob.h>
#include <stdio.h>

enum { MOST_LINES = 40, LARGEST_FILE = 1 << 22 };

static Viewer viewer;
static Ui ui;

/* As plain play does it, but without waiting for nothing. */
static void type_line(Span line)
{
    const CastleView *view = viewer.view;
    if (run_standing(&viewer.run).over)
        return;
    Scene scene = viewer_scene(&viewer, &ui);
    CASTLE_VIEW.hear(viewer.view, &scene, line);
    while (viewer.actions.count || agenda_has_more(&view->agenda)) {
        run_tick(&viewer.run, &viewer.actions);
        viewer_react(&viewer, &ui, true);
    }
}

/* json_strings leaves escapes as they are, so each line is read again as a member of an object. */
static void type_lines(const Json *json, const char *name)
{
    Span lines[MOST_LINES] = {0};
    Buffer object = {0};
    Buffer line = {0};
    Problem problem;
    int count = json_length(json, name);
    assert_true(count <= MOST_LINES && json_strings(json, name, lines, count, &problem));
    for (int i = 0; i < count; i++) {
        buffer_clear(&object);
        buffer_clear(&line);
        buffer_printf(&object, "{\"line\": \"%.*s\"}", (int)lines[i].size, lines[i].data);
        Json *wrapped = json_parse(buffer_span(&object), &problem);
        assert_true(wrapped && json_text(wrapped, "line", &line, &problem));
        type_line(buffer_span(&line));
        free(wrapped);
    }
    buffer_free(&object);
    buffer_free(&line);
}

static void set_up_game(const Json *json)
{
    Span language = {0};
    assert_true(json_letters(json, "lang", "enko", &language, &(Problem){0}));
    ui.language = span_equals(language, span_of("ko")) ? KOREAN : ENGLISH;
    run_start(&viewer.run, &CASTLE, usual_setup(&CASTLE, CASTLE_CLASSIC, json_number(json, "seed")));
    viewer_show(&viewer, &ui, SHOW_PLAIN);
    type_line(span_of("Mina"));
    type_lines(json, "before");
}

/* A line that is refused and one that is only answered both change nothing, so a phrase may say which it is.
 */
static bool is_of_its_kind(const Json *json)
{
    if (!json_has(json, "kind"))
        return true;
    const CastleView *view = viewer.view;
    Buffer kind = {0};
    assert_true(json_text(json, "kind", &kind, &(Problem){0}));
    bool fits = strcmp(buffer_text(&kind), view->agenda.line.flaw ? "refused" : "understood") == 0;
    buffer_free(&kind);
    return fits;
}
static bool phrase_passes(Span text)
{
    Problem problem;
    Buffer said = {0};
    Buffer answer = {0};
    Json *json = json_parse(text, &problem);
    assert_true(json && json_text(json, "say", &said, &problem));
    set_up_game(json);
    type_lines(json, "same_as");
    uint64_t expected = run_hash(&viewer.run);

    set_up_game(json);
    type_line(buffer_span(&said));
    bool passes = run_hash(&viewer.run) == expected && is_of_its_kind(json);
    if (!passes) {
        CASTLE_VIEW.add_answer(viewer.view, ui.language, &answer);
        printf("FAILS %.*s\n%s\n", (int)text.size, text.data, buffer_text(&answer));
    }
    free(json);
    buffer_free(&said);
    buffer_free(&answer);
    return passes;
}

static bool file_passes(const char *path)
{
    Buffer file = {0};
    int count = 0;
    int passed = 0;
    if (!read_file(path, LARGEST_FILE, &file, &(Problem){0}))
        printf("%s cannot be read\n", path);
    for (Span rest = buffer_span(&file); rest.size;) {
        Span line = utf8_trim(span_cut(&rest, '\n'));
        if (!line.size)
            continue;
        count++;
        if (phrase_passes(line))
            passed++;
    }
    buffer_free(&file);
    if (count > 0)
        printf("%s: %d of %d phrases pass (%.1f%%)\n", path, passed, count, 100.0 * passed / count);
    return count > 0 && passed == count;
}

/* The state is the files' paths, with NULL after the last. */
static void test_every_phrase_does_what_its_plain_commands_do(void **state)
{
    int failing_files = 0;
    for (char **path = *state; *path; path++)
        if (!file_passes(*path))
            failing_files++;
    assert_int_equal(failing_files, 0);
}

int main(int count, char **arguments)
{
    glob_t usual;
    if (glob(GOLDEN_FOLDER "/../cases/castle/*.jsonl", 0, NULL, &usual) != 0)
        return EXIT_FAILURE;
    glob(GOLDEN_FOLDER "/../../../shared/cases/castle/*.jsonl", GLOB_APPEND, NULL, &usual);
    char **paths = count > 1 ? arguments + 1 : usual.gl_pathv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(test_every_phrase_does_what_its_plain_commands_do, (void *)paths),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    globfree(&usual);
    return failures;
}
