#pragma once

#include <vector>

#include "gen/family.hpp"

namespace swanlake {

// Digs one-cell corridors between neighbouring nodes of a lattice whose outer lines are the lake's
// edges. Corridors that share no node are at least a pitch apart, and that fixes the answer D:
//
//   water, no --answer   pitch 2        the longest route; the walls melt with the plug, on day 1
//   water, --answer D    pitch 2D + 2   a plug melts on day D and the walls a day later
//   ice                  pitch 4D + 2   ponds 2D + 1 apart join on day D, by necks one cell wide
class Corridors {
public:
    // For a shape that needs a lattice of `nodes` a side.
    [[nodiscard]] static DayRange answers(const Plan& plan, int nodes = 2);

    explicit Corridors(Plan& plan);

    [[nodiscard]] Size lattice() const {
        return {static_cast<int>(rows_.size()), static_cast<int>(cols_.size())};
    }
    void link(Cell node, Cell neighbour);

    // Places the swans, and plugs a link that every route between them takes.
    [[nodiscard]] Generated finish(Cell swan, Cell other_swan, Cell plug, Cell plug_neighbour);
    // Links the only route, with the swans near its ends and the plug in its middle third.
    [[nodiscard]] Generated finish(const std::vector<Cell>& route);

private:
    [[nodiscard]] std::vector<int> spread_lines(int side);
    [[nodiscard]] Cell cell_at(Cell node) const { return {rows_[node.row], cols_[node.col]}; }
    // Calls visit(cell, steps from the link's upper or left end) along a link.
    template <class Visit>
    void walk(Cell node, Cell neighbour, Visit visit) const;

    Plan& plan_;
    Day answer_;
    Surface surface_;
    std::vector<int> rows_;
    std::vector<int> cols_;
};

}  // namespace swanlake
