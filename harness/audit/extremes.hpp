#pragma once

#include <string>
#include <vector>

#include "harness/cases/case.hpp"

namespace swanlake {

// The extremes of size, swans and answer that none of these lakes reaches. Each has its answer.
[[nodiscard]] std::vector<std::string> extremes_missing(const std::vector<Case>& tests,
                                                        bool allow_zero);

}  // namespace swanlake
