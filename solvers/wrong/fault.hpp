#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lake/verdict.hpp"
#include "solvers/solver.hpp"

namespace swanlake {

enum class Trait : std::uint8_t {
    none,
    one_verdict,   // never earns another, so it can be a package's wrong submission
    only_at_zero,  // shows only where the answer is 0
    tuned,         // comes with a trick for speed, and shows at few sizes, answers or places
    small_stack,   // shows only where the judge's stack is small
    strands_ice,   // ice behind the swans never melts, and programs differ over such ice
};

// What a program goes through again each day.
enum class DailyWork : std::uint8_t { none, swans_water, all_water, whole_lake };

// A lake is written as `gen` arguments, or drawn as rows parted by '/', such as "LX/XL".
[[nodiscard]] inline bool is_drawn(std::string_view lake) {
    return lake.find('L') != std::string_view::npos;
}

// A mistake that people make: the file NAME.diff, whose header docs/architecture.md describes.
struct Fault {
    std::string_view name;
    std::string_view summary = {};
    std::string_view hint = {};
    Verdict verdict = Verdict::WA;  // on the lakes that expose it
    Trait trait = Trait::none;
    std::vector<std::string_view> killers = {};  // any after the first are for lower bounds
    std::string_view near_miss = {};
    double step_nanoseconds =
        0;  // near that of the compiled program, in docs/performance.md's runs
    int gives_up_after = 0;
    std::string_view falls_back_on = {};
    DailyWork daily_work = DailyWork::none;
    std::string_view looks_like = {};
    std::string_view shows_where = {};
    std::string_view hunks = {};

    [[nodiscard]] bool needs_size() const { return !is_drawn(killers[0]); }
};

[[nodiscard]] Fault parse_fault(std::string_view name, std::string_view diff);

// In order of name.
[[nodiscard]] std::span<const Fault> all_faults();
[[nodiscard]] const Fault& find_fault(std::string_view name);

// What a solver or a fault made of a lake.
struct SolverRun {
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

// It is run_counted() of solvers/counted/, which the small executable does without.
using FaultRunner = SolverRun (*)(const Fault&, const Lake&, const Limits&);

// Runs the user's solver as a program, so that its crash or hang is a result. It gets `patience`
// seconds, and ten more for each million cells. `cause` is why it gave no answer, or empty.
using OwnRunner = std::function<SolverRun(const Lake&, double patience, std::string& cause)>;

// What --solver names.
struct SolverOrFault {
    std::string_view name;
    const Solver* solver = nullptr;
    const Fault* fault = nullptr;

    [[nodiscard]] SolverRun run(const Lake& lake, FaultRunner runner) const {
        return solver != nullptr ? SolverRun{solver->solve(lake)} : runner(*fault, lake, {});
    }
    [[nodiscard]] bool too_slow_for(Size size, Day answer, double seconds = 1) const {
        return solver != nullptr && solver->too_slow_for(size, answer, seconds);
    }
};

[[nodiscard]] SolverOrFault find_solver(std::string_view name);

// Those named, once each; with no names, every solver.
[[nodiscard]] std::vector<SolverOrFault> find_solvers(const std::vector<std::string>& names);

}  // namespace swanlake
