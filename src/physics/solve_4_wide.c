/* The solver for SSE2, NEON and WebAssembly. */
#define LANES 4
#include "physics/solve_wide.h"

void solve_4_wide(Solver *solver)
{
    solve_wide(solver);
}
