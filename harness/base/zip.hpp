#pragma once

#include <map>

#include "harness/base/walk.hpp"

namespace swanlake {

// Contents by path.
using Files = std::map<std::string, std::string>;

[[nodiscard]] bool has_zip_name(const fs::path& path);

// In order of name and with a fixed date, so the same files give the same bytes.
void write_zip(const fs::path& path, const Files& files, const std::string& prefix);

inline constexpr std::uint64_t most_unpacked_bytes = 1 << 30;

// Each file lands in `folder` under a number. Its name stays in memory, so no name can lead
// outside.
[[nodiscard]] Tree unpack_zip(const fs::path& path, const fs::path& folder);

}  // namespace swanlake
