#include <csignal>
#include <cstdlib>
#include <new>

#include "cli/commands.hpp"
#include "harness/process/launcher.hpp"
#include "harness/race/yardstick.hpp"

namespace swanlake::cli {
namespace {

constexpr auto subcommands = std::to_array<Subcommand>({
    {"solve", "Print the day on which the swans can meet", "gen spiral | swanlake solve",
     run_solve},
    {"gen", "Generate a lake", "gen wall --rows 6 --cols 20 --answer 3", run_gen},
    {"validate", "Check lakes strictly, as a judge's validator does",
     "gen maze | swanlake validate", run_validate},
    {"list", "List solvers, families, faults or formats", "list families", run_list},
    {"crosscheck", "Check that the solvers agree", "crosscheck --exhaustive 10", run_crosscheck},
    {"pack", "Write the test set as a package for a judge",
     "pack --format kattis --seed 271828 -o swan", run_pack},
    {"audit", "Grade a folder of tests against the known faults", "audit tests my.cpp", run_audit},
    {"judge", "Run a program on tests and give the verdicts", "judge my.cpp", run_judge},
    {"stress", "Find the smallest lake that breaks a program, and the reason", "stress my.cpp",
     run_stress},
    {"fuzz", "Fuzz a C++ function, guided by the code that each lake reaches",
     "fuzz own_solver.cpp --time 30", run_fuzz},
    {"compare", "Race solvers and programs", "compare my.cpp --solver two-queue --plot race.svg",
     run_compare},
    {"show", "Draw a lake and its melt", "gen ponds --rows 12 --cols 18 --answer 2 | swanlake show",
     run_show},
});

int run_command_line(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN);  // past `ulimit -f`, a write fails and the draft is removed
    try {
        const Status status = dispatch(subcommands, {argv, argv + argc});
        throw_if_interrupted();
        return static_cast<int>(status);
    } catch (const HelpShown&) {
        return static_cast<int>(Status::well);
    } catch (const Interrupted& interrupted) {
        clear_progress();
        std::raise(interrupted.signal);  // so that a calling script stops too
    } catch (const fs::filesystem_error& error) {
        complain(formatted("{}: {}", error.path1().string(), error.code().message()));
    } catch (const std::bad_alloc&) {
        complain("out of memory");
    } catch (const std::exception& error) {
        complain(error.what());
    }
    return static_cast<int>(Status::failed);
}

#ifdef __GLIBC__
// The static constructors of CLI11 and the streams cost a tenth of a solve, and a bare `solve`
// needs neither. glibc gives a constructor the arguments, and this one is linked before theirs.
[[gnu::constructor]] void solve_before_main(int argc, char** argv) {
    if (argc == 2 && std::string_view(argv[1]) == "solve") std::exit(run_command_line(argc, argv));
}
#endif

}  // namespace
}  // namespace swanlake::cli

int main(int argc, char** argv) {
    swanlake::serve_if_launcher(argc, argv);
    swanlake::serve_if_yardstick(argc, argv);
    return swanlake::cli::run_command_line(argc, argv);
}
