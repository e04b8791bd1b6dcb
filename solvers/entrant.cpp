#include "solvers/entrant.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lake/named.hpp"

namespace swanlake {

Entrant find_entrant(std::string_view name) {
    for (const Solver& solver : all_solvers()) {
        if (solver.name == name) return {solver.name, &solver, nullptr};
    }
    for (const Fault& fault : all_faults()) {
        if (fault.name == name) return {fault.name, nullptr, &fault};
    }
    throw Error(
        fmt::format("no solver is named '{}'; choose {}, or a fault from 'swanlake list faults'",
                    name, either_of(names_of(all_solvers()))));
}

std::vector<Entrant> find_entrants(const std::vector<std::string>& names) {
    std::vector<Entrant> entrants;
    for (const std::string& name : names) {
        if (std::ranges::count(entrants, name, &Entrant::name) == 0)
            entrants.push_back(find_entrant(name));
    }
    if (names.empty()) {
        for (const Solver& solver : all_solvers()) entrants.push_back(find_entrant(solver.name));
    }
    return entrants;
}

Day answer_of(const Lake& lake) {
    static const Solver& solver = *find_entrant(default_solver).solver;
    return solver.solve(lake);
}

Day agreed_answer(const Lake& lake) {
    const Day answer = answer_of(lake);
    for (const Solver& solver : all_solvers()) {
        if (solver.name == default_solver || solver.too_slow_for(lake.size(), answer, 0.02))
            continue;
        if (const Day other = solver.solve(lake); other != answer) {
            throw Error(fmt::format(
                "the solvers disagree: {} gives {} and {} gives {}; this is a bug in one of them",
                default_solver, answer, solver.name, other));
        }
    }
    return answer;
}

}  // namespace swanlake
