#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lake/formatted.hpp"

namespace swanlake {

using Strings = std::vector<std::string>;

[[nodiscard]] Strings split_words(std::string_view text);
[[nodiscard]] Strings split_at(char separator, std::string_view text);
[[nodiscard]] inline Strings lines_of(std::string_view text) { return split_at('\n', text); }
[[nodiscard]] std::string joined(const Strings& parts, std::string_view separator);
[[nodiscard]] bool contains_any(std::string_view text, const std::vector<std::string_view>& parts);
[[nodiscard]] std::string replace_all(std::string_view text, std::string_view from,
                                      std::string_view to);
[[nodiscard]] std::string lower_case(std::string text);

// The rest of the line after a mark; empty if there is none.
[[nodiscard]] std::string after(const std::string& text, std::string_view mark);

[[nodiscard]] bool is_utf8(std::string_view text);

// As UTF-8 with no mark. What is not Unicode is read as CP949, which Korean Windows saves. A byte
// that fits neither is spelled in letters, so that different names stay different.
[[nodiscard]] std::string as_utf8(const std::string& bytes);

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

// For the commands that we print for the user to paste. A path cannot be taken for a flag.
[[nodiscard]] std::string shell_word(std::string_view text);
[[nodiscard]] std::string path_word(const std::string& path);

// "12 ms", "1.2 s"
[[nodiscard]] std::string duration_text(double seconds);

}  // namespace swanlake
