#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "gen/rng.hpp"
#include "lake/grid.hpp"
#include "lake/lake.hpp"

// Planted answers rest on one fact. Two water cells g steps apart are joined on day g / 2, so the
// answer is half the longest hop on the best chain of water cells from swan to swan.
namespace swanlake {

struct Generated {
    Lake lake;
    std::optional<Day> answer;  // known from the construction, never from a solver
};

// What a family is asked to build. It builds in one orientation; generate() turns the result.
struct Plan {
    Size size;
    std::optional<Day> answer;  // within the family's range
    std::optional<int> ice_percent;
    bool ice_corridors = false;
    Rng rng{0};

    // Steps between opposite corners.
    [[nodiscard]] int span() const { return size.rows + size.cols - 2; }

    // An odd or even hop that closes on `day`, of at most `room` steps.
    int hop_for(Day day, int room) { return std::clamp(2 * day + rng.below(2), 1, room); }
};

struct DayRange {
    Day least;
    Day most;

    [[nodiscard]] bool empty() const { return most < least; }
};

enum class Layout : std::uint8_t {
    any,
    lengthwise,  // built with at least as many columns as rows
    one_row,
    one_column,  // built as one row
};

// The flag that a family takes beside --answer.
enum class Knob : std::uint8_t { none, ice, corridor };

struct Family {
    std::string_view name;
    std::string_view shape;
    std::string_view defeats;
    Layout layout = Layout::any;
    Knob knob = Knob::none;
    // What --answer may be; empty if the size cannot hold the shape. Null if it cannot be planted.
    DayRange (*answers)(const Plan&) = nullptr;
    Generated (*build)(Plan&) = nullptr;
};

// The command line, properties, fuzzers and benchmarks all read this table.
[[nodiscard]] std::span<const Family> all_families();

}  // namespace swanlake
