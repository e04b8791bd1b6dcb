#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace swanlake {

enum Syntax : std::uint8_t { c_syntax, cpp, java, javascript, python };

[[nodiscard]] inline bool is_c_like(Syntax syntax) { return syntax == c_syntax || syntax == cpp; }
[[nodiscard]] inline bool is_script(Syntax syntax) {
    return syntax == javascript || syntax == python;
}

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

// Tokens, from `first` up to `end`.
struct Span {
    int first = 0;
    int end = 0;

    [[nodiscard]] bool empty() const { return end <= first; }
    [[nodiscard]] bool holds(int token) const { return first <= token && token < end; }
};

struct Statement : Span {
    // A `type` holds declarations, as a class does. A lambda is a `function` in a `simple` one.
    enum Kind : std::uint8_t { simple, branch, loop, block, function, type };
    Kind kind = simple;
    int head_end = 0;        // its body starts here
    bool continues = false;  // its elder sibling, as `else` does
    bool is_inline = false;  // its body has no braces, or in Python no lines of its own
    int parent = -1;
    std::vector<int> body = {};
};

// A source as tokens and statements. This is an outline and no parse: it takes any text, and where
// it errs, an edit fails to compile and is dropped.
class Code {
public:
    Code(std::string source, Syntax language);

    std::string text;
    Syntax syntax;
    std::vector<Token> tokens;
    std::vector<Statement> statements;  // the whole file first; parents before their children

    [[nodiscard]] int size() const { return static_cast<int>(tokens.size()); }
    [[nodiscard]] Span all() const { return {0, size()}; }
    // Empty outside the text.
    [[nodiscard]] std::string_view operator[](int token) const;
    [[nodiscard]] std::string spelled(Span span) const;
    // Whether the token is one of some words with spaces between them.
    [[nodiscard]] bool is(int token, std::string_view words) const;
    [[nodiscard]] bool has(Span span, std::string_view words) const;
    [[nodiscard]] bool is_name(int token) const { return all().holds(token) && is_name_[token]; }
    // Between the angle brackets of a type, or one of them.
    [[nodiscard]] bool is_in_type(int token) const { return all().holds(token) && in_type_[token]; }

    // A bracket's other half; any other token itself.
    [[nodiscard]] int partner(int token) const { return partners_[token]; }
    // The token after this one, or after the brackets that it opens.
    [[nodiscard]] int past(int token) const { return std::max(token, partner(token)) + 1; }
    // The end of what starts with a name or a bracket, and goes on with indices, calls and members.
    [[nodiscard]] int operand_end(int first) const;
    // The parts between some words, outside brackets.
    [[nodiscard]] std::vector<Span> split(Span span, std::string_view separators) const;

    // The innermost statement that holds the tokens.
    [[nodiscard]] int statement_at(Span span) const;
    // The statement itself or the nearest around it that is of a kind; else the file, 0.
    [[nodiscard]] int around(int statement, Statement::Kind kind) const;
    // The statement with those that it continues and that continue it, as an `if` and its `else`.
    [[nodiscard]] std::vector<int> chain_of(int statement) const;
    [[nodiscard]] Span head(int statement) const {
        return {statements[statement].first, statements[statement].head_end};
    }
    // Of an `if` or a loop; empty if it has none.
    [[nodiscard]] Span condition(int statement) const;
    // Whether it stands where statements are executed, and not among declarations.
    [[nodiscard]] bool runs(int statement) const;
    [[nodiscard]] bool declares(int statement) const;
    [[nodiscard]] bool jumps(int statement) const;
    [[nodiscard]] int line_of(int statement) const { return tokens[head(statement).first].line; }
    // The blanks at the start of its line.
    [[nodiscard]] std::string indent_of(int statement) const;

private:
    void find_types();

    std::vector<int> partners_;
    std::vector<bool> in_type_;
    std::vector<bool> is_name_;
};

// Finds the statements of a Code whose tokens and brackets are known.
[[nodiscard]] std::vector<Statement> outline_of(const Code& code);

}  // namespace swanlake
