#include "harness/cases/loader.hpp"

#include <algorithm>

#include "lake/lines.hpp"
#include "lake/read.hpp"
#include "lake/write.hpp"
#include "solvers/entrant.hpp"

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
    if (test.file.answers.empty()) test.defects[Defect::no_answer];
    for (const FoundFile& file : test.file.answers) {
        try {
            test.stated = file.read(read_answer);
        } catch (const Error& error) {
            test.defects[Defect::unreadable_answer] = error.what();
        }
        if (!test.stated || test.stated == test.lake->answer) continue;
        test.defects[Defect::wrong_answer];
        return;
    }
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
    if (!rules.admits(test.lake->lake.size())) test.defects[Defect::too_large];
    if (!rules.admits_answer(*test.lake->answer)) test.defects[Defect::answer_zero];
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
    throw Error(formatted("{}:1:1: the lake is {}, but a test has at most {} a side", source.name(),
                          to_text(lake.size()), rules.largest_side));
}

LoadedTests load_tests(const fs::path& path, const Rules& rules) {
    LoadedTests loaded{find_tests(path), {}, rules};
    for (const TestFile& file : loaded.listing.tests) {
        throw_if_interrupted();
        loaded.tests.push_back(load_test(file, rules));
    }
    return loaded;
}

}  // namespace swanlake
