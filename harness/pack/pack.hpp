#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/base/parallel.hpp"
#include "harness/cases/loader.hpp"
#include "harness/pack/format.hpp"

namespace swanlake {

struct PackOptions {
    std::string format = "plain";
    std::string path;
    std::optional<std::uint64_t> seed;
    std::vector<LoadedTests> added;  // the setter's own lakes
    Limits limits;
    Rules rules{.largest_side = judge_side_limit};
    bool force = false;
};

struct Pack {
    std::size_t tests = 0;
    std::size_t submissions = 0;
    std::vector<std::pair<std::string, std::size_t>> duplicates;  // each with its twin's number
    Caveats caveats;
};

Pack pack(const PackOptions& options, Progress progress = {});

}  // namespace swanlake
