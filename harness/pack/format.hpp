#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "harness/base/parallel.hpp"
#include "harness/pack/problem.hpp"

namespace swanlake {

// Contents by path inside the package.
using Files = std::map<std::string, std::string>;

struct Format {
    std::string_view name;
    std::string_view summary;
    // Notes tell the setter what the judge will not take from the package.
    Files (*lay_out)(const Problem&, const Listener&);
    bool named_by_folder = false;  // the judge takes the folder's name as the problem's id
    bool zip_has_top_folder = false;
    std::string_view manifest = "manifest.json";
};

[[nodiscard]] std::span<const Format> all_formats();

}  // namespace swanlake
