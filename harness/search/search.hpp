#pragma once

#include <optional>
#include <string>

#include "harness/search/hunt.hpp"

namespace swanlake {

struct SearchOptions : HuntOptions {
    std::optional<Case> from;  // a lake to shrink, in place of a hunt
    std::vector<Case> saved;   // by earlier runs; they are tried first
    std::string folder = "counterexamples";
    // Hears of a failure at once if shrinking it will take a while.
    void (*on_slow_shrink)(const Failure&) = nullptr;
};

struct Search : Coverage {
    std::size_t saved_lakes = 0;  // that were tried again
    double seconds = 0;
    std::optional<Failure> failure;
    std::optional<Case> first;  // the lake that failed, before it was shrunk
    fs::path file;
    std::string unsaved;                 // why there is no file
    std::vector<Case> hung_once;         // lakes whose TLE did not repeat
    std::optional<Failure> not_counted;  // on a lake that the rules exclude
};

// Sets `file`, or else `unsaved`.
void save_failure(const std::string& folder, Search& result);

// Hunts for a failure, shrinks it and saves it.
[[nodiscard]] Search search(const Examiner& examiner, const SearchOptions& options,
                            Progress progress = {});

}  // namespace swanlake
