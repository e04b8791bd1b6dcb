#include "harness/report/page.hpp"
#include "lake/named.hpp"
#include "lake/write.hpp"

namespace swanlake::report {

std::string origin(const Case& lake) {
    if (lake.recipe) return to_command(*lake.recipe);
    return lake.corpus_name.empty() ? lake.name : "corpus/" + lake.corpus_name + ".in";
}

std::string text(const LoadedTest& test, Defect defect, const Rules& rules) {
    if (defect == Defect::unreadable || defect == Defect::unreadable_answer)
        return test.defects.at(defect);
    const Case& found = test.lake.value();
    if (defect == Defect::too_large)
        return formatted("{}:1:1: the lake is {}, but a test has at most {} a side", found.name,
                         to_text(found.lake.size()), rules.largest_side);
    if (defect == Defect::answer_zero)
        return found.name + ": the answer is 0, which counts only with --allow-zero";
    if (defect == Defect::no_answer)
        return formatted("{}: no answer file; the answer is {}", found.name, *found.answer);
    return formatted("{}: its answer file says {}, but the answer is {}", found.name, *test.stated,
                     *found.answer);
}

// Many files of one kind in one folder are named together.
std::string left_out(const Strings& names) {
    constexpr std::size_t most_named = 4;
    std::map<std::string, Strings> kinds;
    for (const fs::path name : names)
        kinds[name.parent_path() / ("*" + name.extension().string())].push_back(name);
    Strings parts;
    for (const auto& [pattern, alike] : kinds)
        parts.push_back(alike.size() > most_named
                            ? formatted("{} ({} files)", pattern, alike.size())
                            : joined(alike, ", "));
    return one_line(joined(parts, ", "));
}

Strings notes(const Listing& listing) {
    if (listing.passed_over.empty()) return {};
    return {formatted("{}: left out, as neither a test nor a test's answer: {}", listing.path,
                      left_out(listing.passed_over))};
}

Strings notes(const LoadedTests& loaded) {
    Strings all = notes(loaded.listing);
    Strings unanswered;
    Strings zeros;
    Strings too_large;
    for (const LoadedTest& test : loaded.tests) {
        all.insert(all.end(), test.notes.begin(), test.notes.end());
        for (const Defect defect : {Defect::unreadable_answer, Defect::wrong_answer}) {
            if (test.has(defect)) all.push_back(text(test, defect, loaded.rules));
        }
        if (test.has(Defect::no_answer) && !loaded.listing.is_one_file)
            unanswered.push_back(test.file.name);
        if (test.has(Defect::answer_zero)) zeros.push_back(test.file.name);
        if (test.has(Defect::too_large)) too_large.push_back(test.file.name);
    }
    if (!unanswered.empty())
        all.push_back(formatted("{}: no answer file, so the solvers' answer is used: {}",
                                loaded.listing.path, left_out(unanswered)));
    if (!zeros.empty())
        all.push_back(formatted("left out {} with the answer 0, which --allow-zero counts: {}",
                                counted(zeros.size(), "test"), left_out(zeros)));
    if (!too_large.empty())
        all.push_back(formatted("left out {} with a side over {}: {}",
                                counted(too_large.size(), "test"), loaded.rules.largest_side,
                                left_out(too_large)));
    return all;
}

}  // namespace swanlake::report
