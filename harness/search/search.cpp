#include "harness/search/search.hpp"

#include "base/json.hpp"
#include "harness/picture/picture.hpp"
#include "lake/named.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

// Returns whether the search is over.
bool settle(const Judge& judge, const Failure& suspect, const SearchOptions& options,
            SearchResult& result) {
    constexpr double quick_run_seconds = 0.2;
    if (result.failure && suspect.is_slow()) return false;
    const auto& [lake, outcome] = suspect;
    const auto tell = [&](const Failure& seen, const char* next) {
        if (!options.notes_progress) return;
        note(formatted("{} on a {} lake ({}): {}. {}", name_of(seen.outcome.verdict),
                       to_text(seen.found.lake.size()), origin(seen.found), detail(seen.outcome),
                       next));
    };
    if (!suspect.is_over_a_limit() &&
        (lake.lake.size().cells() > Judge::tiny_cells || outcome.wall_seconds > quick_run_seconds))
        tell(suspect, "Looking for a smaller one");
    const std::optional<Failure> failure = shrink_failure(judge, suspect, options.rules);
    if (!failure) {
        if (outcome.verdict == Verdict::TLE) result.hung_once.push_back(lake);
        return false;
    }
    result.also_slow = std::exchange(result.failure, {{*failure, lake}});
    if (failure->is_slow() && !options.from) tell(*failure, "Looking on for a wrong answer");
    return !failure->is_slow();
}

bool try_one(const Judge& judge, Case lake, const SearchOptions& options, SearchResult& result) {
    lake.answer = answer_of(lake.lake);
    const Failure suspect{lake, judge.run(lake.lake, *lake.answer)};
    if (suspect.outcome.verdict == Verdict::AC) return false;
    if (options.rules.admits_answer(*lake.answer)) return settle(judge, suspect, options, result);
    result.not_counted = suspect;
    return false;
}

void search_for_failure(const Judge& judge, const SearchOptions& options, SearchResult& result) {
    for (const Case& lake : options.saved) {
        result.lakes = ++result.saved_lakes;
        if (try_one(judge, lake, options, result)) return;
    }
    LakeSearch lakes(judge, options);
    if (result.failure) lakes.avoid_any_like(result.failure->found);
    while (const std::optional<Failure> suspect = lakes.next()) {
        if (settle(judge, *suspect, options, result)) break;
        if (result.failure) lakes.avoid_any_like(suspect->found);
    }
    static_cast<Coverage&>(result) = lakes.coverage();
    result.lakes += result.saved_lakes;
    std::ranges::copy(lakes.hung_when_warm(), std::back_inserter(result.hung_once));
    if (!lakes.failure_at_zero() || result.failure) return;
    const auto& [lake, outcome] = *lakes.failure_at_zero();
    try_one(judge, lake, options, result);
    if (!result.not_counted && outcome.verdict == Verdict::TLE) result.hung_once.push_back(lake);
}

}  // namespace

void save_failures(const std::string& folder, SearchResult& result) try {
    for (std::optional<Counterexample>* failure : {&result.failure, &result.also_slow}) {
        if (!*failure) continue;
        const auto& [found, outcome] = static_cast<const Failure&>(**failure);
        (*failure)->file = save_case(
            folder, formatted("{}-{}", name_of(outcome.verdict), to_text(found.lake.size())),
            found.lake, outcome.expected);
    }
} catch (const fs::filesystem_error& error) {
    result.unsaved = formatted("cannot save the lake: {}: {}", folder, error.code().message());
} catch (const Error& error) {
    result.unsaved = formatted("cannot save the lake: {}", error.what());
}

SearchResult search(const Judge& judge, const SearchOptions& options) {
    if (fs::exists(options.folder) && !fs::is_directory(options.folder))
        throw Error(options.folder + ": is a file, expected a folder for counterexamples");
    const Stopwatch watch;
    SearchResult result;
    if (options.from) {
        result.lakes = 1;
        try_one(judge, *options.from, options, result);
    } else {
        search_for_failure(judge, options, result);
    }
    save_failures(options.folder, result);
    result.seconds = watch.seconds();
    return result;
}

Json counterexample_json(const Counterexample& failure, const Wording& wording) {
    const Lake& lake = failure.found.lake;
    return {{"file", failure.file.empty() ? Json() : Json(failure.file.string())},
            {"rows", lake.rows()},
            {"cols", lake.cols()},
            {"expected", failure.outcome.expected},
            {"got", failure.outcome.printed},
            {"detail", wording.detail},
            {"gen", failure.found.recipe ? Json(origin(failure.found)) : Json()},
            {"replay", failure.file.empty() ? Json() : Json(wording.replay)},
            {"lake", lake.size().cells() <= Judge::tiny_cells ? Json(to_text(lake)) : Json()}};
}

void print_counterexample(const SearchResult& search, const Wording& wording) {
    constexpr int most_days = 6;
    const Counterexample& failure = *search.failure;
    const auto& [found, outcome] = static_cast<const Failure&>(failure);
    const Size size = found.lake.size();
    const bool is_tiny = size.cells() <= Judge::tiny_cells;
    const bool is_saved = !failure.file.empty();
    Document head;
    head.verdict(outcome.verdict, formatted(" on a {} lake: {}", to_text(size), wording.detail));
    if (found.recipe) {
        head.line("Make it with: {}", origin(found));
    } else if (size != failure.first.lake.size()) {
        head.line("Shrunk from {} ({})", to_text(failure.first.lake.size()), origin(failure.first));
    }
    head.append(wording.evidence);
    if (is_saved ? is_tiny && size.rows <= 30 && size.cols <= 80 : is_tiny || !found.recipe)
        head.gap().code(to_text(found.lake));
    if (is_saved && !is_tiny) head.line("See it with: swanlake show {}", path_word(failure.file));
    print(head);
    if (is_tiny) {
        const Scene scene(found.lake);
        print('\n' + draw_in_text(scene, scene.telling_days(most_days), screen()));
    }
    Document tail;
    tail.line("The swans meet on day {}.", outcome.expected);
    if (is_saved)
        tail.gap()
            .line("Saved as {} after {} and {}. Replay:", failure.file.string(),
                  counted(search.lakes, "lake"), duration_text(search.seconds))
            .line("  {}", wording.replay);
    if (const std::optional<Counterexample>& slow = search.also_slow) {
        tail.gap().verdict(slow->outcome.verdict,
                           formatted(" as well, on a {} lake: {}", to_text(slow->found.lake.size()),
                                     detail(slow->outcome)));
        tail.line("That lake is {}.",
                  slow->file.empty() ? origin(slow->found) : slow->file.string());
    }
    print(tail);
}

void note_doubts(const SearchResult& search, const Program& program) {
    for (const Case& lake : search.hung_once) {
        const bool spelled_out = !lake.recipe && lake.lake.size().cells() <= Judge::tiny_cells;
        note_seen_once(program.name(), spelled_out ? printf_command(lake.lake) : origin(lake));
    }
    if (!search.not_counted) return;
    const auto& [found, outcome] = *search.not_counted;
    note(formatted(
        "{} on {}, where the swans start in the same water: {}. That counts only with --allow-zero",
        name_of(outcome.verdict), origin(found), detail(outcome)));
}

}  // namespace swanlake
