#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "harness/base/interrupt.hpp"
#include "harness/base/text.hpp"

namespace swanlake {

namespace fs = std::filesystem;

// A private folder that goes away with all that is in it, after Ctrl-C too.
class Scratch {
public:
    Scratch();
    // On the same file system as `target`, so that a rename into place is atomic.
    explicit Scratch(const fs::path& target);
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] const fs::path& path() const { return path_; }

private:
    InterruptGuard guard_;
    fs::path path_;
};

// The folders that PATH names.
[[nodiscard]] Strings search_path();

// Refuses a file of over `most_bytes`.
[[nodiscard]] std::string read_file(const fs::path& path, std::size_t most_bytes = 16 << 20);

[[nodiscard]] bool file_starts_with(const fs::path& path, std::string_view mark);
[[nodiscard]] bool file_holds(const fs::path& path, std::string_view bytes);

// Whether the tolerant reader takes it; with `cleanly`, without passing over any text.
[[nodiscard]] bool holds_a_lake(const fs::path& path, bool cleanly = false);

// For files in a Scratch. Creates the folders above it.
void write_file(const fs::path& path, std::string_view bytes);

// A rename that never replaces anything; false if `to` is taken.
[[nodiscard]] bool move_to_free_path(const fs::path& from, const fs::path& to);

// For a user's file: it appears whole or not at all, and replaces another only with `force`.
// The new one keeps the permissions of the old.
void save_file(const fs::path& path, std::string_view bytes, bool force);

// Fails now, not after long work, if save_file would find the path taken or its folder missing.
void require_free(const fs::path& path, bool force);

}  // namespace swanlake
