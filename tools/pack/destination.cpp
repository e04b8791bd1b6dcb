#include "tools/pack/destination.hpp"

#include <dirent.h>
#include <sys/file.h>

#include "base/json.hpp"

namespace swanlake {
namespace {

// Links are not followed: to a pack they are files that it does not own.
Tree files_under(const fs::path& folder) {
    Tree files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (!entry.is_directory() || entry.is_symlink())
            files[entry.path().lexically_relative(folder)] = entry.path();
    }
    return files;
}

// Whether a file of this name leaves no room for one of `files`, or for one of their folders.
bool is_in_the_way(const std::string& name, const Files& files) {
    return std::ranges::any_of(files, [&](const auto& file) {
        return (name + '/').starts_with(file.first + '/') || file.first.starts_with(name + '/');
    });
}

bool is_left_by_cms(const std::string& name) { return name == ".itime" || name == ".import_error"; }

// What the setter has done to a pack, and what becomes of it.
struct Merge {
    Strings edited, added, lost, deleted, restored;
    std::set<std::string> untouched = {};  // by the new files
};

Merge merge(const EarlierPack& earlier, const Files& files, bool update) {
    const Json& hashes = earlier.manifest.json->at("sha256");
    Merge merged;
    for (const auto& [name, file] : earlier.present) {
        const bool is_edited =
            hashes.contains(name) &&
            (fs::is_symlink(file) || hashes[name] != sha256(read_file(file, most_unpacked_bytes)));
        if ((earlier.listed.contains(name) && !is_edited) ||
            (files.contains(name) && file_holds(file, files.at(name))))
            continue;
        const bool can_stay = is_edited
                                  ? files.contains(name) && hashes[name] == sha256(files.at(name))
                                  : !is_in_the_way(name, files);
        if (update && can_stay) merged.untouched.insert(name);
        if (!is_left_by_cms(name))
            (update && can_stay ? (is_edited ? merged.edited : merged.added) : merged.lost)
                .push_back(name);
    }
    for (const std::string& name : earlier.listed) {
        if (!update || earlier.present.contains(name) || !files.contains(name)) continue;
        // No other file refers to a submission, so a package is whole without it.
        const bool is_submission =
            contains_any('/' + name, {"/submissions/", "/solutions/", "/std/"});
        (is_submission ? merged.deleted : merged.restored).push_back(name);
        if (is_submission) merged.untouched.insert(name);
    }
    return merged;
}

// The seed, statements, programs and added tests.
std::set<Json> belongings(const Json& manifest) {
    std::set<Json> all(manifest.at("statements").begin(), manifest.at("statements").end());
    if (manifest.at("seed") != 1) all.insert(manifest["seed"]);
    for (const Json& program : manifest.at("programs")) all.insert(program.at("source"));
    for (const char* list : {"tests", "duplicates"}) {
        for (const Json& test : manifest.at(list)) {
            if (test.contains("added")) all.insert(test.value("lake", Json()));
        }
    }
    return all;
}

// In a copy of the earlier pack, which keeps links, permissions and empty folders.
void write_over(const fs::path& top, const Tree& present, const Files& files, const Merge& merged) {
    for (const auto& entry : present) {
        if (merged.untouched.contains(entry.first) || files.contains(entry.first)) continue;
        std::error_code not_empty;
        for (fs::path path = entry.first; !path.empty() && fs::remove(top / path, not_empty);)
            path = path.parent_path();
    }
    for (const auto& [name, bytes] : files) {
        throw_if_interrupted();
        if (merged.untouched.contains(name)) continue;
        const fs::file_status before = fs::symlink_status(top / name);
        fs::remove_all(top / name);
        write_file(top / name, bytes);
        if (fs::is_regular_file(before)) fs::permissions(top / name, before.permissions());
    }
}

Document report_of(Merge merged) {
    // A repository or an editor may keep thousands of files in a hidden folder.
    for (std::string& name : merged.added) {
        if (is_hidden(name) && name.starts_with('.') && contains_any(name, {"/"}))
            name.erase(name.find('/') + 1);
    }
    merged.added.erase(std::ranges::unique(merged.added).begin(), merged.added.end());
    Document page;
    for (const auto& [what, names] : {std::pair{"kept as you edited it", merged.edited},
                                      {"kept as you added it", merged.added},
                                      {"left out, as you deleted it", merged.deleted},
                                      {"written again, as it was missing", merged.restored}}) {
        if (!names.empty()) page.line("{}: {}", what, joined(names, ", "));
    }
    return page;
}

}  // namespace

Destination::Destination(const fs::path& path, Overwriting overwriting)
    : shown_(path), path_(fs::weakly_canonical(fs::absolute(path))), overwriting_(overwriting) {
    if (!path_.has_filename()) path_ = path_.parent_path();
    // The folder is replaced whole, which would leave the user's shell in one that is gone.
    if (path_ == fs::current_path())
        refuse(overwriting.update ? "is the current folder; update it from outside"
                                  : "is the current folder; name a new one, as in -o swan");
    earlier_ = opened();
}

void Destination::refuse(std::string_view cause) const {
    throw Error(formatted("{}: {}", shown_.string(), one_line(cause)));
}

