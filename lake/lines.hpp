#pragma once

#include <algorithm>
#include <cstdint>
#include <cuchar>
#include <locale>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lake/read.hpp"

namespace swanlake {

// Characters from UTF-8, or from UTF-16 that starts with its mark. Every line end becomes '\n'.
class Decoder {
public:
    static constexpr char32_t end = 0x110000;
    static constexpr char32_t unknown = 0xFFFD;  // for bytes of some other encoding

    explicit Decoder(Source& source);

    [[nodiscard]] bool is_utf8() const { return unit_bytes_ == 1; }
    char32_t next() {
        // Nearly every character is printable ASCII.
        const std::string_view bytes = source_.peek(1);
        if (!is_utf8() || bytes.empty() || bytes[0] < ' ' || bytes[0] > '~') return decode_next();
        source_.skip(1);
        return static_cast<char32_t>(bytes[0]);
    }

private:
    char32_t decode_next();
    // The next character, and its length in bytes.
    [[nodiscard]] std::pair<char32_t, std::size_t> peek();

    Source& source_;
    const std::codecvt<char32_t, char, std::mbstate_t>* codec_;
    std::size_t unit_bytes_ = 1;
};

[[nodiscard]] std::string to_utf8(char32_t character);

// A character that is not a space. 'x', 'l' and an ellipsis are already 'X', 'L' and three dots.
struct Mark {
    char32_t character;
    int column;

    [[nodiscard]] bool is_cell() const {
        return character == '.' || character == 'X' || character == 'L';
    }
};

struct Number {
    std::string text;
    int line;
    int column;
};

// A line that is not blank.
struct Line {
    int number = 0;
    std::vector<Mark> marks;

    [[nodiscard]] int length() const { return static_cast<int>(marks.size()); }
    [[nodiscard]] int count_cells() const;
    [[nodiscard]] bool is_fence() const;
    // Its whole numbers, if it holds nothing else but commas.
    [[nodiscard]] std::vector<Number> numbers() const;
};

// Cuts the input into lines for the tolerant reader, and refuses what is binary or endless.
class Lines {
public:
    explicit Lines(Source& source) : source_(source), decoder_(source) {
        // Growing step by step would touch three times the pages.
        line_.marks.reserve(std::min<std::size_t>(source.peek(1).size(), judge_side_limit));
    }

    // Null at the end. The line is valid until the next call.
    const Line* next();

    // For the fast path: the next line's bytes, if it has exactly `length`, and its end.
    [[nodiscard]] std::optional<std::string_view> peek_raw(int length);
    void skip_raw(std::string_view line);

    // Cells, and a space beside each, do not count toward the cap on other text.
    void accept_cells(int count) { allowance_ += std::int64_t{2} * count; }

    // Where the last line ended.
    [[nodiscard]] int line_number() const { return line_.number; }
    [[nodiscard]] std::string at(int line, int column, std::string_view cause) const;

private:
    bool read_line();

    static constexpr std::int64_t other_text_cap = 1 << 20;

    Source& source_;
    Decoder decoder_;
    Line line_;
    std::int64_t allowance_ = other_text_cap;
};

// "'#'", or "'é' (U+00E9)".
[[nodiscard]] std::string describe(char32_t character);

}  // namespace swanlake
