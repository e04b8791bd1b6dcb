#include "tools/audit/audit.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <set>

#include "harness/tests/tests.hpp"
#include "harness/verdicts/verdicts.hpp"
#include "lake/write.hpp"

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

// Height, width, water, shore and answer, scaled so that a step of one is a real difference in
// each.
using Profile = std::array<double, 5>;

Profile profile_of(const Case& test) {
    const Surface& surface = test.lake.surface();
    double water = 0;
    double shore = 1;
    for (const Tile tile : std::span(Tiles::of(surface), Tiles::count(surface))) {
        water += std::popcount(tile);
        shore += std::popcount((tile ^ tile >> 8) << 8);
    }
    const double cells = test.lake.size().cells();
    return {4 * std::log(test.lake.rows()), std::log(test.lake.cols()), 2 * water / cells,
            std::log(shore / cells) / 2, std::log(test.answer.value_or(1) + 1) / 4};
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

// The catalogue against tests, by counted work: no clock is read, so the result repeats exactly.
// Faults that cannot show under the rules are left out.
std::vector<WrongProgram> try_faults(const std::vector<Case>& tests, const Rules& rules,
                                     const AuditOptions& options) {
    std::vector<WrongProgram> wrong_programs;
    for (const Fault& fault : all_faults()) {
        if (rules.can_expose(fault)) wrong_programs.push_back({std::string(fault.name), &fault});
    }
    std::vector<Profile> profiles(tests.size());
    std::ranges::transform(tests, profiles.begin(), profile_of);
    in_parallel(wrong_programs.size(), options.jobs, [&](std::uint64_t index, int) {
        WrongProgram& wrong = wrong_programs[index];
        const Fault& fault = *wrong.fault;
        progress(index, wrong_programs.size());
        // Only a run can tell whether a slow fault shows, and a catch spares us that run.
        if (!rules.is_full_size() && !is_only_slow(fault) && !killer_within(fault, rules))
            return true;
        for (const std::size_t test : likeliest_first(fault, tests, profiles, options)) {
            if (wrong.caught_by.size() >= 2 && options.spares(tests[test])) break;
            const SolverRun result = run_counted(fault, tests[test].lake, options.limits);
            if (result.verdict(tests[test].answer.value()) != Verdict::AC)
                wrong.caught_by.push_back(test);
        }
        std::ranges::sort(wrong.caught_by);
        if (wrong.caught_by.empty()) wrong.killer = killer_within(fault, rules, options.limits);
        return true;
    });
    std::erase_if(wrong_programs, [](const WrongProgram& wrong) {
        return wrong.caught_by.empty() && !wrong.killer;
    });
    return wrong_programs;
}

// Greedy, so few but not always fewest.
std::vector<std::size_t> few_that_suffice(std::vector<WrongProgram> uncaught, std::size_t tests) {
    std::vector<std::size_t> chosen;
    std::erase_if(uncaught, [](const WrongProgram& wrong) { return wrong.caught_by.empty(); });
    while (!uncaught.empty()) {
        std::vector<int> catches(tests);
        for (const WrongProgram& wrong : uncaught) {
            for (const std::size_t test : wrong.caught_by) ++catches[test];
        }
        chosen.push_back(std::ranges::max_element(catches) - catches.begin());
        std::erase_if(uncaught, [&](const WrongProgram& wrong) {
            return std::ranges::binary_search(wrong.caught_by, chosen.back());
        });
    }
    std::ranges::sort(chosen);
    return chosen;
}

}  // namespace

bool Audit::has_finding() const {
    const auto gets_through = [](const WrongProgram& wrong) {
        return wrong.fault != nullptr && wrong.detection() == Detection::gets_through;
    };
    const auto lacks_its_answer = [](const LoadedTest& test) {
        return std::ranges::any_of(answer_defects, [&](Defect defect) { return test.has(defect); });
    };
    return !invalid.empty() || std::ranges::any_of(loaded.tests, lacks_its_answer) ||
           std::ranges::any_of(wrong_programs, gets_through);
}

Audit audit(LoadedTests loaded, const std::vector<Program>& programs, const AuditOptions& options) {
    Audit result{options, std::move(loaded)};
    choose_tests(result);
    result.extremes_missing = extremes_missing(result.tests, result.loaded.rules);
    result.wrong_programs = try_faults(result.tests, result.loaded.rules, options);
    for (const Program& program : programs) {
        WrongProgram& wrong = result.wrong_programs.emplace_back(WrongProgram{program.name()});
        const auto [outcomes, hung_once] =
            grade(Judge(program, options.jobs), result.tests, Until::last_test);
        for (const std::size_t test : hung_once)
            note_seen_once(wrong.name, result.tests[test].name);
        for (std::size_t test = 0; test < outcomes.size(); ++test) {
            if (outcomes[test].verdict != Verdict::AC) wrong.caught_by.push_back(test);
        }
    }
    result.enough = few_that_suffice(result.wrong_programs, result.tests.size());
    return result;
}

Strings extremes_missing(const std::vector<Case>& tests, const Rules& rules) {
    const int side = rules.bound();
    Strings missing;
    const auto expect = [&](const std::string& extreme, auto reaches) {
        if (std::ranges::none_of(tests, reaches)) missing.push_back(extreme);
    };
    std::vector<Size> sizes{{1, 3}, {3, 1}};
    // Two swans in a row of two have met already.
    if (side > 3 || (side < 3 && rules.admits_answer(0)))
        sizes.insert(sizes.end(), {{1, side}, {side, 1}});
    sizes.push_back({side, side});
    for (const Size size : sizes) {
        if (rules.admits(size))
            expect("size " + to_text(size),
                   [&](const Case& test) { return test.lake.size() == size; });
    }
    for (const bool tall : {true, false}) {
        if (side / 10 < 2) break;
        const std::string shape =
            formatted("{} {} with 2 to {} {}", side, tall ? "rows" : "columns", side / 10,
                      tall ? "columns" : "rows");
        expect(shape, [&](const Case& test) {
            auto [longer, shorter] = test.lake.size();
            if (!tall) std::swap(longer, shorter);
            return longer == side && shorter > 1 && shorter <= side / 10;
        });
    }
    for (const Cell corner : {Cell{0, 0}, {0, side - 1}, {side - 1, 0}, {side - 1, side - 1}}) {
        const std::string place = formatted("a swan at row {}, column {} of a full-size lake",
                                            corner.row + 1, corner.col + 1);
        expect(place, [&](const Case& test) {
            return test.lake.size() == Size{side, side} && test.lake.is_swan(corner);
        });
    }
    std::set<Day> answers(edge_answers.begin(), edge_answers.end());
    answers.insert({0, side - 1});
    for (const Day answer : answers) {
        if (answer < side && rules.admits_answer(answer))
            expect(formatted("answer {}", answer),
                   [&](const Case& test) { return test.answer == answer; });
    }
    return missing;
}

}  // namespace swanlake
