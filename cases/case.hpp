#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "gen/recipe.hpp"
#include "solvers/wrong/fault.hpp"

namespace swanlake {

inline constexpr int least_bound = 2;  // of a side, under which there is no room for two swans

// Which lakes count as tests. Whatever depends on that asks here.
struct Rules {
    int largest_side = side_limit;
    bool allow_zero = false;

    // The side that the tests should reach: the problem's limit, unless a setter has lowered it.
    [[nodiscard]] int bound() const { return std::min(largest_side, judge_side_limit); }
    [[nodiscard]] bool is_full_size() const { return bound() == judge_side_limit; }

    [[nodiscard]] bool admits(Size size) const {
        return std::max(size.rows, size.cols) <= largest_side;
    }
    [[nodiscard]] bool admits_answer(Day answer) const { return answer > 0 || allow_zero; }
    // Whether a full-size lake that counts can show the fault. For less, see killer_within().
    [[nodiscard]] bool can_expose(const Fault& fault) const {
        return fault.trait != Trait::only_at_zero || admits_answer(0);
    }
};

inline constexpr Rules every_lake{.allow_zero = true};

// Points for passing all tests of a group, whose sides are at most `largest_side`.
struct Subtask {
    int largest_side = 0;
    int points = 0;

    [[nodiscard]] Rules within(Rules rules) const {
        rules.largest_side = largest_side;
        return rules;
    }
};

// A lake, and where it came from.
struct Case {
    std::string name;
    Lake lake;
    std::optional<Day> answer = {};
    std::optional<Recipe> recipe = {};  // if it was generated
    std::string corpus_name = {};       // if it is one of ours
    std::string purpose = {};
};

[[nodiscard]] Case generated_case(const Recipe& recipe);

// From `gen` arguments, or from rows parted by '/', such as "LX/XL".
[[nodiscard]] Case written_case(std::string_view text);

// The `gen` command, or else the file or the name.
[[nodiscard]] std::string origin(const Case& lake);
[[nodiscard]] std::string printf_command(const Lake& lake);

// For each case, the place of the first one with the same lake, which may be its own.
[[nodiscard]] std::vector<std::size_t> first_twins(const std::vector<Case>& cases);

// Saves a lake and its answer under the first free name, or finds it there already.
fs::path save_case(const fs::path& folder, const std::string& stem, const Lake& lake, Day answer);

// The lakes of corpus/, named like "samples/1", and the small ones that expose faults, named like
// "faults/rows-wrap". Fewest cells first.
[[nodiscard]] const std::vector<Case>& corpus();

[[nodiscard]] const Case& corpus_case(std::string_view name);

// The lake that exposes a fault.
[[nodiscard]] Case killer_of(const Fault& fault);

}  // namespace swanlake
