#include "harness/pack/destination.hpp"

#include "harness/base/text.hpp"
#include "harness/pack/manifest.hpp"

namespace swanlake {
namespace {

// Links are not followed: to a pack they are files that it does not own.
Tree list_folder(const fs::path& folder) {
    Tree files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (!entry.is_directory() || entry.is_symlink())
            files[entry.path().lexically_relative(folder)] = entry.path();
    }
    return files;
}

}  // namespace

Destination::Destination(const fs::path& path, bool force)
    : shown_(path), path_(fs::weakly_canonical(fs::absolute(path))), force_(force) {
    if (!path_.has_filename()) path_ = path_.parent_path();
    // The folder is replaced whole, which would leave the user's shell in one that is gone.
    if (path_ == fs::current_path())
        throw Error(
            formatted("{}: is the current folder; name a new one, as in -o swan", shown_.string()));
    require_replaceable();
}

bool Destination::is_zip() const { return has_zip_name(path_); }

void Destination::require_replaceable() const {
    const bool is_folder = fs::is_directory(path_);
    if (!fs::exists(fs::symlink_status(path_)) || (is_folder && !is_zip() && fs::is_empty(path_)))
        return;
    if (!force_)
        throw Error(
            formatted("{}: already exists; --force replaces an earlier pack", shown_.string()));
    const Scratch unpacked;
    Tree present;
    if (is_folder && !is_zip()) present = list_folder(path_);
    if (fs::is_regular_file(path_) && is_zip() && file_starts_with(path_, "PK"))
        present = unpack_zip(path_, unpacked.path());
    for (const auto& [manifest_path, file] : present) {
        if (fs::path(manifest_path).filename() != "manifest.json" || !fs::is_regular_file(file))
            continue;
        const auto listed = files_in_manifest(read_file(file));
        if (!listed) continue;
        const bool has_top_folder = is_zip() && !listed->contains(manifest_path);
        const std::string top =
            has_top_folder ? manifest_path.substr(0, manifest_path.find('/') + 1) : "";
        if (!listed->contains(manifest_path.substr(top.size()))) continue;  // a pack further down
        for (const auto& [name, unused] : present) {
            if (name.starts_with(top) && listed->contains(name.substr(top.size()))) continue;
            throw Error(
                formatted("{}: holds {}, which is no part of the earlier pack; move it away first",
                          shown_.string(), name));
        }
        return;
    }
    throw Error(
        formatted("{}: is not an earlier pack, so --force will not replace it", shown_.string()));
}

void Destination::publish(const Files& files, const std::string& zip_prefix) const {
    fs::create_directories(path_.parent_path());
    const Scratch scratch(path_);
    const fs::path draft = scratch.path() / "new";
    try {
        if (is_zip()) {
            write_zip(draft, files, zip_prefix);
        } else {
            for (const auto& [name, bytes] : files) write_file(draft / name, bytes);
        }
    } catch (const Error& error) {
        throw Error(replace_all(error.what(), draft.string(), shown_.string()));
    }
    throw_if_interrupted();
    require_replaceable();
    if (is_zip() || !fs::exists(path_)) return fs::rename(draft, path_);
    const fs::path old = scratch.path() / "old";
    fs::rename(path_, old);
    std::error_code error;
    fs::rename(draft, path_, error);
    if (!error) return;
    fs::rename(old, path_);
    throw Error(formatted("{}: {}", shown_.string(), error.message()));
}

}  // namespace swanlake
