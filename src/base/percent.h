/* percent.h: the %20 and its kin with which links spell awkward bytes. */
#pragma once

#include "base/buffer.h"

/* Turns each %XX into its byte, and each + into `plus`. A % that begins no such escape stays as it is. */
void add_percent_decoded(Buffer *out, Span text, char plus);
