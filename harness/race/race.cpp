#include "harness/race/race.hpp"

#include <algorithm>
#include <cmath>

#include "gen/sample.hpp"
#include "harness/judge/outcome.hpp"
#include "harness/toolchain/build.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

// A fault runs as its stand-alone program, since only there does it take its real time.
Program program_of(const Entrant& entrant, const Limits& limits) {
    const std::string name(entrant.name);
    if (entrant.solver != nullptr)
        return {{name},
                "",
                {{fs::read_symlink("/proc/self/exe").string(), "solve", "--solver", name}},
                limits};
    const Build built = build({name, false, "c++", limits, std::string(entrant.fault->source)});
    if (!built.program) throw Error(built.obstacle + built.error.words);
    return *built.program;
}

std::vector<Timing> time_on(const Lake& lake, const std::vector<Program>& programs, int runs,
                            const Runner& runner) {
    const std::string input = to_text(lake);
    const Day answer = answer_of(lake);
    std::vector<Timing> timings(programs.size());
    std::vector<std::vector<double>> seconds(programs.size());
    for (int round = 0; round <= runs; ++round) {
        for (std::size_t turn = 0; turn < programs.size(); ++turn) {
            const std::size_t i = (turn + round) % programs.size();  // nobody is always first
            if (timings[i].verdict != Verdict::AC) continue;
            const auto run = [&] {
                return judge_execution(programs[i].run(runner, input, programs[i].limits.seconds),
                                       answer);
            };
            Outcome outcome = run();
            // One TLE is forgiven. A program that lives at the limit has a second.
            if (outcome.verdict == Verdict::TLE && !std::exchange(timings[i].hung_once, true))
                outcome = run();
            timings[i].verdict = outcome.verdict;
            timings[i].memory_mb = std::max(timings[i].memory_mb, outcome.memory_mb);
            if (round > 0) seconds[i].push_back(outcome.wall_seconds);
        }
    }
    for (std::size_t i = 0; i < programs.size(); ++i) {
        if (timings[i].verdict != Verdict::AC) continue;
        std::ranges::sort(seconds[i]);
        timings[i].median = (seconds[i][(runs - 1) / 2] + seconds[i][runs / 2]) / 2;
        timings[i].least = seconds[i].front();
        timings[i].most = seconds[i].back();
    }
    rank(timings);
    return timings;
}

Standing standing_of(const Race& result, std::size_t entrant) {
    Standing standing;
    const auto badness = [&](std::size_t lake) {
        const Timing& timing = result.timings[lake][entrant];
        return std::pair(timing.verdict != Verdict::AC, timing.median);
    };
    double logs = 0;
    for (std::size_t lake = 0; lake < result.lakes.size(); ++lake) {
        standing.memory_mb = std::max(standing.memory_mb, result.timings[lake][entrant].memory_mb);
        if (badness(lake) > badness(standing.worst_lake)) standing.worst_lake = lake;
        if (badness(lake).first) continue;
        ++standing.passed;
        logs += std::log(result.timings[lake][entrant].ratio);
    }
    if (standing.passed > 0)
        standing.mean_ratio = std::exp(logs / static_cast<double>(standing.passed));
    return standing;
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

Race race(RaceOptions options, Progress progress) {
    std::vector<Case>& lakes = options.lakes;
    if (lakes.empty()) {
        for (const Family& family : all_families())
            lakes.push_back(generated_case(plain_recipe(family)));
    }
    std::vector<Program>& programs = options.programs;
    std::vector<Verdict> excused(programs.size(), Verdict::AC);
    for (const Entrant& entrant : options.built_in) {
        programs.push_back(program_of(entrant, options.limits));
        const bool known_slow = entrant.solver != nullptr && entrant.solver->rescans_daily;
        excused.push_back(known_slow ? Verdict::TLE : Verdict::AC);
    }
    Race result;
    result.runs = options.runs;
    const Runner runner;
    for (const Case& next : lakes) {
        progress(result.lakes.size(), lakes.size());
        result.lakes.push_back(next.name);
        result.timings.push_back(time_on(next.lake, programs, options.runs, runner));
    }
    for (std::size_t i = 0; i < programs.size(); ++i) {
        result.standings.push_back(standing_of(result, i));
        result.entrants.push_back(programs[i].name());
        for (const std::vector<Timing>& row : result.timings)
            result.has_failure |= row[i].verdict != Verdict::AC && row[i].verdict != excused[i];
    }
    return result;
}

}  // namespace swanlake
