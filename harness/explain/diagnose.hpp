#pragma once

#include "harness/explain/findings.hpp"
#include "harness/explain/inquiry.hpp"

// Names a fault of the catalogue, only on evidence that tells it from the others.
namespace swanlake {

// The fault that behaves as the program does on its counterexample and on every probe: lakes on
// which the fault fails, and lakes on which it does not. One difference rules a fault out, so a
// program with an unknown mistake, or with two, gets none.
[[nodiscard]] std::optional<KnownFaults> diagnose(const Inquiry& inquiry);

// The faults that repeat work each day all fail the same tests, so only their times tell them
// apart.
[[nodiscard]] std::optional<KnownFaults> faults_by_pace(const Pace& pace);

[[nodiscard]] std::optional<KnownFaults> fault_by_condition(const Conditions& conditions);

// A recursion that went too deep on a large lake, in a function that calls itself for each move.
[[nodiscard]] std::optional<KnownFaults> recursive_flood(const Code& code,
                                                         const std::vector<BadLine>& lines,
                                                         int cells);

}  // namespace swanlake
