#pragma once

#include <cstdint>
#include <vector>

#include "solvers/bitplane/spread.hpp"

namespace swanlake::bitplane {

// Idea:    Keep the first swan's reach from one probe to the next.
// Why:     Later days only add water, so the reach of a failed probe stays true, and can grow
//          only at its shore: the reached tiles that have ice in them or beside them.
class Flood {
public:
    // Whether a probe that reaches the goal must leave the flood as it found it.
    enum class Undo : std::uint8_t { no, yes };

    Flood(const Lake& lake, VectorPath path) : path_(path), reach_(lake) {}

    // `water` includes the water of every earlier probe that failed.
    [[nodiscard]] bool reaches_goal(const Tile* water, Undo undo);

private:
    void trim_shore(const Tile* water);

    VectorPath path_;
    Reach reach_;
    std::vector<Tile> shore_before_;  // the reach of the listed tiles before the last probe
};

}  // namespace swanlake::bitplane
