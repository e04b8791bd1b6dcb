#pragma once

#include <optional>

#include "harness/base/text.hpp"
#include "harness/toolchain/program.hpp"

namespace swanlake {

// The name by which the compiler and the sanitizers know the user's file.
inline constexpr std::string_view fuzzed_copy = "fuzzed_source.cpp";

enum class FuzzObstacle : std::uint8_t {
    none,
    whole_program,  // it has a main, or is not C++
    no_function,
    compile_error,
    no_clang,
    no_runtime,  // no clang can build even a solver that does nothing
};

struct FuzzBuild {
    ProgramSpec spec;  // with its source
    FuzzObstacle obstacle = FuzzObstacle::none;
    std::string clang = {};  // the one that built it, or else the first one tried
    std::string words = {};  // the compiler's
    // It solves the lake on its standard input. board.hpp says how to make it fuzz.
    std::optional<Program> program = {};
};

// Line 1 is at index 0.
[[nodiscard]] Strings source_lines(const ProgramSpec& spec);

// Each clang++ in the folders, the highest version first.
[[nodiscard]] Strings clangs_in(const Strings& folders);

// Builds a file that defines solve_own, with libFuzzer, ASan, UBSan and counters for its lines.
// Takes the first of the `clangs` that has their runtime libraries.
[[nodiscard]] FuzzBuild instrument(const ProgramSpec& spec, const Strings& clangs);

}  // namespace swanlake
