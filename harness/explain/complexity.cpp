#include <algorithm>
#include <cmath>

#include "harness/explain/steps.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

std::string miss(const Complexity& complexity) {
    const Limits& limits = complexity.limits;
    const auto against_limit = [&](double seconds) {
        return formatted("{}, {:.1f} times the limit of {:g} s", duration_text(seconds),
                         seconds / limits.seconds, limits.seconds);
    };
    if (const std::optional<Outcome>& run = complexity.given_more; run && run->has_ended()) {
        if (run->memory_mb > limits.memory_mb)
            return formatted(
                "On the failing lake it needs {:.0f} MB, where the limit is {} MB, and {}.",
                run->memory_mb, limits.memory_mb, duration_text(run->cpu_seconds));
        return formatted("On the failing lake it took {}{}.", against_limit(run->cpu_seconds),
                         run->cpu_seconds < limits.seconds ? ", so it is on the edge" : "");
    }
    if (complexity.given_more && complexity.given_more->verdict == Verdict::MLE)
        return formatted("On the failing lake it needs over {:.0f} MB, where the limit is {} MB.",
                         complexity.given_more->memory_mb, limits.memory_mb);
    if (complexity.given_more &&
        complexity.given_more->cpu_seconds > complexity.expected_seconds.value_or(0))
        return formatted("On the failing lake it was stopped after {}.",
                         against_limit(complexity.given_more->cpu_seconds));
    if (!complexity.expected_seconds || *complexity.expected_seconds < limits.seconds) return "";
    // So far out, the growth is known too roughly for a figure.
    if (*complexity.expected_seconds > 10 * limits.seconds)
        return formatted(
            "Going by smaller lakes, the failing one needs over 10 times the limit of {:g} s.",
            limits.seconds);
    return formatted("Going by smaller lakes, the failing one needs about {}.",
                     against_limit(*complexity.expected_seconds));
}

std::string growth_with_cells(const Complexity& complexity) {
    if (complexity.stalls)
        return "Slightly smaller lakes of this shape are quick, which points to an endless loop "
               "and not to a slow method.";
    if (complexity.is_explosive)
        return "Its time explodes on a lake of only a few thousand cells, so it handles the same "
               "cells again and again.";
    if (!complexity.exponent) return "";
    return formatted("On lakes of this shape, 4 times the cells take {:.1f} times as long.",
                     std::pow(4, *complexity.exponent));
}

std::string growth_with_days(const Complexity::Days& days) {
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

void estimate_complexity(const Context& context, Complexity& complexity) {
    constexpr double most_sampled_seconds = 3;
    ComplexityEstimator estimator(context, complexity, std::bind_front(run_under, context.program));
    // Two lines of work, each on a core.
    in_parallel(2, context.jobs, [&](std::uint64_t line, int) {
        if (line == 0) {
            estimator.grow_the_cells();
            estimator.give_it_more();
            return true;
        }
        if (context.failure->outcome.verdict == Verdict::MLE) return true;
        Case sampled = context.failure->found;
        if (context.failing_cells() > Context::explosive_cells) {
            estimator.grow_the_days();
            // Where the days multiply the time, how it grows on one day is beside the point.
            if (complexity.days && !complexity.days->repeat_work()) estimator.grow_the_water();
            if (complexity.is_slow_in_water()) sampled = open_water(complexity.water_size.rows);
        }
        if (context.code)
            complexity.hot_spot = hot_spot(
                context, sampled.lake, std::min(most_sampled_seconds, complexity.limits.seconds));
        return true;
    });
}

Strings sentences(const Complexity& complexity) {
    Strings all{miss(complexity), growth_with_cells(complexity),
                complexity.days ? growth_with_days(*complexity.days) : ""};
    if (complexity.is_slow_in_water())
        all.push_back(formatted("On open water, 4 times the cells take {:.1f} times as long.",
                                std::pow(4, *complexity.water_exponent)));
    if (complexity.is_linear())
        all.push_back(formatted(
            "So its method is linear, or nearly so, as far as it was timed: up to {} on open "
            "water. What it lacks is a lower cost for each cell: flat arrays, fewer objects, or "
            "a faster language.",
            to_text(complexity.water_size)));
    std::erase(all, "");
    return all;
}

}  // namespace swanlake
