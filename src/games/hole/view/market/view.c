/* The view of market. */
#include "games/hole/view/view.h"

const ModeView MARKET_VIEW = {
    .tune = "hole-tune",
    .draw_world = hole_draw_town,
    .draw_panels = hole_draw_panels,
    .draw_rules = hole_draw_town_rules,
    .draw_poster = hole_draw_classic_poster,
    .draw_ending = hole_draw_ending,
    .tell_outcome = hole_tell_journey,
    .tell_standing = hole_tell_level,
};
