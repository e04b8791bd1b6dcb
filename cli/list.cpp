#include <array>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "harness/pack/format.hpp"
#include "lake/named.hpp"
#include "solvers/entrant.hpp"

namespace swanlake::cli {

Status run_list(const Options& options) {
    struct List {
        std::string_view name;
        void (*print)();
    };
    static constexpr std::array<List, 4> lists{{
        {"solvers",
         [] {
             for (const Solver& solver : all_solvers()) say("{}\t{}", solver.name, solver.summary);
         }},
        {"families",
         [] {
             for (const Family& family : all_families())
                 say("{}\t{}; defeats {}", family.name, family.shape, family.defeats);
         }},
        {"faults",
         [] {
             for (const Fault& fault : all_faults())
                 say("{}\t{}: {} {}", fault.name, name_of(fault.verdict), fault.summary,
                     fault.hint);
         }},
        {"formats",
         [] {
             for (const Format& format : all_formats()) say("{}\t{}", format.name, format.summary);
         }},
    }};
    find_named(lists, "list", options.name).print();
    return Status::well;
}

}  // namespace swanlake::cli
