#include "cases/loader.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/console.hpp"
#include "lake/lines.hpp"
#include "lake/named.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

Day read_answer(Source& source) {
    Lines lines(source);
    const Line* line = lines.next();
    const std::vector<Number> numbers = line != nullptr ? line->numbers() : std::vector<Number>{};
    if (numbers.size() != 1 || numbers[0].text.size() > 9 || lines.next() != nullptr) {
        throw Error(lines.at(std::max(1, lines.line_number()), 1,
                             "expected one whole number, the answer, and nothing else"));
    }
    return std::stoi(numbers[0].text);
}

void check_answers(LoadedTest& test) {
    const Case& found = *test.lake;
    if (test.file.answers.empty())
        test.defects[Defect::no_answer] =
            formatted("{}: no answer file; the answer is {}", found.name, *found.answer);
    for (const FoundFile& file : test.file.answers) {
        try {
            test.stated = file.read(read_answer);
        } catch (const Error& error) {
            test.defects[Defect::unreadable_answer] = error.what();
        }
        if (!test.stated || test.stated == found.answer) continue;
        test.defects[Defect::wrong_answer] =
            formatted("{}: its answer file says {}, but the answer is {}", found.name, *test.stated,
                      *found.answer);
        return;
    }
}

std::string too_large(const std::string& name, const Lake& lake, const Rules& rules) {
    return formatted("{}:1:1: the lake is {}, but a test has at most {} a side", name,
                     to_text(lake.size()), rules.largest_side);
}

LoadedTest load_test(const TestFile& file, const Rules& rules) {
    LoadedTest test{file};
    try {
        auto [lake, notes] = file.input.read([](Source& source) { return read_tolerant(source); });
        const Day answer = answer_of(lake);
        test.lake = {file.input.shown, std::move(lake), answer};
        test.notes = std::move(notes);
    } catch (const Error& error) {
        test.defects[Defect::unreadable] = error.what();
        return test;
    }
    const Case& found = *test.lake;
    if (!rules.admits(found.lake.size()))
        test.defects[Defect::too_large] = too_large(found.name, found.lake, rules);
    if (!rules.admits_answer(*found.answer))
        test.defects[Defect::answer_zero] =
            found.name + ": the answer is 0, which counts only with --allow-zero";
    check_answers(test);
    return test;
}

}  // namespace

std::vector<Case> LoadedTests::cases() const {
    std::vector<Case> counted;
    for (const LoadedTest& test : tests) {
        if (test.counts()) counted.push_back(*test.lake);
    }
    return counted;
}

Lake read_valid(Source& source, const Rules& rules) {
    Lake lake = read_strict(source);
    if (rules.admits(lake.size())) return lake;
    throw Error(too_large(source.name(), lake, rules));
}

LoadedTests load_tests(Listing listing, const Rules& rules) {
    LoadedTests loaded{std::move(listing), {}, rules};
    for (const TestFile& file : loaded.listing.tests) {
        throw_if_interrupted();
        loaded.tests.push_back(load_test(file, rules));
    }
    return loaded;
}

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
    std::map<Defect, Strings> names;
    for (const LoadedTest& test : loaded.tests) {
        note(test.notes);
        for (const auto& [defect, message] : test.defects) {
            names[defect].push_back(test.file.name);
            if (defect == Defect::unreadable_answer || defect == Defect::wrong_answer)
                note(message);
        }
    }
    if (names.contains(Defect::no_answer) && !loaded.listing.is_one_file)
        note(formatted("{}: no answer file, so the solvers' answer is used: {}",
                       loaded.listing.path, left_out(names[Defect::no_answer])));
    if (const Strings& zeros = names[Defect::answer_zero]; !zeros.empty())
        note(formatted("left out {} with the answer 0, which --allow-zero counts: {}",
                       counted(zeros.size(), "test"), left_out(zeros)));
    if (const Strings& too_large = names[Defect::too_large]; !too_large.empty())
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
    LoadedTests loaded = load_tests(find_tests(path), rules);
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
