#include "unit.h"

#include "base/memory.h"
#include "base/rng.h"
#include "donghyun/debugger.h"

#ifdef ORAKSIL_SANITIZE
size_t __sanitizer_get_current_allocated_bytes(void); /* NOLINT(bugprone-reserved-identifier) */
#else
#include <malloc.h>
#endif

enum { SLICE = 100000 /* the effort that a screen gives it in a frame */ };

static Buffer source;

static size_t bytes_in_use(void)
{
#ifdef ORAKSIL_SANITIZE
    return __sanitizer_get_current_allocated_bytes();
#else
    return mallinfo2().uordblks + mallinfo2().hblkhd;
#endif
}

static Debugger *start_body(const char *body, const char *input)
{
    Buffer whole = {0};
    buffer_printf(&whole, "나는 동현이냐?\n%s\n동현이구나\n", body);
    Debugger *debugger = debugger_start(buffer_span(&whole), span_of(input));
    buffer_free(&whole);
    return debugger;
}

/* Returns how many slices it took. */
static int finish(Debugger *debugger, int effort)
{
    int slices = 0;
    for (; debugger_is_busy(debugger); slices++)
        debugger_work(debugger, effort);
    return slices;
}

static int go(Debugger *debugger, Aim aim)
{
    debugger_aim(debugger, aim);
    return finish(debugger, SLICE);
}

static void run_for(Debugger *debugger, int effort)
{
    debugger_aim(debugger, AIM_RUN);
    debugger_work(debugger, effort);
    debugger_aim(debugger, AIM_NOWHERE);
}

static int64_t steps_of(const Debugger *debugger)
{
    return debugger_report(debugger)->steps;
}

static uint64_t mixed(uint64_t hash, int64_t value)
{
    return (hash ^ (uint64_t)value) * UINT64_C(0x100000001B3) + (hash >> 29);
}

static uint64_t mixed_with_text(uint64_t hash, Span text)
{
    for (size_t at = 0; at < text.size; at++)
        hash = mixed(hash, text.data[at]);
    return mixed(hash, (int64_t)text.size);
}

/* Of everything that can be asked of it. */
static uint64_t fingerprint(const Debugger *debugger)
{
    const Report *report = debugger_report(debugger);
    const int64_t figures[] = {report->progress,
                               report->steps,
                               report->exit_code,
                               report->place.statement,
                               (int64_t)report->place.from,
                               debugger_next_statement(debugger),
                               (int64_t)debugger_input_used(debugger)};
    uint64_t hash = mixed_with_text(1, buffer_span(&report->output));
    hash = mixed_with_text(hash, span_of(report->problem.text[ENGLISH]));
    for (int i = 0; i < COUNT_OF(figures); i++)
        hash = mixed(hash, figures[i]);
    for (int i = 0; i < debugger_variable_count(debugger); i++) {
        Variable variable = debugger_variable(debugger, i);
        hash = mixed(mixed(mixed(hash, variable.value), variable.old_value), variable.has_just_changed);
    }
    return hash;
}

static const char *pick(Rng *rng, const char *const *choices, int count)
{
    return choices[rng_below(rng, count)];
}

/* Loops, most of them, that read, print, store, and in the end may stop or fail. */
static void write_random_program(Rng *rng)
{
    static const char *const conditions[] = {"", "", "", "신중동 동현 또치 도오오옹? ", "뭉치 동동현? "};
    static const char *const commands[] = {"동현아", "동현아", "동동현아", "동동동동현아", "뿡뿡", "포동이"};
    static const char *const atoms[] = {"동현", "동현", "동동현", "동동동동현",
                                        "꽥꽥", "ㅠ",   "도옹",   "도오오옹"};
    static const char *const joints[] = {"", "", "", "", "", "", " ", " 또치 도오오오옹", " 뚱띠 도오옹"};
    static const char *const rare[] = {"오겡끼데스까 동현", "신중동역 동현", "뿡뿡뿡 동동현", "몰라", ""};
    buffer_clear(&source);
    for (int line = 0; line < 6; line++) {
        buffer_printf(&source, "%s", pick(rng, conditions, COUNT_OF(conditions)));
        if (rng_below(rng, 14) == 0) {
            buffer_printf(&source, "%s\n", pick(rng, rare, COUNT_OF(rare)));
            continue;
        }
        buffer_printf(&source, "%s %s", pick(rng, commands, COUNT_OF(commands)), atoms[line]);
        for (int more = rng_below(rng, 4); more > 0; more--) {
            buffer_printf(&source, "%s", pick(rng, joints, COUNT_OF(joints)));
            buffer_printf(&source, "%s", pick(rng, atoms, COUNT_OF(atoms)));
        }
        buffer_printf(&source, "\n");
    }
    buffer_printf(&source, "신중동역 도오옹");
}

