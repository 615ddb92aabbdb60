/* Small questions about the moment on screen, which many parts of the view ask. */
#include "games/duel/view/view.h"

#include "media/motion.h"

#include <limits.h>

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

bool duel_is_fight(const Duel *duel)
{
    return duel->mode == DUEL_CAMPAIGN || duel->mode == DUEL_VERSUS;
}

bool duel_is_only_me(const Scene *scene, int seat)
{
    return seat == 0 && !duel_is_person(scene->state, 1) && !scene_seat_name(scene, seat);
}

int duel_seat_in_hand(const Duel *duel)
{
    return duel_is_person(duel, duel->mover) ? duel->mover : 0;
}

bool duel_takes_moves(const Scene *scene)
{
    const Duel *duel = scene->state;
    return scene->showing == SHOW_PLAYING && duel->phase == DUEL_CHOOSING
           && duel_is_person(duel, duel->mover);
}

int duel_room_for(const Fighter *fighter, DuelTile kind)
{
    switch (kind) {
    case TILE_SHIELD: return fighter->most_shield - fighter->shield;
    case TILE_HEART: return fighter->most_health - fighter->health;
    case TILE_MANA: return MOST_MANA - fighter->mana;
    case TILE_COIN: return MOST_COINS - fighter->coins;
    default: return INT_MAX;
    }
}

bool duel_skill_is_idle(const Duel *duel, int seat, Skill skill)
{
    const Fighter *foe = &duel->fighters[duel_other_seat(seat)];
    bool touches_no_tile = duel_skill_target(&duel->board, skill) == 0;
    switch (skill) {
    case SKILL_STRIKE: return false;
    case SKILL_MEND: return duel_room_for(&duel->fighters[seat], TILE_HEART) == 0;
    case SKILL_PILFER: return foe->mana == 0;
    case SKILL_GILD: return touches_no_tile && foe->shield == 0;
    default: return touches_no_tile;
    }
}

bool duel_skill_is_ready(const Duel *duel, int seat, int slot)
{
    return duel_can_cast(duel, seat, slot)
           && !duel_skill_is_idle(duel, seat, (Skill)duel->fighters[seat].skills[slot]);
}

SwapPrediction duel_foresee(const DuelView *view, const Scene *scene)
{
    const Duel *duel = scene->state;
    if (view->aimed == NO_CELL)
        return (SwapPrediction){0};
    DuelBoard after = duel->board;
    return board_predict(&after, duel->mover, (Swap){view->picked, view->aimed});
}

int duel_cell_after_aim(const DuelView *view, int cell)
{
    if (view->aimed != NO_CELL && cell == view->picked)
        return view->aimed;
    if (cell == view->aimed)
        return view->picked;
    return cell;
}

int duel_list_badges(const Duel *duel, int seat, Badge badges[MOST_BADGES])
{
    int count = 0;
    for (int i = 0; i < RELICS_AND_TRAITS; i++) {
        Relic relic = (Relic)((RELICS + i) % RELICS_AND_TRAITS); /* the trait comes first */
        if (includes_relic(duel->board.relics[seat], relic))
            badges[count++] = (Badge){.seat = seat, .which = (int)relic};
    }
    for (int upgrade = 0; upgrade < UPGRADES && seat == 0; upgrade++)
        if (duel->upgrades[upgrade] > 0)
            badges[count++] = (Badge){.seat = seat, .is_upgrade = true, .which = upgrade};
    return count;
}

bool duel_relic_is_acting(const DuelView *view, int seat, Relic relic)
{
    float now = (float)view->ticks / TICKS_PER_SECOND;
    return now - view->acted_at[seat][relic] < ACTING_SECONDS;
}

Cells duel_foreseen_cells(const DuelView *view, const Scene *scene)
{
    const Duel *duel = scene->state;
    if (view->aimed != NO_CELL)
        return duel_foresee(view, scene).first_match;
    int skill = duel->phase == DUEL_CASTING ? duel->cast : view->hovered_skill;
    if (skill == NO_SKILL || !duel_is_fight(duel))
        return 0;
    return duel_skill_target(&duel->board, (Skill)skill);
}
