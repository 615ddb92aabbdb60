/* A program does the same every time, so nothing has to be undone to take it back. The debugger keeps some
 * checkpoints, returns to the last one before the step that is wanted, and runs on from there.
 *
 * There is room for only so many checkpoints. When it is full, one is dropped where they lie closest together
 * for their age. So they are thick just behind the present and thin far back, and running through a thin
 * stretch again makes it thick. */
#include "donghyun/debugger.h"

#include "base/memory.h"
#include "donghyun/machine.h"

#include <stdlib.h>

enum {
    MOST_CHECKPOINTS = 64,
    CHECKPOINT_EFFORT = 16384, /* between two new ones: about what a step back costs at most */
    WATCHED_STEP_EFFORT = 4,   /* the extra for taking a step by itself */
};

/* All that a running program can have changed. */
typedef struct {
    int64_t steps, effort_spent;
    int statement;
    LastStore last_store;
    size_t input_used, output_size;
    bool has_run_out_of_input;
    int64_t *values; /* of the variables that the program names */
} Checkpoint;

struct Debugger {
    Machine *machine;
    Buffer input;
    size_t input_used;
    int *variable_slots, variable_count;
    bool *breakpoints; /* for each statement, from 0 */
    int breakpoint_count;

    Buffer aims; /* a byte for each; those before `aims_done` have been reached */
    size_t aims_done;
    int64_t step_to_regain; /* while the machine is short of this, a step back is under way */

    int64_t effort_spent; /* on getting from the start to here: the age of a checkpoint is measured in it */
    Checkpoint checkpoints[MOST_CHECKPOINTS]; /* the oldest first; each keeps its `values` when out of use */
    int checkpoint_count;
};

static void drop_a_checkpoint(Debugger *debugger)
{
    Checkpoint *all = debugger->checkpoints;
    int least_missed = 1; /* never the first, from which every step can be reached */
    double least_loss = 0;
    for (int i = 1; i < MOST_CHECKPOINTS - 1; i++) {
        double gap_left = (double)(all[i + 1].effort_spent - all[i - 1].effort_spent);
        double loss = gap_left / (double)(debugger->effort_spent - all[i].effort_spent);
        if (i == 1 || loss < least_loss) {
            least_missed = i;
            least_loss = loss;
        }
    }
    Checkpoint dropped = all[least_missed];
    for (int i = least_missed; i < MOST_CHECKPOINTS - 1; i++)
        all[i] = all[i + 1];
    all[--debugger->checkpoint_count] = dropped;
}

static void save_checkpoint(Debugger *debugger)
{
    if (debugger->checkpoint_count == MOST_CHECKPOINTS)
        drop_a_checkpoint(debugger);
    const Machine *machine = debugger->machine;
    Checkpoint *checkpoint = &debugger->checkpoints[debugger->checkpoint_count++];
    checkpoint->steps = machine->report.steps;
    checkpoint->effort_spent = debugger->effort_spent;
    checkpoint->statement = machine->statement;
    checkpoint->last_store = machine->last_store;
    checkpoint->input_used = debugger->input_used;
    checkpoint->has_run_out_of_input = machine->report.has_run_out_of_input;
    checkpoint->output_size = machine->report.output.size;
    for (int i = 0; i < debugger->variable_count; i++)
        checkpoint->values[i] = machine->slots[debugger->variable_slots[i]];
}

/* Returns to the last checkpoint that is not after `step`, and forgets the later ones. */
static void restore_checkpoint(Debugger *debugger, int64_t step)
{
    while (debugger->checkpoints[debugger->checkpoint_count - 1].steps > step)
        debugger->checkpoint_count--;
    const Checkpoint *checkpoint = &debugger->checkpoints[debugger->checkpoint_count - 1];
    Machine *machine = debugger->machine;
    Buffer output = machine->report.output;
    buffer_replace(&output, checkpoint->output_size, output.size, span_of(""));
    machine->report = (Report){.progress = RUNNING, .steps = checkpoint->steps, .output = output};
    machine->report.has_run_out_of_input = checkpoint->has_run_out_of_input;
    machine->statement = checkpoint->statement;
    machine->last_store = checkpoint->last_store;
    machine->gathered = 0; /* an error may have come in the middle of a term */
    debugger->effort_spent = checkpoint->effort_spent;
    debugger->input_used = checkpoint->input_used;
    for (int i = 0; i < debugger->variable_count; i++)
        machine->slots[debugger->variable_slots[i]] = checkpoint->values[i];
}

