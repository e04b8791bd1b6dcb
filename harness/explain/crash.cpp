#include <algorithm>
#include <array>
#include <cstdlib>

#include "harness/explain/steps.hpp"

namespace swanlake {
namespace {

constexpr const char* bad_index = "an index is outside its vector or string";
constexpr const char* bad_address = "it uses a null pointer, or an index far outside its array";
constexpr const char* empty_container = "it takes an element from an empty container";
constexpr const char* too_deep = "the recursion goes too deep for the stack";

// The first that a sanitizer's report holds decides. The number is the filling of unset variables.
constexpr auto symptoms = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"-16843010", unset_value},
    {"not a valid value for type 'bool'", unset_value},
    {"not a valid value for type '_Bool'", unset_value},
    {"out of bounds for type", bad_index},
    {"end of a value-returning function", no_return},
    {"signed integer overflow", "a signed number overflows"},
    {"division by zero", "it divides by zero"},
    {"null pointer", bad_address},
    {"Assertion '!this->empty()'", empty_container},
    {"Assertion '!empty()'", empty_container},
    {"size()' failed", bad_index},
    {"Sanitizer: stack-overflow", too_deep},
    {"use-after-",
     "it uses memory that has been freed, as when a vector has grown or an element was popped"},
    {"\nWRITE of size", "it writes outside an array"},
    {"\nREAD of size", "it reads outside an array"},
    {"Sanitizer: SEGV", bad_address},
});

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

// Empty if the sanitizers name no cause.
std::string sanitizers_cause(const std::string& errors) {
    const std::string words = after(errors, "runtime error: ");
    const auto* const known = std::ranges::find_if(
        symptoms, [&](const auto& row) { return contains_any(errors, {row.first}); });
    if (known == symptoms.end()) return printable(words, 160);
    if (known->second == bad_index && words.starts_with("index "))
        return formatted("the index {} is outside an array of {}", split_words(words)[1],
                         std::atoi(after(words, "[").c_str()));
    // As in: is located 0 bytes to the right of global variable 'lake' defined in 'main.c:9:6'
    // Newer runtimes say "after" for "to the right of".
    const Strings told = split_words(after(errors, "right of global variable ") +
                                     after(errors, "after global variable "));
    if (told.size() <= 3) return std::string(known->second);
    return replace_all(known->second, "outside an array",
                       formatted("past the end of the array {} of line {}", told[0],
                                 std::atoi(after(told[3], ":").c_str())));
}

}  // namespace

std::optional<BadLine> line_in_report(const std::string& errors, const Program& program) {
    const std::vector<int> lines = lines_named(errors, program);
    if (lines.empty()) return std::nullopt;
    const bool is_sanitized = contains_any(errors, {"Sanitizer", "runtime error: "}) &&
                              (program.language == "c" || program.language == "c++");
    const std::string why = is_sanitized ? sanitizers_cause(errors) : "";
    // Node says the same of a call with too many arguments, whose trace has no line twice.
    if (why == too_deep ||
        (contains_any(errors, {"RecursionError", "StackOverflowError", "Maximum call stack"}) &&
         (lines.size() > 4 || contains_any(errors, {"Previous line repeated"})))) {
        const auto frames = [&](int line) {
            return std::ranges::count(lines, line) - (line == lines.back() ? 1 : 0);
        };
        return BadLine{std::ranges::max(lines, {}, frames), Cause::deep_recursion, too_deep};
    }
    if (!why.empty()) return BadLine{lines[0], Cause::undefined_behaviour, why};
    const std::string thrown = exception_in(errors);
    if (thrown.empty()) return std::nullopt;
    return BadLine{lines[0], Cause::exception, "it stops with " + printable(thrown, 160)};
}

}  // namespace swanlake
