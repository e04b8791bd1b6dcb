// All solvers, and bitplane on every vector path, give the same day. The input is a lake as text.
// With SWANLAKE_FUZZ_FAULT=name a fault joins them, to show that this can fail.
#include <algorithm>

#include "fuzz/target.hpp"
#include "lake/read.hpp"
#include "lake/write.hpp"
#include "solvers/bitplane/bitplane.hpp"
#include "solvers/counted/counted.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace swanlake;
    static const std::vector<SolverOrFault> solvers = [] {
        std::vector<SolverOrFault> all = find_solvers({});
        if (const char* fault = std::getenv("SWANLAKE_FUZZ_FAULT"))
            all.push_back(find_solver(fault));
        return all;
    }();
    const std::optional<Lake> lake =
        fuzz::LakeOrError([&] { return parse_lake(fuzz::as_text(data, size)); }).lake;
    if (!lake) return -1;  // keep it out of the corpus

    const Day day = answer_of(*lake);
    static std::vector<std::pair<std::string_view, SolverRun>> results;  // allocates once
    results.clear();
    for (const SolverOrFault& solver : solvers) {
        if (solver.name == default_solver) {
            results.emplace_back(solver.name, SolverRun{day});
        } else if (!solver.too_slow_for(lake->size(), day, 1e-4)) {
            results.emplace_back(solver.name, solver.run(*lake, run_counted));
        }
    }
    for (const VectorPath path : vector_paths()) {
        if (path != best_vector_path())
            results.emplace_back("bitplane, by vector path",
                                 SolverRun{bitplane::solve_on(*lake, path)});
    }
    const auto agrees = [&](const auto& result) {
        return result.second.verdict(day) == Verdict::AC;
    };
    if (std::ranges::all_of(results, agrees)) return 0;
    std::string answers;
    for (const auto& [name, result] : results)
        answers.append(name).append(": ").append(result.text()).append("\n");
    fuzz::report("the solvers disagree on\n" + to_text(*lake) + answers);
}
