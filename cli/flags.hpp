#pragma once

#include "cli/parser.hpp"
#include "harness/base/parallel.hpp"
#include "harness/cases/rules.hpp"
#include "harness/toolchain/program.hpp"

// The flags that several commands have.
namespace swanlake::cli {

void lake_flag(Parser& parser, std::string& file);
void force_flag(Parser& parser, bool& force);
void jobs_flag(Parser& parser, int& jobs, const char* help = "Threads (default: all cores)");
void json_flag(Parser& parser, bool& json);
void rules_flags(Parser& parser, Rules& rules);
void limits_flags(Parser& parser, Limits& limits);
void shard_flag(Parser& parser, Shard& shard);

void seed_flag(Parser& parser, auto& seed,
               const char* help = "The same seed gives the same lakes (default 1)") {
    parser.number<std::uint64_t>("--seed", "N", seed, 0, UINT64_MAX, help);
}

void bound_flag(Parser& parser, auto& largest_side) {
    parser.number("--max-side", "N", largest_side, least_bound, judge_side_limit,
                  "The most rows and columns that a test has (default 1500)");
}

// For the options of a search, which all have these fields.
void length_flags(Parser& parser, auto& options, const char* time_help) {
    parser.number("--time", "S", options.seconds, 0.001, 1e9, time_help);
    parser
        .number<std::uint64_t>("--count", "N", options.count, 1, UINT64_MAX,
                               "Try this many lakes instead")
        .excludes = {"--time"};
}

void search_flags(Parser& parser, auto& options, const char* time_help) {
    length_flags(parser, options, time_help);
    seed_flag(parser, options.seed);
    shard_flag(parser, options.shard);
}

struct ProgramFlags {
    Strings files;
    Strings commands;
    std::string language;
    Limits limits;
    bool json = false;

    explicit ProgramFlags(Parser& parser,
                          const std::string& what = "A source file or an executable");

    [[nodiscard]] std::vector<ProgramSpec> all() const;
    [[nodiscard]] ProgramSpec only() const;
};

}  // namespace swanlake::cli
