#include "gen/recipe.hpp"

#include "lake/edit.hpp"
#include "lake/named.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

const Family& family_of(const Recipe& recipe) {
    return find_named(all_families(), "family", recipe.family);
}

void require_between(const std::string& flag, int value, int least, int most) {
    if (value >= least && value <= most) return;
    throw Error(flag + " is " + std::to_string(value) + ", expected " + std::to_string(least) +
                (least == most ? "" : " to " + std::to_string(most)));
}

// The plan, and the turn that takes what is built from it to the size asked for.
std::pair<Plan, int> plan_of(const Recipe& recipe) {
    Size size = size_of(recipe);
    Rng rng(recipe.seed);
    int turn = recipe.turn.value_or(rng.below(turn_count));
    require_between("--turn", turn, 0, turn_count - 1);
    if (family_of(recipe).layout != Layout::any && size.rows != size.cols) {
        turn = (turn & ~transpose) | (size.rows > size.cols ? transpose : 0);
    }
    if ((turn & transpose) != 0) std::swap(size.rows, size.cols);
    return {{size, recipe.answer, recipe.ice_percent, recipe.ice_corridors, rng}, turn};
}

void require_knobs(const Recipe& recipe, const Family& family) {
    const auto refuse = [&](const std::string& flag, auto takes_it) {
        std::vector<std::string_view> names;
        for (const Family& other : all_families()) {
            if (takes_it(other)) names.push_back(other.name);
        }
        if (!takes_it(family))
            throw Error(recipe.family + " takes no " + flag + "; use it with " + either_of(names));
    };
    if (recipe.answer) refuse("--answer", [](const Family& f) { return f.answers != nullptr; });
    if (recipe.ice_corridors)
        refuse("--corridor", [](const Family& f) { return f.knob == Knob::corridor; });
    if (recipe.ice_percent) {
        refuse("--ice", [](const Family& f) { return f.knob == Knob::ice; });
        require_between("--ice", *recipe.ice_percent, 0, 100);
    }
}

[[noreturn]] void refuse_size(const Recipe& recipe, Layout layout) {
    Recipe larger = recipe;
    Size size = size_of(recipe);
    while (!fits(larger)) {
        const bool grow_rows =
            layout == Layout::one_column || (layout != Layout::one_row && size.rows < size.cols);
        ++(grow_rows ? size.rows : size.cols);
        larger.rows = size.rows;
        larger.cols = size.cols;
    }
    throw Error(recipe.family + " does not fit in " + to_text(size_of(recipe)) +
                " cells; it does in " + to_text(size));
}

}  // namespace

Size size_of(const Recipe& recipe) {
    const Layout layout = family_of(recipe).layout;
    const Size size{recipe.rows.value_or(layout == Layout::one_row ? 1 : judge_side_limit),
                    recipe.cols.value_or(layout == Layout::one_column ? 1 : judge_side_limit)};
    require_between("--rows", size.rows, 1, side_limit);
    require_between("--cols", size.cols, 1, side_limit);
    if (layout == Layout::one_row && size.rows != 1)
        throw Error(recipe.family + " is one cell high; leave out --rows");
    if (layout == Layout::one_column && size.cols != 1)
        throw Error(recipe.family + " is one cell wide; leave out --cols");
    return size;
}

DayRange possible_answers(const Recipe& recipe) {
    const Family& family = family_of(recipe);
    return family.answers != nullptr ? family.answers(plan_of(recipe).first) : DayRange{0, -1};
}

bool fits(const Recipe& recipe) {
    return size_of(recipe).cells() >= 2 &&
           (family_of(recipe).answers == nullptr || !possible_answers(recipe).empty());
}

Generated generate(const Recipe& recipe) {
    const Family& family = family_of(recipe);
    require_knobs(recipe, family);
    if (!fits(recipe)) refuse_size(recipe, family.layout);
    if (recipe.answer) {
        const DayRange range = possible_answers(recipe);
        require_between("for " + recipe.family + " at " + to_text(size_of(recipe)) + ", --answer",
                        *recipe.answer, range.least, range.most);
    }
    auto [plan, turn] = plan_of(recipe);
    Generated built = family.build(plan);
    if (recipe.swans) {
        // The swans of a lake that is all one pond stay where they are.
        built = across_a_link(built.lake.surface(), *recipe.swans, plan.rng, recipe.answer)
                    .value_or(Generated{built.lake, 0});
    }
    return {turned(built.lake, turn), built.answer};
}

}  // namespace swanlake
