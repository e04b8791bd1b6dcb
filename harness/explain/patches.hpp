#pragma once

#include <deque>
#include <mutex>

#include "harness/explain/steps.hpp"

namespace swanlake {

// A probed program calls a function from probes/ at its steps. That ends a run after a set number
// of them, so an endless loop costs a millisecond, whatever the load. It can also write the index
// of a statement to standard error, as "@17": once for each that runs near the end, or at
// intervals.
//
// Python and JavaScript are loaded from the file .draft, which can change between warm runs.

// What the file .probe holds.
struct ProbeSettings {
    int edit = -1;  // of a schema
    std::int64_t steps = std::int64_t{1} << 50;
    std::int64_t traced_steps = 0;  // the last of them
    int sample_ms = 0;

    [[nodiscard]] std::string text() const {
        return formatted("{} {} {} {}\n", edit, steps, traced_steps, sample_ms);
    }
};

// The source that is compiled or loaded.
[[nodiscard]] std::string probed_text(const Code& code, Steps steps);

// `flags` are for C and C++.
[[nodiscard]] Compiled build_probed(const Context& context, const std::string& text,
                                    const Strings& flags = {});

// The failing lake if it is small, or else its shape in small; then lakes of any shape.
[[nodiscard]] std::vector<Case> mutant_lakes(const Context& context);

// Runs many edits of a program on small lakes, in about a millisecond each. It only rules edits
// out: its builds are not a judge's. For one thread.
class MutantRunner {
public:
    MutantRunner(const Context& context, std::vector<Case> lakes)
        : context_(context), lakes_(std::move(lakes)) {}

    // Takes the edits to try next; in a compiled language, each must have a weight in a schema.
    // False if it cannot tell, since the program cannot be probed or passes as it is.
    [[nodiscard]] bool load(std::vector<const Edit*> edits);

    // Null when all have been tried.
    [[nodiscard]] const Edit* next() const {
        return waiting_.empty() ? nullptr : waiting_[0].second;
    }
    // Whether that one passes every lake.
    [[nodiscard]] bool try_next();

    // All three in one. Null if none passes, or if it cannot tell.
    [[nodiscard]] const Edit* first_to_pass(std::vector<const Edit*> edits);

private:
    // Leaves null in place of the edits that do not compile.
    [[nodiscard]] bool build(std::vector<const Edit*>& edits);
    [[nodiscard]] Outcome run(const Case& lake, const ProbeSettings& settings);
    [[nodiscard]] std::int64_t steps_to_start();
    [[nodiscard]] bool passes(int edit);

    const Context& context_;
    std::vector<Case> lakes_;  // the one that last ruled out an edit comes first
    std::deque<std::pair<int, const Edit*>> waiting_;  // each with its number in the schema
    std::optional<Program> program_;
    std::shared_ptr<const Scratch> server_;
    std::optional<WarmRunner> runner_;
    std::string draft_;
    std::int64_t start_steps_ = 0;
    bool can_tell_ = false;
};

// Goes through the table's edits of a failing program, the most natural first and those on `known`
// lines before others, to find the few that are worth a full check.
class PatchSearch {
public:
    // `needs_size`: small lakes are unlikely to show the failure.
    PatchSearch(const Context& context, const std::vector<BadLine>& known, bool needs_size);

    // Some that are about equally natural, the best first. Empty when no edit is left.
    [[nodiscard]] std::vector<const Edit*> next();

private:
    // Edits that are tried with one build: many in a MutantRunner, or one alone on the failing
    // lake.
    struct Batch {
        std::vector<const Edit*> edits;
        bool is_alone;
        int cost;
    };

    [[nodiscard]] bool suits_a_large_lake(const Edit& edit) const;
    void plan();
    void do_without_mutants();
    [[nodiscard]] bool is_wanted(const Edit& edit);
    void work(MutantRunner& mutants);

    const Context& context_;
    bool needs_size_;
    std::vector<Edit> edits_;  // the likeliest first
    std::set<const Edit*> on_known_lines_;
    std::deque<MutantRunner> runners_;

    std::mutex mutex_;  // for all below
    std::deque<Batch> batches_;
    std::set<const Edit*> passed_;
    double left_for_checks_ = 0;  // seconds, which the look for alternatives must not use
    bool has_loaded_ = false;
};

// Whether the edited program, built as a judge builds it, passes a few small lakes and the one on
// which it failed, with room to spare if that was by its time. For one thread.
[[nodiscard]] bool is_promising(const Context& context, const Edit& edit);

// Whether the edit empties or removes a branch, or makes its test go the same way on every lake.
[[nodiscard]] bool disables_a_branch(const Context& context, const Edit& edit);

// Holds an edit to the failing lake, to thousands of small ones, to the sanitizers in C and C++,
// and to the built-in tests, for up to so many seconds. Nothing if it fails, other than by a
// limit on a large test, or if the time did not even allow the small lakes.
[[nodiscard]] std::optional<Patch> check_patch(const Context& context, const Edit& edit,
                                               const std::vector<Case>& tests, double seconds);

}  // namespace swanlake
