#include <algorithm>

#include "harness/tests/tests.hpp"

namespace swanlake {
namespace {

// A lake that is too large is not even made.
std::optional<Case> if_it_counts(std::string_view lake, const Rules& rules) {
    if (!is_drawn(lake) && !rules.admits(size_of(parse_recipe(lake)))) return std::nullopt;
    Case made = written_case(lake);
    if (!rules.admits(made.lake.size()) || !rules.admits_answer(*made.answer)) return std::nullopt;
    return made;
}

std::optional<Case> slow_killer(const Fault& fault, const Rules& rules, Limits limits) {
    const std::optional<Recipe> recipe = fitted(parse_recipe(fault.killers[0]), rules.bound());
    if (!recipe) return std::nullopt;
    Case killer = generated_case(*recipe);
    limits.seconds *= 1.5;  // so that the seed of a test much like it makes no difference
    if (run_counted(fault, killer.lake, limits).overrun != Verdict::TLE) return std::nullopt;
    return killer;
}

std::optional<Case> any_killer(const Fault& fault, const Rules& rules, const Limits& limits) {
    if (!rules.can_expose(fault)) return std::nullopt;
    if (rules.is_full_size()) return killer_of(fault);
    if (is_only_slow(fault)) return slow_killer(fault, rules, limits);
    for (const std::string_view lake : fault.killers) {
        if (std::optional<Case> killer = if_it_counts(lake, rules)) return killer;
    }
    return std::nullopt;
}

}  // namespace

bool is_only_slow(const Fault& fault) {
    return fault.verdict == Verdict::TLE && fault.needs_size() && fault.step_nanoseconds > 0;
}

std::optional<Case> killer_within(const Fault& fault, const Rules& rules, const Limits& limits) {
    std::optional<Case> killer = any_killer(fault, rules, limits);
    if (killer) killer->purpose = formatted("stops the fault {}", fault.name);
    return killer;
}

bool is_like_killer(const Case& test, const Fault& fault) {
    return test.recipe && fault.killers[0].starts_with(test.recipe->family + ' ');
}

bool exposes(const Case& test, const Fault& fault) {
    throw_if_interrupted();
    return run_counted(fault, test.lake).verdict(test.answer.value()) != Verdict::AC;
}

bool any_exposes(const std::vector<Case>& tests, const Fault& fault) {
    // A large test takes long to pass, so those of the killer's family come first.
    const auto any_of_kind = [&](bool likely) {
        return std::ranges::any_of(tests, [&](const Case& test) {
            return is_like_killer(test, fault) == likely && exposes(test, fault);
        });
    };
    return any_of_kind(true) || any_of_kind(false);
}

std::optional<Recipe> fitted(Recipe recipe, int bound) {
    constexpr Day latest_small_answer = 17;  // such answers are chosen for their own sake
    const Size wanted = size_of(recipe);
    const int side = std::max(wanted.rows, wanted.cols);
    if (side <= bound) return recipe;
    recipe.rows = std::min(wanted.rows, bound);
    recipe.cols = std::min(wanted.cols, bound);
    if (!fits(recipe)) return std::nullopt;
    if (recipe.answer > 0) {
        const Day answer = *recipe.answer > latest_small_answer
                               ? *recipe.answer * bound / side
                               : std::min(*recipe.answer, bound / 8);
        const DayRange range = possible_answers(recipe);
        recipe.answer = std::clamp(std::max(answer, 1), range.least, range.most);
    }
    return recipe;
}

}  // namespace swanlake
