#include <cctype>

#include "harness/tests/tests.hpp"
#include "tools/pack/pack.hpp"

namespace swanlake {
namespace {

auto find_twin(std::vector<Test>& tests, const Case& lake, bool among_samples) {
    return std::ranges::find_if(tests, [&](const Test& test) {
        return (among_samples || !test.is_sample) && test.source.lake == lake.lake;
    });
}

std::vector<Test> built_in_tests(const Contest& contest) {
    const std::vector<Subtask> groups = contest.groups();
    std::vector<Test> samples;
    std::vector<Test> tests;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const bool is_last = group + 1 == groups.size();
        for (Case& lake : test_set(contest.seed.value_or(1), groups[group].within(contest.rules),
                                   default_jobs(), is_last ? Breadth::full : Breadth::lean)) {
            if (is_sample(lake)) {
                if (is_last) samples.push_back({.source = std::move(lake), .is_sample = true});
                continue;
            }
            if (find_twin(tests, lake, false) == tests.end()) tests.push_back({std::move(lake)});
        }
    }
    tests.insert(tests.begin(), samples.begin(), samples.end());
    return tests;
}

void name_tests(std::vector<Test>& tests, TestNames letters) {
    const std::size_t digits = std::to_string(tests.size()).size();
    for (std::size_t index = 0; Test & test : tests) {
        test.index = index++;
        test.number = formatted("{:0{}}", index, digits);
        const std::string own = test.is_added ? safe_stem(test.source.name, letters) : "";
        test.name = own.empty() ? test.number : test.number + '-' + own;
    }
}

}  // namespace

TestSelection select_tests(const Contest& contest, const Format& format) {
    TestSelection selection{built_in_tests(contest)};
    std::vector<Test>& tests = selection.tests;
    std::vector<const Case*> repeated;
    for (const Case& lake : contest.added) {
        // A sample earns no points, so a lake that is needed to stop a program may repeat one.
        const auto twin = find_twin(tests, lake, lake.purpose == setters_purpose);
        if (twin != tests.end()) repeated.push_back(&lake);
        if (twin != tests.end() && !twin->is_added &&
            std::ranges::count(selection.spare, lake.lake, &Case::lake) == 0)
            selection.spare.push_back(lake);
        if (twin == tests.end()) tests.push_back({.source = lake, .is_added = true});
    }
    std::size_t room = format.most_files - 1;
    for (const StatementDraft& draft : contest.drafts)
        room -= std::min(room, draft.pictures.size());
    if (tests.size() > room / 2) {
        selection.notes.push_back(formatted(
            "this judge has room for {} tests, so {} that no known fault needs are left out",
            room / 2, tests.size() - room / 2));
        thin_out(tests, contest, room / 2);
    }
    name_tests(tests, format.test_names);
    for (const Case* lake : repeated)
        selection.notes.push_back(formatted("{}: left out, since test {} is the same lake",
                                            lake->name, find_twin(tests, *lake, true)->index + 1));
    return selection;
}

void write_out(std::vector<Test>& tests) {
    in_parallel(tests.size(), default_jobs(), [&](std::uint64_t index, int) {
        Test& test = tests[index];
        const Day answer = agreed_answer(test.source.lake);
        if (answer != test.source.answer)
            throw Error(
                formatted("test {}: the solvers give {}, not the planted answer; this is a bug",
                          test.name, answer));
        test.input = to_text(test.source.lake);
        test.output = formatted("{}\n", answer);
        progress(index, tests.size());
        return true;
    });
}

std::string safe_stem(const fs::path& file, TestNames letters) {
    constexpr std::size_t most_bytes = 100;
    const std::string whole = composed(file.stem());
    std::string stem;
    for (const auto& [code, bytes] : characters_of(whole)) {
        if (letters == TestNames::none || stem.size() >= most_bytes) break;
        const bool is_ascii = code >= 0 && code < 128;
        if (is_ascii ? std::isalnum(code) != 0 || (code == '-' && !stem.empty())
                     : letters == TestNames::any && one_line(bytes) == bytes) {
            stem += bytes;
        } else if (!stem.empty() && !stem.ends_with('_')) {
            stem += '_';
        }
    }
    return stem.substr(0, stem.find_last_not_of("_-") + 1);
}

}  // namespace swanlake
