// The only file that includes CLI11, which is slow to compile.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <array>
#include <charconv>
#include <limits>

#include "cli/options.hpp"
#include "harness/toolchain/language.hpp"
#include "lake/named.hpp"

namespace swanlake::cli {
namespace {

using App = CLI::App;

// Decimal only. CLI11 itself would read 010 as eight, and -1 as a huge unsigned number.
template <class Number>
CLI::Validator between(Number least, Number most) {
    const auto check = [=](std::string& text) -> std::string {
        Number value{};
        const char* const end = text.data() + text.size();
        const auto parsed = std::from_chars(text.data(), end, value);
        if (parsed.ec == std::errc{} && parsed.ptr == end && value >= least && value <= most) {
            text = fmt::format("{}", value);
            return "";
        }
        return fmt::format("found '{}', expected a {}number from {} to {}", text,
                           std::is_integral_v<Number> ? "whole " : "", least, most);
    };
    return {check, ""};
}

template <class Number, class Target>
CLI::Option* number(App& app, const char* flag, const char* type, Target& target, Number least,
                    Number most, const char* help) {
    const auto store = [&target](const Number& value) { target = value; };
    return app.add_option_function<Number>(flag, store, help)
        ->transform(between(least, most))
        ->type_name(type);
}

template <class Target>
CLI::Option* text(App& app, const char* flag, const char* type, Target& target,
                  const std::string& help) {
    const auto store = [&target](const std::string& value) { target = value; };
    const auto refuse_empty = [](const std::string& value) {
        return std::string(value.empty() ? "is empty" : "");
    };
    return app.add_option_function<std::string>(flag, store, help)
        ->check(refuse_empty)
        ->type_name(type);
}

void repeated(App& app, const char* flag, const char* type, std::vector<std::string>& target,
              const char* help) {
    app.add_option(flag, target, help)->allow_extra_args(flag[0] != '-')->type_name(type);
}

constexpr std::uint64_t largest = std::numeric_limits<std::uint64_t>::max();

void lake_file(App& app, Options& o) {
    text(app, "FILE", "", o.file, "The lake; standard input if left out or -");
}
void seed(App& app, Options& o) {
    number<std::uint64_t>(app, "--seed", "N", o.seed, 0, largest,
                          "The same seed gives the same lakes (default 1)");
}
void jobs(App& app, Options& o) {
    number(app, "-j,--jobs", "N", o.jobs, 1, 256, "Threads (default: all cores)");
}
void json(App& app, Options& o) { app.add_flag("--json", o.json, "Print one JSON object"); }
void force(App& app, Options& o) { app.add_flag("--force", o.force, "Replace an existing file"); }
void allow_zero(App& app, Options& o) {
    app.add_flag("--allow-zero", o.allow_zero, "Count lakes whose answer is 0");
}

void limits(App& app, Options& o) {
    number(app, "-t,--time-limit", "SECONDS", o.limits.seconds, 0.001, 3600.0,
           "CPU time for a lake (default 1)");
    number(app, "-m,--memory-limit", "MB", o.limits.memory_mb, 1, 1 << 18,
           "Peak resident memory (default 256)");
}

void programs(App& app, Options& o) {
    repeated(app, "PROGRAM", "", o.program_files,
             "A source file or an executable. It runs with your rights: this is not a sandbox");
    repeated(app, "-c,--command", "COMMAND", o.shell_commands, "A shell command as the program");
    text(app, "--language", "NAME", o.language,
         "In place of the file's extension: " + either_of(names_of(all_languages())));
    limits(app, o);
    number(app, "--stack", "MB", o.limits.stack_mb, 1, 1 << 18,
           "Stack size (default: the memory limit)");
    json(app, o);
}

void run_length(App& app, Options& o, const char* time_help) {
    number(app, "--time", "S", o.seconds, 0.001, 1e9, time_help);
    number<std::uint64_t>(app, "--count", "N", o.count, 1, largest, "Try this many lakes instead")
        ->excludes("--time");
    seed(app, o);
    jobs(app, o);
    text(app, "--shard", "I/N", o.shard, "Take every Nth lake, from the Ith on");
}

void declare_solve(App& app, Options& o) {
    lake_file(app, o);
    text(app, "--solver", "NAME", o.name, "A solver or a fault (default bitplane)");
}

void declare_gen(App& app, Options& o) {
    text(app, "FAMILY", "", o.recipe.family, "See 'swanlake list families'")->required();
    number(app, "--rows", "R", o.recipe.rows, 1, side_limit, "Default 1500");
    number(app, "--cols", "C", o.recipe.cols, 1, side_limit, "Default 1500");
    seed(app, o);
    number(app, "--answer", "D", o.recipe.answer, std::numeric_limits<int>::min(),
           std::numeric_limits<int>::max(), "Plant this answer");
    number(app, "--turn", "T", o.recipe.turn, 0, 7,
           "1 mirrors columns, 2 rows, 4 transposes; add them up (default: by the seed)");
    number(app, "--ice", "PERCENT", o.recipe.ice_percent, 0, 100, "For random (default 50)");
    text(app, "--corridor", "", o.corridor,
         "For spiral, serpentine, maze and rings (default water)")
        ->check(CLI::IsMember({"water", "ice"}));
    text(app, "-o,--output", "FILE", o.output, "In place of standard output");
    force(app, o);
}

void declare_validate(App& app, Options& o) {
    repeated(app, "FILE", "", o.files, "Lakes, or folders of them; standard input if left out");
}

void declare_list(App& app, Options& o) {
    text(app, "WHAT", "", o.name, "solvers, families, faults or formats")->required();
}

void declare_crosscheck(App& app, Options& o) {
    repeated(app, "PATH", "", o.files, "Lakes, or folders of them, in place of generated ones");
    repeated(app, "--solver", "NAME", o.solvers, "Only these solvers or faults");
    run_length(app, o, "Stop after so many seconds (default 5)");
    number(app, "--exhaustive", "CELLS", o.exhaustive, 2, side_limit * side_limit,
           "Every lake of up to so many cells")
        ->excludes("--time", "--count");
    app.get_option("PATH")->excludes("--time", "--count", "--exhaustive");
    json(app, o);
}

void declare_pack(App& app, Options& o) {
    text(app, "--format", "NAME", o.format, "See 'swanlake list formats' (default plain)");
    text(app, "-o,--output", "PATH", o.output, "A folder, or a name that ends in .zip")->required();
    number<std::uint64_t>(app, "--seed", "N", o.seed, 0, largest,
                          "A number of your own makes the tests secret");
    repeated(app, "--add", "DIR", o.added, "Also include these lakes (NAME.in)");
    limits(app, o);
    allow_zero(app, o);
    app.add_flag("--force", o.force, "Replace an earlier pack");
}

void declare_audit(App& app, Options& o) {
    text(app, "DIR", "", o.file, "Tests: NAME.in beside NAME.out or NAME.ans")->required();
    app.add_flag("--full", o.full, "Try each large test even on faults that two tests have caught");
    programs(app, o);
    allow_zero(app, o);
    jobs(app, o);
}

void declare_judge(App& app, Options& o) {
    programs(app, o);
    text(app, "--tests", "DIR", o.tests, "In place of the built-in set");
    app.add_flag("--stop", o.stop_early, "Stop at the first failure");
    allow_zero(app, o);
    jobs(app, o);
}

void declare_stress(App& app, Options& o) {
    programs(app, o);
    run_length(app, o, "Give up after so many seconds (default 10)");
    text(app, "--from", "FILE", o.from, "Shrink this lake in place of searching");
    allow_zero(app, o);
    text(app, "-o,--output", "DIR", o.output, "Where the lake is saved (default counterexamples)");
}

void declare_compare(App& app, Options& o) {
    programs(app, o);
    repeated(app, "--solver", "NAME", o.solvers, "Only these of the built-in solvers, or faults");
    text(app, "--tests", "DIR", o.tests, "In place of a full-size lake of each family");
    number(app, "--runs", "N", o.runs, 2, 1000, "Timed runs on each lake (default 5)");
    app.add_flag("--markdown", o.markdown, "Print Markdown tables")->excludes("--json");
    text(app, "--plot", "FILE.svg", o.output, "Also draw the times");
    force(app, o);
}

void declare_show(App& app, Options& o) {
    lake_file(app, o);
    number(app, "--day", "D", o.day, 0, 2 * side_limit,
           "Only this day (default: from day 0 to the meeting)");
    text(app, "-o,--output", "FILE", o.output,
         "A .png, or a .gif of the melt, in place of the terminal");
    force(app, o);
}

struct Subcommand {
    std::string_view name;
    const char* summary;
    const char* example;
    void (*declare)(App&, Options&);
    Status (*run)(const Options&);
};

constexpr auto subcommands = std::to_array<Subcommand>({
    {"solve", "Print the day on which the swans can meet", "gen spiral | swanlake solve",
     declare_solve, run_solve},
    {"gen", "Generate a lake", "gen wall --rows 6 --cols 20 --answer 3", declare_gen, run_gen},
    {"validate", "Check lakes strictly, as a judge's validator does",
     "gen maze | swanlake validate", declare_validate, run_validate},
    {"list", "List solvers, families, faults or formats", "list families", declare_list, run_list},
    {"crosscheck", "Check that the solvers agree", "crosscheck --exhaustive 10", declare_crosscheck,
     run_crosscheck},
    {"pack", "Write the test set as a package for a judge",
     "pack --format kattis --seed 271828 -o swan", declare_pack, run_pack},
    {"audit", "Grade a folder of tests against the known faults", "audit tests my.cpp",
     declare_audit, run_audit},
    {"judge", "Run a program on tests and give the verdicts", "judge my.cpp", declare_judge,
     run_judge},
    {"stress", "Find the smallest lake that breaks a program, and the reason", "stress my.cpp",
     declare_stress, run_stress},
    {"compare", "Race solvers and programs", "compare my.cpp --solver two-queue --plot race.svg",
     declare_compare, run_compare},
    {"show", "Draw a lake and its melt", "gen ponds --rows 12 --cols 18 --answer 2 | swanlake show",
     declare_show, run_show},
});

}  // namespace

Status dispatch(int argc, char** argv) {
    const bool names_command = argc > 1 && argv[1][0] != '-';
    const Subcommand* chosen =
        names_command ? &find_named(subcommands, "command", argv[1]) : nullptr;
    Options options;
    // Start-up is a good part of a solve's time, so only the chosen command is declared, and a
    // solve with nothing to parse does without a parser.
    if (argc == 2 && chosen != nullptr && chosen->run == run_solve) return run_solve(options);
    App app(chosen != nullptr ? chosen->summary
                              : "A reference suite for the Swan Lake problem (Baekjoon 3197)",
            chosen != nullptr ? fmt::format("swanlake {}", chosen->name) : "swanlake");
    if (chosen != nullptr) {
        chosen->declare(app, options);
        app.footer(fmt::format("Example:\n  swanlake {}", chosen->example));
    } else {
        app.set_version_flag("--version", "swanlake " SWANLAKE_VERSION);
        for (const Subcommand& command : subcommands)
            app.add_subcommand(std::string(command.name), command.summary);
        app.footer(
            "Exit status: 0 all is well, 1 a finding, 2 the job could not be done.\nEach command "
            "has its own --help.\n\nExample:\n  swanlake stress my.cpp");
    }
    try {
        const int skipped = chosen != nullptr ? 1 : 0;
        app.parse(argc - skipped, argv + skipped);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() != 0)
            throw Error(fmt::format("{}; see '{} --help'", error.what(), app.get_name()));
        app.exit(error);
        return Status::well;
    }
    if (chosen != nullptr) return chosen->run(options);
    std::fputs(app.help().c_str(), stderr);
    return Status::failed;
}

}  // namespace swanlake::cli
