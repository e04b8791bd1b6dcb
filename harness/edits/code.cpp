#include "harness/edits/code.hpp"

#include <algorithm>

namespace swanlake {

Code::Code(std::string source, Syntax language)
    : text(std::move(source)),
      syntax(language),
      tokens(tokens_of(text, syntax)),
      in_type_(tokens.size()) {
    constexpr std::string_view keywords =
        "if else elif for while do switch case default break continue return goto try catch "
        "except finally throw throws raise with as in of is not and or def lambda function "
        "class struct enum union new delete sizeof import from global nonlocal pass using "
        "namespace typedef define true false True False null None nullptr NULL undefined "
        "this self const static final public private let var auto void int long short char "
        "bool boolean byte unsigned signed float double operator instanceof typeof";
    std::vector<int> open;
    for (int at = 0; at < size(); ++at) {
        is_name_.push_back(tokens[at].kind == Token::word && !is(at, keywords));
        partners_.push_back(at);
        if (is(at, "( [ {")) open.push_back(at);
        if (!is(at, ") ] }") || open.empty()) continue;
        std::swap(partners_[at], partners_[open.back()]);
        open.pop_back();
    }
    if (syntax == cpp || syntax == java) find_types();
    statements = outline_of(*this);
}

// A '<' opens a type if only what a type can hold stands before its '>'.
void Code::find_types() {
    for (int first = 1; first < size(); ++first) {
        if (!is(first, "<") || tokens[first - 1].kind != Token::word) continue;
        int depth = 1;
        int at = first + 1;
        for (; at < size() && depth > 0; ++at) {
            if (is(at, "<")) {
                ++depth;
            } else if (is(at, "> >> >>>")) {
                depth -= static_cast<int>((*this)[at].size());
            } else if (tokens[at].kind > Token::number && !is(at, ":: , [ ] * ?")) {
                break;
            }
        }
        if (depth <= 0) std::fill(in_type_.begin() + first, in_type_.begin() + at, true);
    }
}

std::string_view Code::operator[](int token) const {
    if (!all().holds(token)) return "";
    return {&text[tokens[token].begin], &text[tokens[token].end]};
}

std::string Code::spelled(Span span) const {
    if (span.empty()) return "";
    return text.substr(tokens[span.first].begin,
                       tokens[span.end - 1].end - tokens[span.first].begin);
}

bool Code::is(int token, std::string_view words) const {
    const std::string_view word = (*this)[token];
    for (std::size_t at = word.empty() ? words.npos : words.find(word); at != words.npos;
         at = words.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
            return true;
    }
    return false;
}

bool Code::has(Span span, std::string_view words) const {
    for (int at = span.first; at < span.end; ++at) {
        if (is(at, words)) return true;
    }
    return false;
}

int Code::operand_end(int first) const {
    int at = past(first);
    while (at < size() && (!is_script(syntax) || !tokens[at].starts_line)) {
        if (is(at, "( [")) {
            at = past(at);
        } else if (is(at, is_c_like(syntax) ? ". -> ::" : ".") && at + 1 < size()) {
            at += 2;
        } else {
            break;
        }
    }
    return at;
}

std::vector<Span> Code::split(Span span, std::string_view separators) const {
    std::vector<Span> parts{span};
    for (int at = span.first; at < span.end; at = past(at)) {
        if (!is(at, separators) || is_in_type(at)) continue;
        parts.back().end = at;
        parts.push_back({at + 1, span.end});
    }
    return parts;
}

int Code::statement_at(Span span) const {
    const auto covers = [&](int s) {
        return statements[s].holds(span.first) && span.end <= statements[s].end;
    };
    for (int found = 0;;) {
        const auto inner = std::ranges::find_if(statements[found].body, covers);
        if (inner == statements[found].body.end()) return found;
        found = *inner;
    }
}

int Code::around(int statement, Statement::Kind kind) const {
    while (statement > 0 && statements[statement].kind != kind)
        statement = statements[statement].parent;
    return statement;
}

std::vector<int> Code::chain_of(int statement) const {
    const std::vector<int>& siblings = statements[statements[statement].parent].body;
    auto first = std::ranges::find(siblings, statement);
    auto end = first + 1;
    while (first != siblings.begin() && statements[*first].continues) --first;
    while (end != siblings.end() && statements[*end].continues) ++end;
    return {first, end};
}

Span Code::condition(int statement) const {
    const Span whole = head(statement);
    const int keyword = whole.first + (is(whole.first, "else") ? 1 : 0);
    if (!is(keyword, syntax == python ? "if elif while" : "if while for")) return {};
    if (syntax == python) return {keyword + 1, whole.end - 1};
    if (!is(keyword + 1, "(")) return {};
    const Span inside{keyword + 2, partner(keyword + 1)};
    if (!is(keyword, "for")) return inside;
    const std::vector<Span> parts = split(inside, ";");
    return parts.size() == 3 ? parts[1] : Span{};
}

bool Code::runs(int statement) const {
    const Statement& own = statements[statement];
    if (statement == 0 || own.kind >= Statement::function || is(own.first, "# @ import from"))
        return false;
    if (own.parent == 0) return is_script(syntax);
    // A static block in a Java class runs what it holds, but is a declaration itself.
    return statements[own.parent].kind != Statement::type;
}

bool Code::declares(int statement) const {
    const int first = statements[statement].first;
    if (syntax == python || statements[statement].kind != Statement::simple) return false;
    if (syntax == javascript) return is(first, "let const var");
    if (is(first, "return throw goto new delete case")) return false;
    if (is(first, "auto")) return true;
    int next = first + 1;
    while (is(next, ":: .")) next += 2;
    return next < size() && tokens[first].kind == Token::word &&
           (tokens[next].kind == Token::word || is_in_type(next) || is(next, "* &") ||
            (is(next, "[") && is(next + 1, "]")));
}

bool Code::jumps(int statement) const {
    return is(statements[statement].first, "return break continue throw raise goto");
}

std::string Code::indent_of(int statement) const {
    const std::size_t start = text.rfind('\n', tokens[statements[statement].first].begin) + 1;
    return text.substr(start, text.find_first_not_of(" \t", start) - start);
}

}  // namespace swanlake
