#pragma once

#include <charconv>
#include <deque>
#include <functional>
#include <span>

#include "harness/base/text.hpp"
#include "lake/lake.hpp"

namespace swanlake::cli {

enum class Status : std::uint8_t { well = 0, finding = 1, failed = 2 };

[[nodiscard]] inline Status finding_if(bool found) {
    return found ? Status::finding : Status::well;
}

class Parser;

struct Subcommand {
    std::string_view name;
    const char* summary;
    const char* example;
    Status (*run)(Parser&);
};

// A name without a dash is positional.
struct Flag {
    const char* names;
    const char* type;
    std::string help;
    std::function<void(const std::string&)> store = {};  // or one of the next two
    bool* toggle = nullptr;
    Strings* values = nullptr;
    bool required = false;
    std::vector<const char*> excludes = {};
};

// Thrown after --help or --version has been printed.
struct HelpShown {};

// A command declares its flags here, each with the variable that it fills, and calls parse().
class Parser {
public:
    Parser(const Subcommand& command, std::span<char*> arguments)
        : command_(command), arguments_(arguments) {}

    Flag& add(Flag flag) { return flags_.emplace_back(std::move(flag)); }

    Flag& toggle(const char* names, bool& target, const char* help) {
        return add({.names = names, .type = "", .help = help, .toggle = &target});
    }

    Flag& repeated(const char* names, const char* type, Strings& target, const std::string& help) {
        return add({.names = names, .type = type, .help = help, .values = &target});
    }

    Flag& text(const char* names, const char* type, auto& target, const std::string& help) {
        return add({names, type, help, [&target](const std::string& value) { target = value; }});
    }

    // Decimal only. CLI11 itself would read 010 as eight, and -1 as a huge unsigned number.
    template <class Number>
    Flag& number(const char* names, const char* type, auto& target, Number least, Number most,
                 const char* help) {
        const auto store = [=, &target](std::string_view digits) {
            Number value{};
            const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
            if (error != std::errc{} || end != digits.end() || !(value >= least && value <= most))
                throw Error(formatted("found '{}', expected a {}number from {} to {}", digits,
                                      std::is_integral_v<Number> ? "whole " : "", least, most));
            target = value;
        };
        return add({names, type, help, store});
    }

    void parse() const;

private:
    const Subcommand& command_;
    std::span<char*> arguments_;  // from the command's name on
    std::deque<Flag> flags_;
};

// Runs the command that the arguments name.
Status dispatch(std::span<const Subcommand> commands, std::span<char*> arguments);

}  // namespace swanlake::cli
