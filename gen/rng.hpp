#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "lake/lake.hpp"

namespace swanlake {

// SplitMix64, integers only, so that a seed gives the same lake on every compiler and CPU.
// Never draw twice in one expression, other than between braces: the order is not defined.
class Rng {
public:
    explicit Rng(std::uint64_t seed) : state_(seed) {}
    // Stream `index` of a seed, unrelated to its other streams.
    Rng(std::uint64_t seed, std::uint64_t index) : state_(Rng(Rng(seed).next() + index).next()) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        return bits ^ bits >> 31;
    }
    int below(int count) {
        return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(count) >> 32);
    }
    int between(int low, int high) { return low + below(high - low + 1); }
    // 1 to `most`, with each doubling about as likely.
    int on_log_scale(int most) {
        const int least = 1 << below(static_cast<int>(std::bit_width(static_cast<unsigned>(most))));
        return between(least, std::min(2 * least - 1, most));
    }
    bool one_in(int count) { return below(count) == 0; }
    Cell cell(Size size) { return {below(size.rows), below(size.cols)}; }

private:
    std::uint64_t state_;
};

}  // namespace swanlake
