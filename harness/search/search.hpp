#pragma once

#include <optional>
#include <string>

#include "harness/search/hunt.hpp"

namespace swanlake {

struct SearchOptions : HuntOptions {
    std::optional<Case> from;  // a lake to shrink, in place of a hunt
    std::string folder = "counterexamples";
};

struct Search {
    std::uint64_t lakes = 0;
    std::uint64_t full_size_lakes = 0;
    double seconds = 0;
    std::optional<Failure> failure;
    std::optional<Case> first;  // the lake that failed, before it was shrunk
    fs::path file;
    std::optional<Failure> not_counted;  // on a lake that the rules exclude
};

// Hunts for a failure, shrinks it and saves it.
[[nodiscard]] Search search(Examiner& examiner, const SearchOptions& options,
                            Progress progress = {});

}  // namespace swanlake
