#pragma once

#include "harness/toolchain/compile.hpp"

namespace swanlake {

// The repairs that are worth a try after a compiler or a runtime has said these words, likeliest
// first.
[[nodiscard]] Repairs repairs_for(const Compilation& job, const std::string& words);

// Whether it is tried on a hunch, so that the errors after it may mislead.
[[nodiscard]] bool is_guess(const Repair& repair);

}  // namespace swanlake
