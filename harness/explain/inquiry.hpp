#pragma once

#include "harness/edits/code.hpp"
#include "harness/search/hunt.hpp"

namespace swanlake {

// What each step of an explanation starts from.
struct Inquiry {
    const Program& program;
    const std::optional<Failure>& failure;
    Rules rules;
    int jobs;
    std::string source = {};        // as UTF-8 with plain line ends; empty for an executable
    std::optional<Code> code = {};  // in a language that can be edited

    // A lake of so few cells takes no method long, so a run that goes on is in an endless loop.
    static constexpr int few_cells = 20;
    // No method of polynomial time is slow on so few.
    static constexpr int explosive_cells = 5000;

    [[nodiscard]] int failing_cells() const { return failure->found.lake.size().cells(); }
    [[nodiscard]] bool is_over_a_limit() const {
        return failure && (failure->outcome.verdict == Verdict::TLE ||
                           failure->outcome.verdict == Verdict::MLE);
    }
    [[nodiscard]] bool is_slow() const { return is_over_a_limit() && failing_cells() > few_cells; }
    [[nodiscard]] bool is_c_family() const { return code && code->syntax <= cpp; }
    [[nodiscard]] std::string line(int number) const;

    // Lakes of up to 24 cells a side that count, each with its answer.
    [[nodiscard]] Case small_lake(std::uint64_t nth) const;
    [[nodiscard]] std::vector<Case> small_lakes(std::size_t count) const;  // fewest cells first
    // The failing lake's shape with this many cells on its longer side, if that counts.
    [[nodiscard]] std::optional<Case> scaled_down(int side) const;
};

[[nodiscard]] Inquiry inquire(const Program& program, const std::optional<Failure>& failure,
                              const Rules& rules, int jobs);

}  // namespace swanlake