std::optional<EarlierPack> Destination::opened() const {
    const auto [force, update] = overwriting_;
    if (!fs::exists(fs::symlink_status(path_)) ||
        (fs::is_directory(path_) && !is_zip() && fs::is_empty(path_))) {
        if (update) refuse("there is no pack to update; leave out --update to make one");
        return std::nullopt;
    }
    if (!force && !update)
        refuse(
            "already exists; --update brings an earlier pack up to date, and --force replaces it");
    const auto unpacked = std::make_shared<const Scratch>();
    const fs::path folder = is_zip() ? unpacked->path() / "files" : path_;
    if (is_zip() && fs::is_regular_file(path_) && file_starts_with(path_, "PK")) {
        for (const auto& [name, file] : unpack_zip(path_, unpacked->path())) {
            if (name.starts_with('/') || contains_any('/' + name, {"/../"}))
                refuse("holds the name " + name);
            fs::create_directories((folder / name).parent_path());
            if (!name.ends_with('/')) fs::rename(file, folder / name);
        }
    }
    const Tree files = fs::is_directory(folder) ? files_under(folder) : Tree();
    const std::vector<Manifest> manifests = find_manifests(files, shown_);
    if (manifests.empty() || std::ranges::count(manifests[0].root, '/') > (is_zip() ? 1 : 0))
        refuse(
            "is not an earlier pack, since it has no manifest.json of ours; so it is left as it "
            "is");
    const Strings& listed = manifests[0].files;
    EarlierPack pack{manifests[0], folder, unpacked, {listed.begin(), listed.end()}};
    for (const auto& entry : files) {
        const std::string name = entry.second.lexically_relative(folder / pack.manifest.root);
        pack.present[name] = entry.second;
        if (!update && !pack.listed.contains(name) && !is_left_by_cms(name))
            refuse(
                formatted("holds {}, which is no part of the earlier pack; move it away first, or "
                          "keep it with --update",
                          name));
    }
    return pack;
}

fs::path Destination::move_aside() const {
    for (int copy = 1;; ++copy) {
        fs::path free = path_.parent_path() / formatted("{}.old{}{}", name(),
                                                        copy > 1 ? std::to_string(copy) : "",
                                                        is_zip() ? path_.extension().string() : "");
        if (move_to_free_path(path_, free)) return free;
    }
}

Document Destination::publish(const Files& files, const std::string& zip_top) const {
    fs::create_directories(path_.parent_path());
    const std::unique_ptr<DIR, int (*)(DIR*)> lock(opendir(path_.parent_path().c_str()), closedir);
    if (lock) flock(dirfd(lock.get()), LOCK_EX);
    // Again, for the setter may have gone on working.
    const std::optional<EarlierPack> old = opened();
    if (old && (!earlier_ || *old->manifest.json != *earlier_->manifest.json))
        refuse(
            "nothing was changed, since another pack was written there meanwhile; run this again");
    const Merge merged = old ? merge(*old, files, overwriting_.update) : Merge();
    if (!merged.lost.empty() && !overwriting_.force)
        refuse(
            formatted("nothing was changed, since the update would change what you have edited or "
                      "added: {}. Move that away and update again, or add --force, which keeps the "
                      "old pack beside the new",
                      joined(merged.lost, ", ")));

    const Scratch scratch(path_);
    const fs::path draft = scratch.path() / "draft";
    const fs::path top = is_zip() && !zip_top.empty() ? draft / zip_top : draft;
    fs::create_directories(top);
    if (old) {
        constexpr auto whole = fs::copy_options::recursive | fs::copy_options::copy_symlinks;
        const fs::path copy = scratch.path() / "copy";
        fs::copy(old->folder, copy, whole);
        fs::rename(copy / old->manifest.root, top);
        if (fs::exists(copy)) fs::copy(copy, draft, whole);  // what a zip has beside its top folder
    }
    write_over(top, old ? old->present : Tree(), files, merged);
    std::string why_kept =
        merged.lost.empty() ? "" : "you have edited " + one_line(joined(merged.lost, ", "));
    if (old && overwriting_.force &&
        !std::ranges::includes(belongings(*find_manifests(files_under(top), shown_).at(0).json),
                               belongings(*old->manifest.json)))
        why_kept = "it holds a seed, statement, test or program that the new one lacks";
    if (old && old->manifest.version == 1)
        why_kept = "its manifest is of version 1, and cannot tell whether you have edited it";
    const fs::path finished = is_zip() ? scratch.path() / "zip" : draft;
    if (is_zip()) write_zip(finished, files_under(draft));
    if (fs::exists(path_)) fs::permissions(finished, fs::status(path_).permissions());
    throw_if_interrupted();
    // Not into the scratch folder, where a crash at this moment would hide it.
    const fs::path aside = old ? move_aside() : "";
    try {
        fs::rename(finished, path_);
    } catch (const fs::filesystem_error&) {
        if (old && !move_to_free_path(aside, path_))
            note("the earlier pack is kept as " + fs::proximate(aside).string());
        throw;
    }
    if (!why_kept.empty()) {
        note(formatted("the earlier pack is kept as {}, since {}", fs::proximate(aside).string(),
                       why_kept));
    } else if (old) {
        fs::rename(aside, scratch.path() / "old");
    }
    return report_of(merged);
}

}  // namespace swanlake
