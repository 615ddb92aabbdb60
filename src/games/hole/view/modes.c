/* Each mode's view. Those that are played in the town share most of theirs. */
#include "games/hole/view/view.h"

static const ModeView CLASSIC_VIEW = {
    .tune = "hole-tune",
    .draw_world = hole_draw_town,
    .draw_panels = hole_draw_panels,
    .draw_rules = hole_draw_town_rules,
    .draw_poster = hole_draw_classic_poster,
    .draw_ending = hole_draw_ending,
    .tell_outcome = hole_tell_journey,
    .tell_standing = hole_tell_level,
};

static const ModeView ZEN_VIEW = {
    .tune = "hole-tune",
    .draw_world = hole_draw_town,
    .draw_panels = hole_draw_panels,
    .draw_rules = hole_draw_town_rules,
    .draw_poster = hole_draw_zen_poster,
    .draw_ending = hole_draw_ending,
    .tell_outcome = hole_tell_journey,
    .tell_standing = hole_tell_level,
};

static const ModeView BATTLE_VIEW = {
    .tune = "hole-tune",
    .draw_world = hole_draw_town,
    .draw_panels = hole_draw_panels,
    .draw_rules = hole_draw_town_rules,
    .draw_poster = hole_draw_battle_poster,
    .draw_ending = hole_draw_ending,
    .tell_outcome = hole_tell_battle,
    .tell_standing = hole_tell_level,
};

const ModeView *hole_mode_view(int mode)
{
    static const ModeView *const views[HOLE_MODES] = {
        [HOLE_CLASSIC] = &CLASSIC_VIEW, [HOLE_ZEN] = &ZEN_VIEW,       [HOLE_BATTLE] = &BATTLE_VIEW,
        [HOLE_BRICKS] = &BRICKS_VIEW,   [HOLE_MARKET] = &MARKET_VIEW, [HOLE_SURVIVAL] = &SURVIVAL_VIEW,
    };
    return views[mode];
}
