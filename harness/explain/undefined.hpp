#pragma once

#include <functional>

#include "harness/explain/findings.hpp"
#include "harness/explain/inquiry.hpp"
#include "harness/toolchain/compile.hpp"

// Undefined behaviour in C and C++.
namespace swanlake {

// What fills unset variables with a value that does harm, for the compiler and for the run.
inline constexpr const char* fill_locals_flag = "-ftrivial-auto-var-init=pattern";
inline constexpr const char* fill_heap_setting = "MALLOC_PERTURB_=1";

// With ASan, UBSan, the library's assertions and that filling, and with limits to match.
[[nodiscard]] Compiled sanitized(const Inquiry& inquiry, const std::string& source);

// The sizes at which arrays and queues run out.
[[nodiscard]] std::vector<Case> extreme_lakes(const Rules& rules);

// What went wrong in a sanitized run, unless the sanitizers' own cost may be to blame.
[[nodiscard]] std::optional<BadLine> undefined_in(const Outcome& outcome, const Program& program);

// Tries the failing lake, small ones and the extreme ones, and tells of each line once. Returns the
// size of a lake that the sanitized build did not finish, if there is one. Throws an Error if the
// sanitizers cannot be used.
std::optional<Size> find_undefined(const Inquiry& inquiry,
                                   const std::function<void(BadLine)>& tell);

}  // namespace swanlake
