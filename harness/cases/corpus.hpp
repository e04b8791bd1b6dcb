#pragma once

#include <string_view>
#include <vector>

#include "harness/cases/case.hpp"
#include "solvers/wrong/fault.hpp"

namespace swanlake {

// The lakes of corpus/, named like "samples/1", fewest cells first.
[[nodiscard]] const std::vector<Case>& corpus();

[[nodiscard]] const Case& corpus_case(std::string_view name);

// The lake that exposes a fault.
[[nodiscard]] Case killer_of(const Fault& fault);

}  // namespace swanlake
