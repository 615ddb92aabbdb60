/* When the game in hand is saved, and whether that is done at once or over the next few frames. */
#include "cabinet/play/state.h"

enum { AUTOSAVE_TICKS = 2 * TICKS_PER_SECOND }; /* the most that a crash can cost */

/* A game in which nothing has been done yet is not worth a file, unless it uses one of an event's tries. */
static bool is_worth_saving(const Play *play)
{
    if (play->occasion.trial != NO_TRIAL)
        return false;
    return play->phase != PLAY_ENDED && (play->replay.input_count > 0 || round_is_in_hand(play));
}

static void note_if_finished(Cabinet *cabinet)
{
    Play *play = cabinet->play;
    if (saver_is_busy(&play->saver))
        return;
    if (play->saver.has_failed && play->saving_fails && play->phase == PLAY_RUNNING)
        cabinet->host.store->troubled = false; /* the player has been told, and is busy */
    play->saving_fails = play->saver.has_failed;
}

void play_begin_saving(Cabinet *cabinet, bool left_open)
{
    Play *play = cabinet->play;
    if (!is_worth_saving(play))
        return;
    saver_begin(&play->saver, cabinet->host.store, &play->bookmark, play->occasion, &play->replay,
                &play->viewer.run, left_open);
    note_if_finished(cabinet);
}

bool play_is_saving(const Cabinet *cabinet)
{
    return saver_is_busy(&cabinet->play->saver);
}

void play_go_on_saving(Cabinet *cabinet)
{
    if (!play_is_saving(cabinet))
        return;
    saver_work(&cabinet->play->saver);
    note_if_finished(cabinet);
}

void play_finish_saving(Cabinet *cabinet)
{
    while (play_is_saving(cabinet))
        play_go_on_saving(cabinet);
}

void play_save(Cabinet *cabinet, bool left_open)
{
    play_begin_saving(cabinet, left_open);
    play_finish_saving(cabinet);
}

/* A game of turns is saved after each, and any other every few seconds. */
static bool is_save_due(const Play *play, bool was_waiting, bool waits)
{
    /* A heavy mode's saves are megabytes, so it spares the disk every other one. */
    int period = mode_in_hand(play)->is_heavy ? 2 * AUTOSAVE_TICKS : AUTOSAVE_TICKS;
    bool is_time = play->viewer.run.tick % period == 0;
    if (waits != was_waiting)
        return true;
    if (!waits)
        return is_time;
    bool has_new_inputs = play->bookmark.inputs != play->replay.input_count;
    return has_new_inputs && (is_time || !play->saving_fails);
}

void play_save_if_due(Cabinet *cabinet, bool was_waiting, bool waits)
{
    if (!cabinet->host.is_thin && !play_is_saving(cabinet) && is_save_due(cabinet->play, was_waiting, waits))
        play_begin_saving(cabinet, true);
}
