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
    std::vector<std::size_t> hung_once = {};  // tests whose TLE did not repeat

    [[nodiscard]] std::size_t passed() const;
    [[nodiscard]] double slowest_seconds() const;
    [[nodiscard]] double peak_memory_mb() const;
    // The number of outcomes if there is none.
    [[nodiscard]] std::size_t first_failure() const;
    // That of the first failure, as a judge reports it.
    [[nodiscard]] Verdict verdict() const;
};

// A TLE stands only if it repeats in a run alone.
[[nodiscard]] Grade grade(const Examiner& examiner, const std::vector<Case>& tests,
                          Until until = Until::last_test, Progress progress = {});

}  // namespace swanlake
