#pragma once

#include <functional>
#include <variant>

#include "harness/edits/edits.hpp"
#include "harness/search/search.hpp"

namespace swanlake {

// What can be said about a program. Each is a thing that was seen, never a guess.

enum class Cause : std::uint8_t {
    undefined_behaviour,
    deep_recursion,
    extra_output,
    // These are only where a mistake comes to light.
    exception,
    endless_loop,
    needless_branch
};

struct BadLine {
    int line;
    Cause cause;
    std::string why = {};
    std::string text = {};          // of the line
    std::optional<Case> lake = {};  // if it shows on another lake than the failing one
};

// An edit, and what the program has passed with it.
struct Patch {
    Hunk whole;
    std::vector<Hunk> hunks;
    std::size_t tests_passed = 0;
    std::size_t tests = 0;
    std::size_t lakes = 0;
    bool is_complete = false;
    std::optional<Failure> still_over = {};  // a limit, on a built-in test
};

// Some lines, and their share of the running time.
struct HotSpot {
    int first_line;
    int last_line;
    double share;
    std::string text;  // of the first
};

// How a program that went over a limit behaves on other sizes.
struct Complexity {
    struct Days {
        Size size;
        Day days;
        double times_as_long;  // as one day takes
        // What each day costs time in proportion to.
        bool swans_water = false;
        bool all_water = false;
        bool whole_lake = false;

        [[nodiscard]] bool repeat_work() const { return swans_water || all_water || whole_lake; }
    };

    Limits limits;
    std::optional<double> exponent = {};        // of the cells, on lakes of the failing shape
    std::optional<double> water_exponent = {};  // the same on open water, where queues are longest
    Size water_size = {};                       // the largest that it was timed on
    std::optional<double> expected_seconds = {};  // on the failing lake, going by those
    std::optional<Outcome> given_more = {};       // time and memory, on the failing lake
    std::optional<Days> days = {};
    std::optional<HotSpot> hot_spot = {};
    bool is_explosive = false;  // a lake of a few thousand cells is too much
    bool stalls = false;        // slightly smaller lakes are quick, and this one does not end

    static constexpr double steepest_line = 1.3;  // caches and collectors bend one so far

    [[nodiscard]] bool is_slow_in_water() const { return water_exponent >= steepest_line; }
    [[nodiscard]] bool is_linear() const {
        return exponent && *exponent < steepest_line && water_exponent && !is_slow_in_water() &&
               days && days->times_as_long < 3 && !days->repeat_work() && !stalls && !is_explosive;
    }
};

struct KnownFaults {
    std::vector<const Fault*> faults;  // one, or twins that nothing tells apart
    std::string evidence;
    bool is_weak = false;     // the program prints one of two numbers, as many mistakes make it
    bool shows_diff = false;  // which helps only an author who writes our C++
};

// What holds for every failing lake and for few of the others.
struct Conditions {
    struct Condition {
        std::string sentence;
        std::size_t passing;  // that meet it, and those before it
    };
    std::vector<Condition> conditions;
    std::size_t failing = 0;
    std::size_t passing = 0;
};

using Finding = std::variant<BadLine, Patch, Complexity, KnownFaults, Conditions>;

struct ExplainOptions {
    double seconds = 30;  // of CPU time for each job; 0 turns it off
    Rules rules;
    int jobs = 1;
    std::function<void(const Finding&)> on_finding = {};
};

struct Explanation {
    std::vector<Finding> findings;  // in the order in which they came
    bool ran_out_of_time = false;
    bool was_sanitized = false;
    std::optional<Size> unsanitized = {};  // of a lake that the sanitized build did not finish
    std::string obstacle = {};             // why a step could not be done

    template <class Kind>
    [[nodiscard]] std::vector<Kind> all() const {
        std::vector<Kind> found;
        for (const Finding& finding : findings) {
            if (const Kind* one = std::get_if<Kind>(&finding)) found.push_back(*one);
        }
        return found;
    }
};

// Says why a program fails, from the program itself, with the cheapest step first. One that has
// not failed is only checked for undefined behaviour. The user's file is never changed.
[[nodiscard]] Explanation explain(const Program& program, const std::optional<Failure>& failure,
                                  const ExplainOptions& options);

// The user's line and the cause, from what a sanitizer, a library's assertion or a language's
// runtime wrote to standard error.
[[nodiscard]] std::optional<BadLine> line_in_report(const std::string& errors,
                                                    const Program& program);

[[nodiscard]] Document report_of(const Finding& finding, bool has_failed);
// What the findings leave unsaid, after so many seconds were allowed.
[[nodiscard]] Document closing_words(const Explanation& explanation, bool has_failed,
                                     double seconds);
[[nodiscard]] nlohmann::ordered_json explanation_json(const Explanation& explanation);

}  // namespace swanlake
