#include "base/json.hpp"
#include "harness/picture/picture.hpp"
#include "harness/search/search.hpp"
#include "lake/named.hpp"
#include "lake/write.hpp"

namespace swanlake {

std::string replay_flags(const ProgramSpec& spec, const Rules& rules, bool is_repaired) {
    const Limits& limits = spec.limits;
    std::string flags = spec.language.empty() ? "" : " --language " + shell_word(spec.language);
    if (limits.seconds != Limits{}.seconds) flags += formatted(" -t {}", limits.seconds);
    if (limits.memory_mb != Limits{}.memory_mb) flags += formatted(" -m {}", limits.memory_mb);
    if (limits.stack_mb) flags += formatted(" --stack {}", *limits.stack_mb);
    if (is_repaired) flags += " --repair";
    if (!is_sandbox_on()) flags += " --no-sandbox";
    if (!rules.is_full_size()) flags += formatted(" --max-side {}", rules.bound());
    return rules.admits_answer(0) ? flags + " --allow-zero" : flags;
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
        const Size size = lake.lake.size();
        const std::string unsaved = size.cells() <= Judge::tiny_cells
                                        ? printf_command(lake.lake)
                                        : formatted("{}, {}", origin(lake), to_text(size));
        note_seen_once(program.name(), lake.recipe ? origin(lake) : unsaved);
    }
    if (!search.not_counted) return;
    const auto& [found, outcome] = *search.not_counted;
    note(formatted(
        "{} on {}, where the swans start in the same water: {}. That counts only with --allow-zero",
        name_of(outcome.verdict), origin(found), detail(outcome)));
}

}  // namespace swanlake
