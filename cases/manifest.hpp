#pragma once

#include "base/files.hpp"
#include "base/json.hpp"
#include "lake/lake.hpp"

namespace swanlake {

// The manifests that `pack` has written. docs/packages.md describes their keys.

inline constexpr std::string_view manifest_maker = "swanlake";

struct FoundManifest {
    std::string name;  // in the tree
    std::string root;  // of its package: empty, or a folder with its slash
    Json json;
};

// Any other file of that name is passed over. Those nearest the top come first.
[[nodiscard]] std::vector<FoundManifest> find_manifests(const Tree& tree);

[[nodiscard]] Error damaged_manifest(const std::string& shown, std::string_view cause);

// Our kit for Polygon holds most tests as lines of a script, and the answers only in its manifest.
[[nodiscard]] bool is_polygon_kit(const FoundManifest& manifest, const Tree& tree);
[[nodiscard]] std::string polygon_script(const FoundManifest& kit);  // its name in the tree

// Writes the kit's lakes and answers into `folder`, and adds them to the tree under tests/.
void expand_polygon_kit(const FoundManifest& kit, const std::string& shown, const fs::path& folder,
                        Tree& tree);

}  // namespace swanlake
