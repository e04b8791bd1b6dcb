#pragma once

#include "harness/explain/findings.hpp"

namespace swanlake {

// As in "IndexError: list index out of range". Empty if standard error names none.
[[nodiscard]] std::string exception_in(const std::string& errors);

// The user's line and the cause, from what a sanitizer, a library's assertion or a language's
// runtime wrote to standard error.
[[nodiscard]] std::optional<BadLine> line_in_report(const std::string& errors,
                                                    const Program& program);

}  // namespace swanlake
