#pragma once

#include <string>

namespace swanlake {

// Where, with what and when a race was run.
struct Provenance {
    std::string machine;  // the CPU, its cores, the system, and the compiler that built swanlake
    std::string version;
    std::string date;  // ISO 8601, in UTC
};

[[nodiscard]] Provenance here_and_now();

}  // namespace swanlake
