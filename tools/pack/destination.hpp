#pragma once

#include <set>

#include "cases/manifest.hpp"
#include "tools/pack/problem.hpp"

namespace swanlake {

// A package as it is now. Names are relative to its top.
struct EarlierPack {
    Manifest manifest;
    fs::path folder;  // that holds its top, or is it: the user's own, or a zip unpacked
    std::shared_ptr<const Scratch> unpacked;
    std::set<std::string> listed;  // by the manifest
    Tree present = {};
};

// What may be done to an earlier pack. With both, an update goes on where it would have refused.
struct Overwriting {
    bool force = false;
    bool update = false;
};

// Where a package goes: a folder, or a zip if the name says so.
class Destination {
public:
    // Refuses a path in use, unless it holds an earlier pack that may be overwritten.
    Destination(const fs::path& path, Overwriting overwriting);

    [[nodiscard]] bool is_zip() const { return has_zip_name(path_); }
    [[nodiscard]] std::string name() const { return is_zip() ? path_.stem() : path_.filename(); }
    [[nodiscard]] const std::optional<EarlierPack>& earlier() const { return earlier_; }

    [[nodiscard]] std::string outcome() const {
        return (overwriting_.update ? "updated " : "wrote ") + shown_.string();
    }

    // Builds the package aside and renames it into place, so a failure leaves the old state. Tells
    // what became of the setter's work.
    Document publish(const Files& files, const std::string& zip_top) const;

private:
    [[nodiscard]] std::optional<EarlierPack> opened() const;
    [[nodiscard]] fs::path move_aside() const;
    [[noreturn]] void refuse(std::string_view cause) const;

    fs::path shown_;
    fs::path path_;
    Overwriting overwriting_;
    std::optional<EarlierPack> earlier_;
};

// docs/reference.md describes the manifest. `files` is all the rest of the package.
[[nodiscard]] std::string to_manifest(const Problem& problem, const Format& format,
                                      const Files& files);

// What an earlier pack was made from.
[[nodiscard]] Contest contest_of(const EarlierPack& earlier);

}  // namespace swanlake
