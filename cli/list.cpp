#include "cli/commands.hpp"

namespace swanlake::cli {

Status run_list(Parser& parser) {
    std::string name;
    parser.text("WHAT", "", name, "solvers, families, faults or formats").required = true;
    parser.parse();

    print(report::list(name));
    return Status::well;
}

}  // namespace swanlake::cli
