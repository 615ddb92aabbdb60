/* oraksil donghyun FILE: runs a program on standard input and output, or checks, explains or traces it. */
#include "base/numbers.h"
#include "base/utf8.h"
#include "donghyun/listing.h"
#include "front/cli/commands.h"
#include "front/native/requests.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    SLICE_EFFORT = 100000,
    QUOTE_LENGTH = 40,      /* characters of a statement, or of a word that it read, in a line of the trace */
    REMEMBERED_INPUT = 200, /* bytes of what one step read; "…" stands for the rest */
    WIDEST_COLUMN = 48,     /* cells; the meaning of a wider statement is not lined up with the others */
};

typedef struct {
    Machine *machine;
    unsigned char input[1 << 12];
    ssize_t size, at;
    Buffer just_read; /* the start of what the present step has read, for the trace */
} Console;

static bool write_output(Machine *machine)
{
    Buffer *output = &donghyun_report(machine)->output;
    fflush(stderr); /* the trace so far comes first, where both go to one terminal */
    bool written =
        fwrite(buffer_text(output), 1, output->size, stdout) == output->size && fflush(stdout) == 0;
    buffer_clear(output);
    return written;
}

static int read_byte(void *context)
{
    Console *console = context;
    if (console->at == console->size) {
        write_output(console->machine); /* a question is shown before its answer is waited for */
        console->size = read(STDIN_FILENO, console->input, sizeof console->input);
        console->at = 0;
    }
    if (console->size <= 0) {
        console->size = -1; /* so that the end is not read again */
        return -1;
    }
    unsigned char byte = console->input[console->at++];
    bool is_leading_space = console->just_read.size == 0 && byte <= ' ';
    if (!is_leading_space && console->just_read.size < REMEMBERED_INPUT)
        buffer_add_byte(&console->just_read, byte);
    return byte;
}

/* Starts the next of the things that a step changed. */
static Buffer *next_change(Buffer *changes)
{
    buffer_add(changes, span_of(changes->size ? ", " : " | "));
    return changes;
}

static void tell_changes(const Console *console, StepTaken step, Language language, Buffer *changes)
{
    const Report *report = donghyun_report(console->machine);
    Span input = buffer_span(&console->just_read), output = buffer_span(&report->output);
    for (Span word; (word = utf8_take_word(&input)).size;)
        buffer_printf(next_change(changes), SAY(language, "읽음: %s", "read %s"),
                      utf8_excerpt(word, QUOTE_LENGTH).text);
    if (console->just_read.size == REMEMBERED_INPUT)
        buffer_printf(changes, "…");
    if (step.variable)
        buffer_printf(next_change(changes),
                      SAY(language, "변수%d: %" PRId64 " → %" PRId64, "variable %d: %" PRId64 " → %" PRId64),
                      step.variable, step.old_value, step.value);
    if (span_equals(output, span_of("\n")))
        buffer_printf(next_change(changes), SAY(language, "출력함: 줄 바꿈", "printed a line feed"));
    else if (output.size)
        buffer_printf(next_change(changes), SAY(language, "출력함: '%s'", "printed '%s'"),
                      utf8_excerpt(output, QUOTE_LENGTH).text);
    if (step.next_statement && step.next_statement != step.statement + 1)
        buffer_printf(next_change(changes), SAY(language, "%d번으로 이동함", "went to %d"),
                      step.next_statement);
    if (report->progress == FINISHED)
        buffer_printf(next_change(changes),
                      SAY(language, "끝남 (종료 코드: %" PRId64 ")", "ended with exit code %" PRId64),
                      report->exit_code);
}

/* "step 7, statement 3: 동현아 동현ㅠ | variable 1 ← variable 1 - 1 | variable 1: 3 → 2" */
static void trace_a_step(Console *console, const Listing *listing, Language language)
{
    buffer_clear(&console->just_read);
    StepTaken step = donghyun_step(console->machine);
    Buffer meaning = {0}, changes = {0};
    Span text = statement_text(listing, step.statement);
    if (text.size) {
        buffer_printf(&meaning, " %s | ", utf8_excerpt(text, QUOTE_LENGTH).text);
        explain_statement(listing, step.statement, language, &meaning);
    }
    tell_changes(console, step, language, &changes);
    fprintf(stderr,
            SAY(language, "%" PRId64 "걸음, %d번 문장:%s%s\n", "step %" PRId64 ", statement %d:%s%s\n"),
            donghyun_report(console->machine)->steps, step.statement, buffer_text(&meaning),
            buffer_text(&changes));
    buffer_free(&meaning);
    buffer_free(&changes);
}

static bool do_output_and_trace_mingle(void)
{
    struct stat output, trace;
    return fstat(STDOUT_FILENO, &output) == 0 && fstat(STDERR_FILENO, &trace) == 0
           && output.st_dev == trace.st_dev && output.st_ino == trace.st_ino;
}

