#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <set>

#include "tools/pack/problem.hpp"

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

// What may be done to an earlier pack. With both, an update goes on where it would have refused.
struct Overwriting {
    bool force = false;
    bool update = false;
};

// What became of the setter's work on an earlier pack.
struct PackChanges {
    Strings kept_edited;
    Strings kept_added;
    Strings left_deleted;
    Strings restored;
    Strings replaced;    // though edited
    std::string backup;  // where the earlier pack is now, if it may hold work that is lost
};

// Where a package goes: a folder, or a zip if the name says so.
class Destination {
public:
    // Refuses a path in use, unless it holds an earlier pack that may be overwritten.
    Destination(const fs::path& path, Overwriting overwriting);

    [[nodiscard]] bool is_zip() const { return has_zip_name(path_); }
    [[nodiscard]] std::string name() const {
        return (is_zip() ? path_.stem() : path_.filename()).string();
    }

    // As it is at this moment; nothing if the path is free.
    [[nodiscard]] std::optional<EarlierPack> earlier() const;

    // Builds the package aside and renames it into place, so a failure leaves the old state.
    PackChanges publish(Files files, const std::string& zip_prefix) const;

private:
    [[nodiscard]] PackChanges merge(const EarlierPack& earlier, Files& files) const;
    // With a `base`, they carry over what stays of it.
    static void write_zip_draft(const fs::path& draft, Files files, const std::string& prefix,
                                const EarlierPack* base, const PackChanges& changes);
    void write_folder_draft(const fs::path& draft, const Files& files, const EarlierPack* base,
                            const PackChanges& changes) const;
    [[nodiscard]] fs::path move_aside() const;

    fs::path shown_;
    fs::path path_;
    Overwriting overwriting_;
};

// docs/packages.md describes the manifest. `files` is all the rest of the package.
[[nodiscard]] std::string to_manifest(const Problem& problem, const Format& format,
                                      const Files& files);

// What an earlier pack was made from, by a manifest of any version.
[[nodiscard]] Contest contest_of(const EarlierPack& earlier);

}  // namespace swanlake
