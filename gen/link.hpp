#pragma once

#include <array>

#include "gen/family.hpp"

// An answer tests one link between two ponds, and with swans at random that link usually has a
// spare. This finds a link without one, and puts the swans on its two sides.
namespace swanlake {

enum class Swans : std::uint8_t {
    link,    // at the link's two ends
    sides,   // anywhere in the two waters that it joins
    detour,  // close together, where those waters face each other far from the link
};

struct NamedSwans {
    std::string_view name;
    Swans swans;
};

inline constexpr auto all_swans = std::to_array<NamedSwans>(
    {{"link", Swans::link}, {"sides", Swans::sides}, {"detour", Swans::detour}});

// The answer is the day on which the link opens, which is `day` if that is given. Where every link
// has a spare, as on a checkerboard, it takes one of those. Nothing if there is no link at all.
[[nodiscard]] std::optional<Generated> across_a_link(const Surface& surface, Swans swans, Rng& rng,
                                                     std::optional<Day> day = {});

}  // namespace swanlake
