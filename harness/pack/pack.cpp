#include "harness/pack/pack.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "harness/cases/folder.hpp"
#include "harness/cases/test_set.hpp"
#include "harness/pack/destination.hpp"
#include "harness/pack/manifest.hpp"
#include "lake/named.hpp"
#include "lake/write.hpp"
#include "solvers/entrant.hpp"

namespace swanlake {
namespace {

void add_own_lakes(const std::string& folder, bool allow_zero, const Listener& listener,
                   std::vector<Case>& cases) {
    std::vector<Case> found = read_cases(folder, listener);
    listener.note(fmt::format("{}: adding the {} file(s) named NAME.in", folder, found.size()));
    for (Case& added : found) {
        if (std::max(added.lake.rows(), added.lake.cols()) > judge_side_limit) {
            throw Error(fmt::format("{}:1:1: the lake is {}, but a test has at most {} a side",
                                    added.name, to_text(added.lake.size()), judge_side_limit));
        }
        const Day answer = answer_of(added.lake);
        if (added.answer && added.answer != answer)
            throw Error(fmt::format("{}: its answer file says {}, but the answer is {}", added.name,
                                    *added.answer, answer));
        if (answer == 0 && !allow_zero)
            throw Error(fmt::format(
                "{}: the answer is 0, which the statement excludes; remove it or pass --allow-zero",
                added.name));
        if (const auto twin = std::ranges::find(cases, added.lake, &Case::lake);
            twin != cases.end()) {
            listener.note(fmt::format("{}: left out, since test {} is the same lake", added.name,
                                      twin - cases.begin() + 1));
            continue;
        }
        // Without the folders above, which would make the package depend on where it was built.
        added.name = fs::is_directory(folder) ? fs::path(added.name).lexically_relative(folder)
                                              : fs::path(added.name).filename();
        added.answer = answer;
        added.purpose = "added by the setter";
        cases.push_back(std::move(added));
    }
}

std::vector<Test> checked_tests(const std::vector<Case>& cases, int jobs,
                                const Listener& listener) {
    const std::size_t digits = std::to_string(cases.size()).size();
    std::vector<Test> tests;
    tests.reserve(cases.size());
    for (const Case& source : cases)
        tests.push_back({source,
                         fmt::format("{:0{}}", tests.size() + 1, digits),
                         tests.size() < sample_count,
                         {},
                         {}});
    in_parallel(tests.size(), jobs, [&](std::uint64_t index, int) {
        Test& test = tests[index];
        const Day answer = agreed_answer(test.source.lake);
        if (answer != test.source.answer)
            throw Error(
                fmt::format("{}: the solvers give {}, not the planted answer; this is a bug",
                            test.source.origin(), answer));
        test.input = to_text(test.source.lake);
        test.output = fmt::format("{}\n", answer);
        listener.progress(static_cast<double>(index) / static_cast<double>(tests.size()));
        return true;
    });
    return tests;
}

std::vector<Submission> submissions_under(const Limits& limits, const Listener& listener) {
    // The slow ones take 3 s or more, and judges want them well over the limit.
    constexpr double longest_sure_limit = 2;
    std::vector<Submission> submissions = all_submissions();
    if (limits.seconds > longest_sure_limit) {
        std::erase_if(submissions, [](const Submission& submission) {
            return submission.verdict == Verdict::TLE;
        });
        listener.note(
            "with a limit over 2 s, some slow solutions may pass, so the too-slow submissions are "
            "left out");
    }
    if (limits.seconds < 0.5 || limits.memory_mb < 64)
        listener.note("under 0.5 s or 64 MB, the accepted submissions may not pass");
    return submissions;
}

bool is_valid_id(const std::string& name) {
    return !name.empty() && std::ranges::all_of(name, [](unsigned char c) {
        return std::islower(c) != 0 || std::isdigit(c) != 0;
    });
}

}  // namespace

PackSummary pack(const PackOptions& options, const Listener& listener) {
    const Format& format = find_named(all_formats(), "format", options.format);
    const Destination destination(options.path, options.force);
    std::vector<Case> cases = test_set(options.seed, options.allow_zero, options.jobs);
    for (const std::string& folder : options.added)
        add_own_lakes(folder, options.allow_zero, listener, cases);
    const bool named_well = is_valid_id(destination.name());
    if (format.named_by_folder && !named_well && !destination.is_zip()) {
        listener.note(
            "this judge takes the folder's name as the problem's id; use only lower-case letters "
            "and digits, as in 'swan'");
    }
    const Problem problem{named_well ? destination.name() : "swan",
                          options.seed,
                          options.limits,
                          options.allow_zero,
                          checked_tests(cases, options.jobs, listener),
                          submissions_under(options.limits, listener)};
    Files files = format.lay_out(problem, listener);
    files.emplace(format.manifest, to_manifest(problem, format, files));
    destination.publish(files, format.zip_has_top_folder ? problem.id + '/' : "");
    return {problem.tests.size(), problem.submissions.size()};
}

}  // namespace swanlake
