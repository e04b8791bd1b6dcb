#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/search/hunt.hpp"
#include "solvers/wrong/fault.hpp"

namespace swanlake {

struct StressOptions {
    HuntOptions hunt;
    std::optional<std::string> from;  // a lake to shrink, in place of a hunt
    std::string folder = "counterexamples";
    int jobs = 1;
};

struct StressReport {
    std::uint64_t lakes = 0;
    std::uint64_t full_size_lakes = 0;
    double seconds = 0;
    std::optional<Failure> failure;
    std::string first_origin;  // of the lake that failed, before it was shrunk
    Size first_size;
    fs::path file;
    std::vector<const Fault*> likely_faults;
};

// Hunts for a failure, shrinks it, saves it and diagnoses it.
[[nodiscard]] StressReport stress(const Program& program, const StressOptions& options,
                                  const Listener& listener = {});

}  // namespace swanlake