static bool is_running(const Debugger *debugger)
{
    return debugger->machine->report.progress == RUNNING;
}

/* Runs at least one step towards `last_step`, and returns the effort that it took. */
static int run_towards(Debugger *debugger, int64_t last_step, int effort)
{
    Machine *machine = debugger->machine;
    size_t input_before = debugger->input_used;
    int64_t next_checkpoint_at =
        debugger->checkpoints[debugger->checkpoint_count - 1].effort_spent + CHECKPOINT_EFFORT;
    int allowed = min_int(effort, (int)(next_checkpoint_at - debugger->effort_spent));
    int left = machine_run_until(machine, last_step - 1, allowed);
    /* The last step is taken by itself, so that `last_store` tells of that step and no earlier one. */
    machine->last_store = (LastStore){0};
    left += machine_run_until(machine, machine->report.steps + 1, 1) - 1;

    int spent = allowed - left + WATCHED_STEP_EFFORT + (int)(debugger->input_used - input_before);
    debugger->effort_spent += spent;
    if (is_running(debugger) && debugger->effort_spent >= next_checkpoint_at)
        save_checkpoint(debugger);
    return spent;
}

static bool has_aims(const Debugger *debugger)
{
    return debugger->aims_done < debugger->aims.size;
}

static Aim first_aim(const Debugger *debugger)
{
    return has_aims(debugger) ? (Aim)debugger->aims.data[debugger->aims_done] : AIM_NOWHERE;
}

static Aim last_aim(const Debugger *debugger)
{
    return has_aims(debugger) ? (Aim)debugger->aims.data[debugger->aims.size - 1] : AIM_NOWHERE;
}

static bool is_going_back(const Debugger *debugger)
{
    return debugger->machine->report.steps < debugger->step_to_regain;
}

/* Steps back that wait in a row are taken as one. */
static void start_going_back(Debugger *debugger)
{
    int64_t step = debugger->machine->report.steps;
    for (; first_aim(debugger) == AIM_BACK; debugger->aims_done++)
        if (step > 0)
            step--;
    if (step < debugger->machine->report.steps) {
        restore_checkpoint(debugger, step);
        debugger->step_to_regain = step;
    }
}

/* Works on a step or a run, and returns the effort that it took. */
static int go_forward(Debugger *debugger, int effort)
{
    const Machine *machine = debugger->machine;
    bool is_one_step = first_aim(debugger) == AIM_STEP;
    bool must_look_after_each = is_one_step || debugger->breakpoint_count > 0;
    int spent = 1;
    if (is_running(debugger))
        spent = run_towards(debugger, must_look_after_each ? machine->report.steps + 1 : INT64_MAX, effort);
    if (is_one_step || !is_running(debugger) || debugger->breakpoints[machine->statement])
        debugger->aims_done++;
    return spent;
}

void debugger_work(Debugger *debugger, int effort)
{
    while (effort > 0 && debugger_is_busy(debugger)) {
        if (is_going_back(debugger))
            effort -= run_towards(debugger, debugger->step_to_regain, effort);
        else if (first_aim(debugger) == AIM_BACK)
            start_going_back(debugger);
        else
            effort -= go_forward(debugger, effort);
    }
}

