#include <cmath>

#include "harness/explain/steps.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

std::string answers(const Pace& pace) {
    const int finished = pace.right_answers + pace.wrong_answers;
    if (pace.wrong_answers > 0)
        return formatted(
            "It is also wrong on {} of the {} lakes that it finished while being timed.",
            pace.wrong_answers, finished);
    return finished < 2
               ? ""
               : formatted(
                     "Its answers were right on all {} lakes that it finished while being timed.",
                     finished);
}

std::string miss(const Pace& pace) {
    const Limits& limits = pace.limits;
    const auto against_limit = [&](double seconds) {
        return formatted("{}, {:.1f} times the limit of {:g} s", duration_text(seconds),
                         seconds / limits.seconds, limits.seconds);
    };
    if (const std::optional<Outcome>& run = pace.given_more; run && run->has_ended()) {
        if (run->memory_mb > limits.memory_mb)
            return formatted(
                "On the failing lake it needs {:.0f} MB, where the limit is {} MB, and {}.",
                run->memory_mb, limits.memory_mb, duration_text(run->cpu_seconds));
        return formatted("On the failing lake it took {}{}.", against_limit(run->cpu_seconds),
                         run->cpu_seconds < limits.seconds ? ", so it is on the edge" : "");
    }
    if (pace.given_more && pace.given_more->verdict == Verdict::MLE)
        return formatted("On the failing lake it needs over {:.0f} MB, where the limit is {} MB.",
                         pace.given_more->memory_mb, limits.memory_mb);
    if (pace.given_more && pace.given_more->cpu_seconds > pace.expected_seconds.value_or(0))
        return formatted("On the failing lake it was stopped after {}.",
                         against_limit(pace.given_more->cpu_seconds));
    if (!pace.expected_seconds || *pace.expected_seconds < limits.seconds) return "";
    // So far out, the growth is known too roughly for a figure.
    if (*pace.expected_seconds > 10 * limits.seconds)
        return formatted(
            "Going by smaller lakes, the failing one needs over 10 times the limit of {:g} s.",
            limits.seconds);
    return formatted("Going by smaller lakes, the failing one needs about {}.",
                     against_limit(*pace.expected_seconds));
}

std::string growth_with_cells(const Pace& pace) {
    if (pace.stalls)
        return "Slightly smaller lakes of this shape are quick, which points to an endless loop "
               "and not to a slow method.";
    if (pace.is_explosive)
        return "Its time explodes on a lake of only a few thousand cells, so it handles the same "
               "cells again and again.";
    if (!pace.exponent) return "";
    return formatted("On lakes of this shape, 4 times the cells take {:.1f} times as long.",
                     std::pow(4, *pace.exponent));
}

std::string growth_with_days(const Pace::Days& days) {
    const std::string sentence = formatted(
        "On a {} lake, {} days take {} one day.", to_text(days.size), days.days,
        days.times_as_long < 1.25 ? "hardly longer than"
                                  : formatted("{:.1f} times as long as", days.times_as_long));
    Strings parts;
    if (days.swans_water) parts.emplace_back("the swans' water");
    if (days.all_water && !days.whole_lake) parts.emplace_back("all the water");
    if (days.whole_lake) parts.emplace_back("the whole lake");
    return parts.empty() ? sentence
                         : sentence + formatted(" Each day it goes through {} again.",
                                                joined(parts, " and "));
}

}  // namespace

Strings sentences(const Pace& pace) {
    Strings all{answers(pace), miss(pace), growth_with_cells(pace),
                pace.days ? growth_with_days(*pace.days) : ""};
    if (pace.is_slow_in_water())
        all.push_back(
            formatted("On open water, 4 times the cells take at least {:.1f} times as long.",
                      std::pow(4, *pace.water_exponent)));
    if (pace.is_linear())
        all.emplace_back(
            "So its method is linear, or nearly so. What it lacks is a lower cost for "
            "each cell: flat arrays, fewer objects, or a faster language.");
    std::erase(all, "");
    return all;
}

}  // namespace swanlake
