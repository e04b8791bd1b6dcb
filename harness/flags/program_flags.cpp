#include "harness/flags/program_flags.hpp"

#include <cmath>

#include "base/json.hpp"
#include "lake/named.hpp"

namespace swanlake {

void limits_flags(Parser& parser, Limits& limits) {
    parser.number("-t,--time-limit", "SECONDS", limits.seconds, 0.001, 3600.0,
                  "CPU time for a lake (default: the package's, or 1)");
    parser.number("-m,--memory-limit", "MB", limits.memory_mb, 1, 1 << 18,
                  "Peak resident memory (default: the package's, or 256)");
}

void explain_flag(Parser& parser, double& seconds) {
    parser.number(
        "--explain", "SECONDS", seconds, 0.0, 1e6,
        "CPU time for each job to look for a bad line and its cure (default 30; 0 is off)");
}

void sandbox_flag(Parser& parser) {
    parser.add_flag_callback("--no-sandbox", turn_off_sandbox,
                             "Build and run programs with your rights and your environment");
}

ProgramFlags::ProgramFlags(Parser& parser, const std::string& what) {
    parser.repeated("PROGRAM", "", files, what);
    parser.repeated("-c,--command", "COMMAND", commands,
                    "A shell command as the program; it is not confined");
    parser.text("--language", "NAME", language,
                "In place of the file's extension: " + either_of(names_of(all_languages())));
    limits_flags(parser, limits);
    parser.number("--stack", "MB", limits.stack_mb, 1, 1 << 18,
                  "Stack size (default: the memory limit)");
    sandbox_flag(parser);
    json_flag(parser, json);
}

void ProgramFlags::adopt(const std::optional<Manifest>& package, const Parser& parser) {
    if (!package) return;
    const double seconds = package->limits.seconds;
    if (parser.count("--time-limit") == 0)
        limits.seconds = package->format == "kattis" ? std::ceil(seconds) : seconds;
    if (parser.count("--memory-limit") == 0) limits.memory_mb = package->limits.memory_mb;
    dialect = dialect_of(package->format);
    if (!package->json->value("java_time_doubles", true)) dialect.extra = Dialect::Extra::none;
}

std::vector<ProgramSpec> ProgramFlags::all() const {
    std::vector<ProgramSpec> specs;
    specs.reserve(files.size() + commands.size());
    for (const std::string& path : files) specs.push_back({path, false, language, limits});
    for (const std::string& command : commands) specs.push_back({command, true, language, limits});
    for (ProgramSpec& spec : specs) spec.dialect = dialect;
    return specs;
}

ProgramSpec ProgramFlags::only() const {
    if (all().size() != 1)
        throw Error("expected one program: a source file, an executable, or -c 'command'");
    return all()[0];
}

}  // namespace swanlake
