#pragma once

#include "harness/judge/grade.hpp"
#include "harness/pack/problem.hpp"

// The setter's own programs against the tests.
namespace swanlake {

// A program that does not do what the setter says it does.
struct Objection {
    std::string program;
    std::optional<Outcome> failure = {};  // of one that must pass; nothing for one that must fail
    std::string test = {};
    std::optional<Case> lake = {};
};

// Whether one of the tests that earn points stops it.
[[nodiscard]] bool is_stopped(const Program& program, const Problem& problem, Progress progress);

// A small lake within the rules on which it fails, by the search of `stress`.
[[nodiscard]] std::optional<Case> lake_that_stops(const Program& program, const Contest& contest,
                                                  Progress progress);

// With the verdict that the tests give it. An accepted program that fails adds an objection.
[[nodiscard]] Submission tried(const OwnProgram& own, const Program& program,
                               const Problem& problem, std::vector<Objection>& objections,
                               Progress progress);

}  // namespace swanlake
