#include <algorithm>

#include "harness/edits/kinds.hpp"

namespace swanlake {
namespace {

bool is_blank(std::string_view word) { return word.size() == 2 && word[0] == '$'; }

bool is_the_same(std::string_view wanted, std::string_view found) {
    return wanted == found || (wanted.starts_with('\'') && found.starts_with('"') &&
                               replace_all(wanted, "'", "\"") == found);
}

// Where a blank that starts at `first` may end.
std::vector<int> ends_of(char blank, const Code& code, int first, int limit) {
    if (blank <= 'c') return code.is_name(first) ? std::vector{first + 1} : std::vector<int>();
    if (blank == 'n')
        return code.tokens[first].kind == Token::number ? std::vector{first + 1}
                                                        : std::vector<int>();
    const bool is_operand = blank < 'x';
    if (is_operand && (!code.is_name(first) || code.is(first - 1, ". -> ::"))) return {};
    std::vector<int> ends;
    const int last = is_operand ? std::min(limit, code.operand_end(first)) : limit;
    for (int at = first; at < last && !code.is(at, "; ) ] }");) {
        at = code.past(at);
        if (at <= last && !code.is(at - 1, ". -> ::")) ends.push_back(at);
    }
    if (is_operand) std::ranges::reverse(ends);
    return ends;
}

}  // namespace

Pattern::Pattern(std::string_view text) {
    for (const Token& token : tokens_of(text, python))
        words_.emplace_back(text.substr(token.begin, token.end - token.begin));
}

bool Pattern::goes_on(const Code& code, std::size_t word, int limit, Match& match) const {
    if (word == words_.size()) return true;
    const int at = match.end;
    if (at >= limit) return false;
    if (!is_blank(words_[word])) {
        match.end = at + 1;
        return is_the_same(words_[word], code[at]) && goes_on(code, word + 1, limit, match);
    }
    const char blank = words_[word][1];
    const auto known = match.blanks.find(blank);
    for (const int end : ends_of(blank, code, at, limit)) {
        if (known != match.blanks.end() && code.spelled(known->second) != code.spelled({at, end}))
            continue;
        Match longer = match;
        longer.end = end;
        longer.blanks[blank] = {at, end};
        if (!goes_on(code, word + 1, limit, longer)) continue;
        match = std::move(longer);
        return true;
    }
    return false;
}

std::vector<Pattern::Match> Pattern::matches(const Code& code) const {
    return matches(code, {0, code.size()});
}

std::vector<Pattern::Match> Pattern::matches(const Code& code, Span within) const {
    std::vector<Match> found;
    for (int first = within.first; first < within.end; ++first) {
        if (!is_blank(words_[0]) && !is_the_same(words_[0], code[first])) continue;
        const int limit = code.statements[code.statement_at({first, first + 1})].end;
        if (Match match{{first, first}}; goes_on(code, 0, std::min(limit, within.end), match))
            found.push_back(std::move(match));
    }
    return found;
}

std::string filled(std::string_view text, const Code& code, const Pattern::Match& match) {
    bool has_double_quotes = false;
    for (int at = match.first; at < match.end; ++at)
        has_double_quotes = has_double_quotes || code[at].starts_with('"');
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '$') {
            result += code.spelled(match.blanks.at(text[++at]));
        } else {
            result += text[at] == '\'' && has_double_quotes ? '"' : text[at];
        }
    }
    return result;
}

}  // namespace swanlake
