#pragma once

#include "harness/edits/code.hpp"

namespace swanlake {

// Finds the statements of a Code whose tokens and brackets are known.
[[nodiscard]] std::vector<Statement> outline_of(const Code& code);

}  // namespace swanlake
