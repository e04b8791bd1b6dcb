#pragma once

#include "harness/edits/edit.hpp"

namespace swanlake {

// Every edit that the table has for a source, the most natural first. Each undoes a slip that
// people make; most of them are wrong, and many do not compile.
[[nodiscard]] std::vector<Edit> edits_of(const Code& code);

// Drops those that use a variable outside its scope, which a compiler is slow to report, and in C
// reports only once.
void drop_out_of_scope(const Code& code, std::vector<const Edit*>& edits);

}  // namespace swanlake
