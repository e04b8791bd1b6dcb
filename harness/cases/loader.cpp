#include "harness/cases/loader.hpp"

#include <algorithm>

#include "lake/lines.hpp"
#include "lake/read.hpp"
#include "solvers/entrant.hpp"

namespace swanlake {
namespace {

bool is_input(const fs::path& path) { return lower_case(path.extension()) == ".in"; }

TestFile test_file(const fs::path& input, const std::string& name) {
    TestFile file{input, name};
    for (const char* extension : {".out", ".ans", ".OUT", ".ANS"}) {
        const fs::path answer = fs::path(input).replace_extension(extension);
        if (is_input(input) && fs::exists(answer)) file.answers.push_back(answer);
    }
    return file;
}

Day read_answer(const fs::path& path) {
    Source source(path.string());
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
    for (const fs::path& path : test.file.answers) {
        try {
            test.stated = read_answer(path);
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
        Source source(file.input);
        auto [lake, notes] = read_tolerant(source);
        const Day answer = answer_of(lake);
        test.lake = {file.input, std::move(lake), answer};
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

Listing find_tests(const fs::path& path) {
    if (!fs::is_directory(path)) return {{test_file(path, path.filename())}};
    Listing listing;
    for (fs::recursive_directory_iterator entry(path), end; entry != end; ++entry) {
        const fs::path& file = entry->path();
        // Hidden names hold such things as a Mac's resource forks, never tests.
        const bool hidden = file.filename().string().starts_with('.');
        if (hidden) entry.disable_recursion_pending();
        if (!hidden && is_input(file) && !entry->is_directory()) {
            listing.tests.push_back(test_file(file, file.lexically_relative(path)));
        } else if (!entry->is_directory()) {
            listing.passed_over.push_back(file);
        }
    }
    if (listing.tests.empty())
        throw Error(path.string() + ": holds no test, expected files named NAME.in");
    std::ranges::sort(listing.tests, natural_less, &TestFile::name);
    for (const TestFile& test : listing.tests) {
        for (const fs::path& answer : test.answers) std::erase(listing.passed_over, answer);
    }
    return listing;
}

std::vector<Case> LoadedTests::cases() const {
    std::vector<Case> counted;
    for (const LoadedTest& test : tests) {
        if (test.counts()) counted.push_back(*test.lake);
    }
    return counted;
}

LoadedTests load_tests(const fs::path& path, const Rules& rules) {
    const Listing listing = find_tests(path);
    LoadedTests loaded{{}, listing.passed_over, rules};
    for (const TestFile& file : listing.tests) loaded.tests.push_back(load_test(file, rules));
    return loaded;
}

}  // namespace swanlake
