#include <algorithm>

#include "cases/manifest.hpp"
#include "tools/pack/destination.hpp"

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

bool is_plain_file(const fs::path& path) { return fs::is_regular_file(fs::symlink_status(path)); }

// cmsImportTask marks the folder with these.
bool is_left_by_an_importer(const std::string& name) {
    return name == ".itime" || name == ".import_error";
}

void compare_with_manifest(EarlierPack& pack) {
    for (const auto& [name, file] : pack.present) {
        const auto hash = pack.hashes.find(name);
        if (!pack.listed.contains(name)) {
            if (!is_left_by_an_importer(name)) pack.added.push_back(name);
        } else if (hash != pack.hashes.end() &&
                   (!is_plain_file(file) ||
                    sha256(read_file(file, fs::file_size(file))) != hash->second)) {
            pack.edited.push_back(name);
        }
    }
    for (const auto& entry : pack.outside) pack.added.push_back(entry.first);
    std::ranges::copy_if(pack.listed, std::back_inserter(pack.deleted),
                         [&](const std::string& name) { return !pack.present.contains(name); });
}

}  // namespace

bool EarlierPack::holds(const std::string& name, std::string_view bytes) const {
    return present.contains(name) && file_holds(present.at(name), bytes);
}

std::optional<EarlierPack> open_earlier_pack(const fs::path& path, const fs::path& shown) {
    const bool is_zip = has_zip_name(path);
    const auto unpacked = is_zip ? std::make_shared<const Scratch>() : nullptr;
    Tree tree;
    if (!is_zip && fs::is_directory(path)) tree = list_folder(path);
    if (is_zip && fs::is_regular_file(path) && file_starts_with(path, "PK"))
        tree = unpack_zip(path, unpacked->path());
    const std::vector<FoundManifest> manifests = find_manifests(tree);
    if (manifests.empty()) return std::nullopt;
    const auto& [name, top, json] = manifests[0];
    if (std::ranges::count(top, '/') > (is_zip ? 1 : 0))
        return std::nullopt;  // a pack further down

    EarlierPack pack{.manifest = std::make_shared<Json>(json),
                     .shown_manifest = shown / name,
                     .unpacked = unpacked};
    for (const auto& entry : tree) {
        if (entry.first.starts_with(top)) {
            pack.present[entry.first.substr(top.size())] = entry.second;
        } else {
            pack.outside.insert(entry);
        }
    }
    try {
        json.at("files").get_to(pack.listed);
        json.value("sha256", Json::object()).get_to(pack.hashes);
    } catch (const Json::exception& error) {
        throw damaged_manifest(pack.shown_manifest, error.what());
    }
    compare_with_manifest(pack);
    return pack;
}

}  // namespace swanlake
