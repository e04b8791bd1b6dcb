#include <bit>
#include <memory>

#include "gen/corridors.hpp"

namespace swanlake::families {

namespace {

// 1, 2, 3 and 4 all divide 12, so below(12) settles below(count) for any count of open ways. The
// draw then need not wait for the count.
constexpr int draws = 12;

// For a draw and a set of edge_steps, as four bits, the one that is taken.
constexpr auto way_taken = [] {
    std::array<std::array<std::uint8_t, 16>, draws> table{};
    for (unsigned open = 1; open < 16; ++open) {
        for (int draw = 0; draw < draws; ++draw) {
            unsigned left = open;
            for (int i = 0; i < draw * std::popcount(open) / draws; ++i) left &= left - 1;
            table[draw][open] = static_cast<std::uint8_t>(std::countr_zero(left));
        }
    }
    return table;
}();

// The tree that a depth-first walk digs: for each node, the one of edge_steps that first entered
// it.
class Tree {
public:
    Tree(Size size, Rng& rng) : width_(size.cols + 1), marks_(id({size.rows + 1, 0}), unentered) {
        for (int row = 0; row < size.rows; ++row)
            std::fill_n(&marks_[id({row, 0})], size.cols, unvisited);
        walk_from(rng.cell(size), rng);
    }

    // Whether a node is linked to the next one in the direction `way`.
    [[nodiscard]] bool leads(Cell node, int way) const {
        return (way_into(node) == (way ^ 1)) != (way_into(node + edge_steps[way]) == way);
    }

    // From its end to the root.
    [[nodiscard]] std::vector<Cell> deepest_branch() const {
        std::vector<Cell> branch(greatest_depth_ + 1, {deepest_ / width_ - 1, deepest_ % width_});
        for (int i = 0; i < greatest_depth_; ++i)
            branch[i + 1] = branch[i] + edge_steps[way_into(branch[i]) ^ 1];
        return branch;
    }

private:
    static constexpr int way_shift = 4;
    static constexpr std::uint8_t unvisited = 0x0F;  // a bit for each side that it is seen from
    static constexpr std::uint8_t unentered = 4 << way_shift;  // the root, and a rim around it all

    [[nodiscard]] int id(Cell node) const { return (node.row + 1) * width_ + node.col; }
    [[nodiscard]] int way_into(Cell node) const { return marks_[id(node)] >> way_shift; }

    // On copies, since a store to a mark might change any member.
    void walk_from(Cell root, Rng& shared_rng) {
        Rng rng = shared_rng;
        const std::ptrdiff_t width = width_;
        const std::array<std::ptrdiff_t, 4> offsets{-width, width, -1, 1};
        std::uint8_t* const marks = marks_.data();
        const auto trail = std::make_unique_for_overwrite<int[]>(marks_.size());
        std::uint8_t* here = marks + id(root);
        const std::uint8_t* deepest = here;
        int greatest_depth = 0;
        *here = unentered;
        for (int depth = 0;;) {
            const int open =
                (here[-width] & 1) | (here[width] & 2) | (here[-1] & 4) | (here[1] & 8);
            if (open == 0) {
                if (depth == 0) break;
                here = marks + trail[--depth];
                continue;
            }
            trail[depth++] = static_cast<int>(here - marks);
            const int way = way_taken[rng.below(draws)][open];
            here += offsets[way];
            *here = static_cast<std::uint8_t>(way << way_shift);
            if (depth > greatest_depth) {
                greatest_depth = depth;
                deepest = here;
            }
        }
        shared_rng = rng;
        deepest_ = static_cast<int>(deepest - marks);
        greatest_depth_ = greatest_depth;
    }

    int width_;
    std::vector<std::uint8_t> marks_;
    int deepest_ = 0;
    int greatest_depth_ = 0;
};

// The swans sit at the ends of the tree's deepest branch.
Generated build_maze(Plan& plan) {
    constexpr int down = 1;
    constexpr int right = 3;
    Corridors corridors(plan);
    const Tree tree(corridors.lattice(), plan.rng);
    for_each_cell(corridors.lattice(), [&](Cell node) {
        corridors.dig(node, tree.leads(node, right), tree.leads(node, down));
    });
    return corridors.finish(tree.deepest_branch());
}

}  // namespace

extern constexpr Family maze{
    .name = "maze",
    .shape = "a maze of corridors with one route from swan to swan",
    .defeats = "recursive searches, and searches that head for the other swan",
    .knob = Knob::corridor,
    .answers = [](const Plan& plan) { return Corridors::answers(plan); },
    .build = build_maze,
};

}  // namespace swanlake::families
