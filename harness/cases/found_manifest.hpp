#pragma once

#include <nlohmann/json.hpp>

#include "harness/base/walk.hpp"
#include "lake/lake.hpp"

// The manifests that `pack` has written. docs/packages.md describes their keys.
namespace swanlake {

using Manifest = nlohmann::ordered_json;

inline constexpr std::string_view manifest_maker = "swanlake";

struct FoundManifest {
    std::string name;  // in the tree
    std::string root;  // of its package: empty, or a folder with its slash
    Manifest json;
};

// Any other file of that name is passed over. Those nearest the top come first.
[[nodiscard]] std::vector<FoundManifest> find_manifests(const Tree& tree);

[[nodiscard]] Error damaged_manifest(const std::string& shown, std::string_view cause);

}  // namespace swanlake