void debugger_aim(Debugger *debugger, Aim aim)
{
    while (last_aim(debugger) == AIM_RUN || (aim == AIM_NOWHERE && last_aim(debugger) == AIM_STEP))
        debugger->aims.size--;
    if (!has_aims(debugger)) {
        buffer_clear(&debugger->aims);
        debugger->aims_done = 0;
    }
    if (aim != AIM_NOWHERE)
        buffer_add_byte(&debugger->aims, aim);
}

bool debugger_is_busy(const Debugger *debugger)
{
    return is_going_back(debugger) || has_aims(debugger);
}

void debugger_set_breakpoint(Debugger *debugger, int statement, bool is_on)
{
    bool exists = statement >= 1 && statement <= (int)debugger->machine->program.statement_count;
    if (!exists || debugger->breakpoints[statement - 1] == is_on)
        return;
    debugger->breakpoints[statement - 1] = is_on;
    debugger->breakpoint_count += is_on ? 1 : -1;
}

static int read_input(void *context)
{
    Debugger *debugger = context;
    if (debugger->input_used == debugger->input.size)
        return -1;
    return (unsigned char)debugger->input.data[debugger->input_used++];
}

/* The nth variable takes 3n bytes to name, so even the largest program names fewer than 1,700. */
static void find_variables(Debugger *debugger)
{
    const Program *program = &debugger->machine->program;
    bool *is_named = allocate((size_t)program->slot_count, sizeof *is_named);
    for (size_t i = 0; i < program->op_count; i++)
        is_named[program->ops[i].first] = is_named[program->ops[i].second] = true;
    size_t capacity = 0;
    for (int slot = LONG_TERM + 1; slot < program->slot_count; slot++) {
        if (!is_named[slot])
            continue;
        debugger->variable_slots =
            grow(debugger->variable_slots, &capacity, (size_t)debugger->variable_count + 1, sizeof(int));
        debugger->variable_slots[debugger->variable_count++] = slot;
    }
    free(is_named);
}

Debugger *debugger_start(Span source, Span input)
{
    Debugger *debugger = allocate(1, sizeof *debugger);
    buffer_set(&debugger->input, input);
    debugger->machine = donghyun_start(source, 0, read_input, debugger);
    debugger->machine->output_limit = DEBUGGER_OUTPUT_LIMIT;
    debugger->breakpoints = allocate(debugger->machine->program.statement_count, sizeof(bool));
    find_variables(debugger);
    for (int i = 0; i < MOST_CHECKPOINTS; i++)
        debugger->checkpoints[i].values = allocate((size_t)debugger->variable_count, sizeof(int64_t));
    save_checkpoint(debugger);
    return debugger;
}

void debugger_free(Debugger *debugger)
{
    if (!debugger)
        return;
    for (int i = 0; i < MOST_CHECKPOINTS; i++)
        free(debugger->checkpoints[i].values);
    donghyun_free(debugger->machine);
    buffer_free(&debugger->input);
    buffer_free(&debugger->aims);
    free(debugger->variable_slots);
    free(debugger->breakpoints);
    free(debugger);
}

const Report *debugger_report(const Debugger *debugger)
{
    return &debugger->machine->report;
}

int debugger_next_statement(const Debugger *debugger)
{
    return is_running(debugger) ? debugger->machine->statement + 1 : 0;
}

size_t debugger_input_used(const Debugger *debugger)
{
    return debugger->input_used;
}

bool debugger_has_run_out_of_input(const Debugger *debugger)
{
    return debugger->machine->report.has_run_out_of_input;
}

int debugger_variable_count(const Debugger *debugger)
{
    return debugger->variable_count;
}

Variable debugger_variable(const Debugger *debugger, int index)
{
    const Machine *machine = debugger->machine;
    int slot = debugger->variable_slots[index];
    int64_t value = machine->slots[slot];
    bool has_just_changed = machine->last_store.slot == slot;
    return (Variable){.number = slot - LONG_TERM,
                      .value = value,
                      .has_just_changed = has_just_changed,
                      .old_value = has_just_changed ? machine->last_store.old_value : value};
}
