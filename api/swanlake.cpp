#include "swanlake/swanlake.hpp"

#include "gen/recipe.hpp"
#include "lake/named.hpp"
#include "solvers/solver.hpp"

namespace swanlake {

Day solve(const Lake& lake, std::string_view solver) {
    return find_named(all_solvers(), "solver", solver).solve(lake);
}

Lake generate_lake(std::string_view family, Size size, std::uint64_t seed,
                   std::optional<Day> answer) {
    return generate({std::string(family), size.rows, size.cols, seed, answer}).lake;
}

std::vector<std::string_view> solver_names() { return names_of(all_solvers()); }

std::vector<std::string_view> family_names() { return names_of(all_families()); }

}  // namespace swanlake
