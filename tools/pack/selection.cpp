#include <cctype>
#include <set>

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
                                   contest.jobs, is_last ? Breadth::full : Breadth::lean)) {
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

// Keeps the samples, the added tests, each subtask's largest, and one that stops each fault in the
// first subtask where it can show. Our stored edge cases and then the largest tests fill the rest.
void thin_out(std::vector<Test>& tests, const Contest& contest, std::size_t most) {
    std::vector<const Test*> by_size;
    std::set<const Test*> kept;
    for (const Test& test : tests) {
        if (!test.is_sample) by_size.push_back(&test);
        if (test.is_sample || std::ranges::count(contest.added, test.source.lake, &Case::lake) > 0)
            kept.insert(&test);
    }
    std::ranges::sort(by_size, {}, [](const Test* test) {
        return std::tuple(test->source.lake.size().cells(), test->source.answer, test);
    });
    const auto is_kept = [&](const Test* test) { return kept.contains(test); };
    std::set<const Fault*> stopped;
    for (const Subtask& subtask : contest.groups()) {
        std::vector<const Test*> within = by_size;
        std::erase_if(within, [&](const Test* test) { return !test->is_in(subtask); });
        kept.insert(within.back());
        for (const Fault& fault : all_faults()) {
            if (stopped.contains(&fault) ||
                !killer_within(fault, subtask.within(contest.rules), contest.limits))
                continue;
            // Those that are kept already come first. To run a slow fault takes seconds, so its
            // test is the largest that is like its killer.
            std::vector<const Test*> order;
            std::ranges::copy_if(within, std::back_inserter(order), is_kept);
            order.insert(order.end(), within.begin(), within.end());
            if (is_only_slow(fault)) std::ranges::reverse(order);
            const auto stops = std::ranges::find_if(order, [&](const Test* test) {
                return is_only_slow(fault)
                           ? is_like_killer(test->source, fault) && test->source.recipe->turn == 0
                           : exposes(test->source, fault);
            });
            if (stops == order.end()) continue;
            kept.insert(*stops);
            stopped.insert(&fault);
        }
    }
    if (kept.size() > most)
        throw Error(formatted(
            "this judge has room for {} tests, and these subtasks and added tests need {}", most,
            kept.size()));
    for (const Test* test : by_size) {
        if (kept.size() < most && !test->source.corpus_name.empty()) kept.insert(test);
    }
    for (auto test = by_size.rbegin(); kept.size() < most; ++test) kept.insert(*test);
    std::vector<Test> chosen;
    chosen.reserve(most);
    for (const Test* test : kept) chosen.push_back(*test);
    tests = std::move(chosen);
}

}  // namespace

std::vector<Test> select_tests(const Contest& contest, const Format& format, Strings& notes) {
    std::vector<Test> tests = built_in_tests(contest);
    for (const Case& lake : contest.added) {
        // A sample earns no points, so a lake that is needed to stop a program may repeat one.
        if (find_twin(tests, lake, lake.purpose == setters_purpose) == tests.end()) {
            tests.push_back({.source = lake, .is_added = true});
        } else {
            notes.push_back(lake.name + ": left out, since another test is the same lake");
        }
    }
    std::size_t files = format.most_files - 1;
    for (const StatementDraft& draft : contest.drafts)
        files -= std::min(files, draft.pictures.size());
    if (tests.size() > files / 2) {
        notes.push_back(formatted(
            "this judge has room for {} tests, so {} that no known fault needs are left out",
            files / 2, tests.size() - files / 2));
        thin_out(tests, contest, files / 2);
    }
    for (std::size_t index = 0; Test & test : tests) {
        test.index = index++;
        test.number = formatted("{:0{}}", index, std::to_string(tests.size()).size());
        const std::string own = test.is_added ? safe_stem(test.source.name, format.test_names) : "";
        test.name = own.empty() ? test.number : test.number + '-' + own;
    }
    return tests;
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
