#include <algorithm>

#include "gen/sample.hpp"
#include "harness/explain/steps.hpp"
#include "lake/edit.hpp"

namespace swanlake {

Context context_for(const Program& program, const std::optional<Failure>& failure,
                    const Rules& rules, int jobs) {
    constexpr std::size_t most_tokens = 6000;  // a longer source has too many edits to try
    Context context{program, failure, rules, jobs};
    if (!program.spec.source || !program.files) return context;
    context.source =
        replace_all(replace_all(as_utf8(*program.spec.source), "\r\n", "\n"), "\r", "\n");
    if (const std::optional<Syntax> syntax = syntax_of(program.language)) {
        const bool is_short = tokens_of(context.source, *syntax).size() <= most_tokens;
        context.code.emplace(is_short ? context.source : "", *syntax);
    }
    return context;
}

std::string Context::line(int number) const {
    const Strings lines = lines_of(source);
    return number >= 1 && number <= std::ssize(lines) ? lines[number - 1] : "";
}

Case Context::small_lake(std::uint64_t nth) const {
    constexpr int largest_side = 24;
    const int side = std::min(rules.largest_side, nth % 8 == 0 ? 20 : nth % 2 == 0 ? 10 : 6);
    Rng rng(7, nth);
    for (bool is_stored = nth < corpus().size();; is_stored = false) {
        const Size size{rng.between(1, side), rng.between(1, side)};
        Lake lake = is_stored ? corpus()[nth].lake : sample_lake(size, rng);
        if (!rules.admits(lake.size()) || std::max(lake.rows(), lake.cols()) > largest_side)
            continue;
        const Day answer = answer_of(lake);
        if (rules.admits_answer(answer)) return {"a small lake", std::move(lake), answer};
    }
}

std::vector<Case> Context::small_lakes(std::size_t count) const {
    std::vector<Case> lakes;
    lakes.reserve(count);
    while (lakes.size() < count) lakes.push_back(small_lake(lakes.size()));
    std::ranges::sort(lakes, {}, [](const Case& lake) { return lake.lake.size().cells(); });
    return lakes;
}

std::optional<Case> Context::scaled_down(int side) const {
    const Case& found = failure->found;
    const int longer = std::max(found.lake.rows(), found.lake.cols());
    const auto scaled = [&](int number) { return std::max(1, number * side / longer); };
    std::optional<Case> smaller;
    // At another size, a collage is another picture.
    if (std::optional<Recipe> recipe = found.recipe; recipe && recipe->family != "collage") {
        // A recipe's size is the lake's, however it is turned.
        recipe->rows = scaled(found.lake.rows());
        recipe->cols = scaled(found.lake.cols());
        if (!fits(*recipe)) return std::nullopt;
        if (recipe->answer) {
            const auto [least, most] = possible_answers(*recipe);
            if (most < least) return std::nullopt;
            recipe->answer = std::clamp(scaled(*recipe->answer), least, most);
        }
        smaller = generated_case(*recipe);
    } else if (auto lake =
                   stretched(found.lake, {scaled(found.lake.rows()), scaled(found.lake.cols())})) {
        smaller = {found.name, std::move(*lake)};
    }
    if (smaller) smaller->answer = answer_of(smaller->lake);
    return smaller && rules.admits_answer(*smaller->answer) ? smaller : std::nullopt;
}

}  // namespace swanlake
