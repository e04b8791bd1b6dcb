#pragma once

#include <cmath>

#include "tools/pack/statement/statement.hpp"

namespace swanlake {

// A single file that compiles alone.
struct Submission {
    std::string name;  // of its file
    Verdict verdict;   // on the first test that it fails
    std::string source;
    const Fault* fault = nullptr;  // if it is one, or is at least as slow as this one
    const OwnProgram* own = nullptr;
    double seconds = 0;       // its slowest run, measured or reckoned, if it is accepted
    bool is_partial = false;  // it earns the points of some subtask
    bool is_mixed = false;    // it earns several verdicts
    std::vector<std::size_t> too_slow_on = {};  // places of tests, for one of the setter's
    std::string path = {};                      // in the package, once that is settled
};

struct Test {
    Case source;
    bool is_sample = false;
    bool is_added = false;
    // The rest is filled in once the tests are settled.
    std::size_t index = 0;
    std::string number = {};  // from "01"
    std::string name = {};    // the number, and for an added test its own name too
    std::string input = {};
    std::string output = {};

    // So subtasks nest, and a failed sample costs no points.
    [[nodiscard]] bool is_in(const Subtask& subtask) const {
        return !is_sample && subtask.within({}).admits(source.lake.size());
    }
};

// All that goes into a package, whatever the judge.
struct Problem : Contest {
    std::string id = {};  // lower-case letters and digits
    std::vector<Test> tests = {};
    std::vector<Submission> submissions = {};
    std::vector<ProblemStatement> statements = {};

    [[nodiscard]] bool is_scored() const { return !subtasks.empty(); }
    [[nodiscard]] std::size_t first_group(const Test& test) const {
        return std::ranges::count_if(subtasks, [&](const Subtask& subtask) {
            return !subtask.within({}).admits(test.source.lake.size());
        });
    }
    [[nodiscard]] long milliseconds() const { return std::lround(limits.seconds * 1000); }
    [[nodiscard]] const std::string& shown_title() const { return statements[0].title; }

    [[nodiscard]] std::vector<Case> cases_where(const auto& wanted) const {
        std::vector<Case> cases;
        for (const Test& test : tests) {
            if (std::invoke(wanted, test)) cases.push_back(test.source);
        }
        return cases;
    }
};

// The programs in solvers/programs/, and the faults that earn one verdict only.
[[nodiscard]] std::vector<Submission> all_submissions();

// Those of them that earn their verdict in this problem, and a right one in Python and in Java.
[[nodiscard]] std::vector<Submission> submissions_for(const Problem& problem, Strings& notes);

// Which letters of an added test's own name the judge takes in a file's name.
enum class TestNames : std::uint8_t { none, ascii, any };

// Adds to the tests, the submissions and the setter's README. `notes` are what the setter has to
// know.
using LayOut = void(const Problem&, Files& files, Strings& notes);

struct Format {
    std::string_view name;
    std::string_view summary;
    LayOut* lay_out;
    // Where a test is. The blanks are its index, name and number, and its folder in data/.
    // With no place for the answer, `lay_out` writes the tests.
    std::pair<std::string_view, std::string_view> input_and_answer = {};
    std::string_view why_no_subtasks = {};
    std::string_view submissions = "setter/submissions";
    bool has_partial_folder = false;    // as whatever earns points is accepted to this judge
    bool has_rejected_folder = false;   // as a verdict's folder allows no other failure
    std::size_t most_files = SIZE_MAX;  // of tests and pictures
    TestNames test_names = TestNames::ascii;
    bool wants_a_margin = false;  // accepted submissions in all languages may take half the limit
    int jvm_reserve_mb = 0;       // that the judge takes from the memory limit, and breaks without
    std::string_view jvm_time_config = {};  // the file that may take the JVM's double time away
    bool named_by_folder = false;           // the judge takes the folder's name as the problem's id
    bool wants_a_zip = false;
    bool zip_has_top_folder = false;
    std::string_view manifest = "manifest.json";
};

// Throws if it cannot take this contest.
const Format& format_for(const Contest& contest);

}  // namespace swanlake
