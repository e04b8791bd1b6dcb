// Built from the solver and family tables. With --once, each runs a single iteration.
#include <benchmark/benchmark.h>
#include <malloc.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <functional>
#include <map>
#include <stdexcept>

#include "gen/sample.hpp"
#include "lake/read.hpp"
#include "lake/write.hpp"
#include "solvers/solver.hpp"

namespace swanlake::bench {

namespace {

using benchmark::State;

bool once = false;

// Made on first use, so that a filtered run starts at once.
const Lake& lake_for(const Recipe& recipe) {
    static std::map<std::string, Lake> made;
    const std::string key = to_arguments(recipe);
    if (!made.contains(key)) made.emplace(key, generate(recipe).lake);
    return made.at(key);
}

long resident_kb_of(const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    rusage used{};
    int status = 0;
    if (child < 0 || wait4(child, &status, 0, &used) < 0 || status != 0)
        throw std::runtime_error("the measured process failed");
    return used.ru_maxrss;
}

// The most bytes that `work` had resident beyond what was there before, measured in a child process
// so that earlier benchmarks leave no trace.
double peak_bytes(const std::function<void()>& work) {
    malloc_trim(0);  // or the child would reuse pages that are already counted
    const long idle = resident_kb_of([] {});
    return 1024.0 * static_cast<double>(resident_kb_of(work) - idle);
}

template <class Body>
benchmark::internal::Benchmark* add(const std::string& name, const Body& body) {
    benchmark::internal::Benchmark* added =
        benchmark::RegisterBenchmark(name.c_str(), body)->Unit(benchmark::kMillisecond);
    return once ? added->Iterations(1) : added;
}

template <class Work>
void measure(State& state, Size size, Work work) {
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(work());
    state.counters["cells"] = {static_cast<double>(size.cells()),
                               benchmark::Counter::kIsIterationInvariantRate};
}

void add_solver(const Solver& solver) {
    const std::string name(solver.name);
    for (const Family& family : all_families()) {
        const Recipe recipe = plain_recipe(family);
        if (solver.rescans_daily &&
            solver.too_slow_for(lake_for(recipe).size(), answer_of(lake_for(recipe)), 3))
            continue;
        add("solve/" + name + '/' + recipe.family, [=](State& state) {
            const Lake& lake = lake_for(recipe);
            measure(state, lake.size(), [&] { return solver.solve(lake); });
        });
    }
    // A long route, many days, half water and half ice, and the widest front. 4744^2 is ten times
    // 1500^2.
    for (const std::string family : {"maze", "solid", "wall", "fractal"}) {
        auto* growth =
            add(std::string("growth/").append(name).append("/").append(family), [=](State& state) {
                const auto side = static_cast<int>(state.range(0));
                const Lake& lake = lake_for({family, side, side});
                measure(state, lake.size(), [&] { return solver.solve(lake); });
                state.SetComplexityN(lake.size().cells());
                if (once && side > judge_side_limit) return;
                state.counters["peak_bytes"] =
                    peak_bytes([&] { benchmark::DoNotOptimize(solver.solve(lake)); });
            });
        for (const int side : {47, 150, 474, 1500, 4744}) {
            if (!solver.too_slow_for({side, side}, side, 3)) growth->Arg(side);
        }
        growth->Complexity();
    }
}

void add_readers() {
    const auto add_reader = [](const std::string& name, auto read) {
        add("read/" + name, [=](State& state) {
            const Lake& lake = lake_for({"maze"});
            const std::string text = to_text(lake);
            measure(state, lake.size(), [&] {
                Source source(text, "");
                return read(source);
            });
        });
    };
    add_reader("strict", read_strict);
    add_reader("tolerant", [](Source& source) { return read_tolerant(source, std::nullopt); });
    for (const VectorPath path : vector_paths()) {
        constexpr std::array names{"portable", "sse4", "avx2"};
        add_reader(names.at(static_cast<std::size_t>(path)),
                   [=](Source& source) { return read_tolerant(source, path); });
    }
}

void add_generators() {
    for (const Family& family : all_families()) {
        const Recipe recipe = plain_recipe(family);
        add("gen/" + recipe.family, [=](State& state) {
            measure(state, lake_for(recipe).size(), [&] { return to_text(generate(recipe).lake); });
        });
    }
}

}  // namespace

}  // namespace swanlake::bench

int main(int argc, char** argv) {
    using namespace swanlake;
    bench::once = argc > 1 && std::string_view(argv[argc - 1]) == "--once";
    if (bench::once) --argc;
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    for (const Solver& solver : all_solvers()) bench::add_solver(solver);
    bench::add_readers();
    bench::add_generators();
    return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 1;
}
