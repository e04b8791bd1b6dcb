#include <sys/utsname.h>
#include <zlib.h>

#include <cmath>
#include <ctime>
#include <fstream>

#include "cli/commands.hpp"
#include "gen/sample.hpp"
#include "harness/verdicts/verdicts.hpp"
#include "lake/write.hpp"
#include "solvers/counted/counted.hpp"
#include "tools/compare/compare.hpp"

namespace swanlake {
namespace {

std::string cpu_model() {
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);) {
        if (line.starts_with("model name"))
            return joined(split_words(line.substr(line.find(':') + 1)), " ");
    }
    return "unnamed CPU";
}

void record_machine_and_date(Race& result) {
    utsname system{};
    uname(&system);
    const std::time_t now = std::time(nullptr);
    std::tm utc{};
    std::array<char, 32> date{};
    std::strftime(date.data(), date.size(), "%FT%TZ", gmtime_r(&now, &utc));
    result.machine =
        formatted("{}, {} core(s), {} {} on {}, compiler {}", cpu_model(), default_jobs(),
                  system.sysname, system.release, system.machine, __VERSION__);
    result.date = date.data();
}

// Each virtual core has a speed of its own, so it runs on the one that it is to measure.
Execution run_yardstick(const Runner& runner, int core) {
    const Command command{
        .arguments = {helper_program("yardstick")}, .is_trusted = true, .core = core};
    const Execution execution = runner.run(command, "", {60});
    if (execution.wait_status != 0)
        throw Error("the process that serves as a yardstick was killed");
    return execution;
}

// A fault runs as its stand-alone program, since only there does it take its real time.
Program program_of(const SolverOrFault& solver, const Limits& limits) {
    const std::string name(solver.name);
    if (solver.solver != nullptr) return solver_program(tools().swanlake, name, limits);
    const Build built = build({name, false, "c++", limits, source_of(*solver.fault)});
    if (!built.program) throw Error(built.obstacle + built.error.words);
    return *built.program;
}

RacedLake raced_lake(const Case& lake) {
    const std::string text = to_text(lake.lake);
    return {
        lake.name, lake.lake.size(),
        formatted("{:08x}", crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size())),
        answer_of(lake.lake)};
}

// Runs once each program whose timing is still AC. Round 0 only warms up.
void run_round(int round, const Lake& lake, Day answer, const RaceOptions& options,
               const Runner& runner, std::vector<Timing>& timings) {
    const std::vector<Program>& programs = options.programs;
    const std::string input = to_text(lake);
    for (std::size_t turn = 0; turn < programs.size(); ++turn) {
        const std::size_t i = (turn + round) % programs.size();  // nobody is always first
        Timing& timing = timings[i];
        if (timing.verdict != Verdict::AC) continue;
        const auto run = [&] {
            return judge_execution(programs[i].run(runner, input, programs[i].limits.seconds),
                                   answer);
        };
        Outcome outcome = run();
        // One TLE is forgiven. A program that lives at the limit has a second.
        if (outcome.verdict == Verdict::TLE && !std::exchange(timing.hung_once, true))
            outcome = run();
        timing.verdict = outcome.verdict;
        timing.memory_mb = std::max(timing.memory_mb, outcome.memory_mb);
        if (round == 0) continue;
        launch::Ending yardstick;
        if (options.with_yardstick) yardstick = run_yardstick(runner, outcome.last_core);
        timing.samples.push_back({outcome.wall_seconds, outcome.cpu_seconds, outcome.asleep_seconds,
                                  yardstick.wall_seconds, yardstick.cpu_seconds});
    }
}

void sum_up(std::vector<Timing>& on_one_lake) {
    for (Timing& timing : on_one_lake) {
        if (timing.verdict != Verdict::AC) timing.samples.clear();
        if (timing.samples.empty()) continue;
        timing.median = median_of(timing.samples, &Sample::wall);
        timing.least = std::ranges::min(timing.samples, {}, &Sample::wall).wall;
        timing.most = std::ranges::max(timing.samples, {}, &Sample::wall).wall;
    }
    rank(on_one_lake);
}

// A program that has passed a limit stays out of the larger sizes.
void drop_out(const std::vector<Timing>& on_smaller, std::vector<Timing>& on_larger) {
    for (std::size_t i = 0; i < on_larger.size(); ++i) {
        if (is_over_a_limit(on_smaller[i].verdict) && on_larger[i].verdict == Verdict::AC)
            on_larger[i] = {.verdict = on_smaller[i].verdict, .dropped_out = true};
    }
}

void race_lake_by_lake(const RaceOptions& options, Race& result) {
    const Runner runner;
    for (std::size_t lake = 0; lake < options.lakes.size(); ++lake) {
        progress(lake, options.lakes.size());
        for (int round = 0; round <= options.runs; ++round)
            run_round(round, options.lakes[lake].lake, result.lakes[lake].answer, options, runner,
                      result.timings[lake]);
    }
}

