#pragma once

#include <string>
#include <vector>

#include "harness/pack/caveat.hpp"
#include "harness/pack/contest.hpp"

// Single files that compile alone. cmake/faults.cmake makes the submissions in C++.
namespace swanlake {

struct Problem;

struct Submission {
    std::string name;  // of its file
    Verdict verdict;   // on the first test that it fails
    std::string source;
    const Fault* fault = nullptr;  // if it is one, or is at least as slow as this one
    const OwnProgram* own = nullptr;
    double seconds = 0;         // its slowest run, measured or reckoned, if it is accepted
    bool is_partial = false;    // it earns the points of some subtask
    bool is_mixed = false;      // it earns several verdicts
    bool is_set_aside = false;  // it needs an allowance that this judge does not give
    std::vector<std::size_t> too_slow_on = {};  // places of tests, for one of the setter's
};

// The programs in solvers/programs/, and the faults that earn one verdict only.
[[nodiscard]] std::vector<Submission> all_submissions();

// Those of them that earn their verdict in this problem, and a right one in Python and in Java.
[[nodiscard]] std::vector<Submission> submissions_for(const Problem& problem, Caveats& caveats);

}  // namespace swanlake
