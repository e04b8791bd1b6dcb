#pragma once

#include "harness/explain/explain.hpp"

namespace swanlake {

// What each step of an explanation starts from.
struct Context {
    const Program& program;
    const std::optional<Failure>& failure;
    Rules rules;
    int jobs;
    std::string source = {};        // as UTF-8 with plain line ends; empty for an executable
    std::optional<Code> code = {};  // in a language that can be edited

    // No method of polynomial time is slow on so few.
    static constexpr int explosive_cells = 5000;

    [[nodiscard]] int failing_cells() const { return failure->found.lake.size().cells(); }
    [[nodiscard]] bool is_c_family() const { return code && is_c_like(code->syntax); }
    [[nodiscard]] std::string line(int number) const;

    // Lakes of up to 24 cells a side that count, each with its answer.
    [[nodiscard]] Case small_lake(std::uint64_t nth) const;
    [[nodiscard]] std::vector<Case> small_lakes(std::size_t count) const;  // fewest cells first
    // The failing lake's shape with this many cells on its longer side, if that counts.
    [[nodiscard]] std::optional<Case> scaled_down(int side) const;
};

[[nodiscard]] Context context_for(const Program& program, const std::optional<Failure>& failure,
                                  const Rules& rules, int jobs);

// Runs the program on many lakes, for as long as there is time, and finds what the failing ones
// have in common. Nothing if they are too few, or have nothing that the others lack.
[[nodiscard]] std::optional<Conditions> find_conditions(const Context& context);

// Names a fault of the catalogue, only on evidence that tells it from the others.

// The fault that behaves as the program does on its counterexample and on every probe: lakes on
// which the fault fails, and lakes on which it does not. One difference rules a fault out, so a
// program with an unknown mistake, or with two, gets none.
[[nodiscard]] std::optional<KnownFaults> diagnose(const Context& context);

// The faults that repeat work each day all fail the same tests, so only their times tell them
// apart.
[[nodiscard]] std::optional<KnownFaults> faults_by_complexity(const Complexity& complexity);

[[nodiscard]] std::optional<KnownFaults> fault_by_condition(const Conditions& found);

// A recursion that went too deep on a large lake, in a function that calls itself for each move.
[[nodiscard]] std::optional<KnownFaults> recursive_flood(const Code& code,
                                                         const std::vector<BadLine>& lines,
                                                         int cells);

// Undefined behaviour in C and C++.

inline constexpr const char* unset_value = "a variable is read before it has been given a value";
inline constexpr const char* no_return = "this function ends without returning a value";

// What fills unset variables with a value that does harm, for the compiler and for the run.
inline constexpr const char* fill_locals_flag = "-ftrivial-auto-var-init=pattern";
inline constexpr const char* fill_heap_setting = "MALLOC_PERTURB_=1";

// With ASan, UBSan, the library's assertions and that filling, and with limits to match.
[[nodiscard]] Compiled sanitized(const Context& context, const std::string& source);

// What went wrong in a sanitized run, unless the sanitizers' own cost may be to blame.
[[nodiscard]] std::optional<BadLine> undefined_in(const Outcome& outcome, const Program& program);

// Tries the failing lake, small ones and the extreme ones, and tells of each line once. Returns the
// size of a lake that the sanitized build did not finish, if there is one. Throws an Error if the
// sanitizers cannot be used.
std::optional<Size> find_undefined(const Context& context,
                                   const std::function<void(BadLine)>& tell);

// Where a program is while it runs. All need its code.

// The loop that it has entered once and is still going round after millions of steps, on the
// failing lake.
[[nodiscard]] std::optional<BadLine> endless_loop(const Context& context);

// The statements without which a program that prints too much prints less.
[[nodiscard]] std::vector<BadLine> extra_output(const Context& context);

// From samples of a run of so many seconds.
[[nodiscard]] std::optional<HotSpot> hot_spot(const Context& context, const Lake& lake,
                                              double seconds);

// Times a program that went over a limit. What is measured when the time runs out stays in
// `complexity`.
void estimate_complexity(const Context& context, Complexity& complexity);

// One run of a program, on a lake that has its answer.
using LimitedRun = std::function<Outcome(const Case& lake, const Limits& limits)>;

enum class Water : std::uint8_t { none, out_of_reach, around_the_swans };

// Chooses the lakes to time a program on, and puts what the times show into a Complexity. The cells
// may grow on one thread while the days and the water grow on another.
class ComplexityEstimator {
public:
    ComplexityEstimator(const Context& context, Complexity& complexity, LimitedRun run);

    // On smaller lakes of the failing shape.
    void grow_the_cells();
    // On the failing lake, with as much time as the growth of the cells asks for.
    void give_it_more();

    void grow_the_days();
    // A queue that shifts its cells along costs nothing on ice.
    void grow_the_water();

private:
    struct Rung {
        Case lake;
        double size;
        double seconds;  // the least so far, without the start-up
    };
    struct Ladder {
        std::vector<Rung> rungs;
        std::optional<double> too_many_cells;  // if it ends because a run did not

        [[nodiscard]] double top_seconds() const {
            return rungs.empty() ? 0 : rungs.back().seconds;
        }
    };
    struct DailyCost {
        Complexity::Days days = {};
        double seconds = 0;    // for each cell and day
        bool repeats = false;  // in all timings
    };

    // Nothing if the run does not end with an answer, given so many seconds beyond its limit.
    std::optional<double> seconds_on(const Case& lake, double patience = 0);
    // Up through larger lakes, until one takes long enough to go by.
    Ladder climb(const std::function<std::optional<Case>(int)>& lake_of_side, int too_long);
    // Of three timings of the rungs, in order of size. None if any of them shows no clear growth.
    std::vector<double> exponents_of(std::vector<Rung>& rungs, double patience);
    std::optional<double> agreed_exponent(Ladder& ladder);
    std::optional<DailyCost> daily_cost(Water water);

    const Context& context_;
    Complexity& complexity_;
    LimitedRun run_;
    double start_up_ = 0;
    bool is_quick_below_ = false;
};

[[nodiscard]] Strings sentences(const Complexity& complexity);

}  // namespace swanlake
