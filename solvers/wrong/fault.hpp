#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "lake/lake.hpp"
#include "lake/verdict.hpp"

namespace swanlake {

enum class Trait : std::uint8_t {
    none,
    one_verdict,   // never earns another, so it can be a package's wrong submission
    only_at_zero,  // shows only where the answer is 0
    tuned,         // comes with a trick for speed, and shows at few sizes, answers or places
    small_stack,   // shows only where the judge's stack is small
};

// A mistake that people make, written as NAME.diff against a program in solvers/programs/.
struct Fault {
    std::string_view name;
    Verdict verdict;  // on the lake that exposes it
    Trait trait;
    std::string_view summary;
    std::string_view hint;
    // For a fault that needs size: `gen` arguments for a lake that exposes it, and for one much
    // like it that does not. Any other fault has its smallest lake in corpus/faults/.
    std::string_view killer = {};
    std::string_view near_miss = {};
    // For a fault that wastes time or memory: what a counted step costs its compiled program on
    // the machine in docs/performance.md. Only such a fault is held to those two limits.
    double step_nanoseconds = 0;
    std::int64_t (*least_steps)(const Lake&) = nullptr;  // from least_steps.hpp
    Day (*foreseen)(const Lake&) = nullptr;              // from foreseen.hpp

    // Those of its PlainProgram.
    std::string_view source = {};
    std::string_view diff = {};
    Day (*solve)(const Lake&) = nullptr;

    [[nodiscard]] bool needs_size() const { return !killer.empty(); }
};

[[nodiscard]] std::span<const Fault> all_faults();

// What a solver or a fault made of a lake.
struct Attempt {
    Day answer = 0;
    std::optional<Verdict> overrun = {};  // TLE, MLE or RE, in place of an answer
    double counted_seconds = 0;

    [[nodiscard]] Verdict verdict(Day expected) const {
        return overrun.value_or(answer == expected ? Verdict::AC : Verdict::WA);
    }
    [[nodiscard]] std::string text() const {
        return overrun ? std::string(name_of(*overrun)) : std::to_string(answer);
    }
};

// Runs a fault under a counted budget. Its stack is 8 MB, the usual default, unless set lower.
[[nodiscard]] Attempt attempt(const Fault& fault, const Lake& lake, const Limits& limits = {});

}  // namespace swanlake
