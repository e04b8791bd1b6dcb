#include <algorithm>
#include <cmath>

#include "base/json.hpp"
#include "harness/explain/steps.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

// Changes to a source, as lines that start with '-', '+' or a space.
Strings diff_of(const std::vector<Hunk>& hunks) {
    Strings diff;
    for (const auto& [number, before, edited] : hunks) {
        if (!diff.empty()) diff.push_back(formatted("@@ line {}", number));
        const auto [old, fresh] = std::ranges::mismatch(before, edited);
        const auto [old_end, fresh_end] =
            std::mismatch(before.rbegin(), std::reverse_iterator(old), edited.rbegin(),
                          std::reverse_iterator(fresh));
        for (auto line = before.begin(); line != old_end.base(); ++line)
            diff.push_back((line < old ? ' ' : '-') + *line);
        for (auto line = fresh; line != edited.end(); ++line)
            diff.push_back((line < fresh_end.base() ? '+' : ' ') + *line);
    }
    return diff;
}

// A fault's diff puts its mistake in; this one takes it out.
Strings undoing_of(std::string_view unified_diff) {
    Strings diff;
    std::size_t change = 0;  // where the lines that are being changed start
    for (const std::string& line : lines_of(unified_diff)) {
        if (line.starts_with('+')) {
            diff.insert(diff.begin() + static_cast<std::ptrdiff_t>(change++), '-' + line.substr(1));
        } else if (line.starts_with('-')) {
            diff.push_back('+' + line.substr(1));
        } else {
            if (!line.starts_with('@') || !diff.empty())
                diff.push_back(line.starts_with('@') ? "@@" : line);
            change = diff.size();
        }
    }
    return diff;
}

// A line of the user's, indented as a quotation.
std::string quoted_line(const std::string& text) {
    return "    " +
           printable(text.substr(std::min(text.size(), text.find_first_not_of(" \t"))), 300);
}

// Its lines lose the indent that they share.
Document with_diff(const Strings& sentences, Strings diff) {
    std::size_t shared = std::string::npos;
    for (std::string& line : diff) {
        line = replace_all(line, "\t", "    ");
        if (!line.starts_with('@')) shared = std::min(shared, line.find_first_not_of(' ', 1));
    }
    for (std::string& line : diff) {
        if (!line.starts_with('@') && shared < line.size()) line.replace(1, shared - 1, "   ");
        line = printable(line, 300);
    }
    return Document().lines(sentences).code(joined(diff, "\n"), "diff");
}

std::string why(const HotSpot& spot) {
    return spot.first_line == spot.last_line
               ? formatted("{:.0f}% of the time goes to this line", 100 * spot.share)
               : formatted("{:.0f}% of the time goes from here to line {}", 100 * spot.share,
                           spot.last_line);
}

Document words_on(const BadLine& bad, bool has_failed) {
    Document page;
    page.line("{} {}: {}{}.", has_failed ? "Line" : "Warning: line", bad.line, bad.why,
              bad.cause == Cause::undefined_behaviour ? " (undefined behaviour)" : "");
    if (!has_failed) page.line("It did no harm here, but it may on a judge.");
    if (bad.lake)
        page.line("It shows on: {}",
                  bad.lake->recipe ? origin(*bad.lake) : printf_command(bad.lake->lake));
    return page.code(quoted_line(bad.text));
}

std::string evidence(const Patch& patch) {
    const std::string lakes = patch.lakes < 1000
                                  ? std::to_string(patch.lakes)
                                  : formatted("{},{:03}", patch.lakes / 1000, patch.lakes % 1000);
    if (patch.still_over)
        return formatted(
            "it passes the failing lake, {} built-in tests and {} small lakes, but {} on test {} "
            "({})",
            patch.tests_passed, lakes,
            patch.still_over->outcome.verdict == Verdict::TLE ? "is still too slow"
                                                              : "still needs too much memory",
            patch.still_over->found.name, to_text(patch.still_over->found.lake.size()));
    if (patch.tests_passed < patch.tests)
        return formatted(
            "it passes the failing lake, {} small lakes and {} of the {} built-in tests; there was "
            "no time for the others",
            lakes, patch.tests_passed, patch.tests);
    return formatted("it passes all {} built-in tests and {} more lakes", patch.tests, lakes);
}

Document words_on(const Patch& patch, bool) {
    return with_diff(
        {formatted("Line {}: with this change {}.", patch.whole.line, evidence(patch))},
        diff_of(patch.hunks));
}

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

