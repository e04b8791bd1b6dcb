#pragma once

#include <span>
#include <string_view>

#include "lake/lake.hpp"

namespace swanlake {

struct Solver {
    std::string_view name;     // as typed after --solver
    std::string_view summary;  // one line of help
    Day (*solve)(const Lake&);
    bool rescans_daily = false;  // so that its time grows with cells times days

    // Whether it would take over about `seconds` on a lake with this answer.
    [[nodiscard]] bool too_slow_for(Size size, Day answer, double seconds = 1) const {
        constexpr double cells_a_second = 1.5e8;
        return rescans_daily && size.cells() * (answer + 1.0) > seconds * cells_a_second;
    }
};

inline constexpr std::string_view default_solver = "bitplane";

// The command line, properties, fuzzers and benchmarks all read this table.
[[nodiscard]] std::span<const Solver> all_solvers();

// The default solver's answer.
[[nodiscard]] Day answer_of(const Lake& lake);

// For answers that get written down: every solver that is quick enough must give the same.
[[nodiscard]] Day agreed_answer(const Lake& lake);

}  // namespace swanlake
