#include "harness/pack/pack.hpp"

#include <algorithm>
#include <cctype>

#include "harness/base/text.hpp"
#include "harness/cases/test_set.hpp"
#include "harness/pack/destination.hpp"
#include "harness/pack/manifest.hpp"
#include "lake/named.hpp"
#include "lake/write.hpp"
#include "solvers/entrant.hpp"

namespace swanlake {
namespace {

std::vector<Case> cases_to_pack(const PackOptions& options, Pack& result) {
    std::vector<Case> all = test_set(options.seed.value_or(1), options.rules, default_jobs());
    for (const LoadedTests& added : options.added) {
        // Named without the folders above, so that a package does not depend on where it was built.
        for (const LoadedTest& test : added.tests)
            all.push_back({test.file.name,
                           test.lake->lake,
                           test.lake->answer,
                           {},
                           "",
                           "added by the setter"});
    }
    const std::vector<std::size_t> twins = first_twins(all);
    std::vector<Case> cases;
    std::vector<std::size_t> numbers;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (twins[i] == i) {
            cases.push_back(std::move(all[i]));
        } else {
            result.duplicates.emplace_back(all[i].name, numbers[twins[i]]);
        }
        numbers.push_back(cases.size());
    }
    return cases;
}

std::vector<Test> checked_tests(const std::vector<Case>& cases, Progress progress) {
    const std::size_t digits = std::to_string(cases.size()).size();
    std::vector<Test> tests;
    tests.reserve(cases.size());
    for (const Case& source : cases)
        tests.push_back({source,
                         formatted("{:0{}}", tests.size() + 1, digits),
                         tests.size() < sample_count,
                         {},
                         {}});
    in_parallel(tests.size(), default_jobs(), [&](std::uint64_t index, int) {
        Test& test = tests[index];
        const Day answer = agreed_answer(test.source.lake);
        if (answer != test.source.answer)
            throw Error(formatted("{}: the solvers give {}, not the planted answer; this is a bug",
                                  test.source.name, answer));
        test.input = to_text(test.source.lake);
        test.output = formatted("{}\n", answer);
        progress(index, tests.size());
        return true;
    });
    return tests;
}

std::vector<Submission> submissions_under(const Limits& limits, Caveats& caveats) {
    // The slow ones take 3 s or more, and judges want them well over the limit.
    constexpr double longest_sure_limit = 2;
    std::vector<Submission> submissions = all_submissions();
    if (limits.seconds > longest_sure_limit) {
        std::erase_if(submissions, [](const Submission& submission) {
            return submission.verdict == Verdict::TLE;
        });
        caveats.push_back(Caveat::slow_submissions_left_out);
    }
    if (limits.seconds < 0.5 || limits.memory_mb < 64) caveats.push_back(Caveat::limits_too_tight);
    return submissions;
}

bool is_valid_id(const std::string& name) {
    return !name.empty() && std::ranges::all_of(name, [](unsigned char c) {
        return std::islower(c) != 0 || std::isdigit(c) != 0;
    });
}

}  // namespace

Pack pack(const PackOptions& options, Progress progress) {
    const Format& format = find_named(all_formats(), "format", options.format);
    const Destination destination(options.path, options.force);
    Pack result;
    const bool named_well = is_valid_id(destination.name());
    if (format.named_by_folder && !named_well && !destination.is_zip())
        result.caveats.push_back(Caveat::folder_is_no_id);
    const Problem problem{named_well ? destination.name() : "swan",
                          options.seed.value_or(1),
                          options.limits,
                          options.rules,
                          checked_tests(cases_to_pack(options, result), progress),
                          submissions_under(options.limits, result.caveats)};
    Files files = format.lay_out(problem, result.caveats);
    files.emplace(format.manifest, to_manifest(problem, format, files));
    destination.publish(files, format.zip_has_top_folder ? problem.id + '/' : "");
    result.tests = problem.tests.size();
    result.submissions = problem.submissions.size();
    return result;
}

}  // namespace swanlake