Document words_on(const Complexity& complexity, bool) {
    Document page;
    page.lines(sentences(complexity));
    if (const std::optional<HotSpot>& spot = complexity.hot_spot; spot && !complexity.stalls) {
        if (!page.empty()) page.gap();
        page.line("Line {}: {}.", spot->first_line, why(*spot)).code(quoted_line(spot->text));
    }
    return page;
}

Document words_on(const KnownFaults& known, bool) {
    Strings sentences;
    for (const Fault* fault : known.faults)
        sentences.insert(
            sentences.end(),
            {sentences.empty()
                 ? formatted("It behaves like the known fault {}: {}", fault->name, fault->summary)
                 : formatted("Or {}, which can give the same answers: {}", fault->name,
                             fault->summary),
             formatted("Hint: {}", fault->hint)});
    sentences.push_back(known.evidence);
    if (!known.shows_diff) return Document().lines(sentences);
    sentences.emplace_back(
        "In our own program with this fault, the wrong (-) and right (+) lines are:");
    return with_diff(sentences, undoing_of(known.faults[0]->hunks));
}

Strings sentences(const Conditions& found) {
    Strings all;
    for (const auto& [sentence, passing] : found.conditions) {
        all.push_back(
            all.empty()
                ? formatted(
                      "In all {} failing lakes, {}. That holds for {} of the {} passing ones.",
                      found.failing, sentence, passing, found.passing)
                : formatted("In all of them too, {}. With that, {} passing ones are left.",
                            sentence, passing));
    }
    return all;
}

Document words_on(const Conditions& found, bool) { return Document().lines(sentences(found)); }

std::string summary(const Explanation& explanation, bool has_failed, double seconds) {
    if (!explanation.obstacle.empty())
        return "Part of the explanation is missing: " + printable(explanation.obstacle, 200);
    if (!explanation.findings.empty() || seconds == 0) return "";
    if (explanation.ran_out_of_time)
        return formatted(
            "{} in {:g} s; --explain gives it more time.",
            has_failed ? "No cause was found" : "The check for undefined behaviour did not end",
            seconds);
    if (has_failed) return "No cause was found.";
    if (!explanation.was_sanitized) return "";
    return explanation.unsanitized
               ? formatted(
                     "No undefined behaviour was found, but the build with sanitizers did not "
                     "finish a {} lake.",
                     to_text(*explanation.unsanitized))
               : "The sanitizers found no undefined behaviour on small lakes or at the extreme "
                 "sizes.";
}

}  // namespace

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

Document report_of(const Finding& finding, bool has_failed) {
    const Document words =
        std::visit([&](const auto& one) { return words_on(one, has_failed); }, finding);
    return words.empty() ? words : Document().gap().append(words);
}

Document closing_words(const Explanation& explanation, bool has_failed, double seconds) {
    const std::string words = summary(explanation, has_failed, seconds);
    Document page;
    if (!words.empty()) (has_failed ? page.gap() : page).line("{}", words);
    return page;
}

Json explanation_json(const Explanation& explanation) {
    Json json{{"lines", Json::array()},
              {"edits", Json::array()},
              {"conditions", Json::array()},
              {"pace", Json()}};
    for (const BadLine& bad : explanation.all<BadLine>())
        json["lines"].push_back({{"line", bad.line}, {"why", bad.why}});
    std::vector<Patch> patches = explanation.all<Patch>();
    for (const bool complete : {true, false}) {
        for (const Patch& patch : patches) {
            if (patch.is_complete != complete) continue;
            json["edits"].push_back({{"line", patch.whole.line},
                                     {"before", joined(patch.whole.before, "\n")},
                                     {"after", joined(patch.whole.after, "\n")},
                                     {"complete", patch.is_complete},
                                     {"evidence", evidence(patch)}});
        }
    }
    for (const Conditions& found : explanation.all<Conditions>())
        json["conditions"] = sentences(found);
    for (const Complexity& complexity : explanation.all<Complexity>()) {
        json["pace"] = {{"linear", complexity.is_linear()},
                        {"exponent", or_null(complexity.exponent)},
                        {"sentences", sentences(complexity)}};
        if (complexity.hot_spot && !complexity.is_linear() && !complexity.stalls)
            json["lines"].push_back(
                {{"line", complexity.hot_spot->first_line}, {"why", why(*complexity.hot_spot)}});
    }
    return json;
}

}  // namespace swanlake
