#pragma once

#include "harness/explain/explain.hpp"
#include "harness/judge/roster.hpp"

namespace swanlake {

// What a teacher can hand back for a program that was not accepted.
struct Feedback {
    std::optional<Failure> failure;  // on the smallest lake found; nothing if it did not compile
    Explanation explanation = {};
};

[[nodiscard]] Feedback feedback_for(const Entry& entry, const std::vector<Case>& tests,
                                    const ExplainOptions& options);

// For each program a different plain file name, without an extension, from its path below the
// folder that they share.
[[nodiscard]] Strings page_names(const std::vector<ProgramSpec>& specs);

}  // namespace swanlake
