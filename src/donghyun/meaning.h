/* meaning.h: a compiled statement in plain words. The listing offers this to everyone else. */
#pragma once

#include "donghyun/program.h"

/* Does an arithmetic operation whose term is constant. False, with no change, if that would be an error. */
bool fold_constant(const Op *op, int64_t *value);

/* Adds the meaning of a statement, numbered from 1. */
void add_meaning(const Program *program, int number, Language language, Buffer *words);
