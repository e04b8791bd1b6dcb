#include "gen/family.hpp"

namespace swanlake::families {

namespace {

// Steps from the middle to the bottom right corner.
int room_from_middle(Size size) { return size.rows / 2 + size.cols / 2; }

}  // namespace

// The second swan is in the first one's row if the row is long enough, and else on the edge.
extern constexpr Family stranded{
    .name = "stranded",
    .shape = "solid ice, one swan in the middle and the other in its row or on the edge",
    .defeats = "shortcuts and buffers that expect the swans in corners",
    .answers = [](const Plan& plan) { return DayRange{0, room_from_middle(plan.size) / 2}; },
    .build = [](Plan& plan) -> Generated {
        const auto [rows, cols] = plan.size;
        const int room = room_from_middle(plan.size);
        const int hop = plan.answer ? plan.hop_for(*plan.answer, room)
                                    : plan.rng.between(room - room / 4, room);
        const Cell first{(rows - 1) / 2 - plan.rng.between(0, rows / 32),
                         (cols - 1) / 2 - plan.rng.between(0, cols / 32)};
        const int along = std::min(hop, cols - 1 - first.col);
        return {Lake(Surface(plan.size), first, first + Cell{hop - along, along}), hop / 2};
    },
};

}  // namespace swanlake::families
