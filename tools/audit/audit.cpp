#include "tools/audit/audit.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "cases/case.hpp"
#include "harness/tests/tests.hpp"
#include "harness/verdicts/verdicts.hpp"

namespace swanlake {
namespace {

// A test that only the tolerant reader takes is invalid, but still graded.
void choose_tests(Audit& result) {
    std::vector<Case> counted;
    for (const LoadedTest& test : result.loaded.tests) {
        try {
            test.file.input.read(
                [&](Source& source) { return read_valid(source, result.loaded.rules); });
        } catch (const Error& error) {
            result.invalid.emplace_back(error.what());
        }
        if (test.counts()) counted.push_back({test.file.name, test.lake->lake, test.lake->answer});
    }
    const std::vector<std::size_t> twins = first_twins(counted);
    for (std::size_t i = 0; i < counted.size(); ++i) {
        if (twins[i] == i) {
            result.tests.push_back(counted[i]);
        } else {
            result.duplicates.push_back(
                formatted("{} is the same lake as {}", counted[i].name, counted[twins[i]].name));
        }
    }
}

// Size, water and answer, scaled so that a step of one is a real difference in each.
using Profile = std::array<double, 3>;

Profile profile_of(const Case& test) {
    const Surface& surface = test.lake.surface();
    double water = 0;
    for (const Tile tile : std::span(Tiles::of(surface), Tiles::count(surface)))
        water += std::popcount(tile);
    const double cells = test.lake.size().cells();
    return {std::log(cells), 4 * water / cells, std::log(test.answer.value_or(1) + 1) / 4};
}

// The small tests, and then the large ones by their likeness to the lake that exposes the fault. A
// slow fault spends seconds on each large test that it passes, so it should meet its match early.
std::vector<std::size_t> likeliest_first(const Fault& fault, const std::vector<Case>& tests,
                                         const std::vector<Profile>& profiles,
                                         const AuditOptions& options) {
    std::optional<Profile> killer;
    std::vector<std::pair<double, std::size_t>> ranked;
    for (std::size_t test = 0; test < tests.size(); ++test) {
        double unlikeness = -1;
        if (options.spares(tests[test])) {
            if (!killer) killer = profile_of(killer_of(fault));
            unlikeness = std::transform_reduce(killer->begin(), killer->end(),
                                               profiles[test].begin(), 0.0, std::plus(),
                                               [](double a, double b) { return std::abs(a - b); });
        }
        ranked.emplace_back(unlikeness, test);
    }
    std::ranges::sort(ranked);
    std::vector<std::size_t> order(ranked.size());
    std::ranges::transform(ranked, order.begin(), [](const auto& entry) { return entry.second; });
    return order;
}

// Greedy, so few but not always fewest.
std::vector<std::size_t> few_that_suffice(std::vector<Suspect> uncaught, std::size_t tests) {
    std::vector<std::size_t> chosen;
    std::erase_if(uncaught, [](const Suspect& suspect) { return suspect.caught_by.empty(); });
    while (!uncaught.empty()) {
        std::vector<int> catches(tests);
        for (const Suspect& suspect : uncaught) {
            for (const std::size_t test : suspect.caught_by) ++catches[test];
        }
        chosen.push_back(std::ranges::max_element(catches) - catches.begin());
        std::erase_if(uncaught, [&](const Suspect& suspect) {
            return std::ranges::binary_search(suspect.caught_by, chosen.back());
        });
    }
    std::ranges::sort(chosen);
    return chosen;
}

}  // namespace

bool Audit::has_finding() const {
    const auto gets_through = [](const Suspect& suspect) {
        return suspect.fault != nullptr && suspect.fate() == Fate::gets_through;
    };
    const auto lacks_its_answer = [](const LoadedTest& test) {
        return std::ranges::any_of(answer_defects, [&](Defect defect) { return test.has(defect); });
    };
    return !invalid.empty() || std::ranges::any_of(loaded.tests, lacks_its_answer) ||
           std::ranges::any_of(suspects, gets_through);
}

std::vector<Suspect> try_faults(const std::vector<Case>& tests, const Rules& rules,
                                const AuditOptions& options) {
    std::vector<Suspect> suspects;
    for (const Fault& fault : all_faults()) {
        if (rules.can_expose(fault)) suspects.push_back({std::string(fault.name), &fault});
    }
    std::vector<Profile> profiles(tests.size());
    std::ranges::transform(tests, profiles.begin(), profile_of);
    in_parallel(suspects.size(), options.jobs, [&](std::uint64_t index, int) {
        Suspect& suspect = suspects[index];
        const Fault& fault = *suspect.fault;
        progress(index, suspects.size());
        // Only a run can tell whether a slow fault shows, and a catch spares us that run.
        if (!rules.is_full_size() && !is_only_slow(fault) && !killer_within(fault, rules))
            return true;
        for (const std::size_t test : likeliest_first(fault, tests, profiles, options)) {
            if (suspect.caught_by.size() >= 2 && options.spares(tests[test])) break;
            const Attempt result = attempt(fault, tests[test].lake, options.limits);
            if (result.verdict(tests[test].answer.value()) != Verdict::AC)
                suspect.caught_by.push_back(test);
        }
        std::ranges::sort(suspect.caught_by);
        if (suspect.caught_by.empty()) suspect.cure = killer_within(fault, rules, options.limits);
        return true;
    });
    std::erase_if(suspects, [](const Suspect& suspect) {
        return suspect.caught_by.empty() && !suspect.cure;
    });
    return suspects;
}

Audit audit(LoadedTests loaded, const std::vector<Program>& programs, const AuditOptions& options) {
    Audit result{options, std::move(loaded)};
    choose_tests(result);
    result.extremes_missing = extremes_missing(result.tests, result.loaded.rules);
    result.suspects = try_faults(result.tests, result.loaded.rules, options);
    for (const Program& program : programs) {
        Suspect& suspect = result.suspects.emplace_back(Suspect{program.name()});
        const auto [outcomes, hung_once] =
            grade(Examiner(program, options.jobs), result.tests, Until::last_test);
        for (const std::size_t test : hung_once)
            note_seen_once(suspect.name, result.tests[test].name);
        for (std::size_t test = 0; test < outcomes.size(); ++test) {
            if (outcomes[test].verdict != Verdict::AC) suspect.caught_by.push_back(test);
        }
    }
    result.enough = few_that_suffice(result.suspects, result.tests.size());
    return result;
}

}  // namespace swanlake
