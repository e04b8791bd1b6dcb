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

    friend auto operator<=>(const Pair&, const Pair&) = default;
};

[[nodiscard]] std::vector<Pair> pairs_in(const Code& code, Span span);

// The text with one cell's coordinates in place of another's.
[[nodiscard]] std::string with_pair(const std::string& text, const Pair& old, const Pair& fresh);

// Close names are spelled alike, as x and nx are, or listed together somewhere, as R and C are.
// Distant ones are tables, queues or functions of one kind, or numbers that share a statement.
enum class Kinship : std::uint8_t { close, distant };

// What a source's names are used for, and where.
class Names {
public:
    explicit Names(const Code& code);

    // A variable, a function or a field where it is used, and not where it is declared.
    [[nodiscard]] bool is_use(int token) const;
    [[nodiscard]] bool is_in_scope(std::string_view name, int token) const;
    // Those in scope at a token that are used in a way: "[][]", ".push" or "(1)", for a call.
    [[nodiscard]] std::vector<std::string> used_as(const std::string& use, int token) const;
    // The names that a person might have meant there. A cure by any other would be an accident.
    [[nodiscard]] std::map<std::string, Kinship> kin_of(int token) const;
    // Whether the text's names that are in scope at one token are so at another.
    [[nodiscard]] bool can_move(std::string_view text, int from, int to) const;

private:
    struct Name {
        std::set<std::string> uses;
        std::vector<Span> scopes;
        std::set<int> statements;
        std::set<std::string> listed_before;
    };

    const Code& code_;
    std::map<std::string, Name, std::less<>> names_;
};

struct PatternMatch : Span {
    std::map<char, Span> blanks = {};
};

// A pattern is tokens with blanks in them. $a, $b and $c stand for a name and $n for a number; $p,
// $q and $r for an operand such as lake[r][c]; $x, $y and $z for as few tokens as will do, with
// their brackets. A blank that repeats holds the same text each time. 'X' and "X" are one token.
// Each match lies within a statement.
[[nodiscard]] std::vector<PatternMatch> matches_of(std::string_view pattern, const Code& code,
                                                   Span within);

// Text with the match's blanks filled in, and with its quotation marks.
[[nodiscard]] std::string filled(std::string_view text, const Code& code,
                                 const PatternMatch& match);

// What the kinds of edit work with.
struct Editor {
    // A statement that may be missing, with the tokens that suggest it.
    struct Suggestion {
        std::string text;
        Span origin;
        int cost;
    };

    const Code& code;
    std::vector<int> running;  // the statements that are executed
    Names names{code};
    std::vector<Edit> edits = {};
    std::vector<Suggestion> suggested = {};  // by rewrite(), for transplant_statements()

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

// It does one thing and goes on, and neither declares, reads nor prints.
[[nodiscard]] bool is_plain(const Code& code, int statement);

// Text that is taken from one place to another.
struct Graft {
    std::string text;
    int origin;               // a token at which its names are in scope
    Pair cell = {};           // empty if it is about none
    bool is_a_bound = false;  // on the cell's row alone, and as good for a column
};

// Beside a statement where its names are in scope, but never in the middle of an if and its else,
// or behind a jump.
void offer_beside(Editor& editor, Side side, int statement, const Graft& graft, int cost,
                  Aim aim = Aim::answer, std::vector<Splice> others = {});

// The kinds of edit. The last two make a queue quicker.
void rewrite(Editor& editor);
void swap_tokens(Editor& editor);
void drop_a_statement(Editor& editor);
void move_a_statement(Editor& editor);
void drop_or_move_a_clause(Editor& editor);
void transplant_clauses(Editor& editor);
void transplant_statements(Editor& editor);
void pop_from_a_deque(Editor& editor);
void read_without_shifting(Editor& editor);

}  // namespace swanlake
