#pragma once

#include <map>
#include <set>

#include "base/parallel.hpp"
#include "harness/edits/edits.hpp"

namespace swanlake {

// Two operands that stand together as a cell's coordinates do: [r][c], (r, c) or {r, c}.
// Where a lake is kept flat, the one index is the row, and there is no column.
struct Pair {
    std::string row;
    std::string col;

    [[nodiscard]] std::string as_indices() const {
        return '[' + row + (col.empty() ? "]" : "][" + col + ']');
    }
    friend auto operator<=>(const Pair&, const Pair&) = default;
};

// What a source's names are used for, and where. Two names that are used in the same way, and whose
// types are spelled alike, can usually stand for each other.
class Names {
public:
    explicit Names(const Code& code);

    // A variable, a function or a field where it is used, and not where it is declared.
    [[nodiscard]] bool is_use(int token) const;
    // The names in scope there that are used as this one is.
    [[nodiscard]] std::vector<std::string> alike(int token) const;
    // As x and nx are, or R and C: spelled alike, or listed together somewhere.
    [[nodiscard]] bool are_akin(std::string_view one, std::string_view other) const;
    // Those in scope at a token that are used in a way: "[][]", ".push" or "(1)", for a call.
    [[nodiscard]] std::vector<std::string> used_as(const std::string& use, int token) const;
    // Those in scope that can take the cell as their indices.
    [[nodiscard]] std::vector<std::string> tables_for(const Pair& cell, int token) const {
        return used_as(cell.col.empty() ? "[]" : "[][]", token);
    }
    // Whether every variable in the span is in scope at the token, the pair's own aside.
    [[nodiscard]] bool can_stand_at(Span span, int token, const Pair& aside = {}) const;

    // How often a variable stands where none of its declarations reaches.
    [[nodiscard]] int undeclared_uses() const;

    [[nodiscard]] std::vector<Pair> pairs_in(Span span) const;
    [[nodiscard]] std::string with_pair(Span span, const Pair& old, const Pair& fresh) const;
    // The likeliest names for the numbers of rows and columns, in both orders.
    [[nodiscard]] const std::vector<Pair>& sizes() const { return sizes_; }

private:
    struct Name {
        std::set<std::string> uses;
        std::vector<Span> scopes;
        std::set<std::string> types;  // none in a language that declares none
    };

    [[nodiscard]] bool looks_like_a_variable(int token) const;
    [[nodiscard]] bool is_variable(int token) const { return is_variable_[token]; }
    [[nodiscard]] bool is_field(int token) const;
    [[nodiscard]] bool is_declared_at(int token) const;
    [[nodiscard]] std::string type_at(int token) const;
    [[nodiscard]] bool share_a_type(std::string_view one, std::string_view other) const;
    [[nodiscard]] std::string use_at(int token) const;
    [[nodiscard]] Span scope_from(int token) const;
    [[nodiscard]] bool is_in_scope(std::string_view name, int token) const;
    void find_sizes();

    const Code& code_;
    std::vector<bool> is_variable_;
    std::map<std::string, Name, std::less<>> names_;
    std::set<std::string> fields_;
    std::set<std::string_view> flat_indices_;  // as in seen[at] = true
    std::set<std::pair<std::string_view, std::string_view>> listed_together_;
    std::vector<Pair> sizes_;
};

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

// What the kinds of edit work with.
struct Editor {
    const Code& code;
    std::vector<int> running;  // the statements that are executed
    Names names{code};
    std::vector<Edit> edits = {};

    void offer(std::vector<Splice> splices, int cost, Aim aim = Aim::answer) {
        throw_if_interrupted();
        std::erase_if(splices, [&](const Splice& splice) {
            return code.text.compare(splice.begin, splice.end - splice.begin, splice.text) == 0;
        });
        if (!splices.empty()) edits.push_back({std::move(splices), cost, aim});
    }
    void replace(Span span, std::string text, int cost, Aim aim = Aim::answer) {
        offer({replacing(code, span, std::move(text))}, cost, aim);
    }
    // A statement's text as this language ends it.
    [[nodiscard]] std::string ended(const std::string& text) const {
        return code.syntax == python || text.ends_with(';') ? text : text + ';';
    }
};

// Each offers the kinds of edit in the file of its name.
void rewrite(Editor& editor);
void edit_operands(Editor& editor);
void edit_clauses(Editor& editor);
void edit_statements(Editor& editor);
void edit_queues(Editor& editor);

}  // namespace swanlake
