#include "solvers/wrong/foreseen.hpp"

#include "lake/named.hpp"
#include "solvers/bitplane/bitplane.hpp"
#include "solvers/wrong/program.hpp"

namespace swanlake::foreseen {

Day naive_then_guess(const Lake& lake) {
    constexpr int cells_scanned_in_time = 100'000'000;
    const Day answer = bitplane::solve(lake);
    if (answer < cells_scanned_in_time / lake.size().cells()) return answer;
    return find_named(all_plain_programs(), "program", "half-the-ice").solve(lake);
}

}  // namespace swanlake::foreseen
