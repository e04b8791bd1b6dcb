#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "gen/rng.hpp"
#include "harness/tests/tests.hpp"

namespace swanlake {

// The numbers that a source spells out, in decimal or hex or as 1 << n or a * b, from 8 up to the
// bytes of a full-size lake. A program's faults tend to lie next to them.
[[nodiscard]] std::vector<int> numbers_in(std::string_view source);

// All of 1 to `most`. The hints, the limit and the powers of two come first, with one off each;
// then other round numbers, and then the rest.
[[nodiscard]] std::vector<int> likeliest_first(int most, const std::vector<int>& hints, Rng& rng);

enum class Stage : std::uint8_t { tiny, sweep, medium, large, built_in };
inline constexpr int stage_count = 5;

// One thin lake, made for one value. The likeliest sides come again, in other kinds of lake.
struct Sweep {
    enum Of : std::uint8_t { width, height, answer, side_again };
    Of of;
    int value;
};

// The lakes of a stress run. Each depends only on the seed, its place and the program's source.
class Schedule {
public:
    Schedule(std::uint64_t seed, const Rules& rules, std::string_view source = "", int jobs = 1);

    [[nodiscard]] const BuiltInTests& built_in() const { return tests_; }

    // Within the bound, and with its answer, which is 0 only if allowed, or for one of our fixed
    // lakes. Only the built-in tests come to an end.
    [[nodiscard]] Case lake(Stage stage, std::uint64_t nth) const;

    [[nodiscard]] Sweep sweep(std::uint64_t nth) const;

private:
    [[nodiscard]] int likely_side(int least, Rng& rng) const;
    [[nodiscard]] Case swept_lake(std::uint64_t nth, Rng& rng) const;
    [[nodiscard]] Case sized_lake(bool is_large, std::uint64_t nth, Rng& rng) const;

    std::uint64_t seed_;
    Rules rules_;
    BuiltInTests tests_;
    std::vector<int> sides_, thin_answers_;    // the likeliest first
    std::array<std::vector<int>, 2> buffers_;  // in bytes: for medium lakes, and for large ones
};

}  // namespace swanlake