static void test_stepping_back_equals_having_stopped_there(void **unused)
{
    enum { MOST_STEPS = 6000, MOVES = 40, MEMORY_LIMIT = 64 << 10 /* bytes, beside the output */ };
    static const char *const inputs[] = {"3 -2 8 5 1 7 -9 4\n6 2 11", "4 1 -1 2 3 5 8 x", ""};
    Rng rng = rng_start(7, 0);
    int endings[FAILED + 1] = {0};
    for (int round = 0; round < seed_count(60); round++) {
        write_random_program(&rng);
        const char *input = inputs[round % COUNT_OF(inputs)];
        size_t bytes_before = bytes_in_use();
        Debugger *wanderer = start_body(source.data, input);
        for (int move = 0; move < MOVES && steps_of(wanderer) < MOST_STEPS; move++) {
            run_for(wanderer, 1 + rng_below(&rng, move % 4 ? 30 : 30000));
            endings[debugger_report(wanderer)->progress]++;
            int64_t wanted = steps_of(wanderer);
            for (int backs = 1 + rng_below(&rng, move % 5 ? 3 : 3000); backs > 0 && wanted > 0; backs--) {
                debugger_aim(wanderer, AIM_BACK);
                wanted--;
            }
            finish(wanderer, 1 + rng_below(&rng, 5000));
            assert_int_equal(steps_of(wanderer), wanted);
            assert_in_range(bytes_in_use() - bytes_before - debugger_report(wanderer)->output.capacity, 0,
                            MEMORY_LIMIT);
            if (move % 3 != round % 3)
                continue;

            /* The other has only ever stepped forward, one step at a time. */
            Debugger *plodder = start_body(source.data, input);
            while (steps_of(plodder) < wanted)
                go(plodder, AIM_STEP);
            assert_int_equal(fingerprint(wanderer), fingerprint(plodder));
            go(plodder, AIM_STEP);
            go(wanderer, AIM_STEP);
            assert_int_equal(fingerprint(wanderer), fingerprint(plodder));
            debugger_free(plodder);
        }
        debugger_free(wanderer);
    }
    assert_true(endings[RUNNING] > 0 && endings[FINISHED] > 0 && endings[FAILED] > 0);
}

static void test_a_long_run_takes_no_more_memory_and_steps_back_at_once(void **unused)
{
    Debugger *debugger = start_body("동현아 동현도옹\n신중동역 도오옹", "");
    run_for(debugger, 1);
    size_t bytes_at_start = bytes_in_use();
    run_for(debugger, 5000000); /* enough to fill the checkpoints several times over */
    assert_int_equal(bytes_in_use(), bytes_at_start);
    int64_t furthest = steps_of(debugger);
    for (int backs = 1; backs <= 20; backs++) {
        assert_int_equal(go(debugger, AIM_BACK), 1);
        assert_int_equal(debugger_variable(debugger, 0).value, (furthest - backs) / 2);
    }
    /* Far back, where they have been thinned out, and at last to the very start. */
    while (steps_of(debugger) > 0) {
        int64_t wanted = steps_of(debugger) > 1000000 ? steps_of(debugger) - 1000000 : 0;
        for (int64_t step = steps_of(debugger); step > wanted; step--)
            debugger_aim(debugger, AIM_BACK);
        assert_in_range(finish(debugger, SLICE), 1, 4);
        assert_int_equal(steps_of(debugger), wanted);
        assert_int_equal(debugger_variable(debugger, 0).value, wanted / 2);
    }
    debugger_free(debugger);
}

static void test_a_variable_with_a_large_number_is_not_saved_with_all_below_it(void **unused)
{
    enum { NUMBER = 20000 };
    buffer_clear(&source);
    for (int i = 0; i < NUMBER; i++)
        buffer_add(&source, span_of("동"));
    buffer_add(&source, span_of("현아 동현도옹\n신중동역 도오옹"));
    size_t bytes_before = bytes_in_use();
    Debugger *debugger = start_body(source.data, "");
    run_for(debugger, 10 * SLICE);
    assert_in_range(bytes_in_use() - bytes_before, 0, sizeof(int64_t) * 2 * NUMBER);
    assert_int_equal(debugger_variable_count(debugger), 2);
    assert_int_equal(debugger_variable(debugger, 1).number, NUMBER);
    debugger_free(debugger);
}

static void test_a_store_is_shown_for_one_step(void **unused)
{
    Debugger *debugger = start_body("동동현아 꽥꽥~동동현아 동동현 도오옹~뭉치 동동현? 동동현아", "21 9");
    for (int i = 0; i < 3; i++)
        go(debugger, AIM_STEP);
    Variable variable = debugger_variable(debugger, 0);
    assert_true(variable.number == 2 && variable.has_just_changed && variable.old_value == 21
                && variable.value == 42);
    assert_int_equal(debugger_input_used(debugger), strlen("21 "));
    go(debugger, AIM_STEP);
    assert_false(debugger_variable(debugger, 0).has_just_changed);
    debugger_free(debugger);
}

