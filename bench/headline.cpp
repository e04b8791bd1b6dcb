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

std::string headline(const Commands& commands) {
    Table table{
        {"lake", "read only", "solve", "ordinary", "solve / read only", "ordinary / solve"}};
    const auto add_row = [&](const std::string& name, const Recipe& recipe) {
        const std::array times = cpu_times(commands, recipe);
        const std::pair ratios(times[solve] / times[read_only], times[ordinary] / times[solve]);
        table.push_back({name, duration_text(times[read_only]), duration_text(times[solve]),
                         duration_text(times[ordinary]), formatted("{:.1f}x", ratios.first),
                         formatted("{:.0f}x", ratios.second)});
        return ratios;
    };
    double over_reading = 0;
    double under_ordinary = 0;
    int count = 0;
    for (const Family& family : all_families()) {
        const Recipe recipe = plain_recipe(family);
        if (recipe.rows != recipe.cols) continue;
        const auto [over, under] = add_row(recipe.family, recipe);
        over_reading += std::log(over);
        under_ordinary += std::log(under);
        ++count;
    }
    table.push_back({"geometric mean", "", "", "",
                     formatted("{:.1f}x", std::exp(over_reading / count)),
                     formatted("{:.0f}x", std::exp(under_ordinary / count))});
    for (const char* arguments :
         {"serpentine --answer 20 --turn 4", "maze --answer 3", "ponds --answer 400"})
        add_row(arguments, parse_recipe(arguments));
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
