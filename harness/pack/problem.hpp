#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <string>
#include <vector>

#include "harness/pack/statement/statement.hpp"
#include "harness/pack/submissions.hpp"

namespace swanlake {

struct Test {
    Case source;
    bool is_sample = false;
    bool is_added = false;
    std::vector<std::size_t> groups = {};  // places in Contest::groups(), in order
    // The rest is filled in once the tests are settled.
    std::size_t index = 0;
    std::string number = {};  // from "01"
    std::string name = {};    // the number, and for an added test its own name too
    std::string input = {};
    std::string output = {};

    [[nodiscard]] bool is_in(std::size_t group) const {
        return std::ranges::binary_search(groups, group);
    }
};

// All that goes into a package, whatever the judge.
struct Problem : Contest {
    std::string id = {};  // lower-case letters and digits
    std::vector<Test> tests = {};
    std::vector<Case> spare = {};  // added, but the same as one of our tests
    std::vector<Submission> submissions = {};
    std::vector<ProblemStatement> statements = {};

    [[nodiscard]] bool is_scored() const { return !subtasks.empty(); }
    [[nodiscard]] long milliseconds() const { return std::lround(limits.seconds * 1000); }
    [[nodiscard]] const std::string& shown_title() const { return statements[0].title; }

    [[nodiscard]] std::vector<Case> cases_where(const auto& wanted) const {
        std::vector<Case> cases;
        for (const Test& test : tests) {
            if (std::invoke(wanted, test)) cases.push_back(test.source);
        }
        return cases;
    }
    [[nodiscard]] std::vector<Case> cases() const {
        return cases_where([](const Test&) { return true; });
    }
};

}  // namespace swanlake
