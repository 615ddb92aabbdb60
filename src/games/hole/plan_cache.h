/* plan_cache.h: one plan for each version of the rules, shared by every game of that version.
 *
 * Reading a plan builds some 250 hulls, and takes ten times as long as the rest of a start; and every seek in
 * a replay is a start. The rules keep nothing between games, so the cache is out here, and hands them a plan
 * that they only read. */
#pragma once

#include "games/hole/rules/plan.h"

/* Read on first use, and kept until the program ends. Any thread may call it. */
const Plan *hole_cached_plan(int rules_version);
