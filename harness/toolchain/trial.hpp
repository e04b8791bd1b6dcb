#pragma once

#include <compare>

#include "harness/toolchain/program.hpp"

namespace swanlake {

// How far a program gets. A wrong solution still gets to a number, so it is repaired as far as a
// right one is.
struct Reach {
    bool compiles = false;
    bool reads_the_lake = false;
    bool ends_well = false;
    bool gives_a_number = false;
    bool is_right = false;

    [[nodiscard]] bool works() const { return reads_the_lake && ends_well && gives_a_number; }
    friend auto operator<=>(const Reach&, const Reach&) = default;
};

// A run on the problem's first sample, to learn which files a program wants.
struct Trial {
    Reach reach = {};
    std::string errors = {};
    Repairs suggestions = {};  // likeliest first
    bool writes_elsewhere = false;
};

[[nodiscard]] Trial try_on_sample(const Program& program);

}  // namespace swanlake
