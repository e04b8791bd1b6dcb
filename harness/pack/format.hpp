#pragma once

#include <span>
#include <string>
#include <string_view>

#include "harness/base/zip.hpp"
#include "harness/pack/problem.hpp"

namespace swanlake {

// What a setter has to know about a package.
enum class Caveat : std::uint8_t {
    folder_is_no_id,
    slow_submissions_left_out,
    limits_too_tight,
    dmoj_takes_no_limits,
    over_hydros_limits,
    kattis_derives_the_limit
};
using Caveats = std::vector<Caveat>;

struct Format {
    std::string_view name;
    std::string_view summary;
    Files (*lay_out)(const Problem&, Caveats&);
    bool named_by_folder = false;  // the judge takes the folder's name as the problem's id
    bool zip_has_top_folder = false;
    std::string_view manifest = "manifest.json";
};

// The slowest accepted run takes 0.2 to 0.4 s, and Kattis rounds the product up to seconds.
[[nodiscard]] inline double kattis_multiplier(const Limits& limits) {
    return std::max(1.0, 2.5 * limits.seconds);
}

[[nodiscard]] std::span<const Format> all_formats();

}  // namespace swanlake
