#include <algorithm>
#include <cstdlib>
#include <map>

#include "harness/toolchain/compile.hpp"

namespace swanlake {
namespace {

// The hash only finds the entry; the whole key inside it must match.
fs::path entry_for(const std::string& key) {
    return cache_folder() / "builds" / formatted("{:016x}", std::hash<std::string>{}(key));
}

// Names and sizes, by which a damaged entry is told from a whole one.
std::string listing_of(const fs::path& folder) {
    Strings lines;
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(folder))
        lines.push_back(formatted("{} {}", file.path().lexically_relative(folder).string(),
                                  file.is_regular_file() ? file.file_size() : 0));
    std::ranges::sort(lines);
    return joined(lines, "\n");
}

void make_room(std::uintmax_t most_bytes) {
    std::multimap<fs::file_time_type, fs::path, std::greater<>> newest_first;
    for (const fs::directory_entry& entry : fs::directory_iterator(cache_folder() / "builds")) {
        if (!is_hidden(entry.path().filename()))
            newest_first.emplace(entry.last_write_time(), entry);
    }
    constexpr std::uintmax_t block = 4096;
    std::uintmax_t bytes = 0;
    for (const auto& [time, entry] : newest_first) {
        for (const fs::directory_entry& file : fs::recursive_directory_iterator(entry))
            bytes += block + (file.is_regular_file() ? file.file_size() : 0);
        // Moved away first, so that no other process finds half an entry.
        if (bytes > most_bytes) fs::rename(entry, Scratch(entry).path() / "old");
    }
}

}  // namespace

fs::path cache_folder() {
    const fs::path chosen =
        std::getenv("XDG_CACHE_HOME") != nullptr ? std::getenv("XDG_CACHE_HOME") : "";
    if (chosen.is_absolute()) return chosen / "swanlake";
    const char* home = std::getenv("HOME");
    return fs::path(home != nullptr && *home == '/' ? home : "/dev/null") / ".cache/swanlake";
}

std::optional<CompilerResult> restore_build(const std::string& key, const fs::path& folder) try {
    const fs::path entry = entry_for(key);
    if (!file_holds(entry / "key", key) ||
        !file_holds(entry / "listing", listing_of(entry / "files")))
        return std::nullopt;
    fs::last_write_time(entry, fs::file_time_type::clock::now());
    fs::copy(entry / "files", folder,
             fs::copy_options::recursive | fs::copy_options::skip_existing);
    return CompilerResult{std::stoi(read_file(entry / "status")), read_file(entry / "words")};
} catch (const std::exception&) {
    return std::nullopt;
}

void keep_build(const std::string& key, const fs::path& folder, const CompilerResult& result,
                std::uintmax_t most_bytes) try {
    const fs::path entry = entry_for(key);
    fs::create_directories(entry.parent_path());
    fs::permissions(cache_folder(), fs::perms::owner_all);  // it holds the user's sources
    {
        const Scratch scratch(entry);
        const fs::path draft = scratch.path() / "entry";
        write_file(draft / "key", key);
        write_file(draft / "listing", listing_of(folder));
        write_file(draft / "status", std::to_string(result.wait_status));
        write_file(draft / "words", result.words);
        fs::copy(folder, draft / "files", fs::copy_options::recursive);
        if (fs::exists(entry)) fs::rename(entry, scratch.path() / "stale");
        fs::rename(draft, entry);
    }
    make_room(most_bytes);
} catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the build itself is whole
}

}  // namespace swanlake
