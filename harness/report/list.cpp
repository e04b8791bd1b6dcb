#include "harness/report/page.hpp"
#include "lake/named.hpp"

namespace swanlake::report {

std::string list(std::string_view name) {
    struct List {
        std::string_view name;
        std::string text = {};
    };
    std::array<List, 4> lists{{{"solvers"}, {"families"}, {"faults"}, {"formats"}}};
    auto& [solvers, families, faults, formats] = lists;
    for (const Solver& solver : all_solvers())
        solvers.text += formatted("{}\t{}\n", solver.name, solver.summary);
    for (const Family& family : all_families())
        families.text +=
            formatted("{}\t{}; defeats {}\n", family.name, family.shape, family.defeats);
    for (const Fault& fault : all_faults())
        faults.text += formatted("{}\t{}: {} {}\n", fault.name, name_of(fault.verdict),
                                 fault.summary, fault.hint);
    for (const Format& format : all_formats())
        formats.text += formatted("{}\t{}\n", format.name, format.summary);
    return find_named(lists, "list", name).text;
}

}  // namespace swanlake::report
