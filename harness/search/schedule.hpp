#pragma once

#include <cstdint>

#include "harness/cases/case.hpp"
#include "harness/cases/rules.hpp"

namespace swanlake {

enum class Stage : std::uint8_t { tiny, medium, full_size };

// The lakes of a stress run. Lake k depends only on the seed and k. The stages are interleaved, so
// that any count and any shard has some of each. Tiny lakes start with the corpus, full-size ones
// with the larger tests of the built-in set.
class Schedule {
public:
    Schedule(std::uint64_t seed, const Rules& rules) : seed_(seed), rules_(rules) {}

    [[nodiscard]] static Stage stage_of(std::uint64_t k);
    // How many of the full-size lakes come from the built-in set.
    [[nodiscard]] static std::uint64_t built_in_count();

    // With its answer, which is 0 only if allowed, or for one of our fixed lakes.
    [[nodiscard]] Case lake(std::uint64_t k) const;

private:
    std::uint64_t seed_;
    Rules rules_;
};

}  // namespace swanlake
