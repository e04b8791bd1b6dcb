#pragma once

#include "harness/explain/explain.hpp"
#include "harness/report/page.hpp"

namespace swanlake::report {

// A finding as sentences, and the lines of code that they are about.
struct Passage {
    Strings sentences;
    Strings code = {};
    bool is_diff = false;
};
[[nodiscard]] std::vector<Passage> passages(const Finding& finding, bool has_failed);

// What was found about the time, as sentences.
[[nodiscard]] Strings sentences(const Pace& pace);

// The last words, if the findings leave something unsaid.
[[nodiscard]] std::string summary(const Explanation& explanation, bool has_failed, double seconds);

[[nodiscard]] Json explanation_json(const Explanation& explanation);

}  // namespace swanlake::report
