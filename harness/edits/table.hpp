#pragma once

#include "harness/edits/edit.hpp"

namespace swanlake {

// Every edit that the table has for a source, the most natural first. Each undoes a slip that
// people make; most of them are wrong, and many do not compile.
[[nodiscard]] std::vector<Edit> edits_of(const Code& code);

}  // namespace swanlake
