/* solver.h: finds buttons that clear a stage, by trying them in the real rules. It works in slices, so that a
 * screen can go on drawing, and the route is the same however the work is sliced.
 *
 *     Solver *solver = solver_start(dash, (SolverPlan){.budget = 20000000});
 *     while (solver_work(solver, 3000) == SOLVER_WORKING)
 *         draw_a_frame(solver_report(solver).percent);
 *     solver_stop(solver);
 *
 *   distances.c  how far each tile is from the goal     ranking.c  how good a race is, and which are alike
 *   solver.c     the search                             route.c    playing what it has found */
#pragma once

#include "games/dash/solver/route.h"

typedef struct {
    RouteKind kind;
    int budget;       /* ticks of the rules that it may play, in all */
    bool allows_hits; /* if it finds no unhurt route, it looks for one that loses bones on the way */
    int width;        /* or 0. Once it has a route, it looks for a quicker one, keeping this many races */
} SolverPlan;

/* Giving up proves nothing: a person may still find a way. */
typedef enum { SOLVER_WORKING, SOLVER_FOUND, SOLVER_GAVE_UP } SolverState;

typedef struct {
    int percent;   /* of the way that its best race has come */
    Spot farthest; /* where that race's hero was */
    int spent;     /* of the budget */

    /* Once it is found. */
    Span route; /* the solver owns it */
    int ticks;
    bool is_hurt;
} SolverReport;

typedef struct Solver Solver;

/* `dash` is at the start of its race. The solver plays a copy of it. */
Solver *solver_start(const Dash *dash, SolverPlan plan);
/* Does about as much work as playing that many ticks. */
SolverState solver_work(Solver *solver, int ticks);
/* Counts at least so much of the budget as spent: for a caller who has a clock to keep to. */
void solver_hurry(Solver *solver, int spent);
SolverReport solver_report(const Solver *solver);
void solver_stop(Solver *solver);
