#include "harness/cases/killers.hpp"

#include <algorithm>
#include <array>

#include "gen/sample.hpp"
#include "harness/base/text.hpp"
#include "harness/cases/corpus.hpp"
#include "lake/named.hpp"
#include "solvers/entrant.hpp"

namespace swanlake {
namespace {

struct NarrowKiller {
    std::string_view fault;
    std::string_view lake;  // rows parted by '/', or `gen` arguments
};

// For bounds that a fault's own killer does not fit: the lake with the shortest sides that a search
// found to expose it, which tried every lake of up to 3 by 3. A second one has the answer 0.
constexpr auto narrow_killers = std::to_array<NarrowKiller>({
    {"swans-do-not-melt", "XL/LX"},
    {"second-swan-does-not-melt", "XXL/LXX"},
    {"one-swan-per-row", "XX/LL"},
    {"swan-at-origin", "LX/XL"},
    {"finds-own-swan", "LXL/.XX"},
    {"marks-row-row", ".L/LX"},
    {"melts-in-place", "XXL/XXX/LXX"},
    {"melt-runs-on", "XXL/XXX/LXX"},
    {"border-is-water", "XXL/XXX/LXX"},
    {"live-queue-size", "XXL/XXX/LXX"},
    {"melts-across-corners", "XXL/XXX/LXX"},
    {"columns-checked-as-rows", "LL"},
    {"missing-direction", "LXL/..."},
    {"all-ice-gone", "LXL/XXX"},
    {"all-ice-gone", "LL/XX"},
    {"upper-bound-untried", "XL/LX"},
    {"last-midpoint", "LXL/XXX"},
    {"only-swans-water-melts", "XXXL/LXXX/XX.X"},
    {"half-the-ice", "XXXL/LXXX/XX.X"},
    {"first-arrival-final", ".XL/XXX/LXX"},
    {"first-arrival-final", ".L/LX"},
    {"sum-of-days", "LXX./.XXX/XXX./XXLX"},
    {"fronts-join-late", "XXL/LXX"},
    {"marks-when-popped", "wall --rows 18 --cols 18 --seed 956 --answer 1 --turn 1"},
    {"doubling-skips-a-day", "solid --rows 33 --cols 33 --turn 3"},
    {"padding-runs-out", "staircase --rows 20 --cols 64 --seed 18 --turn 0"},
    {"full-last-block-lost", "checker --rows 20 --cols 64 --seed 519 --turn 3"},
    {"solid-ice-shortcut", "stranded --rows 101 --cols 101 --answer 40 --turn 3"},
    {"one-row-shortcut", "switchback --rows 101 --cols 101 --answer 3 --turn 0"},
    {"signed-byte-days", "solid --rows 129 --cols 129 --turn 3"},
    {"unsigned-byte-days", "solid --rows 257 --cols 257 --turn 3"},
    {"sixteen-bit-cells", "solid --rows 257 --cols 257 --turn 3"},
    {"sixteen-bit-ponds", "checker --rows 363 --cols 363 --seed 29685496 --turn 0"},
    {"recursive-flood", "wall --rows 425 --cols 425 --seed 203 --answer 2 --turn 0"},
    {"naive-then-guess", "ponds --rows 465 --cols 465 --seed 591 --answer 462 --turn 5"},
    {"stride-too-short", "staircase --rows 20 --cols 513 --seed 18 --turn 0"},
    {"carry-lost", "switchback --rows 20 --cols 515 --seed 763 --answer 1 --turn 0"},
    {"cap-750", "solid --rows 752 --cols 752 --turn 3"},
    {"cap-1000", "solid --rows 1002 --cols 1002 --turn 3"},
    {"ten-bit-columns", "solid --rows 2 --cols 1025 --turn 3"},
    {"ring-queue-wraps", "wall --rows 1026 --cols 1026 --seed 903 --answer 2 --turn 1"},
    {"day-buffer-overflows", "sieve --rows 1205 --cols 1205 --seed 759 --answer 2 --turn 7"},
    {"queue-overflows", "wall --rows 1415 --cols 1415 --seed 519 --answer 1 --turn 3"},
});

Size size_asked_for(const Recipe& recipe) {
    const Recipe usual = plain_recipe(find_named(all_families(), "family", recipe.family));
    return {recipe.rows.value_or(*usual.rows), recipe.cols.value_or(*usual.cols)};
}

// A lake that is too large is not even made.
std::optional<Case> if_it_counts(std::string_view lake, const Rules& rules) {
    const bool is_drawn = lake.find('L') != std::string_view::npos;
    if (!is_drawn && !rules.admits(size_asked_for(parse_recipe(lake)))) return std::nullopt;
    Case made = is_drawn ? drawn_case(lake) : generated_case(parse_recipe(lake));
    if (!rules.admits(made.lake.size()) || !rules.admits_answer(*made.answer)) return std::nullopt;
    return made;
}

std::optional<Case> slow_killer(const Fault& fault, const Rules& rules, Limits limits) {
    const std::optional<Recipe> recipe = fitted(parse_recipe(fault.killer), rules.bound());
    if (!recipe) return std::nullopt;
    Case killer = generated_case(*recipe);
    limits.seconds *= 1.5;  // so that the seed of a test much like it makes no difference
    if (attempt(fault, killer.lake, limits).overrun != Verdict::TLE) return std::nullopt;
    return killer;
}

std::optional<Case> any_killer(const Fault& fault, const Rules& rules, const Limits& limits) {
    if (!rules.can_expose(fault)) return std::nullopt;
    if (rules.is_full_size()) return killer_of(fault);
    if (is_only_slow(fault)) return slow_killer(fault, rules, limits);
    if (fault.needs_size()) {
        if (std::optional<Case> own = if_it_counts(fault.killer, rules)) return own;
    } else if (Case own = killer_of(fault); rules.admits(own.lake.size())) {
        return own;
    }
    for (const auto& [name, lake] : narrow_killers) {
        if (name != fault.name) continue;
        if (std::optional<Case> narrow = if_it_counts(lake, rules)) return narrow;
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
    return test.recipe && fault.killer.starts_with(test.recipe->family + ' ');
}

bool exposes(const Case& test, const Fault& fault) {
    throw_if_interrupted();
    return attempt(fault, test.lake).verdict(test.answer.value()) != Verdict::AC;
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
    const Size wanted = size_asked_for(recipe);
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
