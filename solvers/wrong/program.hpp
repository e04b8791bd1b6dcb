#pragma once

#include <span>
#include <string_view>

#include "lake/lake.hpp"

namespace swanlake {

// A program from solvers/programs/, as it stands or with a fault's diff applied.
struct PlainProgram {
    std::string_view name;
    std::string_view source;    // one whole C++14 file
    std::string_view diff;      // empty for a program without a fault
    Day (*solve)(const Lake&);  // the same code on the stand-ins of meter.hpp
};

// Made by cmake/faults.cmake.
[[nodiscard]] std::span<const PlainProgram> all_plain_programs();

}  // namespace swanlake
