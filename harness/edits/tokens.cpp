#include <algorithm>
#include <cctype>
#include <utility>

#include "harness/edits/code.hpp"

namespace swanlake {
namespace {

bool is_in_word(unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_' || byte == '$' || byte >= 0x80;
}

// The length of the space, the comment or the preprocessor's line that starts a text; else 0.
std::size_t blank_at(std::string_view rest, Syntax syntax, bool is_first_in_line) {
    if (std::isspace(static_cast<unsigned char>(rest[0])) != 0) return 1;
    if (syntax != python && rest.starts_with("/*"))
        return std::min(rest.find("*/", 2), rest.size() - 2) + 2;
    const bool is_directive =
        rest.starts_with("#!") || (is_c_like(syntax) && is_first_in_line && rest.starts_with('#') &&
                                   !rest.starts_with("#define"));
    if (syntax == python ? rest.starts_with('#') : rest.starts_with("//") || is_directive)
        return std::min(rest.find('\n'), rest.size());
    return rest.starts_with("\\\n") ? 2 : 0;
}

// The kind and the length of the token that starts a text.
std::pair<Token::Kind, std::size_t> token_at(std::string_view rest, bool may_be_regex) {
    if (is_in_word(rest[0])) {
        const bool is_number = std::isdigit(static_cast<unsigned char>(rest[0])) != 0;
        const auto end = std::ranges::find_if_not(rest, [&](char byte) {
            return is_in_word(byte) || (is_number && (byte == '.' || byte == '\''));
        });
        return {is_number ? Token::number : Token::word, end - rest.begin()};
    }
    for (const std::string_view quote : {R"(""")", "'''", "\"", "'", "`", "/"}) {
        if ((quote == "/" && !may_be_regex) || !rest.starts_with(quote)) continue;
        std::size_t at = quote.size();
        while (at < rest.size() && !rest.substr(at).starts_with(quote))
            at += rest[at] == '\\' ? 2 : 1;
        return {Token::literal, std::min(at + quote.size(), rest.size())};
    }
    for (const std::string_view sign :
         {"===", "!==", ">>>", "<<=", "...", "==", "!=", "<=", ">=", "&&", "||", "++", "--",
          "+=",  "-=",  "*=",  "/=",  "|=",  "&=", "<<", ">>", "->", "=>", "::", "//", "**"}) {
        if (rest.starts_with(sign)) return {Token::sign, sign.size()};
    }
    return {Token::sign, 1};
}

}  // namespace

std::optional<Syntax> syntax_of(std::string_view language) {
    if (language == "c") return c_syntax;
    if (language == "c++") return cpp;
    if (language == "java") return java;
    if (language == "javascript") return javascript;
    if (language == "python" || language == "pypy") return python;
    return std::nullopt;
}

std::vector<Token> tokens_of(std::string_view text, Syntax syntax) {
    constexpr std::string_view before_an_operand = "(,=:[!&|?";
    std::vector<Token> tokens;
    bool starts_line = true;
    for (int at = 0, line = 1, last_tokens_line = 0; at < std::ssize(text);) {
        const std::string_view rest = text.substr(at);
        const auto pass = [&](std::size_t length) {
            at += static_cast<int>(length);
            line += static_cast<int>(std::ranges::count(rest.substr(0, length), '\n'));
        };
        if (const std::size_t blank = blank_at(rest, syntax, line > last_tokens_line); blank > 0) {
            starts_line = starts_line || rest[0] == '\n';
            pass(blank);
            continue;
        }
        // In JavaScript, a slash starts one where no operand has just ended.
        const bool may_be_regex = syntax == javascript && !tokens.empty() &&
                                  before_an_operand.find(text[tokens.back().end - 1]) != text.npos;
        const auto [kind, length] = token_at(rest, may_be_regex);
        tokens.push_back(
            {kind, at, at + static_cast<int>(length), line, std::exchange(starts_line, false)});
        pass(length);
        last_tokens_line = line;
    }
    return tokens;
}

}  // namespace swanlake
