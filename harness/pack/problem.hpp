#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "harness/cases/case.hpp"
#include "harness/cases/rules.hpp"
#include "harness/pack/submissions.hpp"

namespace swanlake {

struct Test {
    Case source;
    std::string number;  // from "01"
    bool is_sample = false;
    std::string input;
    std::string output;
};

// All that goes into a package, whatever the judge.
struct Problem {
    std::string id;  // lower-case letters and digits
    std::uint64_t seed = 1;
    Limits limits;
    Rules rules;
    std::vector<Test> tests;
    std::vector<Submission> submissions;

    [[nodiscard]] long milliseconds() const { return std::lround(limits.seconds * 1000); }
};

}  // namespace swanlake
