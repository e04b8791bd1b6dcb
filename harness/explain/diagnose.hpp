#pragma once

#include <vector>

#include "harness/search/hunt.hpp"
#include "solvers/wrong/fault.hpp"

namespace swanlake {

// The faults that behave as the program does on its counterexample and on every probe: lakes on
// which the fault fails, and lakes on which it does not. One difference rules a fault out, so a
// program with an unknown mistake, or with two, gets none.
[[nodiscard]] std::vector<const Fault*> diagnose(const Examiner& examiner, const Failure& failure,
                                                 const Rules& rules);

}  // namespace swanlake
