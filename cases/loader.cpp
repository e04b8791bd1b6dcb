#include "cases/loader.hpp"

#include <algorithm>

#include "lake/lines.hpp"
#include "lake/read.hpp"
#include "lake/write.hpp"
#include "solvers/wrong/fault.hpp"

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

LoadedTests load_tests(const fs::path& path, const Rules& rules) {
    LoadedTests loaded{find_tests(path), {}, rules};
    for (const TestFile& file : loaded.listing.tests) {
        throw_if_interrupted();
        loaded.tests.push_back(load_test(file, rules));
    }
    return loaded;
}

}  // namespace swanlake
