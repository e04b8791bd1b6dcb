#pragma once

#include <cstdint>
#include <vector>

#include "harness/base/text.hpp"

namespace swanlake {

// What a setter has to know about a package.
struct Caveat {
    enum Kind : std::uint8_t {
        folder_is_no_id,
        wants_a_zip,
        points_are_not_100,
        limits_too_tight,
        slow_submissions_left_out,  // their names
        naive_earns_nothing,
        set_aside,         // submissions that need their language's allowance
        raises_the_limit,  // accepted submissions that are slow without one
        not_shipped,       // executables
        borrows_format,    // the languages
        unknown_blank,     // the languages
        no_font,           // a language, and a character
        built_in_statement_stands_in,
        tex_needs_a_font,
        dmoj_takes_no_limits,
        tests_thinned_out,  // how many
        small_cases_get_less_time,
        java_gets_no_more_time,
        over_hydros_limits,
        kattis_derives_the_limit,
        bapctools_does_not_score,
        hustoj_sums_the_times,
    };

    Kind kind;
    Strings subjects = {};  // as noted above
};
using Caveats = std::vector<Caveat>;

}  // namespace swanlake
