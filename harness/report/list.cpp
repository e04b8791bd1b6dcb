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
        solvers.text += line("{}\t{}", solver.name, solver.summary);
    for (const Family& family : all_families())
        families.text += line("{}\t{}; defeats {}", family.name, family.shape, family.defeats);
    for (const Fault& fault : all_faults())
        faults.text +=
            line("{}\t{}: {} {}", fault.name, name_of(fault.verdict), fault.summary, fault.hint);
    for (const Format& format : all_formats())
        formats.text += line("{}\t{}", format.name, format.summary);
    return find_named(lists, "list", name).text;
}

}  // namespace swanlake::report
