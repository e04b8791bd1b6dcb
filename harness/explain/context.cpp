#include <algorithm>

#include "gen/sample.hpp"
#include "harness/explain/steps.hpp"
#include "lake/edit.hpp"

namespace swanlake {
namespace {

Lake drawn_lake(std::uint64_t nth, int largest_side, Rng& rng) {
    const int side = std::min(largest_side, nth % 8 == 0 ? 20 : nth % 2 == 0 ? 10 : 6);
    const Size size{rng.between(1, side), rng.between(std::min(2, side), side)};
    if (nth % 16 == 0) {
        const Family& family = all_families()[rng.below(static_cast<int>(all_families().size()))];
        return generate(sample_recipe(family, size, rng)).lake;
    }
    return turned(sample_lake(size, rng), rng.below(turn_count));
}

}  // namespace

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
    Rng rng(7, nth);
    for (bool is_stored = nth < corpus().size();; is_stored = false) {
        Lake lake = is_stored ? corpus()[nth].lake : drawn_lake(nth, rules.largest_side, rng);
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
    if (std::optional<Recipe> recipe = found.recipe) {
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
    } else {
        const auto spread = [&](int count) {
            std::vector<int> lines(scaled(count));
            for (int i = 0; i < std::ssize(lines); ++i) lines[i] = i * count / scaled(count);
            return lines;
        };
        if (auto lake =
                with_lines(found.lake, spread(found.lake.rows()), spread(found.lake.cols())))
            smaller = {found.name, std::move(*lake)};
    }
    if (smaller) smaller->answer = answer_of(smaller->lake);
    return smaller && rules.admits_answer(*smaller->answer) ? smaller : std::nullopt;
}

}  // namespace swanlake
