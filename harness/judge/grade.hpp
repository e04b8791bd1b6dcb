#pragma once

#include <vector>

#include "harness/base/parallel.hpp"
#include "harness/cases/case.hpp"
#include "harness/judge/examiner.hpp"

namespace swanlake {

enum class Until : std::uint8_t { last_test, first_failure };

// A program's outcomes, in the order of the tests.
struct Grade {
    std::vector<Outcome> outcomes;

    [[nodiscard]] std::size_t passed() const;
    // The number of outcomes if there is none.
    [[nodiscard]] std::size_t first_failure() const;
    // That of the first failure, as a judge reports it.
    [[nodiscard]] Verdict verdict() const;
};

// With several jobs, a TLE is run again alone.
[[nodiscard]] Grade grade(const Examiner& examiner, const std::vector<Case>& tests,
                          Until until = Until::last_test, Progress progress = {});

}  // namespace swanlake
