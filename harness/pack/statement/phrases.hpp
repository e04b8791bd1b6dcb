#pragma once

#include <span>
#include <string_view>

namespace swanlake {

// What we add to every statement, a setter's own too. Each {} is a blank.
struct Phrases {
    std::string_view language;
    std::string_view limits;  // seconds, MB
    std::string_view input, output, constraints, subtasks, sample_input, sample_output;
    std::string_view bound;    // side
    std::string_view subtask;  // points, side
    std::string_view maybe_zero, never_zero;
    std::string_view caption;  // the sample's number
};

[[nodiscard]] std::span<const Phrases> all_phrases();

// In English, for a language that has none.
[[nodiscard]] const Phrases& phrases_in(std::string_view language);

}  // namespace swanlake
