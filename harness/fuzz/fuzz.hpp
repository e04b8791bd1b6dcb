#pragma once

#include "harness/fuzz/campaign.hpp"
#include "harness/fuzz/instrument.hpp"
#include "harness/search/search.hpp"

// `swanlake fuzz`. The fuzzing processes only find a suspect. The same executable then runs as an
// ordinary program, a fresh process for each lake, to confirm, shrink and save it as `stress` does.
namespace swanlake {

struct FuzzOptions : CampaignOptions {
    std::string folder = "counterexamples";
    std::optional<Lake> from;   // a lake to try, in place of fuzzing
    std::optional<Lake> after;  // a lake to solve before it, in the same process
};

// What it takes to see a failure in a fresh process.
enum class Recurs : std::uint8_t { alone, second_time, after_another, not_at_all };

struct Fuzzing {
    Search search;
    Recurs recurs = Recurs::alone;
    fs::path earlier_file;  // with Recurs::after_another
    std::uint64_t restarts = 0;
    std::optional<std::vector<int>> unreached;  // lines, after fuzzing that found nothing
};

[[nodiscard]] Fuzzing fuzz_solver(const Program& fuzzer, const FuzzOptions& options,
                                  Progress progress = {});

}  // namespace swanlake
