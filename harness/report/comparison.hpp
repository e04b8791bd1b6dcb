#pragma once

#include "harness/report/page.hpp"

// The part of a race's report that holds it against its baseline.
namespace swanlake::report {

[[nodiscard]] Table changes_table(const Race& race);
// What the table means, and whether there is a regression.
[[nodiscard]] std::string changes_verdict(const Comparison& comparison);
[[nodiscard]] Json changes_json(const Race& race);
[[nodiscard]] Strings changes_notes(const Race& race);

}  // namespace swanlake::report
