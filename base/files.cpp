#include "base/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "lake/read.hpp"

namespace swanlake {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] void fail_with_errno(const fs::path& path) {
    throw Error(formatted("{}: {}", path.string(), std::strerror(errno)));
}

fs::path make_private_folder(const fs::path& parent, std::string_view prefix) {
    std::string name = fs::absolute(parent) / formatted("{}XXXXXX", prefix);
    if (mkdtemp(name.data()) == nullptr) fail_with_errno(parent);
    return name;
}

fs::path folder_of(const fs::path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

void write_bytes(const fs::path& path, std::string_view bytes, const fs::path& shown_as) {
    const File file(std::fopen(path.c_str(), "wbe"), std::fclose);
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0) {
        fail_with_errno(shown_as);
    }
}

[[noreturn]] void refuse_taken(const fs::path& path) {
    throw Error(formatted("{}: already exists; pass --force to replace it", path.string()));
}

}  // namespace

Scratch::Scratch() : path_(make_private_folder(fs::temp_directory_path(), "swanlake-")) {}

Scratch::Scratch(const fs::path& target)
    : path_(make_private_folder(folder_of(target), ".swanlake-")) {}

Scratch::~Scratch() { remove_tree(path_); }

void remove_tree(const fs::path& path) {
    std::error_code failed;
    fs::remove_all(path, failed);
    if (!failed) return;
    // A program may have locked its folders, or nested them deeper than the library goes.
    [[maybe_unused]] const int status =
        std::system(formatted("chmod -R u+rwx {0}; rm -rf {0}", path_word(path)).c_str());
}

Strings search_path() {
    const char* const path = std::getenv("PATH");
    return split_at(':', path != nullptr ? path : "");
}

std::string read_file(const fs::path& path, std::size_t most_bytes) {
    const File file(std::fopen(path.c_str(), "rbe"), std::fclose);
    if (!file) fail_with_errno(path);
    std::string bytes;
    std::array<char, 1 << 14> block{};
    while (std::feof(file.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (std::ferror(file.get()) != 0) fail_with_errno(path);
        if (bytes.size() > most_bytes)
            throw Error(formatted("{}: larger than {} bytes", path.string(), most_bytes));
    }
    return bytes;
}

bool file_starts_with(const fs::path& path, std::string_view mark) {
    const File file(std::fopen(path.c_str(), "rbe"), std::fclose);
    if (!file) fail_with_errno(path);
    std::string start(mark.size(), '\0');
    return std::fread(start.data(), 1, start.size(), file.get()) == mark.size() && start == mark;
}

bool holds_a_lake(const fs::path& path, bool cleanly) {
    if (!fs::is_regular_file(path)) return false;
    try {
        Source source(path);
        return read_tolerant(source).notes.empty() || !cleanly;
    } catch (const Error&) {
        return false;
    }
}

bool file_holds(const fs::path& path, std::string_view bytes) {
    return fs::is_regular_file(path) && fs::file_size(path) == bytes.size() &&
           read_file(path, bytes.size()) == bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
    fs::create_directories(folder_of(path));
    write_bytes(path, bytes, path);
}

bool move_to_free_path(const fs::path& from, const fs::path& to) {
    if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return true;
    // Some file systems lack the flag.
    if (fs::exists(fs::symlink_status(to))) return false;
    if (std::rename(from.c_str(), to.c_str()) != 0) fail_with_errno(to);
    return true;
}

void require_free(const fs::path& path, bool force) {
    if (fs::is_directory(path))
        throw Error(formatted("{}: is a folder, expected a file's name", path.string()));
    if (!fs::is_directory(folder_of(path)))
        throw Error(formatted("{}: no such folder", folder_of(path).string()));
    if (!fs::is_other(path) && access(folder_of(path).c_str(), W_OK) != 0) fail_with_errno(path);
    if (!force && fs::is_regular_file(path)) refuse_taken(path);
}

void save_file(const fs::path& path, std::string_view bytes, bool force) {
    if (fs::is_other(path)) return write_bytes(path, bytes, path);  // a device or a pipe
    if (file_holds(path, bytes)) return;
    require_free(path, force);
    const fs::path target = fs::exists(path) ? fs::canonical(path) : path;  // a link stays a link
    const Scratch scratch(target);
    const fs::path draft = scratch.path() / "draft";
    write_bytes(draft, bytes, path);
    if (fs::exists(target)) fs::permissions(draft, fs::status(target).permissions());
    throw_if_interrupted();
    if (force) return fs::rename(draft, target);
    if (!move_to_free_path(draft, target)) refuse_taken(path);
}

}  // namespace swanlake
