#pragma once

#include <span>
#include <string>
#include <string_view>

#include "harness/base/zip.hpp"
#include "harness/pack/caveat.hpp"
#include "harness/pack/problem.hpp"

namespace swanlake {

// Which letters of an added test's own name the judge takes in a file's name.
enum class TestNames : std::uint8_t { none, ascii, any };

// How a judge's subtasks come by their tests.
enum class Grouping : std::uint8_t {
    listed,    // each has its own, and may repeat those of others
    chained,   // a test is listed once, and each subtask depends on those before it
    rationed,  // chained, and within Hydro's caps on cases and time
};

struct Format {
    std::string_view name;
    std::string_view summary;
    Files (*lay_out)(const Problem&, Caveats&);
    // Where a test's input is, as one of this group's. Null if the format has no subtasks.
    std::string (*input_path)(const Problem&, const Test&, std::size_t group) = nullptr;
    std::string_view why_no_subtasks = {};
    Grouping grouping = Grouping::listed;
    TestNames test_names = TestNames::ascii;
    // Where the judge holds the accepted submissions of all languages to one limit: the time that
    // they may take.
    double (*slowest_accepted)(const Limits&) = nullptr;
    bool named_by_folder = false;  // the judge takes the folder's name as the problem's id
    bool wants_a_zip = false;
    bool zip_has_top_folder = false;
    std::string_view manifest = "manifest.json";
};

// The slowest accepted run takes 0.2 to 0.4 s, and Kattis rounds the product up to seconds.
inline constexpr double kattis_slowest_seconds = 0.4;
[[nodiscard]] inline double kattis_multiplier(const Limits& limits) {
    return std::max(1.0, 2.5 * limits.seconds);
}

[[nodiscard]] std::span<const Format> all_formats();

}  // namespace swanlake
