#include "cli/parser.hpp"
#include "lake/named.hpp"

namespace swanlake {
namespace {

std::string listed(const auto& table, const auto& describe) {
    std::string text;
    for (const auto& row : table)
        text += formatted("{}\t{}\n", row.name, std::invoke(describe, row));
    return text;
}

std::string family_summary(const Family& family) {
    return formatted("{}; defeats {}", family.shape, family.defeats);
}

std::string fault_summary(const Fault& fault) {
    return formatted("{}: {} {}", name_of(fault.verdict), fault.summary, fault.hint);
}

struct List {
    std::string_view name;
    std::string (*text)();
};

constexpr auto lists = std::to_array<List>({
    {"solvers", [] { return listed(all_solvers(), &Solver::summary); }},
    {"families", [] { return listed(all_families(), family_summary); }},
    {"faults", [] { return listed(all_faults(), fault_summary); }},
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
