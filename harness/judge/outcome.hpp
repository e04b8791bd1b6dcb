#pragma once

#include <string>

#include "harness/process/runner.hpp"
#include "lake/lake.hpp"

namespace swanlake {

// A run, judged.
struct Outcome {
    Verdict verdict = Verdict::AC;
    std::string printed;  // its tokens, cut short
    std::string detail;   // why it is not AC, in a line
    std::string errors;   // the start of its standard error
    double cpu_seconds = 0;
    double wall_seconds = 0;
    double memory_mb = 0;
};

[[nodiscard]] Outcome judge_execution(const Execution& execution, Day expected);

}  // namespace swanlake
