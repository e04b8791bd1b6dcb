#include "cli/commands.hpp"
#include "cli/heap.hpp"
#include "solvers/bitplane/bitplane.hpp"

namespace swanlake::cli {
namespace {

// Fresh memory is a large part of its time, so it gets a cheap heap, and no copy of the lake.
Day solve_by_default(const std::string& file) {
    prepare_heap_for(file);
    return bitplane::solve_on(given_lake(file), best_vector_path());
}

}  // namespace

Status run_solve(Parser& parser) {
    std::string file = "-";
    std::string name(default_solver);
    lake_flag(parser, file);
    parser.text("--solver", "NAME", name, "A solver or a fault (default bitplane)");
    parser.parse();

    const Entrant entrant = find_entrant(name);
    const Attempt result =
        name == default_solver ? Attempt{solve_by_default(file)} : entrant.run(given_lake(file));
    if (result.overrun) {
        complain(
            formatted("{} gives no answer on this lake: it would get {}", name, result.text()));
    } else {
        print(result.text() + '\n');
    }
    return finding_if(result.overrun.has_value());
}

}  // namespace swanlake::cli
