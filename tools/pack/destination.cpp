#include "tools/pack/destination.hpp"

#include <algorithm>
#include <tuple>

namespace swanlake {
namespace {

// No other file refers to one, so a package is whole without it.
bool is_submission(const std::string& name) {
    return contains_any('/' + name, {"/submissions/", "/solutions/", "/std/"});
}

// Whether a file of this name leaves no room for one of `files`, or for one of their folders.
bool is_in_the_way(const std::string& name, const Files& files) {
    const auto below = files.lower_bound(name + '/');
    if (below != files.end() && below->first.starts_with(name + '/')) return true;
    for (auto slash = name.find('/'); slash != std::string::npos;
         slash = name.find('/', slash + 1)) {
        if (files.contains(name.substr(0, slash))) return true;
    }
    return files.contains(name);
}

// Whether a file of the earlier pack is carried over into its update.
bool stays(const std::string& name, const EarlierPack& earlier, const PackChanges& changes) {
    return earlier.listed.contains(name) ? std::ranges::count(changes.kept_edited, name) > 0
                                         : std::ranges::count(changes.replaced, name) == 0;
}

// Also the folders that this leaves empty.
void remove_from(const fs::path& top, const std::string& name) {
    std::error_code not_empty;
    for (fs::path path = name; !path.empty() && fs::remove(top / path, not_empty);)
        path = path.parent_path();
}

}  // namespace

Destination::Destination(const fs::path& path, Overwriting overwriting)
    : shown_(path), path_(fs::weakly_canonical(fs::absolute(path))), overwriting_(overwriting) {
    if (!path_.has_filename()) path_ = path_.parent_path();
    // The folder is replaced whole, which would leave the user's shell in one that is gone.
    if (path_ == fs::current_path())
        throw Error(formatted(
            "{}: is the current folder; {}", shown_.string(),
            overwriting.update ? "update it from outside" : "name a new one, as in -o swan"));
    std::ignore = earlier();
}

std::optional<EarlierPack> Destination::earlier() const {
    const auto refusal = [&](std::string_view cause) {
        return Error(formatted("{}: {}", shown_.string(), cause));
    };
    const auto [force, update] = overwriting_;
    if (!fs::exists(fs::symlink_status(path_)) ||
        (fs::is_directory(path_) && !is_zip() && fs::is_empty(path_))) {
        if (update) throw refusal("there is no pack to update; leave out --update to make one");
        return std::nullopt;
    }
    if (!force && !update)
        throw refusal(
            "already exists; --update brings an earlier pack up to date, and --force replaces it");
    std::optional<EarlierPack> pack = open_earlier_pack(path_, shown_);
    if (!pack)
        throw refusal(update ? "is not an earlier pack: it has no readable manifest.json of ours"
                             : "is not an earlier pack, so --force will not replace it");
    if (!update && !pack->added.empty())
        throw refusal(
            formatted("holds {}, which is no part of the earlier pack; move it away first, or keep "
                      "it with --update",
                      pack->added[0]));
    return pack;
}

// Takes out of `files` those that are to stay as the setter has them.
PackChanges Destination::merge(const EarlierPack& earlier, Files& files) const {
    const auto is_as_before = [&](const std::string& name) {
        return files.contains(name) && earlier.hashes.contains(name) &&
               sha256(files.at(name)) == earlier.hashes.at(name);
    };
    const auto is_as_wanted = [&](const std::string& name) {
        return files.contains(name) && earlier.holds(name, files.at(name));
    };
    PackChanges changes;
    for (const std::string& name : earlier.edited) {
        if (!is_as_wanted(name))
            (is_as_before(name) ? changes.kept_edited : changes.replaced).push_back(name);
    }
    for (const std::string& name : earlier.added) {
        if (!is_as_wanted(name))
            (is_in_the_way(name, files) ? changes.replaced : changes.kept_added).push_back(name);
    }
    for (const std::string& name : earlier.deleted) {
        if (files.contains(name))
            (is_submission(name) ? changes.left_deleted : changes.restored).push_back(name);
    }
    if (!changes.replaced.empty() && !overwriting_.force)
        throw Error(
            formatted("{}: nothing was changed, since the update would change what you have edited "
                      "or added: {}. Move that away and update again, or add --force, which keeps "
                      "the old pack "
                      "beside the new",
                      shown_.string(), one_line(joined(changes.replaced, ", "))));
    for (const Strings* names : {&changes.kept_edited, &changes.left_deleted}) {
        for (const std::string& name : *names) files.erase(name);
    }
    return changes;
}

void Destination::write_zip_draft(const fs::path& draft, Files files, const std::string& prefix,
                                  const EarlierPack* base, const PackChanges& changes) {
    Files entries;
    for (auto& [name, bytes] : files) entries[prefix + name] = std::move(bytes);
    if (base != nullptr) {
        for (const auto& [name, file] : base->present) {
            if (stays(name, *base, changes))
                entries.emplace(prefix + name, read_file(file, most_unpacked_bytes));
        }
        for (const auto& [name, file] : base->outside)
            entries.emplace(name, read_file(file, most_unpacked_bytes));
    }
    write_zip(draft, entries, "");
}

void Destination::write_folder_draft(const fs::path& draft, const Files& files,
                                     const EarlierPack* base, const PackChanges& changes) const {
    if (base != nullptr) {
        // A copy of the whole keeps links, permissions and empty folders.
        fs::copy(path_, draft, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
        for (const auto& entry : base->present) {
            if (!stays(entry.first, *base, changes)) remove_from(draft, entry.first);
        }
    }
    for (const auto& [name, bytes] : files) {
        throw_if_interrupted();
        if (!file_holds(draft / name, bytes)) write_file(draft / name, bytes);
    }
}

fs::path Destination::move_aside() const {
    for (int copy = 1;; ++copy) {
        fs::path free = path_.parent_path() / formatted("{}.old{}{}", name(),
                                                        copy > 1 ? std::to_string(copy) : "",
                                                        is_zip() ? path_.extension().string() : "");
        if (move_to_free_path(path_, free)) return free;
    }
}

PackChanges Destination::publish(Files files, const std::string& zip_prefix) const {
    fs::create_directories(path_.parent_path());
    const Scratch scratch(path_);
    const std::optional<EarlierPack> old =
        earlier();  // again, for the setter may have gone on working
    const EarlierPack* base = overwriting_.update ? &old.value() : nullptr;
    PackChanges changes = base != nullptr ? merge(*base, files) : PackChanges{};
    if (old && base == nullptr) changes.replaced = old->edited;

    const fs::path draft = scratch.path() / "new";
    try {
        is_zip() ? write_zip_draft(draft, std::move(files), zip_prefix, base, changes)
                 : write_folder_draft(draft, files, base, changes);
    } catch (const Error& error) {
        throw Error(replace_all(error.what(), draft.string(), shown_.string()));
    }
    throw_if_interrupted();
    const bool may_hold_work = old && (!changes.replaced.empty() || old->hashes.empty());
    if (!may_hold_work && (is_zip() || !old)) {
        fs::rename(draft, path_);
        return changes;
    }
    // Not into the scratch folder, where a crash at this moment would hide it.
    const fs::path aside = move_aside();
    std::error_code error;
    fs::rename(draft, path_, error);
    if (error) {
        fs::rename(aside, path_);
        throw Error(formatted("{}: {}", shown_.string(), error.message()));
    }
    if (may_hold_work) {
        changes.backup = fs::proximate(aside);
    } else {
        fs::rename(aside, scratch.path() / "old");
    }
    return changes;
}

}  // namespace swanlake
