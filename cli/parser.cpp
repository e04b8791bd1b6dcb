#include "cli/parser.hpp"

namespace swanlake {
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

Parser::Parser(const std::string& name, const std::string& summary, std::span<char*> arguments)
    : App(summary, name), arguments_(arguments) {}

Parser::~Parser() = default;

CLI::Option* Parser::value(const char* names, const char* type, const std::string& help,
                           std::function<void(const std::string&)> store) {
    const auto complaint = [store = std::move(store)](const std::string& given) -> std::string {
        if (given.empty()) return "is empty";
        try {
            store(given);
        } catch (const Error& error) {
            return error.what();
        }
        return "";
    };
    const CLI::callback_t stored_already = [](const CLI::results_t&) { return true; };
    return add_option(names, stored_already, help)->check(complaint)->type_name(type);
}

CLI::Option* Parser::repeated(const char* names, const char* type, Strings& target,
                              const std::string& help) {
    return add_option(names, target, help)
        ->allow_extra_args(names[0] != '-')
        ->check(
            [](const std::string& given) { return split_words(given).empty() ? "is empty" : ""; })
        ->type_name(type);
}

void Parser::parse() {
    try {
        App::parse(static_cast<int>(arguments_.size()), arguments_.data());
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() != 0)
            throw Error(formatted("{}; see '{} --help'", error.what(), get_name()));
        exit(error);
        throw HelpShown{};
    }
}

void lake_flag(Parser& parser, std::string& file) {
    parser.text("FILE", "", file, "The lake; standard input if left out or -");
}

void force_flag(Parser& parser, bool& force) {
    parser.add_flag("--force", force, "Replace an existing file");
}

void jobs_flag(Parser& parser, int& jobs, const char* help) {
    jobs = default_jobs();
    parser.number("-j,--jobs", "N", jobs, 1, 256, help);
}

void json_flag(Parser& parser, bool& json) {
    parser.add_flag("--json", json, "Print one JSON object");
}

void rules_flags(Parser& parser, Rules& rules) {
    parser.add_flag("--allow-zero", rules.allow_zero, "Count lakes whose answer is 0");
}

void shard_flag(Parser& parser, Shard& shard) {
    parser.value("--shard", "I/N", "Take every Nth lake, from the Ith on",
                 [&shard](const std::string& text) { shard = parse_shard(text); });
}

}  // namespace swanlake
