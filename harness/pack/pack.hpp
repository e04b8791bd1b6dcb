#pragma once

#include <string>
#include <vector>

#include "harness/base/parallel.hpp"
#include "harness/cases/loader.hpp"
#include "harness/pack/destination.hpp"
#include "harness/pack/format.hpp"
#include "harness/pack/timing.hpp"
#include "harness/pack/trials.hpp"

namespace swanlake {

struct PackOptions {
    std::string path;
    Overwriting overwriting;
    Contest contest;
    std::vector<Program> programs;  // one for each of the contest's
    bool timing = false;

    // Named without the folders above, so that a package does not depend on where it was built.
    void add_tests(const LoadedTests& loaded);
};

// A test that was added to stop one of the setter's programs.
struct Reinforcement {
    std::string program;
    Case lake;
    std::string test = {};
};

struct Pack {
    std::size_t tests = 0;
    std::size_t submissions = 0;
    std::vector<std::size_t> group_sizes;                         // if there are subtasks
    std::vector<std::pair<std::string, std::size_t>> duplicates;  // each with its twin's number
    std::vector<std::pair<std::string, Verdict>> verdicts;        // of the setter's programs
    std::vector<Reinforcement> reinforcements;
    std::vector<Objection> objections;  // if there are any, nothing was written
    std::optional<LimitEvidence> timing;
    PackChanges changes;
    Caveats caveats;
};

// The format, or an Error if it cannot take this contest.
const Format& format_for(const Contest& contest);

Pack pack(const PackOptions& options, const Destination& destination, Progress progress = {});

}  // namespace swanlake
