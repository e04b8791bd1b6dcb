#pragma once

#include <string>

#include "harness/pack/contest.hpp"

// A package's validator and generator, which cmake/embed.cmake assembles from the project's
// sources.
namespace swanlake {

struct ValidatorRules {
    int valid_status = 0;
    int invalid_status = 1;
    bool allow_crlf = false;
};

[[nodiscard]] std::string validator_source(const ValidatorRules& judge, const Contest& contest);

[[nodiscard]] std::string generator_source();

}  // namespace swanlake
