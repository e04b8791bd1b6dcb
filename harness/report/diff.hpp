#pragma once

#include "harness/base/text.hpp"
#include "harness/edits/edit.hpp"

// Changes to a source, as lines that start with '-', '+' or a space, without their shared indent.
namespace swanlake::report {

[[nodiscard]] Strings diff_of(const std::vector<Hunk>& hunks);

// A fault's diff puts its mistake in; this one takes it out.
[[nodiscard]] Strings undoing_of(std::string_view unified_diff);

}  // namespace swanlake::report
