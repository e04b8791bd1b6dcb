#include "gen/chain.hpp"

namespace swanlake {

Generated chain_of_ponds(Plan& plan, Day answer, int least_ponds, const Scenery& scenery) {
    Rng& rng = plan.rng;
    const int hop = plan.hop_for(answer, plan.span() - least_ponds);
    const int inset = rng.one_in(2) ? 0 : (plan.span() - least_ponds - hop) / 8;
    // Places are counted in steps from the top left corner.
    const int start = rng.between(0, inset);
    const int end = plan.span() - rng.between(0, inset);
    const int margin = scenery ? (end - hop - start) / 3 : 0;  // room for it on both sides
    const int band = rng.between(start + margin, end - hop - margin);

    Surface surface(plan.size);
    Cell pond;
    const auto move_to = [&](int place) {
        const int steps = place - pond.row - pond.col;
        const int down = rng.between(std::max(0, steps - (plan.size.cols - 1 - pond.col)),
                                     std::min(steps, plan.size.rows - 1 - pond.row));
        pond = pond + Cell{down, steps - down};
        surface.set(pond, true);
    };
    const auto hop_to = [&](int place) {
        while (pond.row + pond.col < place) {
            move_to(std::min(place, pond.row + pond.col + rng.between(answer + 1, 2 * answer + 1)));
        }
    };
    move_to(start);
    const Cell first_swan = pond;
    hop_to(band);
    move_to(band + hop);
    hop_to(end);

    const auto clearance = [&](Cell cell) {
        const int place = cell.row + cell.col;
        return std::max(band - place, place - (band + hop));
    };
    for (int decoys = plan.size.cells() / (4 * (answer + 1) * (answer + 1)); decoys > 0; --decoys) {
        const Cell decoy = rng.cell(plan.size);
        if (clearance(decoy) >= 0) surface.set(decoy, true);
    }
    if (scenery) {
        for_each_cell(plan.size, [&](Cell cell) {
            if (clearance(cell) > 0 && scenery(cell, clearance(cell))) surface.set(cell, true);
        });
    }
    return {Lake(std::move(surface), first_swan, pond), answer};
}

}  // namespace swanlake
