#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace swanlake {

// Bits, so that a row of the table of edits can be for several.
enum Syntax : std::uint8_t { c_syntax = 1, cpp = 2, java = 4, javascript = 8, python = 16 };

// By the name of a language; nothing for one whose sources are not edited.
[[nodiscard]] std::optional<Syntax> syntax_of(std::string_view language);

struct Token {
    enum Kind : std::uint8_t { word, number, literal, sign };
    Kind kind;
    int begin;  // in bytes
    int end;
    int line;
    bool starts_line;  // a line that a backslash continues does not count
};

// Comments and the preprocessor's lines are left out, but for #define.
[[nodiscard]] std::vector<Token> tokens_of(std::string_view text, Syntax syntax);

}  // namespace swanlake
