#pragma once

#include <string>

#include "harness/process/runner.hpp"
#include "lake/lake.hpp"

namespace swanlake {

// A run, judged.
struct Outcome : launch::Ending {
    Verdict verdict = Verdict::AC;
    Day expected = 0;
    std::string printed;        // its tokens, cut short
    std::string errors;         // the start and the end of its standard error
    bool passed_later = false;  // on the same lake
    bool is_warm = false;
    bool hung_when_warm = false;  // just before this run

    // Whether it ran to its end and exited well, whatever it printed.
    [[nodiscard]] bool has_ended() const {
        return verdict == Verdict::AC || verdict == Verdict::WA;
    }
};

[[nodiscard]] Outcome judge_execution(const Execution& execution, Day expected);

}  // namespace swanlake
