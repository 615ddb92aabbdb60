/* A Donghyun-lang file, run as one that sets Zoo up. */
#include "fuzz.h"

void fuzz(Span input)
{
    const Game *zoo = game_named("zoo");
    Setup setup = usual_setup(zoo, 0, 1);
    Buffer source = {0};
    if (donghyun_decode(input, &source, &(Problem){0}, &(Place){0})) {
        Machine *machine = donghyun_start(buffer_span(&source), 3000, NULL, NULL);
        while (run_setup_program(machine, zoo, &setup) == RUNNING)
            continue;
        const Report *report = donghyun_report(machine);
        require(report->progress != FAILED
                || (report->place.from <= report->place.to && report->place.to <= source.size));
        donghyun_free(machine);
    }
    buffer_free(&source);
}
