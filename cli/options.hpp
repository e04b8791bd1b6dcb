#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gen/recipe.hpp"
#include "harness/base/parallel.hpp"
#include "harness/toolchain/program.hpp"

namespace swanlake::cli {

enum class Status : std::uint8_t { well = 0, finding = 1, failed = 2 };

[[nodiscard]] inline Status finding_if(bool found) {
    return found ? Status::finding : Status::well;
}

// Every flag of every command; each command declares and reads its own.
struct Options {
    std::string file = "-";
    std::vector<std::string> files;
    std::string name;  // of a list or a solver
    std::vector<std::string> solvers;
    Recipe recipe;
    std::string corridor;

    std::vector<std::string> program_files;
    std::vector<std::string> shell_commands;
    std::string language;
    Limits limits;
    bool allow_zero = false;
    std::optional<std::string> tests;

    std::optional<double> seconds;
    std::optional<std::uint64_t> count;
    std::optional<int> exhaustive;
    std::optional<std::uint64_t> seed;
    int jobs = default_jobs();
    std::string shard = "1/1";
    int runs = 5;
    std::optional<std::string> from;
    std::optional<Day> day;

    std::string format = "plain";
    std::vector<std::string> added;
    std::optional<std::string> output;
    bool force = false;
    bool stop_early = false;
    bool full = false;
    bool json = false;
    bool markdown = false;

    [[nodiscard]] std::vector<ProgramSpec> programs() const {
        std::vector<ProgramSpec> all;
        all.reserve(program_files.size() + shell_commands.size());
        for (const std::string& path : program_files) all.push_back({path, false, language});
        for (const std::string& command : shell_commands) all.push_back({command, true, language});
        return all;
    }

    [[nodiscard]] ProgramSpec only_program() const {
        if (programs().size() != 1)
            throw Error("expected one program: a source file, an executable, or -c 'command'");
        return programs()[0];
    }
};

Status run_solve(const Options& options);
Status run_gen(const Options& options);
Status run_validate(const Options& options);
Status run_list(const Options& options);
Status run_show(const Options& options);
Status run_crosscheck(const Options& options);
Status run_pack(const Options& options);
Status run_audit(const Options& options);
Status run_judge(const Options& options);
Status run_stress(const Options& options);
Status run_compare(const Options& options);

// Parses the command line and runs the command that it names.
Status dispatch(int argc, char** argv);

}  // namespace swanlake::cli