static void run_traced(Console *console, Span source, Language language)
{
    const Report *report = donghyun_report(console->machine);
    const Buffer *output = &report->output;
    Listing listing = list_statements(source);
    bool do_mingle = do_output_and_trace_mingle();
    while (report->progress == RUNNING) {
        trace_a_step(console, &listing, language);
        if (output->size == 0)
            continue;
        bool leaves_line_open = output->data[output->size - 1] != '\n';
        if (!write_output(console->machine))
            break;
        if (do_mingle && leaves_line_open)
            fputc('\n', stderr); /* or the next line of the trace would run on from what was printed */
    }
    listing_free(&listing);
}

static int run_program(const Arguments *arguments, Span source, int64_t step_limit)
{
    Console console = {0};
    console.machine = donghyun_start(source, step_limit, read_byte, &console);
    const Report *report = donghyun_report(console.machine);
    if (arguments->flags[FLAG_TRACE]) {
        run_traced(&console, source, arguments->language);
    } else {
        do
            donghyun_run(console.machine, SLICE_EFFORT);
        while (write_output(console.machine) && report->progress == RUNNING);
    }
    int status = (int)((uint64_t)report->exit_code % 256);
    if (report->progress == FAILED)
        status = report_in_file(arguments, arguments->words[1], report->place, &report->problem);
    donghyun_free(console.machine);
    buffer_free(&console.just_read);
    return status;
}

/* A statement in full, with whatever could steer a terminal spelled out. Returns about how many cells it
 * takes. */
static int spell_out(Span text, Buffer *spelled)
{
    const uint32_t first_wide_character = 0x1100;
    int cells = 0;
    buffer_clear(spelled);
    for (size_t at = 0; at < text.size;) {
        size_t start = at;
        uint32_t character = utf8_next(text, &at);
        Span written = span_between(text, start, at);
        Excerpt safe = utf8_excerpt(written, 1);
        buffer_add(spelled, span_of(safe.text));
        if (span_equals(span_of(safe.text), written))
            cells += character >= first_wide_character ? 2 : 1;
        else
            cells += utf8_count(span_of(safe.text));
    }
    return cells;
}

static void explain_program(const Listing *listing, Language language)
{
    Buffer text = {0}, meaning = {0};
    /* The empty statements at the end are left out, so that a last line feed makes no difference. */
    int last = listing->count;
    while (statement_text(listing, last).size == 0 && !listing->statements[last - 1].has_mistake)
        last--;
    int number_width = snprintf(NULL, 0, "%d", last), text_width = 0;
    for (int number = 1; number <= last; number++) {
        int cells = spell_out(statement_text(listing, number), &text);
        if (cells <= WIDEST_COLUMN)
            text_width = max_int(text_width, cells);
    }
    for (int number = 1; number <= last; number++) {
        int padding = max_int(text_width - spell_out(statement_text(listing, number), &text), 0);
        Problem problem;
        buffer_clear(&meaning);
        if (find_mistake(listing, number, &problem, &(Place){0}))
            buffer_printf(&meaning, SAY(language, "틀림: %s", "mistake: %s"), problem.text[language]);
        else
            explain_statement(listing, number, language, &meaning);
        printf("%*d", number_width, number);
        if (meaning.size)
            printf("  %s%*s  %s", buffer_text(&text), padding, "", buffer_text(&meaning));
        printf("\n");
    }
    fflush(stdout); /* any mistakes come after it */
    buffer_free(&text);
    buffer_free(&meaning);
}

static int check_program(const Arguments *arguments, const Listing *listing)
{
    int status = EXIT_OK;
    for (int number = 1; number <= listing->count; number++) {
        Problem problem;
        Place place;
        if (!find_mistake(listing, number, &problem, &place))
            continue;
        fail_at(&problem, "%d번 문장: ", "statement %d: ", number);
        status = report_in_file(arguments, arguments->words[1], place, &problem);
    }
    return status;
}

static int read_without_running(const Arguments *arguments, Span source)
{
    Listing listing = list_statements(source);
    if (arguments->flags[FLAG_EXPLAIN])
        explain_program(&listing, arguments->language);
    int status = arguments->flags[FLAG_CHECK] ? check_program(arguments, &listing) : EXIT_OK;
    listing_free(&listing);
    return status;
}

int donghyun_command(const Arguments *arguments)
{
    const char *given_limit = arguments->flags[FLAG_MAX_STEPS];
    bool only_reads = arguments->flags[FLAG_CHECK] || arguments->flags[FLAG_EXPLAIN];
    int64_t step_limit = STEP_LIMIT;
    Problem problem;
    if (given_limit
        && !read_number("--max-steps", given_limit, 0, LARGEST_EXACT_INTEGER, &step_limit, &problem))
        return report_misuse(arguments, &problem);
    if (only_reads && arguments->flags[FLAG_TRACE]) {
        fail(&problem, "--check와 --explain은 프로그램을 실행하지 않으므로 --trace와 함께 쓸 수 없습니다",
             "--check and --explain run nothing, so they cannot go with --trace");
        return report_misuse(arguments, &problem);
    }
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ); /* there may be millions of lines for it */
    Buffer source = {0};
    int status = read_program_file(arguments, arguments->words[1], &source);
    if (status == EXIT_OK && only_reads)
        status = read_without_running(arguments, buffer_span(&source));
    else if (status == EXIT_OK)
        status = run_program(arguments, buffer_span(&source), step_limit);
    buffer_free(&source);
    fflush(stderr);
    return status;
}
