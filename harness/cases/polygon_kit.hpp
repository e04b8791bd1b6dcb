#pragma once

#include "harness/cases/found_manifest.hpp"

// Our kit for Polygon holds most tests as lines of a script, and the answers only in its manifest.
namespace swanlake {

[[nodiscard]] bool is_polygon_kit(const FoundManifest& manifest, const Tree& tree);

// Its name in the tree.
[[nodiscard]] std::string polygon_script(const FoundManifest& kit);

// Writes the kit's lakes and answers into `folder`, and adds them to the tree under tests/.
void expand_polygon_kit(const FoundManifest& kit, const std::string& shown, const fs::path& folder,
                        Tree& tree);

}  // namespace swanlake
