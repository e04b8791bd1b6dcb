#pragma once

#include <cstdio>
#include <string>
#include <vector>

#include "lake/lake.hpp"

namespace swanlake {

// Takes the problem's format to the byte, as a judge's validator does, and shares nothing with
// the tolerant reader, so that each checks the other. It is also the packages' validator, hence
// plain C++17. `NextByte` gives 0 to 255, or EOF.
template <class NextByte>
class StrictReader {
public:
    StrictReader(NextByte next_byte, std::string name)
        : next_byte_(next_byte), name_(std::move(name)), byte_(next_byte_()) {}

    Lake read() {
        const int rows = read_side("the number of rows");
        expect(' ', "one space");
        const int cols = read_side("the number of columns");
        expect('\n', "the end of the header (LF)");
        Surface surface({rows, cols});
        std::vector<Cell> swans;
        const std::string row_end =
            "the end of the row (LF) after " + std::to_string(cols) + " cells";
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col, advance()) {
                if (byte_ != '.' && byte_ != 'X' && byte_ != 'L') {
                    fail_expecting("cell " + std::to_string(col + 1) + " of " +
                                   std::to_string(cols) + " in row " + std::to_string(row + 1) +
                                   ": '.', 'X' or 'L'");
                }
                surface.set({row, col}, byte_ != 'X');
                if (byte_ != 'L') continue;
                if (swans.size() == 2) fail("found a third swan, expected two");
                swans.push_back({row, col});
            }
            expect('\n', row_end);
        }
        if (byte_ != EOF) fail_expecting("the end of the file after row " + std::to_string(rows));
        if (swans.size() < 2)
            fail(swans.empty() ? "found no swan, expected two" : "found one swan, expected two");
        return {std::move(surface), swans[0], swans[1]};
    }

private:
    int read_side(const std::string& what) {
        const std::string range = ", 1 to " + std::to_string(judge_side_limit);
        if (byte_ < '1' || byte_ > '9') fail_expecting(what + range + ", with no leading zero");
        const int start = column_;
        int side = 0;
        for (; byte_ >= '0' && byte_ <= '9' && side <= judge_side_limit; advance()) {
            side = side * 10 + (byte_ - '0');
        }
        if (side <= judge_side_limit) return side;
        column_ = start;
        fail("found too large a number, expected " + what + range);
    }

    void expect(int wanted, const std::string& what) {
        if (byte_ != wanted) fail_expecting(what);
        advance();
    }

    void advance() {
        line_ += byte_ == '\n' ? 1 : 0;
        column_ = byte_ == '\n' ? 1 : column_ + 1;
        byte_ = next_byte_();
    }

    [[nodiscard]] std::string found() const {
        const bool at_start = line_ == 1 && column_ == 1;
        if (byte_ == EOF) return at_start ? "an empty file" : "the end of the file";
        if (byte_ == '\n') return column_ == 1 ? "a blank line" : "the end of the line";
        if (byte_ == '\r') return "a carriage return (CR)";
        if (byte_ == '\t') return "a tab";
        if (byte_ == ' ') return "a space";
        if (at_start && byte_ == 0xEF) return "a UTF-8 byte-order mark";
        if (at_start && byte_ >= 0xFE) return "a UTF-16 byte-order mark";
        if (byte_ > '~') return "a character outside ASCII";
        if (byte_ < ' ') return "the control character " + std::to_string(byte_);
        return std::string{'\'', static_cast<char>(byte_), '\''};
    }

    [[noreturn]] void fail_expecting(const std::string& what) const {
        fail("found " + found() + ", expected " + what);
    }

    [[noreturn]] void fail(const std::string& cause) const {
        throw Error(name_ + ':' + std::to_string(line_) + ':' + std::to_string(column_) + ": " +
                    cause);
    }

    NextByte next_byte_;
    std::string name_;
    int byte_;
    int line_ = 1;
    int column_ = 1;
};

}  // namespace swanlake
