#include "base/json.hpp"
#include "harness/picture/picture.hpp"
#include "harness/search/search.hpp"
#include "lake/named.hpp"
#include "lake/write.hpp"

namespace swanlake {

Json counterexample_json(const Search& search, const Wording& wording) {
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
            {"lake", found.lake.size().cells() <= Examiner::tiny_cells ? Json(to_text(found.lake))
                                                                       : Json()}};
}

void print_counterexample(const Search& search, const Wording& wording) {
    constexpr int most_days = 6;
    const auto& [found, outcome] = *search.failure;
    const Size size = found.lake.size();
    const bool is_tiny = size.cells() <= Examiner::tiny_cells;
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

void note_doubts(const Search& search, const Program& program) {
    for (const Case& lake : search.hung_once) {
        const bool spelled_out = !lake.recipe && lake.lake.size().cells() <= Examiner::tiny_cells;
        note_seen_once(program.name(), spelled_out ? printf_command(lake.lake) : origin(lake));
    }
    if (!search.not_counted) return;
    const auto& [found, outcome] = *search.not_counted;
    note(formatted(
        "{} on {}, where the swans start in the same water: {}. That counts only with --allow-zero",
        name_of(outcome.verdict), origin(found), detail(outcome)));
}

}  // namespace swanlake
