#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/base/parallel.hpp"
#include "lake/verdict.hpp"

namespace swanlake {

struct PackOptions {
    std::string format = "plain";
    std::string path;
    std::uint64_t seed = 1;
    std::vector<std::string> added;  // folders of the setter's own lakes
    Limits limits;
    bool allow_zero = false;
    bool force = false;
    int jobs = 1;
};

struct PackSummary {
    std::size_t tests;
    std::size_t submissions;
};

PackSummary pack(const PackOptions& options, const Listener& listener = {});

}  // namespace swanlake
