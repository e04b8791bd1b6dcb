// swanlake_headline SWANLAKE READ_ONLY ORDINARY times `swanlake solve` beside the two
// programs in programs/, as whole processes, and prints a table. `compare` cannot do this, since
// the first of them gives no answer.
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "base/document.hpp"
#include "base/parallel.hpp"
#include "gen/sample.hpp"
#include "solvers/solver.hpp"

namespace swanlake::bench {
namespace {

enum Timed : std::uint8_t { solve, read_only, ordinary, timed_count };
using Commands = std::array<std::array<char*, 3>, timed_count>;

// The CPU time of one run with this file on standard input. It must print `expected`, if given.
double cpu_time(char* const* command, int input, const std::string& expected) {
    const int output = memfd_create("output", MFD_CLOEXEC);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    lseek(input, 0, SEEK_SET);
    pid_t child = 0;
    int status = -1;
    rusage used{};
    if (posix_spawn(&child, command[0], &files, nullptr, command, environ) == 0)
        wait4(child, &status, 0, &used);
    posix_spawn_file_actions_destroy(&files);
    std::string printed(expected.size(), '\0');
    if (status != 0 || pread(output, printed.data(), printed.size(), 0) < 0 || printed != expected)
        throw Error(formatted("{} failed, or did not print {}", command[0], expected));
    close(output);
    return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

// The median of each. The long runs of `ordinary` need fewer samples.
std::array<double, timed_count> cpu_times(const Commands& commands, const Recipe& recipe) {
    const Lake lake = generate(recipe).lake;
    const std::string answer = formatted("{}\n", answer_of(lake));
    const int input = memfd_create("input", MFD_CLOEXEC);
    dprintf(input, "%s", to_text(lake).c_str());
    constexpr int rounds = 60;
    std::array<std::vector<double>, timed_count> seconds;
    for (int round = 0; round < rounds; ++round) {
        for (int turn = 0; turn < timed_count; ++turn) {
            const int next = (turn + round) % timed_count;
            if (next == ordinary && round % 4 != 0) continue;
            seconds[next].push_back(
                cpu_time(commands[next].data(), input, next == read_only ? "" : answer));
        }
    }
    close(input);
    return {median_of(seconds[solve]), median_of(seconds[read_only]), median_of(seconds[ordinary])};
}

// The slowest that a search over all families, flags and seeds has found, and their like.
constexpr std::array slow_shapes{"serpentine --answer 20 --turn 4",
                                 "serpentine --answer 20 --turn 4 --swans sides --seed 3",
                                 "maze --answer 3",
                                 "maze --answer 0 --swans link --seed 545430016",
                                 "fractal --answer 4 --seed 821780235",
                                 "ponds --answer 400"};

// Each lake's row goes to standard error as it comes.
std::string headline(const Commands& commands) {
    struct Ratios {
        std::string lake;
        double over_reading;
        double under_ordinary;
    };
    Strings lakes(slow_shapes.begin(), slow_shapes.end());
    for (const Family& family : all_families()) {
        if (const Recipe recipe = plain_recipe(family); recipe.rows == recipe.cols)
            lakes.push_back(recipe.family);
    }
    std::vector<Ratios> all;
    Ratios mean{formatted("Geometric mean of {} lakes", lakes.size()), 1, 1};
    for (const std::string& lake : lakes) {
        const std::array times = cpu_times(commands, parse_recipe(lake));
        all.push_back({lake, times[solve] / times[read_only], times[ordinary] / times[solve]});
        mean.over_reading *=
            std::pow(all.back().over_reading, 1.0 / static_cast<double>(lakes.size()));
        mean.under_ordinary *=
            std::pow(all.back().under_ordinary, 1.0 / static_cast<double>(lakes.size()));
        std::fputs(formatted("{}: {}, {:.1f} times the reading\n", lake,
                             duration_text(times[solve]), all.back().over_reading)
                       .c_str(),
                   stderr);
    }
    Ratios worst = std::ranges::max(all, {}, &Ratios::over_reading);
    worst.lake.insert(0, "Worst: ");
    Table table{{"Lake", "solve / read only", "ordinary / solve"}};
    for (const auto& [lake, over, under] : {mean, worst})
        table.push_back({lake, formatted("{:.1f}x", over), formatted("{:.0f}x", under)});
    return Document().table(table, "<>").markdown();
}

}  // namespace
}  // namespace swanlake::bench

int main(int argc, char** argv) {
    using namespace swanlake;

    if (argc != 4) {
        std::fputs("usage: swanlake_headline SWANLAKE READ_ONLY ORDINARY\n", stderr);
        return 2;
    }
    std::string solve = "solve";
    const bench::Commands commands{{{argv[1], solve.data()}, {argv[2]}, {argv[3]}}};
    std::fputs(bench::headline(commands).c_str(), stdout);
}