// Each round visits every size, so that a drift of the machine does not bend the curve.
void race_over_sizes(const RaceOptions& options, Race& result) {
    const Runner runner;
    const Case least = least_lake(*options.scale);
    Race::Scale& scale = result.scale.emplace(Race::Scale{
        *options.scale, raced_lake(least), std::vector<Timing>(options.programs.size())});
    const std::size_t sizes = options.lakes.size();
    for (int round = 0; round <= options.runs; ++round) {
        run_round(round, least.lake, scale.least_lake.answer, options, runner, scale.on_least_lake);
        for (std::size_t lake = 0; lake < sizes; ++lake) {
            progress(round * sizes + lake, (options.runs + 1) * sizes);
            if (lake > 0) drop_out(result.timings[lake - 1], result.timings[lake]);
            run_round(round, options.lakes[lake].lake, result.lakes[lake].answer, options, runner,
                      result.timings[lake]);
        }
    }
}

Growth growth_of(const Race& result, std::size_t index) {
    std::vector<Measured> sizes;
    const auto add = [&](Size size, const Timing& timing) {
        if (timing.verdict == Verdict::AC) sizes.push_back({size.cells(), timing.samples});
    };
    add(result.scale->least_lake.size, result.scale->on_least_lake[index]);
    for (std::size_t lake = 0; lake < result.lakes.size(); ++lake)
        add(result.lakes[lake].size, result.timings[lake][index]);
    return fit_growth(sizes);
}

ProgramSummary summary_of(const Race& result, std::size_t index) {
    ProgramSummary summary;
    const auto badness = [&](std::size_t lake) {
        const Timing& timing = result.timings[lake][index];
        return std::pair(timing.verdict != Verdict::AC, timing.median);
    };
    double logs = 0;
    for (std::size_t lake = 0; lake < result.lakes.size(); ++lake) {
        if (result.timings[lake][index].dropped_out) continue;
        ++summary.raced;
        summary.memory_mb = std::max(summary.memory_mb, result.timings[lake][index].memory_mb);
        if (badness(lake) > badness(summary.worst_lake)) summary.worst_lake = lake;
        if (badness(lake).first) continue;
        ++summary.passed;
        logs += std::log(result.timings[lake][index].ratio);
    }
    if (summary.passed > 0)
        summary.mean_ratio = std::exp(logs / static_cast<double>(summary.passed));
    return summary;
}

}  // namespace

void rank(std::vector<Timing>& on_one_lake) {
    const Timing& fastest = *std::ranges::min_element(on_one_lake, {}, [](const Timing& t) {
        return std::pair(t.verdict != Verdict::AC, t.median);
    });
    for (Timing& timing : on_one_lake) {
        if (timing.verdict != Verdict::AC) continue;
        timing.ratio = timing.median / fastest.median;
        timing.within_noise = &timing != &fastest && timing.least <= fastest.most;
    }
}

Race race(RaceOptions options) {
    std::vector<Case>& lakes = options.lakes;
    if (options.scale) lakes = growing_lakes(*options.scale, options.largest_side);
    if (lakes.empty()) {
        for (const Family& family : all_families())
            lakes.push_back(generated_case(plain_recipe(family)));
    }
    std::vector<Program>& programs = options.programs;
    std::vector<Verdict> excused(programs.size(), Verdict::AC);
    for (const SolverOrFault& solver : options.built_in) {
        programs.push_back(program_of(solver, options.limits));
        const bool known_slow = solver.solver != nullptr && solver.solver->rescans_daily;
        excused.push_back(known_slow ? Verdict::TLE : Verdict::AC);
    }
    for (Program& program : programs) program.command.tells_core = options.with_yardstick;
    Race result;
    result.runs = options.runs;
    record_machine_and_date(result);
    for (const Program& program : programs) result.programs.push_back(program.name());
    for (const Case& next : lakes) result.lakes.push_back(raced_lake(next));
    if (options.baseline) require_overlap(*options.baseline, result);

    result.timings.assign(lakes.size(), std::vector<Timing>(programs.size()));
    (options.scale ? race_over_sizes : race_lake_by_lake)(options, result);
    const auto conclude = [&](std::vector<Timing>& timings) {
        sum_up(timings);
        for (std::size_t i = 0; i < timings.size(); ++i) {
            const Verdict verdict = timings[i].verdict;
            result.has_failure |= verdict != Verdict::AC && verdict != excused[i] &&
                                  !(options.scale && is_over_a_limit(verdict));
        }
    };
    if (result.scale) conclude(result.scale->on_least_lake);
    std::ranges::for_each(result.timings, conclude);
    for (std::size_t i = 0; i < programs.size(); ++i) {
        ProgramSummary& summary = result.summaries.emplace_back(summary_of(result, i));
        summary.time_limit = programs[i].limits.seconds;
        if (result.scale) summary.growth = growth_of(result, i);
    }
    if (options.baseline) result.comparison = compare_with(*options.baseline, result);
    return result;
}

}  // namespace swanlake
