#pragma once

#include <CLI/CLI.hpp>
#include <charconv>

#include "base/console.hpp"
#include "base/parallel.hpp"
#include "cases/case.hpp"
#include "cli/commands.hpp"

namespace swanlake {

// A command declares its flags here, each with the variable that it fills, and calls parse(). A
// name without a dash is positional.
class Parser : public CLI::App {
public:
    // The arguments start with the command's name.
    Parser(const std::string& name, const std::string& summary, std::span<char*> arguments);
    ~Parser() override;

    // `store` may throw an Error, which is then told with the flag's name.
    CLI::Option* value(const char* names, const char* type, const std::string& help,
                       std::function<void(const std::string&)> store);
    CLI::Option* repeated(const char* names, const char* type, Strings& target,
                          const std::string& help);

    CLI::Option* text(const char* names, const char* type, auto& target, const std::string& help) {
        return value(names, type, help, [&target](const std::string& given) { target = given; });
    }

    // Decimal only. CLI11 itself would read 010 as eight, and -1 as a huge unsigned number.
    template <class Number>
    CLI::Option* number(const char* names, const char* type, auto& target, Number least,
                        Number most, const char* help) {
        return value(names, type, help, [=, &target](std::string_view digits) {
            Number given{};
            const auto [end, error] = std::from_chars(digits.begin(), digits.end(), given);
            if (error != std::errc{} || end != digits.end() || !(given >= least && given <= most))
                throw Error(formatted("found '{}', expected a {}number from {} to {}", digits,
                                      std::is_integral_v<Number> ? "whole " : "", least, most));
            target = given;
        });
    }

    void parse();

private:
    std::span<char*> arguments_;
};

// The flags that several commands have.

void lake_flag(Parser& parser, std::string& file);
void force_flag(Parser& parser, bool& force);
void jobs_flag(Parser& parser, int& jobs, const char* help = "Threads (default: all cores)");
void json_flag(Parser& parser, bool& json);
void rules_flags(Parser& parser, Rules& rules);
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
        ->excludes("--time");
}

void search_flags(Parser& parser, auto& options, const char* time_help) {
    length_flags(parser, options, time_help);
    seed_flag(parser, options.seed);
    shard_flag(parser, options.shard);
}

}  // namespace swanlake
