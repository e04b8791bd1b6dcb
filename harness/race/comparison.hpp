#pragma once

#include <optional>

#include "harness/base/text.hpp"
#include "harness/race/baseline.hpp"
#include "harness/race/change.hpp"

namespace swanlake {

struct Race;

// A race, held against a baseline.
struct Comparison {
    struct Entry {
        std::size_t entrant;
        std::optional<std::size_t> lake;  // none for the mean of all that it passed in both
        Verdict before = Verdict::AC;
        Verdict after = Verdict::AC;
        std::optional<Change> change = {};  // if it passed in both
        bool is_regression = false;
    };

    std::string path;
    std::optional<std::string> other_machine = {};  // the baseline's, if it is not this one
    bool lacks_yardstick = false;
    std::vector<Entry> entries = {};
    // What only one of the two races has.
    Strings new_entrants = {};
    Strings new_lakes = {};
    Strings old_entrants = {};
    Strings old_lakes = {};

    [[nodiscard]] std::ptrdiff_t regressions() const {
        return std::ranges::count_if(entries, &Entry::is_regression);
    }
};

// Fails before the race is run, if there would be nothing to compare.
void require_overlap(const Baseline& baseline, const Race& race);

[[nodiscard]] Comparison compare_with(const Baseline& baseline, const Race& race);

}  // namespace swanlake
