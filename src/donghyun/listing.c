#include "donghyun/listing.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "donghyun/faults.h"
#include "donghyun/meaning.h"

#include <stdlib.h>

struct ListingParts {
    Program program;
    int lacks_closing_at; /* the statement that has this mistake, or 0 */
    Span closing_text;    /* what stands where the closing should */
};

/* What is sure of a statement, whatever the variables and the input hold. */
typedef struct {
    int jumps_to;
    bool has_mistake;
    Fault fault;
    Span wrong_text;
} Findings;

static Findings mistake(Fault fault, Span text)
{
    return (Findings){.has_mistake = true, .fault = fault, .wrong_text = text};
}

/* Follows a statement's operations as if each of its conditions held, working out whatever is constant. */
static Findings examine_operations(const Program *program, const Op *op)
{
    int64_t value = 0;
    bool is_known = false;
    for (; !ends_statement(op); op++) {
        if (!is_arithmetic(op))
            continue;
        bool divides = op->code == OP_DIVIDE || op->code == OP_REMAINDER;
        if (divides && has_constant_term(op) && op->constant == 0)
            return mistake(FAULT_DIVISION_BY_ZERO, source_of(program, op));
        is_known = (is_known || op->code == OP_LOAD) && has_constant_term(op);
        if (is_known && !fold_constant(op, &value))
            return mistake(FAULT_OVERFLOW, source_of(program, op));
    }
    if (op->code == OP_FAULT)
        return mistake((Fault)op->constant, source_of(program, op));
    if (op->code == OP_PRINT_CHARACTER && is_known && (value < 0 || value > LAST_CHARACTER))
        return mistake(FAULT_BAD_CHARACTER, source_of(program, op));
    if (op->code != OP_GO_TO)
        return (Findings){.jumps_to = NO_JUMP};
    if (!is_known)
        return (Findings){.jumps_to = JUMP_VARIES};
    bool exists = value >= 1 && value <= (int64_t)program->statement_count;
    return (Findings){.jumps_to = exists ? (int)value : JUMPS_OUT};
}

static Findings examine(const Listing *listing, int number)
{
    const Program *program = &listing->parts->program;
    Findings findings = examine_operations(program, &program->ops[program->starts[number - 1]]);
    int jumps_to = findings.jumps_to;
    if (number == 1 && !program->has_opening)
        findings = mistake(FAULT_NO_OPENING, statement_text(listing, number));
    else if (number == listing->parts->lacks_closing_at)
        findings = mistake(FAULT_NO_CLOSING, listing->parts->closing_text);
    findings.jumps_to = jumps_to;
    return findings;
}

/* The place of `text`, counted on from an earlier place, so that the source is walked only once. */
static Place place_after(Place earlier, Span source, Span text)
{
    Place place = earlier;
    place.from = (size_t)(text.data - source.data);
    place.to = place.from + text.size;
    Place offset = place_in(span_after(source, earlier.from), place.from - earlier.from, 0, 0);
    place.line += offset.line - 1;
    place.column = offset.line == 1 ? earlier.column + offset.column - 1 : offset.column;
    return place;
}

static void place_statements(Listing *listing)
{
    const Program *program = &listing->parts->program;
    Span source = buffer_span(&program->source);
    size_t at = (size_t)(program->first.data - source.data);
    Place place = {.line = 1, .column = 1};
    for (int number = 1; number <= listing->count; number++) {
        place = place_after(place, source, take_statement(source, &at));
        place.statement = number;
        listing->statements[number - 1].place = place;
    }
}

/* It is the very last statement's mistake, as it is in a run, since that is where the closing should be
 * typed. But if only a look-alike keeps the closing from being one, it belongs with that. */
static void blame_for_missing_closing(Listing *listing)
{
    struct ListingParts *parts = listing->parts;
    const Program *program = &parts->program;
    const char *cause = find_hidden_cause(FAULT_NO_CLOSING, program, program->last);
    int number = listing->count;
    while (cause && statement_text(listing, number).data > cause)
        number--;
    parts->lacks_closing_at = number;
    parts->closing_text = cause ? program->last : statement_text(listing, number);
}

Listing list_statements(Span source)
{
    Listing listing = {.parts = allocate(1, sizeof *listing.parts)};
    Program *program = &listing.parts->program;
    *program = compile_program(source);
    listing.count = (int)program->statement_count;
    listing.statements = allocate(program->statement_count, sizeof *listing.statements);
    place_statements(&listing);
    if (!program->has_closing)
        blame_for_missing_closing(&listing);
    for (int number = 1; number <= listing.count; number++) {
        Findings findings = examine(&listing, number);
        listing.statements[number - 1].jumps_to = findings.jumps_to;
        listing.statements[number - 1].has_mistake = findings.has_mistake;
        if (findings.has_mistake)
            listing.mistake_count++;
    }
    return listing;
}

void listing_free(Listing *listing)
{
    if (listing->parts)
        free_program(&listing->parts->program);
    free(listing->parts);
    free(listing->statements);
    *listing = (Listing){0};
}

static bool has_statement(const Listing *listing, int number)
{
    return number >= 1 && number <= listing->count;
}

Span statement_text(const Listing *listing, int number)
{
    Place place = listing->statements[number - 1].place;
    return span_between(buffer_span(&listing->parts->program.source), place.from, place.to);
}

void explain_statement(const Listing *listing, int number, Language language, Buffer *words)
{
    if (has_statement(listing, number))
        add_meaning(&listing->parts->program, number, language, words);
}

bool find_mistake(const Listing *listing, int number, Problem *problem, Place *place)
{
    if (!has_statement(listing, number) || !listing->statements[number - 1].has_mistake)
        return false;
    const Program *program = &listing->parts->program;
    Findings findings = examine(listing, number);
    Span wrong_text = describe_fault(findings.fault, program, findings.wrong_text, problem);
    *place = place_after(listing->statements[number - 1].place, buffer_span(&program->source), wrong_text);
    return true;
}
