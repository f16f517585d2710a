// prog SEED SIZE ROUNDS: solves random 3-SAT and graph colouring instances; prints a checksum of
// the searches.
#include <cstdio>
#include <cstdlib>

#include "minisat/simp/SimpSolver.h"

using namespace Minisat;

static uint64_t state;

static int below(int limit)
{
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (state >> 33) % limit;
}

static void three_sat(SimpSolver &solver, int variables)
{
    while (solver.nVars() < variables)
        solver.newVar();
    for (int i = 0; i < variables * 426 / 100; i++) {
        vec<Lit> clause;
        while (clause.size() < 3)
            clause.push(toLit(below(2 * variables)));
        solver.addClause(clause);
    }
}

static void colouring(SimpSolver &solver, int nodes)
{
    const int colours = 4;
    for (int node = 0; node < nodes; node++) {
        vec<Lit> some_colour;
        for (int c = 0; c < colours; c++)
            some_colour.push(mkLit(solver.newVar(), false));
        solver.addClause(some_colour);
    }
    for (int edge = 0; edge < nodes * 43 / 10; edge++) {
        int from = below(nodes), to = (from + 1 + below(nodes - 1)) % nodes;
        for (int c = 0; c < colours; c++)
            solver.addClause(mkLit(from * colours + c, true), mkLit(to * colours + c, true));
    }
}

int main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    state = atoi(argv[1]);
    unsigned sum = 0;
    for (int round = 0; round < 2 * atoi(argv[3]); round++) {
        SimpSolver solver;
        (round % 2 ? colouring : three_sat)(solver, atoi(argv[2]));
        solver.setConfBudget(10000);
        lbool answer = solver.solveLimited(vec<Lit>());
        sum = (sum * 31 + solver.propagations) * 31 + toInt(answer);
    }
    printf("%08x\n", sum);
}
