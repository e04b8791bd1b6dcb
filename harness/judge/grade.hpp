#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/cases/case.hpp"
#include "harness/judge/examiner.hpp"

namespace swanlake {

// The tests in a folder, or else the built-in set, each with its answer.
[[nodiscard]] std::vector<Case> tests_to_judge(const std::optional<std::string>& folder,
                                               bool allow_zero, const Listener& listener);

enum class Until : std::uint8_t { last_test, first_failure };

// A program's outcome on each test, in order. With several jobs, a TLE is run again alone.
[[nodiscard]] std::vector<Outcome> grade(const Examiner& examiner, const std::vector<Case>& tests,
                                         const Listener& listener = {},
                                         Until until = Until::last_test);

// The first that is not AC, as a judge reports it.
[[nodiscard]] Verdict overall_verdict(const std::vector<Outcome>& outcomes);

}  // namespace swanlake
