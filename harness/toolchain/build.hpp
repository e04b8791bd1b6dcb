#pragma once

#include "harness/base/parallel.hpp"
#include "harness/toolchain/compile.hpp"

namespace swanlake {

// A program with the repairs that it needed, or a compile error.
struct Build : Compiled {
    ProgramSpec spec;
    std::string obstacle = {};  // why it could not even be tried, such as a missing compiler
};

// The untouched bytes are built and tried on a sample first. Only a failure leads to repairs, and
// only those without which it gets less far are kept.
[[nodiscard]] Build build(const ProgramSpec& spec);

// Another source, or the same in another way, with the repairs that a built program needed.
[[nodiscard]] Compiled rebuilt(const Program& program, std::string source, Variant variant = {});

[[nodiscard]] std::vector<Build> build_all(const std::vector<ProgramSpec>& specs, int jobs,
                                           Progress progress = {});

}  // namespace swanlake
