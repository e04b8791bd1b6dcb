#pragma once

#include <filesystem>
#include <map>

#include "base/parallel.hpp"
#include "base/text.hpp"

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

void remove_tree(const fs::path& path);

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

// Contents by path.
using Files = std::map<std::string, std::string>;

[[nodiscard]] bool has_zip_name(const fs::path& path);

// In order of name and with a fixed date, so the same files give the same bytes. It keeps
// the permissions that are not those of a new file.
void write_zip(const fs::path& path, const Tree& files);

inline constexpr std::uint64_t most_unpacked_bytes = 1 << 30;

// Each file, and each empty folder, lands in `folder` under a number. Its name stays in memory, so
// no name can lead outside.
[[nodiscard]] Tree unpack_zip(const fs::path& path, const fs::path& folder,
                              const fs::path& shown = {});

}  // namespace swanlake
