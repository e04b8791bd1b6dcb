#include "cases/manifest.hpp"

#include <algorithm>

#include "base/files.hpp"

namespace swanlake {

std::vector<FoundManifest> find_manifests(const Tree& tree) {
    std::vector<FoundManifest> found;
    for (const auto& [name, file] : tree) {
        if (fs::path(name).filename() != "manifest.json" || !fs::is_regular_file(file)) continue;
        Json json = Json::parse(read_file(file, most_unpacked_bytes), nullptr, false);
        if (!json.is_object() || json["made_by"] != manifest_maker || !json["files"].is_array())
            continue;
        // It lists itself, which tells how far above it the package starts.
        for (const Json& listed : json["files"]) {
            const std::string own = listed.is_string() ? listed.get<std::string>() : "";
            if (own.empty() || !('/' + name).ends_with('/' + own)) continue;
            found.push_back({name, name.substr(0, name.size() - own.size()), json});
            break;
        }
    }
    std::ranges::sort(found, {}, [](const FoundManifest& manifest) {
        return std::pair(manifest.root.size(), manifest.name);
    });
    return found;
}

Error damaged_manifest(const std::string& shown, std::string_view cause) {
    // The JSON library starts with the exception's name in brackets.
    if (cause.starts_with('[')) cause.remove_prefix(cause.find(' ') + 1);
    return Error{formatted("{}: the manifest is damaged: {}", shown, cause)};
}

}  // namespace swanlake
