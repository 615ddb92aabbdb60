/* maker.h: Dash's maker of stages (docs/dash-maker.md). */
#pragma once

#include "games/maker.h"

extern const StageMaker DASH_MAKER;
