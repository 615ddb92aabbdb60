/* pace.h: how often something may be done. */
#pragma once

#include "server/server.h"

/* An allowance that fills at a steady rate: a "token bucket". Start it as {0}, which is full. */
typedef struct {
    double spent;
    double counted_at; /* in steady_seconds */
} Allowance;

/* Spends one, of at most `burst`. False if there is none left. */
bool spend(Allowance *allowance, double per_second, double burst);
