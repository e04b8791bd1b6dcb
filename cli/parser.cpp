// The only file that includes CLI11, which is slow to compile.
#include "cli/parser.hpp"

#include <CLI/CLI.hpp>

#include "lake/named.hpp"

namespace swanlake::cli {
namespace {

std::string refuse_blank(const std::string& value) {
    return split_words(value).empty() ? "is empty" : "";
}

CLI::Option* declare(CLI::App& app, const Flag& flag) {
    if (flag.toggle != nullptr) return app.add_flag(flag.names, *flag.toggle, flag.help);
    if (flag.values != nullptr)
        return app.add_option(flag.names, *flag.values, flag.help)
            ->allow_extra_args(flag.names[0] != '-')
            ->check(refuse_blank);
    const auto store = [&flag](const std::string& value) -> std::string {
        if (value.empty()) return "is empty";
        try {
            flag.store(value);
        } catch (const Error& error) {
            return error.what();
        }
        return "";
    };
    return app
        .add_option(flag.names, CLI::callback_t([](const CLI::results_t&) { return true; }),
                    flag.help)
        ->check(store);
}

void parse_with(CLI::App& app, std::span<char*> arguments) {
    try {
        app.parse(static_cast<int>(arguments.size()), arguments.data());
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() != 0)
            throw Error(formatted("{}; see '{} --help'", error.what(), app.get_name()));
        app.exit(error);
        throw HelpShown{};
    }
}

}  // namespace

void Parser::parse() const {
    // Start-up is a good part of a solve's time, so with nothing to parse there is no parser.
    if (arguments_.size() == 1 && std::ranges::none_of(flags_, &Flag::required)) return;
    CLI::App app(command_.summary, formatted("swanlake {}", command_.name));
    app.footer(formatted("Example:\n  swanlake {}", command_.example));
    for (const Flag& flag : flags_) {
        CLI::Option* option = declare(app, flag)->type_name(flag.type)->required(flag.required);
        for (const char* other : flag.excludes) option->excludes(other);
    }
    parse_with(app, arguments_);
}

Status dispatch(std::span<const Subcommand> commands, std::span<char*> arguments) {
    if (arguments.size() > 1 && arguments[1][0] != '-') {
        const Subcommand& command = find_named(commands, "command", arguments[1]);
        Parser parser(command, arguments.subspan(1));
        return command.run(parser);
    }
    CLI::App app("A reference suite for the Swan Lake problem (Baekjoon 3197)", "swanlake");
    app.set_version_flag("--version", "swanlake " SWANLAKE_VERSION);
    for (const Subcommand& command : commands)
        app.add_subcommand(std::string(command.name), command.summary);
    app.footer(
        "Exit status: 0 all is well, 1 a finding, 2 the job could not be done.\nEach command "
        "has its own --help.\n\nExample:\n  swanlake stress my.cpp");
    parse_with(app, arguments);
    std::fputs(app.help().c_str(), stderr);
    return Status::failed;
}

}  // namespace swanlake::cli
