#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace swanlake {

// The lines of `file` that have code and never ran, in order. `notes` and `counts` are the .gcno
// and .gcda files of clang's --coverage, in version 408* of their format. They are read here
// because llvm-cov is not installed with clang. Nothing if they cannot be read.
[[nodiscard]] std::optional<std::vector<int>> unreached_lines(std::string_view notes,
                                                              std::string_view counts,
                                                              std::string_view file);

}  // namespace swanlake
