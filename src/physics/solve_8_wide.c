/* The solver for AVX2. Only an x86-64 build has this file, and it alone is compiled for AVX2. */
#define LANES 8
#include "physics/solve_wide.h"

void solve_8_wide(Solver *solver)
{
    solve_wide(solver);
}
