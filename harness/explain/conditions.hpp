#pragma once

#include "harness/explain/findings.hpp"
#include "harness/explain/inquiry.hpp"

namespace swanlake {

// Runs the program on many lakes, for as long as there is time, and finds what the failing ones
// have in common. Nothing if they are too few, or have nothing that the others lack.
[[nodiscard]] std::optional<Conditions> find_conditions(const Inquiry& inquiry);

}  // namespace swanlake
