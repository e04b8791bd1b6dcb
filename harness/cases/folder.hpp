#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/base/files.hpp"
#include "harness/base/parallel.hpp"
#include "harness/cases/case.hpp"

namespace swanlake {

// Every NAME.in under a folder, at any depth, in natural order. A file or "-" stands for itself.
[[nodiscard]] std::vector<fs::path> find_inputs(const fs::path& path);

// The number in NAME.out or NAME.ans, if there is such a file beside NAME.in.
[[nodiscard]] std::optional<Day> read_answer_beside(const fs::path& input);

// Reads tolerantly, and passes the reader's notes on.
[[nodiscard]] Lake read_lake(const fs::path& input, const Listener& listener);
[[nodiscard]] Case read_case(const fs::path& input, const Listener& listener);
[[nodiscard]] std::vector<Case> read_cases(const fs::path& path, const Listener& listener);

// Saves a lake and its answer under the first free name, or finds it there already.
fs::path save_case(const fs::path& folder, const std::string& stem, const Lake& lake, Day answer);

}  // namespace swanlake
