/* Small questions about the moment on screen, which many parts of the view ask. */
#include "games/duel/view/view.h"

#include "media/motion.h"

float duel_now(const DuelView *view, const Scene *scene)
{
    return ((float)view->ticks + scene->blend) / TICKS_PER_SECOND;
}

float duel_phase_progress(const Scene *scene)
{
    const Duel *duel = scene->state;
    int length = max_int(1, PHASE_TICKS[duel->phase]); /* a phase that waits has none */
    return progress((float)duel->age + scene->blend, (float)length);
}

bool duel_takes_moves(const Scene *scene)
{
    const Duel *duel = scene->state;
    return scene->showing == SHOW_PLAYING && duel->phase == DUEL_CHOOSING
           && duel_is_person(duel, duel->mover);
}

int duel_skill_in_view(const DuelView *view, const Duel *duel)
{
    return duel->phase == DUEL_CASTING ? duel->cast : view->hovered_skill;
}
