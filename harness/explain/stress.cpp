#include "harness/explain/stress.hpp"

#include <fmt/format.h>

#include "harness/cases/folder.hpp"
#include "harness/explain/diagnose.hpp"
#include "harness/search/reduce.hpp"
#include "lake/write.hpp"
#include "solvers/entrant.hpp"

namespace swanlake {
namespace {

void note_failure_at_zero(const Failure& failure, const Listener& listener) {
    listener.note(fmt::format(
        "{} on {}, where the swans start in the same water: {}. That counts only with --allow-zero",
        name_of(failure.outcome.verdict), failure.found.origin(), failure.outcome.detail));
}

bool settle(Examiner& examiner, const Failure& suspect, bool allow_zero, StressReport& report) {
    report.first_origin = suspect.found.origin();
    report.first_size = suspect.found.lake.size();
    report.failure = reduce(examiner, suspect, allow_zero);
    return report.failure.has_value();
}

void try_given_lake(Examiner& examiner, const std::string& path, bool allow_zero,
                    const Listener& listener, StressReport& report) {
    Case given{path, read_lake(path, listener)};
    given.answer = answer_of(given.lake);
    report.lakes = 1;
    const Failure suspect{given, examiner.run(given.lake, *given.answer)};
    if (suspect.outcome.verdict == Verdict::AC) return;
    if (given.answer == 0 && !allow_zero) return note_failure_at_zero(suspect, listener);
    settle(examiner, suspect, allow_zero, report);
}

void hunt_for_failure(Examiner& examiner, const HuntOptions& options, const Listener& listener,
                      StressReport& report) {
    Hunt hunt(examiner, options, listener);
    while (const std::optional<Failure> suspect = hunt.next()) {
        if (settle(examiner, *suspect, options.allow_zero, report)) break;
        examiner.be_more_patient();
    }
    report.lakes = hunt.lakes();
    report.full_size_lakes = hunt.full_size_lakes();
    if (const std::optional<Failure>& zero = hunt.failure_at_zero(); zero && !report.failure) {
        const Failure again{zero->found, examiner.run(zero->found.lake, 0)};
        if (again.outcome.verdict != Verdict::AC) note_failure_at_zero(again, listener);
    }
}

}  // namespace

StressReport stress(const Program& program, const StressOptions& options,
                    const Listener& listener) {
    if (fs::exists(options.folder) && !fs::is_directory(options.folder))
        throw Error(
            fmt::format("{}: is a file, expected a folder for counterexamples", options.folder));
    const Stopwatch watch;
    Examiner examiner(program, options.jobs);
    StressReport report;
    if (options.from) {
        try_given_lake(examiner, *options.from, options.hunt.allow_zero, listener, report);
    } else {
        hunt_for_failure(examiner, options.hunt, listener, report);
    }
    if (report.failure) {
        const Case& found = report.failure->found;
        const std::string stem = fmt::format("{}-{}", name_of(report.failure->outcome.verdict),
                                             to_text(found.lake.size()));
        report.file = save_case(options.folder, stem, found.lake, found.answer.value());
        report.likely_faults = diagnose(examiner, *report.failure, options.hunt.allow_zero);
    }
    report.seconds = watch.seconds();
    return report;
}

}  // namespace swanlake
