#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace swanlake {

[[nodiscard]] std::vector<std::string> split_words(std::string_view text);

[[nodiscard]] std::string replace_all(std::string_view text, std::string_view from,
                                      std::string_view to);

[[nodiscard]] std::string lower_case(std::string text);

// One word for a shell, in commands that we print for the user to paste.
[[nodiscard]] std::string shell_word(std::string_view text);

// For HTML and SVG.
[[nodiscard]] std::string xml_text(std::string_view text);

// Valid UTF-8 that cannot steer a terminal, cut after `most` characters. Line ends stay.
[[nodiscard]] std::string printable(std::string_view text, std::size_t most = 400);

// "2" before "10".
[[nodiscard]] bool natural_less(const std::string& a, const std::string& b);

}  // namespace swanlake
