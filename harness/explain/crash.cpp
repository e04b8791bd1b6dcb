#include <algorithm>
#include <array>
#include <cstdlib>

#include "harness/explain/explain.hpp"

namespace swanlake {
namespace {

// The first that a report holds decides. The numbers are the filling of unset variables.
constexpr auto causes = std::to_array<std::pair<std::string_view, Cause>>({
    {"-16843010", Cause::unset_value},
    {"not a valid value for type 'bool'", Cause::unset_value},
    {"not a valid value for type '_Bool'", Cause::unset_value},
    {"out of bounds for type", Cause::bad_index},
    {"end of a value-returning function", Cause::no_return},
    {"signed integer overflow", Cause::overflow},
    {"division by zero", Cause::division_by_zero},
    {"null pointer", Cause::bad_address},
    {"Assertion '!this->empty()'", Cause::empty_container},
    {"Assertion '!empty()'", Cause::empty_container},
    {"size()' failed", Cause::bad_index},
    {"Sanitizer: stack-overflow", Cause::deep_recursion},
    {"use-after-", Cause::freed_memory},
    {"\nWRITE of size", Cause::write_outside},
    {"\nREAD of size", Cause::read_outside},
    {"Sanitizer: SEGV", Cause::bad_address},
    {"runtime error: ", Cause::other_undefined},
});

// The rest of the line after a mark; empty if there is none.
std::string after(const std::string& text, std::string_view mark) {
    const std::size_t at = text.find(mark);
    return at == std::string::npos ? "" : lines_of(text.substr(at + mark.size()) + '\n')[0];
}

// The user's lines that a trace names, innermost first.
std::vector<int> lines_named(const std::string& errors, const Program& program) {
    const std::string& file = program.copy;
    const bool is_python = file.ends_with(".py");
    const std::string mark = file + (is_python ? "\", line " : ":");
    std::vector<int> numbers;
    for (std::size_t at = errors.find(mark); !file.empty() && at != std::string::npos;
         at = errors.find(mark, at + 1)) {
        // Node has a main.js of its own.
        const bool is_own =
            at == 0 || std::string_view("/ (\"\n").find(errors[at - 1]) != file.npos;
        if (const int number = std::atoi(&errors[at + mark.size()]); is_own && number > 0)
            numbers.push_back(number);
    }
    if (is_python) std::ranges::reverse(numbers);
    return numbers;
}

}  // namespace

std::string exception_in(const std::string& errors) {
    for (const char* mark : {"terminate called after throwing an instance of ", "panic: "}) {
        if (std::string words = after(errors, mark); !words.empty()) return words;
    }
    const Strings lines = lines_of(errors);
    for (std::size_t i = lines.size(); i-- > 0;) {
        const std::string& line = lines[i];
        if (contains_any(line, {"panicked at"}) && i + 1 < lines.size()) return lines[i + 1];
        const std::string words =
            line.starts_with("Exception in thread \"") ? after(line, "\" ") : line;
        const std::string name = words.substr(0, words.find(':'));
        if (!contains_any(name, {" ", "\t"}) && contains_any(name, {"Error", "Exception"}))
            return replace_all(words, "java.lang.", "");
    }
    return "";
}

std::optional<BadLine> line_in_report(const std::string& errors, const Program& program) {
    const std::vector<int> lines = lines_named(errors, program);
    if (lines.empty()) return std::nullopt;
    const bool is_sanitized = contains_any(errors, {"Sanitizer", "runtime error: "}) &&
                              (program.language == "c" || program.language == "c++");
    const auto* const known = std::ranges::find_if(
        causes, [&](const auto& row) { return is_sanitized && contains_any(errors, {row.first}); });
    BadLine bad{lines[0], known != causes.end() ? known->second : Cause::exception};
    const std::string words = after(errors, "runtime error: ");
    if (bad.cause == Cause::bad_index && words.starts_with("index "))
        bad.subjects = {split_words(words)[1],
                        std::to_string(std::atoi(after(words, "[").c_str()))};
    // As in: is located 0 bytes to the right of global variable 'lake' defined in 'main.c:9:6'
    if (const Strings told = split_words(after(errors, "right of global variable "));
        told.size() > 3 && (bad.cause == Cause::read_outside || bad.cause == Cause::write_outside))
        bad.subjects = {told[0], std::to_string(std::atoi(after(told[3], ":").c_str()))};
    if (bad.cause == Cause::other_undefined) bad.subjects = {words};
    if (bad.cause == Cause::exception) bad.subjects = {exception_in(errors)};
    // Node says the same of a call with too many arguments, whose trace has no line twice.
    if (contains_any(errors, {"RecursionError", "StackOverflowError", "Maximum call stack"}) &&
        (lines.size() > 4 || contains_any(errors, {"Previous line repeated"})))
        bad.cause = Cause::deep_recursion;
    if (bad.cause == Cause::deep_recursion)
        bad.line = std::ranges::max(lines, {}, [&](int line) {
            return std::ranges::count(lines, line) - (line == lines.back() ? 1 : 0);
        });
    if (bad.cause == Cause::exception && bad.subjects[0].empty()) return std::nullopt;
    return bad;
}

}  // namespace swanlake
