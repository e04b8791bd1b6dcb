#include "cli/parser.hpp"
#include "lake/named.hpp"

namespace swanlake {
namespace {

std::string list_solvers() {
    std::string text;
    for (const Solver& solver : all_solvers())
        text += formatted("{}\t{}\n", solver.name, solver.summary);
    return text;
}

std::string list_families() {
    std::string text;
    for (const Family& family : all_families())
        text += formatted("{}\t{}; defeats {}\n", family.name, family.shape, family.defeats);
    return text;
}

std::string list_faults() {
    std::string text;
    for (const Fault& fault : all_faults())
        text += formatted("{}\t{}: {} {}\n", fault.name, name_of(fault.verdict), fault.summary,
                          fault.hint);
    return text;
}

struct List {
    std::string_view name;
    std::string (*text)();
};

constexpr auto lists = std::to_array<List>({
    {"solvers", list_solvers},
    {"families", list_families},
    {"faults", list_faults},
    {"formats", [] { return tools().list_formats(); }},
});

}  // namespace

Status run_list(Parser& parser) {
    std::string name;
    parser.text("WHAT", "", name, either_of(names_of(lists)))->required();
    parser.parse();

    print(find_named(lists, "list", name).text());
    return Status::well;
}

}  // namespace swanlake
