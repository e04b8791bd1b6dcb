#include "harness/search/search.hpp"

#include "base/text.hpp"
#include "lake/write.hpp"
#include "solvers/wrong/fault.hpp"

namespace swanlake {
namespace {

// Returns whether the failure holds.
bool settle(const Examiner& examiner, const Failure& suspect, const SearchOptions& options,
            Search& result) {
    constexpr double quick_run_seconds = 0.2;
    const auto& [lake, outcome] = suspect;
    const bool slow =
        lake.lake.size().cells() > Examiner::tiny_cells || outcome.wall_seconds > quick_run_seconds;
    if (slow && (outcome.verdict == Verdict::WA || outcome.verdict == Verdict::RE) &&
        options.notes_slow_shrinks)
        note(formatted("{} on a {} lake ({}): {}. Looking for a smaller one",
                       name_of(outcome.verdict), to_text(lake.lake.size()), origin(lake),
                       detail(outcome)));
    result.first = lake;
    result.failure = reduce(examiner, suspect, options.rules);
    if (!result.failure && outcome.verdict == Verdict::TLE) result.hung_once.push_back(lake);
    return result.failure.has_value();
}

void try_one(const Examiner& examiner, Case lake, const SearchOptions& options, Search& result) {
    lake.answer = answer_of(lake.lake);
    const Failure suspect{lake, examiner.run(lake.lake, *lake.answer)};
    if (suspect.outcome.verdict == Verdict::AC) return;
    if (options.rules.admits_answer(*lake.answer)) {
        settle(examiner, suspect, options, result);
    } else {
        result.not_counted = suspect;
    }
}

void hunt_for_failure(const Examiner& examiner, const SearchOptions& options, Search& result) {
    for (const Case& lake : options.saved) {
        result.lakes = ++result.saved_lakes;
        try_one(examiner, lake, options, result);
        if (result.failure) return;
    }
    Hunt hunt(examiner, options);
    while (const std::optional<Failure> suspect = hunt.next()) {
        if (settle(examiner, *suspect, options, result)) break;
    }
    static_cast<Coverage&>(result) = hunt.coverage();
    result.lakes += result.saved_lakes;
    std::ranges::copy(hunt.hung_when_warm(), std::back_inserter(result.hung_once));
    if (!hunt.failure_at_zero() || result.failure) return;
    const auto& [lake, outcome] = *hunt.failure_at_zero();
    try_one(examiner, lake, options, result);
    if (!result.not_counted && outcome.verdict == Verdict::TLE) result.hung_once.push_back(lake);
}

}  // namespace

void save_failure(const std::string& folder, Search& result) {
    const auto& [found, outcome] = *result.failure;
    const std::string stem =
        formatted("{}-{}", name_of(outcome.verdict), to_text(found.lake.size()));
    const std::string cannot = "cannot save the lake: ";
    try {
        result.file = save_case(folder, stem, found.lake, outcome.expected);
    } catch (const fs::filesystem_error& error) {
        result.unsaved = cannot + folder + ": " + error.code().message();
    } catch (const Error& error) {
        result.unsaved = cannot + error.what();
    }
}

Search search(const Examiner& examiner, const SearchOptions& options) {
    if (fs::exists(options.folder) && !fs::is_directory(options.folder))
        throw Error(options.folder + ": is a file, expected a folder for counterexamples");
    const Stopwatch watch;
    Search result;
    if (options.from) {
        result.lakes = 1;
        try_one(examiner, *options.from, options, result);
    } else {
        hunt_for_failure(examiner, options, result);
    }
    if (result.failure) save_failure(options.folder, result);
    result.seconds = watch.seconds();
    return result;
}

}  // namespace swanlake
