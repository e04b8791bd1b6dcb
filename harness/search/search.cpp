#include "harness/search/search.hpp"

#include "base/json.hpp"
#include "harness/picture/picture.hpp"
#include "lake/named.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

// Returns whether the failure holds.
bool settle(const Judge& judge, const Failure& suspect, const SearchOptions& options,
            SearchResult& result) {
    constexpr double quick_run_seconds = 0.2;
    const auto& [lake, outcome] = suspect;
    const bool slow =
        lake.lake.size().cells() > Judge::tiny_cells || outcome.wall_seconds > quick_run_seconds;
    if (slow && (outcome.verdict == Verdict::WA || outcome.verdict == Verdict::RE) &&
        options.notes_slow_shrinks)
        note(formatted("{} on a {} lake ({}): {}. Looking for a smaller one",
                       name_of(outcome.verdict), to_text(lake.lake.size()), origin(lake),
                       detail(outcome)));
    result.first = lake;
    result.failure = shrink_failure(judge, suspect, options.rules);
    if (!result.failure && outcome.verdict == Verdict::TLE) result.hung_once.push_back(lake);
    return result.failure.has_value();
}

void try_one(const Judge& judge, Case lake, const SearchOptions& options, SearchResult& result) {
    lake.answer = answer_of(lake.lake);
    const Failure suspect{lake, judge.run(lake.lake, *lake.answer)};
    if (suspect.outcome.verdict == Verdict::AC) return;
    if (options.rules.admits_answer(*lake.answer)) {
        settle(judge, suspect, options, result);
    } else {
        result.not_counted = suspect;
    }
}

void search_for_failure(const Judge& judge, const SearchOptions& options, SearchResult& result) {
    for (const Case& lake : options.saved) {
        result.lakes = ++result.saved_lakes;
        try_one(judge, lake, options, result);
        if (result.failure) return;
    }
    LakeSearch lakes(judge, options);
    while (const std::optional<Failure> suspect = lakes.next()) {
        if (settle(judge, *suspect, options, result)) break;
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

void save_failure(const std::string& folder, SearchResult& result) {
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
    if (result.failure) save_failure(options.folder, result);
    result.seconds = watch.seconds();
    return result;
}

Json counterexample_json(const SearchResult& search, const Wording& wording) {
    if (!search.failure) return {};
    const auto& [found, outcome] = *search.failure;
    return {{"file", search.file.empty() ? Json() : Json(search.file.string())},
            {"rows", found.lake.rows()},
            {"cols", found.lake.cols()},
            {"expected", outcome.expected},
            {"got", outcome.printed},
            {"detail", wording.detail},
            {"gen", found.recipe ? Json(origin(found)) : Json()},
            {"replay", search.file.empty() ? Json() : Json(wording.replay)},
            {"lake",
             found.lake.size().cells() <= Judge::tiny_cells ? Json(to_text(found.lake)) : Json()}};
}

void print_counterexample(const SearchResult& search, const Wording& wording) {
    constexpr int most_days = 6;
    const auto& [found, outcome] = *search.failure;
    const Size size = found.lake.size();
    const bool is_tiny = size.cells() <= Judge::tiny_cells;
    const bool is_saved = !search.file.empty();
    Document head;
    head.verdict(outcome.verdict, formatted(" on a {} lake: {}", to_text(size), wording.detail));
    if (found.recipe) {
        head.line("Make it with: {}", origin(found));
    } else if (size != search.first->lake.size()) {
        head.line("Shrunk from {} ({})", to_text(search.first->lake.size()), origin(*search.first));
    }
    head.append(wording.evidence);
    if (is_saved ? is_tiny && size.rows <= 30 && size.cols <= 80 : is_tiny || !found.recipe)
        head.gap().code(to_text(found.lake));
    if (is_saved && !is_tiny) head.line("See it with: swanlake show {}", path_word(search.file));
    print(head);
    if (is_tiny) {
        const Scene scene(found.lake);
        print('\n' + draw_in_text(scene, scene.telling_days(most_days), screen()));
    }
    Document tail;
    tail.line("The swans meet on day {}.", outcome.expected);
    if (is_saved)
        tail.gap()
            .line("Saved as {} after {} and {}. Replay:", search.file.string(),
                  counted(search.lakes, "lake"), duration_text(search.seconds))
            .line("  {}", wording.replay);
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
