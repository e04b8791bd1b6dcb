#include "harness/audit/audit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "harness/audit/extremes.hpp"
#include "harness/cases/folder.hpp"
#include "harness/judge/grade.hpp"
#include "lake/read.hpp"
#include "solvers/entrant.hpp"

namespace swanlake {
namespace {

// A test that only the tolerant reader takes is invalid, but still graded.
std::optional<Lake> read_for_audit(const fs::path& input, std::vector<std::string>& invalid) {
    try {
        Source source(input.string());
        return read_strict(source);
    } catch (const Error& error) {
        invalid.emplace_back(error.what());
    }
    try {
        return read_lake(input, {});
    } catch (const Error&) {
        return std::nullopt;
    }
}

void check_answer_file(const fs::path& input, Day answer, std::vector<std::string>& wrong) {
    try {
        const std::optional<Day> given = read_answer_beside(input);
        if (!given)
            wrong.push_back(
                fmt::format("{}: no .out or .ans file; the answer is {}", input.string(), answer));
        if (given && given != answer)
            wrong.push_back(fmt::format("{}: the answer file says {}, but the answer is {}",
                                        input.string(), *given, answer));
    } catch (const Error& error) {
        wrong.emplace_back(error.what());
    }
}

void read_tests(const AuditOptions& options, AuditReport& report) {
    if (!fs::is_directory(options.folder))
        throw Error(fmt::format("{}: not a folder", options.folder));
    for (const fs::path& input : find_inputs(options.folder)) {
        std::optional<Lake> lake = read_for_audit(input, report.invalid);
        if (!lake) continue;
        const std::string name = input.lexically_relative(options.folder).string();
        const Day answer = answer_of(*lake);
        check_answer_file(input, answer, report.wrong_answers);
        const auto twin = std::ranges::find(report.tests, *lake, &Case::lake);
        if (twin != report.tests.end()) {
            report.duplicates.push_back(fmt::format("{} is the same lake as {}", name, twin->name));
        } else if (answer == 0 && !options.allow_zero) {
            report.answer_zero.push_back(name);
        } else {
            report.tests.push_back({name, std::move(*lake), answer});
        }
    }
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
            return std::ranges::count(suspect.caught_by, chosen.back()) > 0;
        });
    }
    std::ranges::sort(chosen);
    return chosen;
}

}  // namespace

bool AuditReport::has_findings() const {
    const auto gets_through = [](const Suspect& s) {
        return s.fault != nullptr && s.gets_through();
    };
    return !invalid.empty() || !wrong_answers.empty() ||
           std::ranges::any_of(suspects, gets_through);
}

std::vector<Suspect> try_faults(const std::vector<Case>& tests, const AuditOptions& options,
                                const Listener& listener) {
    std::vector<Suspect> suspects;
    for (const Fault& fault : all_faults()) {
        if (options.allow_zero || fault.trait != Trait::only_at_zero)
            suspects.push_back({std::string(fault.name), &fault});
    }
    std::vector<std::size_t> by_size(tests.size());
    std::iota(by_size.begin(), by_size.end(), 0);
    std::ranges::sort(by_size, {}, [&](std::size_t test) {
        return std::pair(tests[test].lake.size().cells(), test);
    });
    in_parallel(suspects.size(), options.jobs, [&](std::uint64_t index, int) {
        Suspect& suspect = suspects[suspects.size() - 1 - index];  // the slow ones are last
        for (const std::size_t test : by_size) {
            if (suspect.caught_by.size() >= 2 && options.spares(tests[test])) break;
            const Attempt result = attempt(*suspect.fault, tests[test].lake, options.limits);
            if (result.verdict(tests[test].answer.value()) != Verdict::AC)
                suspect.caught_by.push_back(test);
        }
        std::ranges::sort(suspect.caught_by);
        listener.progress(static_cast<double>(index) / static_cast<double>(suspects.size()));
        return true;
    });
    return suspects;
}

AuditReport audit(const AuditOptions& options, const Listener& listener) {
    AuditReport report;
    read_tests(options, report);
    std::vector<Program> programs;
    programs.reserve(options.programs.size());
    for (const ProgramSpec& spec : options.programs)
        programs.push_back(prepare(spec, options.limits, listener));
    report.extremes_missing = extremes_missing(report.tests, options.allow_zero);
    report.suspects = try_faults(report.tests, options, listener);
    for (const Program& program : programs) {
        Suspect& suspect = report.suspects.emplace_back(Suspect{program.name});
        const std::vector<Outcome> outcomes =
            grade(Examiner(program, options.jobs), report.tests, listener);
        for (std::size_t test = 0; test < outcomes.size(); ++test) {
            if (outcomes[test].verdict != Verdict::AC) suspect.caught_by.push_back(test);
        }
    }
    report.enough = few_that_suffice(report.suspects, report.tests.size());
    return report;
}

}  // namespace swanlake
