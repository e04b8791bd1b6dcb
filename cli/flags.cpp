#include "cli/flags.hpp"

#include "harness/toolchain/language.hpp"
#include "lake/named.hpp"

namespace swanlake::cli {
namespace {

Shard parse_shard(std::string_view text) {
    const auto number = [](std::string_view digits) -> std::uint64_t {
        std::uint32_t value = 0;
        return std::from_chars(digits.begin(), digits.end(), value).ptr == digits.end() ? value : 0;
    };
    const std::size_t slash = text.find('/');
    const Shard shard{number(text.substr(0, slash)),
                      slash == std::string_view::npos ? 0 : number(text.substr(slash + 1))};
    if (shard.index < 1 || shard.index > shard.count)
        throw Error(formatted("found '{}', expected I/N with I from 1 to N, such as 2/8", text));
    return shard;
}

}  // namespace

void lake_flag(Parser& parser, std::string& file) {
    parser.text("FILE", "", file, "The lake; standard input if left out or -");
}

void force_flag(Parser& parser, bool& force) {
    parser.toggle("--force", force, "Replace an existing file");
}

void jobs_flag(Parser& parser, int& jobs, const char* help) {
    jobs = default_jobs();
    parser.number("-j,--jobs", "N", jobs, 1, 256, help);
}

void json_flag(Parser& parser, bool& json) {
    parser.toggle("--json", json, "Print one JSON object");
}

void rules_flags(Parser& parser, Rules& rules) {
    parser.toggle("--allow-zero", rules.allow_zero, "Count lakes whose answer is 0");
}

void limits_flags(Parser& parser, Limits& limits) {
    parser.number("-t,--time-limit", "SECONDS", limits.seconds, 0.001, 3600.0,
                  "CPU time for a lake (default 1)");
    parser.number("-m,--memory-limit", "MB", limits.memory_mb, 1, 1 << 18,
                  "Peak resident memory (default 256)");
}

void shard_flag(Parser& parser, Shard& shard) {
    parser.add({"--shard", "I/N", "Take every Nth lake, from the Ith on",
                [&shard](const std::string& text) { shard = parse_shard(text); }});
}

ProgramFlags::ProgramFlags(Parser& parser, const std::string& what) {
    parser.repeated("PROGRAM", "", files,
                    what + ". A program runs with your rights: this is not a sandbox");
    parser.repeated("-c,--command", "COMMAND", commands, "A shell command as the program");
    parser.text("--language", "NAME", language,
                "In place of the file's extension: " + either_of(names_of(all_languages())));
    limits_flags(parser, limits);
    parser.number("--stack", "MB", limits.stack_mb, 1, 1 << 18,
                  "Stack size (default: the memory limit)");
    json_flag(parser, json);
}

std::vector<ProgramSpec> ProgramFlags::all() const {
    std::vector<ProgramSpec> specs;
    specs.reserve(files.size() + commands.size());
    for (const std::string& path : files) specs.push_back({path, false, language, limits});
    for (const std::string& command : commands) specs.push_back({command, true, language, limits});
    return specs;
}

ProgramSpec ProgramFlags::only() const {
    if (all().size() != 1)
        throw Error("expected one program: a source file, an executable, or -c 'command'");
    return all()[0];
}

}  // namespace swanlake::cli
