#include "solvers/bitplane/bitplane.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "solvers/bitplane/kernels.hpp"

namespace swanlake::bitplane {
namespace {

// Idea:    Keep the first swan's reach from one probe to the next.
// Why:     Later days only add water, so the reach of a failed probe stays true, and can grow
//          only at its shore: the reached tiles that have ice in them or beside them.
//          Water that melts from the reach is reached too. So where the shore is a large part of
//          the lake, the reach leaps as the water did, and the flood starts only where it meets
//          more.
class Flood {
public:
    // Whether a probe that reaches the goal must leave the flood as it found it.
    enum class Undo : std::uint8_t { no, yes };

    Flood(const Lake& lake, VectorPath path) : path_(path), reach_(lake) {}

    // `water` is one leap of so many days on from that of the last probe that failed.
    [[nodiscard]] bool reaches_goal(const Tile* water, Day days, Undo undo);

private:
    [[nodiscard]] bool leaps_to_goal(const Tile* water, Day days, Undo undo);
    void trim_shore(const Tile* water);

    VectorPath path_;
    Reach reach_;
    std::vector<Tile> shore_before_;  // the reach of the listed tiles before the last probe
    bool is_leaping_ = false;
    Plane reach_before_;
};

bool Flood::leaps_to_goal(const Tile* water, Day days, Undo undo) {
    const Tile* const before = reach_.cells.get();
    if (undo == Undo::yes) {
        if (!reach_before_) reach_before_ = make_plane(reach_.tiles);
        std::swap(reach_.cells, reach_before_);
    }
    leap(path_, before, reach_.cells.get(), reach_.tiles, reach_.stride, days);
    list_shore(path_, reach_, water);
    const bool found =
        (reach_.cells[reach_.goal_tile] & reach_.goal_bit) != 0 || spread(path_, reach_, water);
    if (found && undo == Undo::yes) std::swap(reach_.cells, reach_before_);
    return found;
}

bool Flood::reaches_goal(const Tile* water, Day days, Undo undo) {
    constexpr std::size_t least_leaping_shore = 32;
    is_leaping_ |=
        static_cast<std::size_t>(reach_.shore_size) > least_leaping_shore + reach_.tiles / 12;
    if (is_leaping_) return leaps_to_goal(water, days, undo);
    Tile* const cells = reach_.cells.get();
    int* const shore = reach_.shore.get();
    const int known = reach_.shore_size;
    if (undo == Undo::yes) {
        shore_before_.resize(known);
        for (int i = 0; i < known; ++i) shore_before_[i] = cells[shore[i]];
    }
    if (!spread(path_, reach_, water)) {
        trim_shore(water);
        return false;
    }
    if (undo == Undo::yes) {
        // Tiles that left the list are full, so a probe changes only the shore, old and new.
        for (int i = 0; i < reach_.shore_size; ++i)
            cells[shore[i]] = i < known ? shore_before_[i] : 0;
        reach_.shore_size = known;
    }
    return true;
}

// With no ice in a tile or beside it, no later day gives it anything new to spill into.
void Flood::trim_shore(const Tile* water) {
    const auto is_clear = [water, stride = reach_.stride](int tile) {
        return water[tile] == all_cells &&
               (water[tile - 1] & water[tile + 1] & water[tile - stride] & water[tile + stride]) ==
                   all_cells;
    };
    int* const shore = reach_.shore.get();
    reach_.shore_size =
        static_cast<int>(std::remove_if(shore, shore + reach_.shore_size, is_clear) - shore);
}

}  // namespace

Day solve(const Lake& lake) { return solve_on(lake, best_vector_path()); }

Day solve_on(Lake lake, VectorPath path) {
    const auto [start, goal] = lake.swans();
    const std::size_t tiles = Tiles::count(lake.surface());
    const int stride = Tiles::stride(lake.surface());
    Tile* water = Tiles::of(lake);  // on day `apart`
    Flood flood(lake, path);
    if (flood.reaches_goal(water, 0, Flood::Undo::no)) return 0;

    Day apart = 0;
    Day joined = (std::abs(start.row - goal.row) + std::abs(start.col - goal.col)) / 2;
    bool overshot = false;
    Plane spare;
    Tile* probe = nullptr;
    while (joined - apart > 1) {
        const Day days = longest_leap(apart, overshot ? (joined - apart) / 2 : joined - apart - 1);
        if (days == 1) {  // if this succeeds the search is over, so there is no way back to keep
            leap(path, water, water, tiles, stride, days);
            ++apart;
            if (flood.reaches_goal(water, days, Flood::Undo::no)) return apart;
            continue;
        }
        if (!spare) probe = (spare = make_plane(tiles)).get();
        leap(path, water, probe, tiles, stride, days);
        if (flood.reaches_goal(probe, days, Flood::Undo::yes)) {
            joined = apart + days;
            overshot = true;
        } else {
            apart += days;
            std::swap(water, probe);
        }
    }
    return joined;
}

}  // namespace swanlake::bitplane
