#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/cases/case.hpp"
#include "judge/run/examiner.hpp"

namespace swanlake {

// The tests in a folder, or else the built-in set, each with its answer.
[[nodiscard]] std::vector<Case> tests_to_judge(const std::optional<std::string>& folder,
                                               bool allow_zero, const Listener& listener);

// A program's outcome on each test. With several jobs, a TLE is run again alone.
[[nodiscard]] std::vector<Outcome> grade(const Examiner& examiner, const std::vector<Case>& tests,
                                         const Listener& listener = {});

// The first that is not AC, as a judge reports it.
[[nodiscard]] Verdict overall_verdict(const std::vector<Outcome>& outcomes);

}  // namespace swanlake
