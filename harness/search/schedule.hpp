#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "gen/rng.hpp"
#include "harness/tests/tests.hpp"

namespace swanlake {

// Which sizes and answers to try first.

// The numbers that a source spells out, in decimal or hex or as 1 << n or a * b, from 8 up to the
// bytes of a full-size lake. A program's faults tend to lie next to them.
[[nodiscard]] std::vector<int> numbers_in(std::string_view source);

// 0 for the likeliest edges: the hints, the limit and the powers of two, and one off each. Then
// come other round numbers, and last, at `plain_rank`, the rest.
inline constexpr int plain_rank = 4;
[[nodiscard]] int rank_of(int number, const std::vector<int>& hints);

// All of `least` to `most`, by rank and then by chance.
[[nodiscard]] std::vector<int> likeliest_first(int least, int most, const std::vector<int>& hints,
                                               Rng& rng);

enum class Stage : std::uint8_t { tiny, sweep, medium, large, built_in };
inline constexpr int stage_count = 5;

// One thin or small lake, made for one value.
struct Sweep {
    enum Of : std::uint8_t { width, height, width_ends, height_ends, answer, square };
    Of of;
    int value;
};

// The lakes of a stress run. Lake k depends only on the seed, k and the program's source. The
// stages are interleaved, so that any count and any shard has some of each.
class Schedule {
public:
    Schedule(std::uint64_t seed, const Rules& rules, std::string_view source = "", int jobs = 1);

    struct Place {
        Stage stage;
        std::uint64_t nth;  // within the stage
    };
    [[nodiscard]] Place place_of(std::uint64_t k) const;

    // Those that count.
    [[nodiscard]] std::size_t built_in_tests() const { return tests_.counting(); }

    // Within the bound, and with its answer, which is 0 only if allowed, or for one of our fixed
    // lakes.
    [[nodiscard]] Case lake(std::uint64_t k) const;

    // The sweeps start again, with other lakes, when all have been made.
    [[nodiscard]] Sweep sweep(std::uint64_t nth) const { return sweeps_[nth % sweeps_.size()]; }

private:
    [[nodiscard]] Case medium_lake(std::uint64_t nth, Rng& rng) const;
    [[nodiscard]] Case large_lake(std::uint64_t nth, Rng& rng) const;

    std::uint64_t seed_;
    Rules rules_;
    BuiltInTests tests_;
    std::vector<Sweep> sweeps_;
    // Each with the likeliest first.
    std::vector<int> sides_, medium_sides_, large_sides_, large_answers_, medium_buffers_,
        large_buffers_;
};

}  // namespace swanlake
