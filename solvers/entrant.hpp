#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "solvers/solver.hpp"
#include "solvers/wrong/fault.hpp"

namespace swanlake {

// What --solver names: a solver or a fault.
struct Entrant {
    std::string_view name;
    const Solver* solver = nullptr;
    const Fault* fault = nullptr;

    [[nodiscard]] Attempt run(const Lake& lake) const {
        return solver != nullptr ? Attempt{solver->solve(lake)} : attempt(*fault, lake);
    }
    [[nodiscard]] bool too_slow_for(Size size, Day answer, double seconds = 1) const {
        return solver != nullptr && solver->too_slow_for(size, answer, seconds);
    }
};

[[nodiscard]] Entrant find_entrant(std::string_view name);

// Those named, once each; with no names, every solver.
[[nodiscard]] std::vector<Entrant> find_entrants(const std::vector<std::string>& names);

// The default solver's answer.
[[nodiscard]] Day answer_of(const Lake& lake);

// For answers that get written down: every solver that is quick enough must give the same.
[[nodiscard]] Day agreed_answer(const Lake& lake);

}  // namespace swanlake
