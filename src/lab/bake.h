/* bake.h: measuring Hole's drawn models, to make the solids that its rules use (docs/hole.md). */
#pragma once

#include "base/buffer.h"
#include "front/native/arguments.h"

/* Adds a whole .solids file, with a solid for each of today's models. */
void bake_solids(Buffer *text);
int bake_command(const Arguments *arguments);
