/* moves.h: Hole for outside bots (docs/hole.md). */
#pragma once

#include "games/bot_play.h"
#include "games/hole/rules/state.h"

extern const BotPlay HOLE_BOT_PLAY;

/* sight.c */
void hole_tell_state(const void *state, int seat, JsonWriter *json);
/* Whether any of a circle on the ground is in the view. */
bool hole_sees(const Hole *hole, Vec3 centre, float radius);
void put_centimetres(JsonWriter *json, const char *name, float metres);
/* The nearest `most` of those in the view. */
void hole_tell_things(const HoleGame *game, const Hole *hole, int most, JsonWriter *json);

/* sight_of_city.c, sight_of_market.c */
void hole_tell_city(const HoleGame *game, JsonWriter *json);
void hole_tell_market(const HoleGame *game, JsonWriter *json);
