#pragma once

#include "harness/toolchain/habits.hpp"
#include "harness/toolchain/program.hpp"

namespace swanlake {

// A program or a compile error, with the repairs that were made.
struct Build {
    ProgramSpec spec;
    std::optional<Program> program = {};
    std::vector<Repair> repairs = {};
    std::string compiler_words = {};
    bool compiler_stopped = false;  // at its own limits
};

// Throws only if there is nothing to build, or no tool to build it with.
[[nodiscard]] Build build(const ProgramSpec& spec);

}  // namespace swanlake
