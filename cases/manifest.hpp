#pragma once

#include <nlohmann/json_fwd.hpp>

#include "cases/case.hpp"

namespace swanlake {

inline constexpr int manifest_version = 3;

// The manifest of one of our packages, of any version. docs/reference.md describes its keys.
struct Manifest {
    std::string shown;
    std::string root;  // of its package in the tree: empty, or a folder with its slash
    int version;
    std::string format;
    Limits limits;
    Rules rules;
    std::vector<Subtask> subtasks;
    Strings files;                                       // below its root
    std::shared_ptr<const nlohmann::ordered_json> json;  // with every key of today's version

    [[nodiscard]] Error damaged(std::string_view cause) const;
};

// Nearest the top first. Another program's manifest.json is passed over, if it can be read.
[[nodiscard]] std::vector<Manifest> find_manifests(const Tree& tree, const fs::path& shown);

// Adds the tests that a kit for Polygon holds as lines of a script, and throws if one that the
// manifest lists is then missing.
void complete_tests(const Manifest& manifest, const fs::path& scratch, Tree& tree);

}  // namespace swanlake
