/* memory.h: what the view of market keeps from frame to frame. It is a part of HoleView. */
#pragma once

/* Times are seconds on the view's own clock. */
typedef struct {
    float got_at; /* when something wanted was last got */
    int got_step;
    float pouch_at, cried_at;
    float ring; /* how much of the errand is done, as shown */
    int stars_rung;
} MarketView;
