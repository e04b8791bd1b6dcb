#pragma once

#include "harness/explain/findings.hpp"
#include "harness/explain/inquiry.hpp"

namespace swanlake {

// Whether the edited program, built as a judge builds it, passes a few small lakes and the one on
// which it failed, with room to spare if that was by its time. For one thread.
[[nodiscard]] bool is_promising(const Inquiry& inquiry, const Edit& edit);

// Holds an edit to the failing lake, to thousands of small ones, to the sanitizers in C and C++,
// and to the built-in tests, for as long as there is time. Nothing if it fails, other than by a
// limit on a large test, or if the time did not even allow the small lakes.
[[nodiscard]] std::optional<Cure> prove(const Inquiry& inquiry, const Edit& edit,
                                        const std::vector<Case>& tests,
                                        const std::vector<BadLine>& known);

}  // namespace swanlake
