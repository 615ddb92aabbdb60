/* advice.h: what to do about the slips that beginners make most, such as a forgotten line feed or a word that
 * is only half typed. Each piece of advice is one short sentence, so that it fits a phone. */
#pragma once

#include "donghyun/faults.h"

/* `text` is the part of the program's source that is wrong. False if there is nothing useful to say. */
bool find_advice(Fault fault, const Program *program, Span text, Problem *advice);
