/* The code lab's work: keeping the player's program, and running it to set a game up. */
#include "cabinet/inside.h"

#include "cabinet/data/saves.h"

static const float QUIET_SECONDS = 1; /* without typing, before the text is saved */

void lab_open(Cabinet *cabinet, const Game *game)
{
    if (!game->code)
        return;
    CodeLab *lab = &cabinet->lab;
    Buffer draft = {0};
    bool has_draft = load_draft(cabinet->host.store, game, &draft);
    lab->field = (Field){.edit.limit = PROGRAM_SIZE_LIMIT, .is_code = true};
    lab_load(cabinet, has_draft ? buffer_span(&draft) : asset_named(ASSETS, game->code->examples[0].asset));
    edit_forget_changes(&lab->field.edit);
    lab->saved_revision = lab->field.edit.revision;
    buffer_free(&draft);
}

/* It is an edit like any other, so Undo brings back what was there. */
void lab_load(Cabinet *cabinet, Span program)
{
    TextEdit *edit = &cabinet->lab.field.edit;
    edit->typing = false;
    edit_replace_all(edit, program);
    edit_select(edit, 0, 0);
}

bool lab_is_running(const CodeLab *lab)
{
    return lab->machine && donghyun_report(lab->machine)->progress == RUNNING;
}

static void mark_fault(Cabinet *cabinet, Place place)
{
    Field *field = &cabinet->lab.field;
    field->fault_line = place.line;
    field->fault_from = place.from;
    field->fault_to = place.to;
    edit_select(&field->edit, place.to, place.to);
    play_sound(&cabinet->ui.speaker, "refuse", 0);
}

static void run_a_slice(Cabinet *cabinet)
{
    Play *play = &cabinet->play;
    const Game *game = play->replay.game;
    Setup setup = play->replay.setup;
    Progress progress = run_setup_program(cabinet->lab.machine, game, &setup);
    cabinet->stirred_at = cabinet->ui.seconds;
    if (progress == FAILED)
        mark_fault(cabinet, donghyun_report(cabinet->lab.machine)->place);
    if (progress != FINISHED)
        return;
    play_restart(cabinet, setup);
    /* The idle player does just one thing: it presses Start. */
    Seats starter = seats_for(&play->stage.run, game->players[PLAYER_IDLE]);
    starter.players[0](&starter.minds[0], play->stage.run.state, &play->stage.actions);
}

void lab_run(Cabinet *cabinet)
{
    CodeLab *lab = &cabinet->lab;
    donghyun_free(lab->machine);
    lab->machine = donghyun_start(buffer_span(&lab->field.edit.text), STEP_LIMIT, NULL, NULL);
    lab->ran_revision = lab->field.edit.revision;
    lab->field.fault_line = 0;
    lab_save(cabinet);
    run_a_slice(cabinet);
}

void lab_save(Cabinet *cabinet)
{
    CodeLab *lab = &cabinet->lab;
    if (lab->saved_revision != lab->field.edit.revision)
        save_draft(cabinet->host.store, cabinet->play.replay.game, buffer_span(&lab->field.edit.text));
    lab->saved_revision = lab->field.edit.revision;
}

void lab_work(Cabinet *cabinet)
{
    CodeLab *lab = &cabinet->lab;
    TextEdit *edit = &lab->field.edit;
    if (edit->revision != lab->seen_revision) {
        lab->seen_revision = edit->revision;
        lab->changed_at = cabinet->ui.seconds;
    }
    if (edit->revision != lab->ran_revision) { /* a report is about the text as it was */
        donghyun_free(lab->machine);
        lab->machine = NULL;
        lab->field.fault_line = 0;
    }
    if (edit->refused) {
        Problem problem;
        fail(&problem, "프로그램은 %d MiB까지예요", "A program can be %d MiB at most",
             PROGRAM_SIZE_LIMIT >> 20);
        cabinet_complain(cabinet, &problem);
        edit->refused = false;
    }
    if (lab_is_running(lab))
        run_a_slice(cabinet);
    if (cabinet->ui.seconds > lab->changed_at + QUIET_SECONDS)
        lab_save(cabinet);
}

void lab_close(Cabinet *cabinet)
{
    lab_save(cabinet);
    donghyun_free(cabinet->lab.machine);
    edit_free(&cabinet->lab.field.edit);
    cabinet->lab = (CodeLab){0};
    cabinet->field = NULL;
}

bool has_code_lab(const Cabinet *cabinet, const Game *game)
{
    return game->modes[cabinet->play.replay.setup.mode].takes_code && !cabinet->host.is_terminal
           && !cabinet->host.is_thin;
}
