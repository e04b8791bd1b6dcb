#pragma once

#include "harness/base/walk.hpp"

// Our kit for Polygon holds most tests as lines of a script, and the answers only in its manifest.
namespace swanlake {

// The script of each such kit in the tree.
[[nodiscard]] Strings polygon_scripts(const Tree& tree);

// Writes the kit's lakes and answers into `folder`, and adds them to the tree under tests/.
void expand_polygon_kit(const std::string& script, const std::string& shown, const fs::path& folder,
                        Tree& tree);

}  // namespace swanlake
