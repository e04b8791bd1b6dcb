#pragma once

#include "harness/cases/loader.hpp"
#include "harness/toolchain/build.hpp"

// What the user named, ready for use. Notes are printed, and what is of no use is an Error.
namespace swanlake::cli {

void hint_if_typing(const fs::path& file);
[[nodiscard]] Lake given_lake(const std::string& file);

// An unreadable lake is always refused, and so is a test with one of the `fatal` defects.
[[nodiscard]] LoadedTests given_tests(const std::string& path, const Rules& rules,
                                      std::vector<Defect> fatal = {});

[[nodiscard]] std::vector<Build> given_builds(const std::vector<ProgramSpec>& specs, int jobs);
[[nodiscard]] Program required_program(const Build& built);

// Those that could be built. The others' errors are printed.
[[nodiscard]] std::vector<Program> given_programs(const std::vector<ProgramSpec>& specs, int jobs);

}  // namespace swanlake::cli
