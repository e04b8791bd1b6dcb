#pragma once

#include <string>
#include <vector>

#include "harness/cases/case.hpp"
#include "harness/toolchain/program.hpp"
#include "solvers/wrong/fault.hpp"

namespace swanlake {

struct AuditOptions {
    std::string folder;
    std::vector<ProgramSpec> programs;
    Limits limits;
    bool allow_zero = false;
    int jobs = 1;
    bool full = false;

    // Large tests take nearly all the time, so they are spared a fault that two tests have caught.
    [[nodiscard]] bool spares(const Case& test) const {
        return !full && test.lake.size().cells() > 250'000;
    }
};

// A fault or one of the user's programs.
struct Suspect {
    std::string name;
    const Fault* fault = nullptr;
    std::vector<std::size_t> caught_by = {};  // places in AuditReport::tests

    [[nodiscard]] bool depends_on_stack() const {
        return fault != nullptr && fault->trait == Trait::small_stack;
    }
    [[nodiscard]] bool gets_through() const { return caught_by.empty() && !depends_on_stack(); }
};

struct AuditReport {
    std::vector<Case> tests;  // those that were graded, each with the right answer
    std::vector<std::string> invalid;
    std::vector<std::string> wrong_answers;
    std::vector<std::string> duplicates;
    std::vector<std::string> answer_zero;  // left out, unless allowed
    std::vector<std::string> extremes_missing;
    std::vector<Suspect> suspects;
    std::vector<std::size_t> enough;  // a few tests that catch as much as all

    // A fault gets through, or a test is broken.
    [[nodiscard]] bool has_findings() const;
};

[[nodiscard]] AuditReport audit(const AuditOptions& options, const Listener& listener = {});

// The catalogue against tests, by counted work: no clock is read, so the result repeats exactly.
[[nodiscard]] std::vector<Suspect> try_faults(const std::vector<Case>& tests,
                                              const AuditOptions& options,
                                              const Listener& listener = {});

}  // namespace swanlake
