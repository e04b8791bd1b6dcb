#include <algorithm>
#include <cctype>

#include "harness/edits/code.hpp"

namespace swanlake {
namespace {

bool is_in_word(unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_' || byte == '$' || byte >= 0x80;
}

class Scanner {
public:
    Scanner(std::string_view text, Syntax syntax) : text_(text), syntax_(syntax) {}

    std::vector<Token> tokens() {
        bool starts_line = true;
        for (int line = 1; !text_.substr(at_).empty();) {
            const std::size_t begin = at_;
            starts_line = starts_line || text_[at_] == '\n';
            if (!skip_blank()) {
                const Token::Kind kind = scan();
                tokens_.push_back(
                    {kind, static_cast<int>(begin), static_cast<int>(at_), line, starts_line});
                starts_line = false;
            }
            line += static_cast<int>(std::ranges::count(text_.substr(begin, at_ - begin), '\n'));
        }
        return std::move(tokens_);
    }

private:
    [[nodiscard]] bool sees(std::string_view start) const {
        return text_.substr(at_).starts_with(start);
    }
    bool takes(std::string_view start) {
        const bool is_there = sees(start);
        at_ += is_there ? start.size() : 0;
        return is_there;
    }
    void skip_to(std::string_view end) { at_ = std::min(text_.find(end, at_), text_.size()); }

    bool skip_blank() {
        const std::size_t begin = at_;
        if (std::isspace(static_cast<unsigned char>(text_[at_])) != 0) {
            ++at_;
        } else if (syntax_ != python && takes("/*")) {
            skip_to("*/");
            takes("*/");
        } else if (syntax_ == python ? sees("#") : sees("//") || is_at_directive()) {
            skip_to("\n");
        } else {
            takes("\\\n");
        }
        return at_ > begin;
    }

    [[nodiscard]] bool is_at_directive() const {
        return sees("#!") ||
               (is_c_like(syntax_) && sees("#") && !sees("#define") &&
                (tokens_.empty() ||
                 text_.rfind('\n', at_) + 1 >= static_cast<std::size_t>(tokens_.back().end)));
    }

    // In JavaScript, a slash where no operand has just ended.
    [[nodiscard]] bool is_at_regex() const {
        return syntax_ == javascript && sees("/") && !tokens_.empty() &&
               std::string_view("(,=:[!&|?").find(text_[tokens_.back().end - 1]) !=
                   std::string_view::npos;
    }

    Token::Kind scan() {
        if (is_in_word(text_[at_])) {
            const bool is_number = std::isdigit(static_cast<unsigned char>(text_[at_])) != 0;
            while (at_ < text_.size() &&
                   (is_in_word(text_[at_]) || (is_number && (sees(".") || sees("'")))))
                ++at_;
            return is_number ? Token::number : Token::word;
        }
        for (const std::string_view quote : {R"(""")", "'''", "\"", "'", "`", "/"}) {
            if ((quote == "/" && !is_at_regex()) || !takes(quote)) continue;
            while (at_ < text_.size() && !takes(quote))
                at_ = std::min(at_ + (sees("\\") ? 2 : 1), text_.size());
            return Token::literal;
        }
        for (const std::string_view sign :
             {"===", "!==", ">>>", "<<=", "...", "==", "!=", "<=", ">=", "&&", "||", "++", "--",
              "+=",  "-=",  "*=",  "/=",  "|=",  "&=", "<<", ">>", "->", "=>", "::", "//", "**"}) {
            if (takes(sign)) return Token::sign;
        }
        ++at_;
        return Token::sign;
    }

    std::string_view text_;
    Syntax syntax_;
    std::size_t at_ = 0;
    std::vector<Token> tokens_;
};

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
    return Scanner(text, syntax).tokens();
}

}  // namespace swanlake
