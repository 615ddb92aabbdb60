/* oraksil donghyun FILE: runs a program on standard input and output. */
#include "base/numbers.h"
#include "front/cli/commands.h"
#include "front/native/requests.h"

#include <stdio.h>
#include <unistd.h>

enum { SLICE_EFFORT = 100000 };

typedef struct {
    Machine *machine;
    unsigned char input[1 << 12];
    ssize_t size, at;
} Console;

static bool write_output(Machine *machine)
{
    Buffer *output = &donghyun_report(machine)->output;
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
    if (console->size > 0)
        return console->input[console->at++];
    console->size = -1; /* so that the end is not read again */
    return -1;
}

int donghyun_command(const Arguments *arguments)
{
    const char *path = arguments->words[1], *given_limit = arguments->flags[FLAG_MAX_STEPS];
    int64_t step_limit = STEP_LIMIT;
    Problem problem;
    if (given_limit
        && !read_number("--max-steps", given_limit, 0, LARGEST_EXACT_INTEGER, &step_limit, &problem))
        return report_misuse(arguments, &problem);
    Buffer source = {0};
    int status = read_program_file(arguments, path, &source);
    if (status == EXIT_OK) {
        Console console = {0};
        console.machine = donghyun_start(buffer_span(&source), step_limit, read_byte, &console);
        const Report *report = donghyun_report(console.machine);
        do
            donghyun_run(console.machine, SLICE_EFFORT);
        while (write_output(console.machine) && report->progress == RUNNING);
        status = report->progress == FAILED ? report_in_file(arguments, path, report->place, &report->problem)
                                            : (int)((uint64_t)report->exit_code % 256);
        donghyun_free(console.machine);
    }
    buffer_free(&source);
    return status;
}
