#pragma once

#include <map>

#include "harness/edits/edit.hpp"

namespace swanlake {

// Tokens with blanks in them. $a, $b and $c stand for a name and $n for a number; $p, $q and $r for
// an operand such as lake[r][c]; $x, $y and $z for as few tokens as will do, with their brackets.
// A blank that repeats holds the same text each time. 'X' and "X" are one token.
class Pattern {
public:
    explicit Pattern(std::string_view text);

    struct Match : Span {
        std::map<char, Span> blanks = {};
    };
    // Those that lie within a statement of the code, or within a span.
    [[nodiscard]] std::vector<Match> matches(const Code& code) const;
    [[nodiscard]] std::vector<Match> matches(const Code& code, Span within) const;

private:
    [[nodiscard]] bool goes_on(const Code& code, std::size_t word, int limit, Match& match) const;

    Strings words_;
};

// Text with the match's blanks filled in, and with its quotation marks.
[[nodiscard]] std::string filled(std::string_view text, const Code& code,
                                 const Pattern::Match& match);

}  // namespace swanlake
