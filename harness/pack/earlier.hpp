#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <set>

#include "harness/base/zip.hpp"

namespace swanlake {

// A package as it is now, held against its manifest. Names are relative to its top.
struct EarlierPack {
    std::shared_ptr<const nlohmann::ordered_json> manifest;
    std::string shown_manifest;
    Tree present = {};
    Tree outside = {};  // a zip's files beside its top folder
    std::set<std::string> listed = {};
    std::map<std::string, std::string> hashes = {};  // version 1 has none
    Strings edited = {};
    Strings added = {};
    Strings deleted = {};
    std::shared_ptr<const Scratch> unpacked = {};

    // Whether the file is there, with these bytes.
    [[nodiscard]] bool holds(const std::string& name, std::string_view bytes) const;
};

// Nothing if the folder or zip is no pack of ours.
[[nodiscard]] std::optional<EarlierPack> open_earlier_pack(const fs::path& path,
                                                           const fs::path& shown);

}  // namespace swanlake
