#pragma once

#include "harness/fuzz/board.hpp"
#include "harness/search/hunt.hpp"

namespace swanlake {

struct CampaignOptions {
    double seconds = 10;
    std::optional<std::uint64_t> count;  // in place of `seconds`
    std::uint64_t seed = 1;
    int jobs = 1;
    Rules rules;
    std::optional<std::string> corpus;  // a folder that is read and added to
};

// A failure inside a process that may have solved many lakes before.
struct Sighting {
    Lake lake;
    Outcome outcome;
    std::optional<Lake> earlier = {};  // the lake before it, in the same process
};

struct Campaign {
    std::uint64_t lakes = 0;
    std::uint64_t restarts = 0;  // of processes that had leaked too much memory
    std::optional<Sighting> sighting;
};

// Runs libFuzzer in `jobs` processes, until one fails or the time or the count is used up. With a
// count they share nothing, so that the same seed and jobs give the same result.
[[nodiscard]] Campaign run_campaign(const Program& fuzzer, const CampaignOptions& options,
                                    Progress progress);

}  // namespace swanlake
