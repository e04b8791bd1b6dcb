#pragma once

#include <optional>

#include "harness/base/files.hpp"

// Builds are kept in $XDG_CACHE_HOME/swanlake, or ~/.cache/swanlake. It is only an aid: where it
// cannot be read or written, the compiler runs.
namespace swanlake {

inline constexpr std::uintmax_t most_cached_bytes = 256 << 20;

// A compiler that writes a makefile rule under this name has the files in it watched for changes.
inline constexpr const char* dependencies_name = ".dependencies";

struct CompilerResult {
    int wait_status = 0;
    std::string words = {};
};

// The key is all that went into a build. On a hit, what the compiler made is copied into `folder`.
[[nodiscard]] std::optional<CompilerResult> restore_build(const std::string& key,
                                                          const fs::path& folder);

// The builds that were used longest ago make room.
void keep_build(const std::string& key, const fs::path& folder, const CompilerResult& result,
                std::uintmax_t most_bytes = most_cached_bytes);

// A file's path, size and time, or its absence.
[[nodiscard]] std::string stamp_of(const fs::path& file);

}  // namespace swanlake
