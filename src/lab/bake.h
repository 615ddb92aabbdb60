/* bake.h: measuring Hole's drawn models, to make the solids that its rules use (docs/hole.md). */
#pragma once

#include "base/buffer.h"
#include "front/native/arguments.h"
#include "media/models.h"

/* Each has a .solids file of its own. */
typedef enum { SET_TOWN, SET_MARKET, SET_CITY, SOLID_SETS } SolidSet;

SolidSet set_of_model(const Model *model);
/* Adds a whole .solids file, with a solid for each of the set's models as they are today. */
void bake_solids(Buffer *text, SolidSet set);
int bake_command(const Arguments *arguments);
