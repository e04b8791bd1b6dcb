#pragma once

#include <optional>
#include <vector>

#include "base/text.hpp"
#include "harness/search/search.hpp"
#include "harness/toolchain/toolchain.hpp"
#include "tools/fuzz/shared_state.hpp"

namespace swanlake {

// The name by which the compiler and the sanitizers know the user's file.
inline constexpr std::string_view fuzzed_copy = "fuzzed_source.cpp";

struct FuzzBuild {
    // It solves the lake on its standard input. shared_state.hpp says how to make it fuzz.
    Program program;
    std::string clang;
    Toolchain toolchain;
};

// The highest version comes first.
[[nodiscard]] Strings clangs_on_the_path();

// Builds a file that defines solve_own, with libFuzzer, ASan, UBSan and counters for its lines.
// Takes the first of the `clangs` that has their runtime libraries.
[[nodiscard]] FuzzBuild instrument(ProgramSpec spec, const Strings& clangs);

// The lines of the user's file that have code and never ran, by the counts that fuzzing processes
// left in the folder. Nothing, with a note, if llvm-cov cannot tell.
[[nodiscard]] std::optional<std::vector<int>> unreached_lines(const FuzzBuild& built,
                                                              const fs::path& folder);

struct FuzzOptions : SearchOptions {
    int jobs = 1;
    std::optional<std::string> corpus;  // a folder that is read and added to
    std::optional<Lake> after;          // a lake to solve before `from`, in the same process
};

// A failure inside a process that may have solved many lakes before.
struct FuzzerFailure : Failure {
    std::optional<Lake> earlier = {};  // the lake before it, in the same process
};

struct FuzzerRun {
    std::uint64_t lakes = 0;
    std::uint64_t restarts = 0;  // of processes that had leaked too much memory
    std::optional<FuzzerFailure> failure;
};

// Runs libFuzzer in `jobs` processes, until one fails or the time or the count is used up. With a
// count they share nothing, so that the same seed and jobs give the same result.
[[nodiscard]] FuzzerRun run_fuzzers(const Program& fuzzer, const FuzzOptions& options,
                                    const fs::path& folder);

// `swanlake fuzz`. The fuzzing processes only find a suspect. The same executable then runs as an
// ordinary program, a fresh process for each lake, to confirm, shrink and save it as `stress` does.

struct FuzzResult {
    SearchResult search;
    // What it takes to see the failure in a fresh process, by name and in words.
    std::string_view recurs = "alone";
    std::string why_not_alone;
    fs::path earlier_file;  // of a lake that has to be solved first
    std::uint64_t restarts = 0;
    std::optional<std::vector<int>> unreached;  // lines, after fuzzing that found nothing
};

[[nodiscard]] FuzzResult fuzz_solver(const FuzzBuild& built, const FuzzOptions& options);

}  // namespace swanlake
