#include "harness/search/search.hpp"

#include "harness/base/text.hpp"
#include "harness/search/reduce.hpp"
#include "lake/write.hpp"
#include "solvers/entrant.hpp"

namespace swanlake {
namespace {

// Runs the lake under the full limits, and reduces a failure that counts.
void settle(const Examiner& examiner, Case lake, const Rules& rules, Search& result) {
    lake.answer = answer_of(lake.lake);
    const Failure suspect{lake, examiner.run(lake.lake, lake.answer.value())};
    if (suspect.outcome.verdict == Verdict::AC) return;
    result.first = lake;
    if (rules.admits_answer(*lake.answer)) {
        result.failure = reduce(examiner, suspect, rules);
    } else {
        result.not_counted = suspect;
    }
}

void hunt_for_failure(Examiner& examiner, const HuntOptions& options, Progress progress,
                      Search& result) {
    Hunt hunt(examiner, options, progress);
    while (const std::optional<Failure> suspect = hunt.next()) {
        result.first = suspect->found;
        result.failure = reduce(examiner, *suspect, options.rules);
        if (result.failure) break;
        examiner.be_more_patient();
    }
    result.lakes = hunt.lakes();
    result.full_size_lakes = hunt.full_size_lakes();
    if (hunt.failure_at_zero() && !result.failure)
        settle(examiner, hunt.failure_at_zero()->found, options.rules, result);
}

}  // namespace

Search search(Examiner& examiner, const SearchOptions& options, Progress progress) {
    if (fs::exists(options.folder) && !fs::is_directory(options.folder))
        throw Error(options.folder + ": is a file, expected a folder for counterexamples");
    const Stopwatch watch;
    Search result;
    if (options.from) {
        result.lakes = 1;
        settle(examiner, *options.from, options.rules, result);
    } else {
        hunt_for_failure(examiner, options, progress, result);
    }
    if (result.failure) {
        const auto& [found, outcome] = *result.failure;
        const std::string stem =
            formatted("{}-{}", name_of(outcome.verdict), to_text(found.lake.size()));
        result.file = save_case(options.folder, stem, found.lake, outcome.expected);
    }
    result.seconds = watch.seconds();
    return result;
}

}  // namespace swanlake
