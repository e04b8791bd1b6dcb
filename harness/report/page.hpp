#pragma once

#include <nlohmann/json.hpp>

#include "harness/report/report.hpp"

// What the reports are made of.
namespace swanlake::report {

// Users' text cannot break the line, or steer the terminal.
template <class... Values>
[[nodiscard]] std::string line(fmt::format_string<Values...> pattern, Values&&... values) {
    return one_line(formatted(pattern, std::forward<Values>(values)...)) + '\n';
}

// Green for AC and red otherwise, where there is colour.
[[nodiscard]] std::string coloured(std::string_view verdict, const Screen& screen);

// "12 ms", "1.2 s"
[[nodiscard]] std::string duration_text(double seconds);

// The first row is the heading. `alignment` has '<' or '>' for each column, or 'v' for one of
// verdicts; the last one repeats.
using Table = std::vector<Strings>;
[[nodiscard]] std::string plain_table(Table table, std::string_view alignment,
                                      const Screen& screen = {});
// For a spreadsheet, in which no text becomes a formula.
[[nodiscard]] std::string csv_table(const Table& table);
// One line in which no sign is markup.
[[nodiscard]] std::string markdown_text(std::string_view text);
[[nodiscard]] std::string markdown_table(const Table& table, std::string_view alignment);

using Json = nlohmann::ordered_json;

// Bytes that are not UTF-8, as in a file's name or a program's output, become U+FFFD.
[[nodiscard]] std::string dumped(const Json& object);

// What `stress` and `fuzz` each say in their own way about a failure.
struct Wording {
    std::string detail;
    std::string evidence;  // whole lines
    std::string replay;
};
[[nodiscard]] std::string counterexample_text(const Search& search, const Wording& wording,
                                              const Screen& screen);
// Null if nothing failed.
[[nodiscard]] Json counterexample_json(const Search& search, const Wording& wording);

}  // namespace swanlake::report
