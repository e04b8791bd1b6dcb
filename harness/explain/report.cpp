
#include "base/json.hpp"
#include "harness/explain/steps.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

// A line of the user's, indented as a quotation.
std::string quoted_line(const std::string& text) {
    return "    " +
           printable(text.substr(std::min(text.size(), text.find_first_not_of(" \t"))), 300);
}

Document with_diff(const Strings& sentences, Strings diff) {
    for (std::string& line : diff) line = printable(line, 300);
    return Document().lines(sentences).code(joined(diff, "\n"), "diff");
}

std::string why(const BadLine& bad) {
    const Strings& subjects = bad.subjects;
    switch (bad.cause) {
        case Cause::bad_index:
            return subjects.empty() ? "an index is outside its vector or string"
                                    : formatted("the index {} is outside an array of {}",
                                                subjects[0], subjects[1]);
        case Cause::read_outside:
        case Cause::write_outside:
            return formatted("it {} {}", bad.cause == Cause::read_outside ? "reads" : "writes",
                             subjects.empty() ? "outside an array"
                                              : formatted("past the end of the array {} of line {}",
                                                          subjects[0], subjects[1]));
        case Cause::empty_container: return "it takes an element from an empty container";
        case Cause::freed_memory:
            return "it uses memory that has been freed, as when a vector has grown or an element "
                   "was popped";
        case Cause::bad_address: return "it uses a null pointer, or an index far outside its array";
        case Cause::overflow: return "a signed number overflows";
        case Cause::division_by_zero: return "it divides by zero";
        case Cause::no_return: return "this function ends without returning a value";
        case Cause::unset_value: return "a variable is read before it has been given a value";
        case Cause::other_undefined: return printable(subjects[0], 160);
        case Cause::deep_recursion: return "the recursion goes too deep for the stack";
        case Cause::exception: return "it stops with " + printable(subjects[0], 160);
        case Cause::endless_loop: break;
    }
    return "this loop never ends. It is still going round after millions of steps, so the cause is "
           "no slow method";
}

std::string why(const HotSpot& spot) {
    return spot.first_line == spot.last_line
               ? formatted("{:.0f}% of the time goes to this line", 100 * spot.share)
               : formatted("{:.0f}% of the time goes from here to line {}", 100 * spot.share,
                           spot.last_line);
}

Document words_on(const BadLine& bad, bool has_failed) {
    Document page;
    page.line("{} {}: {}{}.", has_failed ? "Line" : "Warning: line", bad.line, why(bad),
              is_undefined(bad.cause) ? " (undefined behaviour)" : "");
    if (!has_failed) page.line("It did no harm here, but it may on a judge.");
    if (bad.lake)
        page.line("It shows on: {}",
                  bad.lake->recipe ? origin(*bad.lake) : printf_command(bad.lake->lake));
    return page.code(quoted_line(bad.text));
}

std::string unless_finished(const std::optional<Size>& unsanitized) {
    return unsanitized ? formatted(", but the build with sanitizers did not finish a {} lake",
                                   to_text(*unsanitized))
                       : "";
}

std::string evidence(const Cure& cure) {
    const std::string lakes = cure.lakes < 1000
                                  ? std::to_string(cure.lakes)
                                  : formatted("{},{:03}", cure.lakes / 1000, cure.lakes % 1000);
    if (cure.still_over)
        return formatted(
            "it passes the failing lake, {} built-in tests and {} small lakes, but {} on test {} "
            "({})",
            cure.tests_passed, lakes,
            cure.still_over->outcome.verdict == Verdict::TLE ? "is still too slow"
                                                             : "still needs too much memory",
            cure.still_over->found.name, to_text(cure.still_over->found.lake.size()));
    if (cure.tests_passed < cure.tests)
        return formatted(
            "it passes the failing lake, {} small lakes and {} of the {} built-in tests; there was "
            "no time for the others",
            lakes, cure.tests_passed, cure.tests);
    const std::string all =
        formatted("it passes all {} built-in tests and {} more lakes", cure.tests, lakes);
    if (cure.still_undefined)
        return formatted("{}, but the undefined behaviour of line {} remains", all,
                         *cure.still_undefined);
    return all + unless_finished(cure.unsanitized);
}

Document words_on(const Cure& cure, bool) {
    return with_diff({formatted("Line {}: with this change {}.", cure.whole.line, evidence(cure))},
                     diff_of(cure.hunks));
}

Document words_on(const Pace& pace, bool) {
    Document page;
    page.lines(sentences(pace));
    if (const std::optional<HotSpot>& spot = pace.hot_spot; spot && !pace.stalls) {
        if (!page.empty()) page.gap();
        page.line("Line {}: {}.", spot->first_line, why(*spot)).code(quoted_line(spot->text));
    }
    return page;
}

std::string evidence(const KnownFaults& known) {
    switch (known.evidence) {
        case KnownFaults::Evidence::answers:
            return formatted(
                "It gives the same answers on all {} lakes compared, {} of them wrong.",
                known.lakes, known.failures);
        case KnownFaults::Evidence::sizes:
            return formatted(
                "It passes and fails on the same {} lakes, on both sides of the size where this "
                "shows.",
                known.lakes);
        case KnownFaults::Evidence::times:
            return "Its times show this, and no other known fault gives them.";
        case KnownFaults::Evidence::condition:
            return "It is the one known fault that shows on just those lakes.";
        case KnownFaults::Evidence::recursion: break;
    }
    return "The function that goes too deep calls itself for each move.";
}

Document words_on(const KnownFaults& known, bool) {
    const Fault& fault = *known.faults[0];
    Strings sentences{formatted("Known fault {}: {}", fault.name, fault.summary)};
    for (const Fault* twin : std::span(known.faults).subspan(1))
        sentences.push_back(
            formatted("Or {}, which can give the same answers: {}", twin->name, twin->summary));
    sentences.insert(
        sentences.end(),
        {evidence(known), formatted("Hint: {}", fault.hint),
         "In our own program with this fault, the wrong (-) and right (+) lines are:"});
    return with_diff(sentences, undoing_of(fault.hunks));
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
               ? "No undefined behaviour was found" + unless_finished(explanation.unsanitized) + '.'
               : "The sanitizers found no undefined behaviour on small lakes or at the extreme "
                 "sizes.";
}

}  // namespace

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
        json["lines"].push_back({{"line", bad.line}, {"why", why(bad)}});
    std::vector<Cure> cures = explanation.all<Cure>();
    for (const bool complete : {true, false}) {
        for (const Cure& cure : cures) {
            if (cure.is_complete != complete) continue;
            json["edits"].push_back({{"line", cure.whole.line},
                                     {"before", joined(cure.whole.before, "\n")},
                                     {"after", joined(cure.whole.after, "\n")},
                                     {"complete", cure.is_complete},
                                     {"evidence", evidence(cure)}});
        }
    }
    for (const Conditions& found : explanation.all<Conditions>())
        json["conditions"] = sentences(found);
    for (const Pace& pace : explanation.all<Pace>()) {
        json["pace"] = {{"linear", pace.is_linear()},
                        {"exponent", or_null(pace.exponent)},
                        {"sentences", sentences(pace)}};
        if (pace.hot_spot && !pace.is_linear() && !pace.stalls)
            json["lines"].push_back(
                {{"line", pace.hot_spot->first_line}, {"why", why(*pace.hot_spot)}});
    }
    return json;
}

}  // namespace swanlake
