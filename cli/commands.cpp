
#include <csignal>
#include <new>

#include "cli/parser.hpp"
#include "lake/named.hpp"

namespace swanlake {
namespace {

struct Subcommand {
    std::string_view name;
    const char* summary;
    const char* example;
    RunCommand run = nullptr;  // null for one of the tools
};

constexpr auto subcommands = std::to_array<Subcommand>({
    {"solve", "Print the day on which the swans can meet", "gen spiral | swanlake solve",
     run_solve},
    {"gen", "Generate a lake", "gen wall --rows 6 --cols 20 --answer 3", run_gen},
    {"validate", "Check lakes strictly, as a judge's validator does",
     "gen maze | swanlake validate", run_validate},
    {"list", "List solvers, families, faults or formats", "list families", run_list},
    {"crosscheck", "Check that the solvers agree", "crosscheck --exhaustive 10", run_crosscheck},
    {"pack", "Write the test set as a package for a judge",
     "pack --format kattis --seed 271828 -o swan"},
    {"audit", "Grade a folder of tests against the known faults", "audit tests my.cpp"},
    {"judge", "Run a program on tests and give the verdicts", "judge my.cpp"},
    {"stress", "Find the smallest lake that breaks a program, and the reason", "stress my.cpp"},
    {"fuzz", "Fuzz a C++ function, guided by the code that each lake reaches",
     "fuzz own_solver.cpp --time 30"},
    {"compare", "Race solvers and programs", "compare my.cpp --solver two-queue --plot race.svg"},
    {"show", "Draw a lake and its melt",
     "gen ponds --rows 12 --cols 18 --answer 2 | swanlake show"},
});

Status dispatch(std::span<char*> arguments) {
    if (arguments.size() > 1 && arguments[1][0] != '-') {
        const Subcommand& command = find_named(subcommands, "command", arguments[1]);
        Parser parser(formatted("swanlake {}", command.name), command.summary,
                      arguments.subspan(1));
        parser.footer(formatted("Example:\n  swanlake {}", command.example));
        return (command.run != nullptr ? command.run : tools().commands.at(command.name))(parser);
    }
    Parser parser("swanlake", "A reference suite for the Swan Lake problem (Baekjoon 3197)",
                  arguments);
    parser.set_version_flag("--version", formatted("swanlake {}", version()));
    for (const Subcommand& command : subcommands)
        parser.add_subcommand(std::string(command.name), command.summary);
    parser.footer(
        "Exit status: 0 all is well, 1 a finding, 2 the job could not be done.\n"
        "Each command has its own --help.\n\nExample:\n  swanlake stress my.cpp");
    parser.parse();
    std::fputs(parser.help().c_str(), stderr);
    return Status::failed;
}

}  // namespace

std::string_view version() { return SWANLAKE_VERSION; }

int run_command_line(std::span<char*> arguments) {
    std::signal(SIGXFSZ, SIG_IGN);  // past `ulimit -f`, a write fails and the draft is removed
    try {
        const Status status = dispatch(arguments);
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

}  // namespace swanlake
