/* A Donghyun-lang file: run as one that sets Zoo up, listed, and stepped through. */
#include "fuzz.h"

#include "base/utf8.h"
#include "donghyun/debugger.h"
#include "donghyun/listing.h"

static void require_inside(Place place, Span source)
{
    require(place.from <= place.to && place.to <= source.size && place.line >= 1 && place.column >= 1);
}

static void set_zoo_up(Span source)
{
    const Game *zoo = game_named("zoo");
    Setup setup = usual_setup(zoo, 0, 1);
    Machine *machine = donghyun_start(source, 3000, NULL, NULL);
    while (run_setup_program(machine, zoo, &setup) == RUNNING)
        continue;
    if (donghyun_report(machine)->progress == FAILED)
        require_inside(donghyun_report(machine)->place, source);
    donghyun_free(machine);
}

static void require_harmless(Span text)
{
    for (size_t at = 0; at < text.size;)
        require(!steers_text(utf8_next(text, &at)));
}

static void list(Span source)
{
    Listing listing = list_statements(source);
    Buffer meaning = {0};
    for (int number = 1; number <= listing.count; number++) {
        const Statement *statement = &listing.statements[number - 1];
        require_inside(statement->place, source);
        require(statement->jumps_to <= listing.count);
        explain_statement(&listing, number, (Language)(number % LANGUAGE_COUNT), &meaning);
        Problem problem;
        Place place;
        require(find_mistake(&listing, number, &problem, &place) == statement->has_mistake);
        if (statement->has_mistake) {
            require_inside(place, source);
            require_harmless(span_of(problem.text[ENGLISH]));
        }
    }
    require_harmless(buffer_span(&meaning));
    buffer_free(&meaning);
    listing_free(&listing);
}

static void go(Debugger *debugger, Aim aim)
{
    debugger_aim(debugger, aim);
    while (debugger_is_busy(debugger))
        debugger_work(debugger, 1000);
}

/* A step back and a step on lead to where it was. */
static void step_through(Span source)
{
    Debugger *debugger = debugger_start(source, span_of("3 -1 9007199254740991 \uFF17"));
    const Report *report = debugger_report(debugger);
    debugger_aim(debugger, AIM_RUN);
    debugger_work(debugger, 3000);
    Report before = *report;
    int next_statement = debugger_next_statement(debugger);
    size_t input_used = debugger_input_used(debugger);
    go(debugger, AIM_BACK);
    go(debugger, AIM_STEP);
    require(report->progress == before.progress && report->steps == before.steps);
    require(report->exit_code == before.exit_code && report->output.size == before.output.size);
    require(debugger_next_statement(debugger) == next_statement
            && debugger_input_used(debugger) == input_used);
    debugger_free(debugger);
}

void fuzz(Span input)
{
    Buffer source = {0};
    if (donghyun_decode(input, &source, &(Problem){0}, &(Place){0})) {
        set_zoo_up(buffer_span(&source));
        list(buffer_span(&source));
        step_through(buffer_span(&source));
    }
    buffer_free(&source);
}
