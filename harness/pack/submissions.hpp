#pragma once

#include <string>
#include <vector>

#include "harness/cases/rules.hpp"

// Single files that compile alone. cmake/faults.cmake makes the submissions, and cmake/embed.cmake
// assembles the validator and the generator from the project's sources.
namespace swanlake {

struct Submission {
    std::string name;  // a file name without its extension
    Verdict verdict;
    std::string source;
};

[[nodiscard]] Submission submission_of(const Fault& fault);

// The programs in solvers/programs/, and the faults that earn one verdict only.
[[nodiscard]] std::vector<Submission> all_submissions();

struct ValidatorRules {
    int valid_status = 0;
    int invalid_status = 1;
    bool allow_crlf = false;
};

[[nodiscard]] std::string validator_source(const ValidatorRules& judge, const Rules& rules);

[[nodiscard]] std::string generator_source();

}  // namespace swanlake
