#pragma once

#include <filesystem>
#include <map>
#include <span>

#include "solvers/wrong/fault.hpp"

namespace swanlake {

// Users see one command, made of two executables. `swanlake` is small and static, and holds the
// suite's commands. For anything else it executes `swanlake-tools`, which holds them all.

enum class Status : std::uint8_t { well = 0, finding = 1, failed = 2 };

[[nodiscard]] inline Status finding_if(bool found) {
    return found ? Status::finding : Status::well;
}

[[nodiscard]] inline Status worse_of(Status a, Status b) {
    return a == Status::failed || b == Status::well ? a : b;
}

// Thrown after --help or --version has been printed.
struct HelpShown {};

class Parser;
using RunCommand = Status (*)(Parser&);

Status run_solve(Parser& parser);
Status run_gen(Parser& parser);
Status run_validate(Parser& parser);
Status run_list(Parser& parser);
Status run_crosscheck(Parser& parser);

// What only `swanlake-tools` has.
struct Tools {
    std::map<std::string_view, RunCommand> commands;
    FaultRunner run_fault;
    OwnRunner (*new_own_runner)();
    std::string (*list_formats)();
    std::filesystem::path swanlake;  // the small executable
};

// Each executable defines it. In the small one it starts the same command line anew in the other
// and never returns, so it must be called before anything is read or printed.
[[nodiscard]] const Tools& tools();

[[nodiscard]] std::string_view version();

// Prints any error, and returns the exit status.
[[nodiscard]] int run_command_line(std::span<char*> arguments);

}  // namespace swanlake
