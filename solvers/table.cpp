#include <array>

#include "lake/formatted.hpp"
#include "solvers/binary_search.hpp"
#include "solvers/bitplane/bitplane.hpp"
#include "solvers/dsu.hpp"
#include "solvers/naive.hpp"
#include "solvers/solver.hpp"
#include "solvers/two_queue.hpp"

#ifdef SWANLAKE_OWN_SOLVER
swanlake::Day solve_own(const swanlake::Lake& lake);
#endif

namespace swanlake {

std::span<const Solver> all_solvers() {
    static constexpr auto table = std::to_array<Solver>({
        {"naive", "each day, search from scratch and melt by a full scan", naive::solve, true},
        {"two-queue", "resume the search where ice stopped it", two_queue::solve},
        {"dsu", "join cells in the order they melt", dsu::solve},
        {"binary-search", "find each cell's melt day, then bisect on the day",
         binary_search::solve},
        {"bitplane", "leap days ahead and flood, 64 cells a word; the default", bitplane::solve},
#ifdef SWANLAKE_OWN_SOLVER
        {"own", "the solver named by SWANLAKE_OWN_SOLVER in this build", solve_own},
#endif
    });
    return table;
}

Day answer_of(const Lake& lake) { return bitplane::solve(lake); }

Day agreed_answer(const Lake& lake) {
    const Day answer = answer_of(lake);
    for (const Solver& solver : all_solvers()) {
        if (solver.name == default_solver || solver.too_slow_for(lake.size(), answer, 0.02))
            continue;
        if (const Day other = solver.solve(lake); other != answer) {
            throw Error(formatted(
                "the solvers disagree: {} gives {} and {} gives {}; this is a bug in one of them",
                default_solver, answer, solver.name, other));
        }
    }
    return answer;
}

}  // namespace swanlake
