#pragma once

#include <functional>

#include "harness/explain/findings.hpp"

namespace swanlake {

struct ExplainOptions {
    double seconds = 30;  // 0 turns it off
    Rules rules;
    int jobs = 1;
    std::function<void(const Finding&)> on_finding = {};
};

struct Explanation {
    std::vector<Finding> findings;  // in the order in which they came
    bool ran_out_of_time = false;
    bool was_sanitized = false;
    std::optional<Size> unsanitized = {};  // of a lake that the sanitized build did not finish
    std::string obstacle = {};             // why a step could not be done

    template <class Kind>
    [[nodiscard]] std::vector<Kind> all() const {
        std::vector<Kind> found;
        for (const Finding& finding : findings) {
            if (const Kind* one = std::get_if<Kind>(&finding)) found.push_back(*one);
        }
        return found;
    }
};

// Says why a program fails, from the program itself, with the cheapest step first. One that has
// not failed is only checked for undefined behaviour. The user's file is never changed.
[[nodiscard]] Explanation explain(const Program& program, const std::optional<Failure>& failure,
                                  const ExplainOptions& options);

}  // namespace swanlake
