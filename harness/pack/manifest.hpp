#pragma once

#include <optional>
#include <set>
#include <string>

#include "harness/pack/format.hpp"

namespace swanlake {

// docs/judges.md describes it.
[[nodiscard]] std::string to_manifest(const Problem& problem, const Format& format,
                                      const Files& files);

// The paths that a manifest of ours lists, its own among them; nothing for any other text.
[[nodiscard]] std::optional<std::set<std::string>> files_in_manifest(const std::string& text);

}  // namespace swanlake