static void test_an_error_inside_a_term_leaves_nothing_behind(void **unused)
{
    Debugger *debugger = start_body("동현아 꽥꽥~뿡뿡 꽥꽥꽥꽥", "5 7 x");
    go(debugger, AIM_RUN);
    assert_int_equal(debugger_report(debugger)->progress, FAILED);
    go(debugger, AIM_BACK);
    assert_int_equal(debugger_variable(debugger, 0).value, 5);
    debugger_free(debugger);
}

static void test_a_run_stops_before_a_breakpoint_and_can_go_on(void **unused)
{
    Debugger *debugger = start_body("동현아 동현도옹\n뿡뿡 동현\n뭉치 동현ㅠㅠㅠ? 신중동역 도오옹", "");
    debugger_set_breakpoint(debugger, 3, true);
    debugger_set_breakpoint(debugger, 99, true);
    go(debugger, AIM_RUN);
    go(debugger, AIM_RUN);
    assert_int_equal(debugger_next_statement(debugger), 3);
    assert_string_equal(buffer_text(&debugger_report(debugger)->output), "1");
    debugger_set_breakpoint(debugger, 3, false);
    go(debugger, AIM_RUN);
    assert_int_equal(debugger_next_statement(debugger), 0);
    assert_string_equal(buffer_text(&debugger_report(debugger)->output), "123");
    debugger_free(debugger);
}

static void test_aims_given_together_are_taken_in_order(void **unused)
{
    static const struct {
        const char *aims; /* Nowhere, Step, Back, Run; the program ends at its fourth step */
        int steps;
    } cases[] = {{"SSS", 3}, {"SSSBB", 1}, {"BBS", 1}, {"SSSSSSB", 3}, {"SSBR", 4}, {"RS", 1}, {"SSSBSN", 2}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Debugger *debugger = start_body("뿡뿡~뿡뿡", "");
        const char *letters = "NSBR";
        for (const char *aim = cases[i].aims; *aim; aim++)
            debugger_aim(debugger, (Aim)(strchr(letters, *aim) - letters));
        finish(debugger, 1);
        assert_int_equal(steps_of(debugger), cases[i].steps);
        debugger_free(debugger);
    }
}

static void test_endless_output_fails_at_the_limit_and_can_be_taken_back(void **unused)
{
    Debugger *debugger = start_body("동현아 꽥꽥\n뿡뿡 동현\n신중동역 도오오옹", "1000000000000000");
    go(debugger, AIM_RUN);
    const Report *report = debugger_report(debugger);
    assert_mentions(report->problem.text[ENGLISH], "statement 3: it printed too much. Is there a loop");
    assert_int_equal(report->output.size, DEBUGGER_OUTPUT_LIMIT);
    go(debugger, AIM_BACK);
    assert_int_equal(report->progress, RUNNING);
    assert_int_equal(debugger_next_statement(debugger), 3);
    debugger_free(debugger);
}

static void test_a_program_that_cannot_start_stays_so(void **unused)
{
    Debugger *debugger = debugger_start(span_of("뿡뿡"), (Span){0});
    for (Aim aim = AIM_STEP; aim <= AIM_RUN; aim++) {
        go(debugger, aim);
        assert_int_equal(debugger_report(debugger)->progress, FAILED);
        assert_int_equal(steps_of(debugger), 0);
    }
    debugger_free(debugger);
}

static void test_running_out_of_input_is_known_at_every_step_forward_and_back(void **unused)
{
    Debugger *debugger = start_body("뿡뿡 꽥꽥\n뿡뿡 꽥꽥\n신중동역 도오오오옹", "7");
    go(debugger, AIM_STEP);
    go(debugger, AIM_STEP);
    assert_false(debugger_has_run_out_of_input(debugger)); /* though it has met the end of the 7 */
    go(debugger, AIM_STEP);
    assert_true(debugger_has_run_out_of_input(debugger));
    go(debugger, AIM_BACK);
    assert_false(debugger_has_run_out_of_input(debugger));
    run_for(debugger, SLICE); /* past several checkpoints */
    go(debugger, AIM_BACK);
    assert_true(debugger_has_run_out_of_input(debugger));
    debugger_free(debugger);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_stepping_back_equals_having_stopped_there),
        cmocka_unit_test(test_a_long_run_takes_no_more_memory_and_steps_back_at_once),
        cmocka_unit_test(test_a_variable_with_a_large_number_is_not_saved_with_all_below_it),
        cmocka_unit_test(test_a_store_is_shown_for_one_step),
        cmocka_unit_test(test_an_error_inside_a_term_leaves_nothing_behind),
        cmocka_unit_test(test_a_run_stops_before_a_breakpoint_and_can_go_on),
        cmocka_unit_test(test_aims_given_together_are_taken_in_order),
        cmocka_unit_test(test_endless_output_fails_at_the_limit_and_can_be_taken_back),
        cmocka_unit_test(test_a_program_that_cannot_start_stays_so),
        cmocka_unit_test(test_running_out_of_input_is_known_at_every_step_forward_and_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
