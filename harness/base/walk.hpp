#pragma once

#include <map>

#include "harness/base/files.hpp"
#include "harness/base/text.hpp"

namespace swanlake {

// Where each file is, by its name below a folder or in a zip. A folder that was not entered has an
// entry too, whose name ends in '/'.
using Tree = std::map<std::string, fs::path>;

inline constexpr std::size_t most_entries = 100'000;

// Follows links, and enters each folder once. Hidden folders are not entered.
[[nodiscard]] Tree walk(const fs::path& folder);

// Such names hold a Mac's resource forks or a tool's own data, never a user's tests or programs.
[[nodiscard]] bool is_hidden(const fs::path& name);

// All but the `used` names. A folder in which nothing was used stands for its contents.
[[nodiscard]] Strings unused_names(const Tree& tree, const Strings& used);

}  // namespace swanlake
