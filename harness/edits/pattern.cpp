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

// Lengthens the match by the words, if they come next.
bool goes_on(std::span<const std::string_view> words, const Code& code, int limit,
             PatternMatch& match) {
    if (words.empty()) return true;
    const int at = match.end;
    if (at >= limit) return false;
    if (!is_blank(words[0])) {
        match.end = at + 1;
        return is_the_same(words[0], code[at]) && goes_on(words.subspan(1), code, limit, match);
    }
    const char blank = words[0][1];
    const auto known = match.blanks.find(blank);
    for (const int end : ends_of(blank, code, at, limit)) {
        if (known != match.blanks.end() && code.spelled(known->second) != code.spelled({at, end}))
            continue;
        PatternMatch longer = match;
        longer.end = end;
        longer.blanks[blank] = {at, end};
        if (!goes_on(words.subspan(1), code, limit, longer)) continue;
        match = std::move(longer);
        return true;
    }
    return false;
}

}  // namespace

std::vector<PatternMatch> matches_of(std::string_view pattern, const Code& code, Span within) {
    std::vector<std::string_view> words;
    for (const Token& token : tokens_of(pattern, python))
        words.push_back(pattern.substr(token.begin, token.end - token.begin));
    std::vector<PatternMatch> found;
    for (int first = within.first; first < within.end; ++first) {
        if (!is_blank(words[0]) && !is_the_same(words[0], code[first])) continue;
        const int limit = code.statements[code.statement_at({first, first + 1})].end;
        if (PatternMatch match{{first, first}};
            goes_on(words, code, std::min(limit, within.end), match))
            found.push_back(std::move(match));
    }
    return found;
}

std::string filled(std::string_view text, const Code& code, const PatternMatch& match) {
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
