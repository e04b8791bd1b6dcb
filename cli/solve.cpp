#include "cli/commands.hpp"
#include "solvers/bitplane/bitplane.hpp"

namespace swanlake::cli {

Status run_solve(Parser& parser) {
    std::string file = "-";
    std::string name(default_solver);
    lake_flag(parser, file);
    parser.text("--solver", "NAME", name, "A solver or a fault (default bitplane)");
    parser.parse();

    const Entrant entrant = find_entrant(name);
    Lake lake = given_lake(file);
    // The lake is not needed again, which saves the default solver a copy.
    const Attempt result = name == default_solver
                               ? Attempt{bitplane::solve_on(std::move(lake), best_vector_path())}
                               : entrant.run(lake);
    if (result.overrun) {
        complain(
            formatted("{} gives no answer on this lake: it would get {}", name, result.text()));
    } else {
        print(result.text() + '\n');
    }
    return finding_if(result.overrun.has_value());
}

}  // namespace swanlake::cli
