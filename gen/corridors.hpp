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
    // Digs a node and some of its links. The nodes at their other ends must be dug too.
    void dig(Cell node, bool to_the_right, bool down) {
        dug_[node] |= at_node | (to_the_right ? rightward : 0) | (down ? downward : 0);
    }
    void link(Cell node, Cell neighbour) {
        dig(std::min(node, neighbour), node.row == neighbour.row, node.col == neighbour.col);
        dig(std::max(node, neighbour), false, false);
    }
    void link_along(const std::vector<Cell>& route);

    // Places the swans, and plugs a link that every route between them takes.
    [[nodiscard]] Generated finish(Cell swan, Cell other_swan, Cell plug, Cell plug_neighbour);
    // For the only route, with the swans near its ends and the plug in its middle third.
    [[nodiscard]] Generated finish(const std::vector<Cell>& route);

private:
    // What has been dug at a node, as bits.
    static constexpr std::uint8_t at_node = 1;
    static constexpr std::uint8_t rightward = 2;
    static constexpr std::uint8_t downward = 4;

    [[nodiscard]] std::vector<int> spread_lines(int side);
    [[nodiscard]] Cell cell_at(Cell node) const { return {rows_[node.row], cols_[node.col]}; }
    [[nodiscard]] Surface draw() const;

    Plan& plan_;
    Day answer_;
    std::vector<int> rows_;
    std::vector<int> cols_;
    Grid<std::uint8_t> dug_;
};

}  // namespace swanlake
