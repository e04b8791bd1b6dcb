#include <unistd.h>

#include "base/console.hpp"
#include "cases/loader.hpp"
#include "lake/named.hpp"
#include "lake/read.hpp"

namespace swanlake {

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

void note_left_out(const Listing& listing) {
    if (listing.passed_over.empty()) return;
    note(formatted("{}: left out, as neither a test nor a test's answer: {}", listing.path,
                   left_out(listing.passed_over)));
}

void note_left_out(const LoadedTests& loaded) {
    note_left_out(loaded.listing);
    Strings unanswered;
    Strings zeros;
    Strings too_large;
    for (const LoadedTest& test : loaded.tests) {
        note(test.notes);
        for (const Defect defect : {Defect::unreadable_answer, Defect::wrong_answer}) {
            if (test.has(defect)) note(test.defects.at(defect));
        }
        if (test.has(Defect::no_answer) && !loaded.listing.is_one_file)
            unanswered.push_back(test.file.name);
        if (test.has(Defect::answer_zero)) zeros.push_back(test.file.name);
        if (test.has(Defect::too_large)) too_large.push_back(test.file.name);
    }
    if (!unanswered.empty())
        note(formatted("{}: no answer file, so the solvers' answer is used: {}",
                       loaded.listing.path, left_out(unanswered)));
    if (!zeros.empty())
        note(formatted("left out {} with the answer 0, which --allow-zero counts: {}",
                       counted(zeros.size(), "test"), left_out(zeros)));
    if (!too_large.empty())
        note(formatted("left out {} with a side over {}: {}", counted(too_large.size(), "test"),
                       loaded.rules.largest_side, left_out(too_large)));
}

void hint_if_typing(const fs::path& file) {
    if (file == "-" && isatty(STDIN_FILENO) != 0)
        note("reading a lake from the keyboard; end it with Ctrl-D");
}

Lake given_lake(const std::string& file) {
    hint_if_typing(file);
    Source source(file);
    Reading reading = read_tolerant(source);
    note(reading.notes);
    return std::move(reading.lake);
}

LoadedTests given_tests(const std::string& path, const Rules& rules, std::vector<Defect> fatal) {
    LoadedTests loaded = load_tests(path, rules);
    fatal.push_back(Defect::unreadable);
    for (const LoadedTest& test : loaded.tests) {
        for (const Defect defect : fatal) {
            if (test.has(defect)) throw Error(test.defects.at(defect));
        }
    }
    note_left_out(loaded);
    return loaded;
}

}  // namespace swanlake
