#pragma once

#include "harness/base/files.hpp"
#include "harness/pack/format.hpp"

namespace swanlake {

// Where a package goes: a folder, or a zip if the name says so.
class Destination {
public:
    // Refuses a path in use, unless `force` is given and it holds an earlier pack and nothing else.
    Destination(const fs::path& path, bool force);

    [[nodiscard]] bool is_zip() const;
    [[nodiscard]] std::string name() const {
        return (is_zip() ? path_.stem() : path_.filename()).string();
    }

    // Builds the package aside and renames it into place, so a failure leaves the old state.
    void publish(const Files& files, const std::string& zip_prefix) const;

private:
    void require_replaceable() const;

    fs::path shown_;
    fs::path path_;
    bool force_;
};

}  // namespace swanlake
