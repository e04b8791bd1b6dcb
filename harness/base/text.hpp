#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace swanlake {

// fmt::format, whose engine is compiled here once and not in every file, at five seconds each.
[[nodiscard]] std::string formatted_with(fmt::string_view pattern, fmt::format_args values);

template <class... Values>
[[nodiscard]] std::string formatted(fmt::format_string<Values...> pattern, Values&&... values) {
    return formatted_with(pattern, fmt::make_format_args(values...));
}

using Strings = std::vector<std::string>;

[[nodiscard]] Strings split_words(std::string_view text);
[[nodiscard]] Strings split_at(char separator, std::string_view text);
[[nodiscard]] inline Strings lines_of(std::string_view text) { return split_at('\n', text); }
[[nodiscard]] std::string joined(const Strings& parts, std::string_view separator);
[[nodiscard]] bool contains_any(std::string_view text, const std::vector<std::string_view>& parts);
[[nodiscard]] std::string replace_all(std::string_view text, std::string_view from,
                                      std::string_view to);
[[nodiscard]] std::string lower_case(std::string text);

// For HTML and SVG.
[[nodiscard]] std::string xml_text(std::string_view text);

// Valid UTF-8 that cannot steer a terminal, cut after `most` characters. Line ends stay.
[[nodiscard]] std::string printable(std::string_view text, std::size_t most = std::string::npos);

// The same for a name, in which a line end or a tab is as unwelcome.
[[nodiscard]] std::string one_line(std::string_view text);

// Cut between characters, at the front, to fit so many columns.
[[nodiscard]] std::string tail_within(std::string_view text, int columns);

// With letters and their marks joined, which a Mac keeps apart in file names.
[[nodiscard]] std::string composed(const std::string& text);

// The columns that text takes on a terminal.
[[nodiscard]] int width_of(std::string_view text);

// Each character's code with its bytes. A byte that is not UTF-8 has the code -1.
[[nodiscard]] std::vector<std::pair<int, std::string_view>> characters_of(std::string_view text);

// "2" before "10".
[[nodiscard]] bool natural_less(const std::string& a, const std::string& b);

}  // namespace swanlake
