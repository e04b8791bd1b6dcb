#include <algorithm>

#include "harness/edits/kinds.hpp"

// What a program lacks in one place, it usually has in another, about another cell.
namespace swanlake {
namespace {

std::string opposite_of(const Code& code, const std::string& clause) {
    const bool is_simple = !contains_any(clause, {"&&", "||", " and ", " or ", "->"}) &&
                           std::ranges::count(clause, '<') + std::ranges::count(clause, '>') < 2;
    for (const auto& [sign, other] : {std::pair{"!=", "=="},
                                      {"==", "!="},
                                      {">=", "<"},
                                      {"<=", ">"},
                                      {"<", ">="},
                                      {">", "<="}}) {
        if (is_simple && contains_any(clause, {sign})) return replace_all(clause, sign, other);
    }
    const std::string negation = code.syntax == python ? "not " : "!";
    if (!is_simple) return formatted("{}({})", negation, clause);
    return clause.starts_with(negation) ? clause.substr(negation.size()) : negation + clause;
}

// The cell that some tokens are about: their own, or else that of the statements after them.
Pair cell_of(const Code& code, Span span) {
    const int block = code.statements[code.statement_at(span)].parent;
    std::vector<Pair> cells = pairs_in(code, span);
    if (cells.empty()) cells = pairs_in(code, {span.first, code.statements[block].end});
    return cells.empty() ? Pair() : cells[0];
}

// Each condition, its clauses and the cells that they look at. A bound holds for either coordinate.
std::vector<Graft> clauses_of(const Editor& editor) {
    const Code& code = editor.code;
    std::vector<Graft> grafts;
    for (const int statement : editor.running) {
        const Span condition = code.condition(statement);
        if (condition.empty()) continue;
        std::vector<Span> clauses = code.split(condition, "&& || and or");
        if (code.has(condition, "< >")) clauses.push_back(condition);
        for (const Span clause : clauses) {
            if (clause.empty()) continue;
            grafts.push_back({code.spelled(clause), clause.first, cell_of(code, clause)});
            if (clause.end == clause.first + 3 && code.is(clause.first + 1, "< >="))
                grafts.push_back({code.spelled(clause),
                                  clause.first,
                                  {std::string(code[clause.first]), ""},
                                  true});
        }
    }
    for (const PatternMatch& match : matches_of("$p = $x", code, code.all())) {
        if (const Span target = match.blanks.at('p'); code.is(target.end - 1, "]"))
            grafts.push_back({code.spelled(target), target.end, cell_of(code, target)});
    }
    return grafts;
}

// Those that are about a cell, rewritten for this one at a token.
std::set<std::string> fitted(const Editor& editor, const std::vector<Graft>& grafts,
                             const Pair& cell, int token) {
    std::set<std::string> texts;
    for (const Graft& graft : grafts) {
        const bool is_flat = graft.cell.col.empty() && !graft.is_a_bound;
        if (graft.cell.row.empty() || is_flat != cell.col.empty()) continue;
        if (with_pair(graft.text, graft.cell, {}) == graft.text) continue;
        for (const Pair& fresh : {cell, graft.is_a_bound ? Pair{cell.col, ""} : cell}) {
            const std::string text = with_pair(graft.text, graft.cell, fresh);
            if (editor.names.can_move(text, graft.origin, token)) texts.insert(text);
        }
    }
    return texts;
}

}  // namespace

// As one more clause of an `if`, and as a guard before a loop first touches a cell.
void transplant_clauses(Editor& editor) {
    const Code& code = editor.code;
    const bool is_python = code.syntax == python;
    const std::vector<Graft> grafts = clauses_of(editor);
    std::set<std::pair<int, Pair>> guarded;
    for (const int statement : editor.running) {
        const Statement& own = code.statements[statement];
        const Span condition = own.kind == Statement::branch ? code.condition(statement) : Span();
        const std::string old = code.spelled(condition);
        const Pair cell = cell_of(code, code.head(statement));
        const int loop = code.around(own.parent, Statement::loop);
        if (cell.row.empty() || own.kind == Statement::loop ||
            !code.has(code.head(statement), cell.row + ' ' + cell.col + " . ->"))
            continue;
        const bool takes_a_guard = loop > 0 && !own.continues && !code.declares(statement) &&
                                   !code.statements[own.parent].is_inline &&
                                   guarded.emplace(loop, cell).second;
        if (old.empty() && !takes_a_guard) continue;
        for (const std::string& graft : fitted(editor, grafts, cell, own.first)) {
            const bool is_bound = contains_any(graft, {"<", ">"}) && !contains_any(graft, {"["});
            if (contains_any(old, {graft, opposite_of(code, graft)})) continue;
            for (const std::string& added : {graft, opposite_of(code, graft)}) {
                if (takes_a_guard)
                    editor.offer({inserting(code, Side::before, statement,
                                            is_python ? formatted("if {}: continue", added)
                                                      : formatted("if ({}) continue;", added))},
                                 is_bound && added.size() > 30 ? 4 : 6);
                for (const auto& [joiner, other] :
                     {std::pair{is_python ? " and " : " && ", "|| or"},
                      {is_python ? " or " : " || ", "&& and"}}) {
                    if (old.empty() || code.split(condition, other).size() > 1) continue;
                    editor.replace(
                        condition,
                        joined(is_bound ? Strings{added, old} : Strings{old, added}, joiner),
                        is_bound ? 4 : 6);
                }
            }
        }
    }
}

// One about a cell goes where a block first mentions a cell. Any other goes beside the statement
// that suggested it, or to an end of a function or an outer loop, where a day or a search starts.
void transplant_statements(Editor& editor) {
    const Code& code = editor.code;
    std::vector<Graft> grafts;
    const auto add = [&](const std::string& text, Span origin) {
        const std::vector<Pair> cells = pairs_in(code, origin);
        const bool has_a_cell = cells.size() == 1 && with_pair(text, cells[0], {}) != text;
        grafts.push_back({editor.ended(text), origin.end - 1, has_a_cell ? cells[0] : Pair()});
    };
    for (const auto& [text, origin, cost] : editor.suggested) {
        add(text, origin);
        for (const Side side : {Side::before, Side::after})
            offer_beside(editor, side, code.statement_at(origin), grafts.back(), cost + 1);
    }
    const auto guesses = std::ssize(grafts);
    for (const int statement : editor.running) {
        if (is_plain(code, statement)) add(unindented(code, statement), code.statements[statement]);
    }
    const std::vector<Graft> own_words(grafts.begin() + guesses, grafts.end());
    std::set<std::pair<int, Pair>> done;
    for (const int statement : editor.running) {
        const Statement& own = code.statements[statement];
        const Statement& parent = code.statements[own.parent];
        std::vector<Pair> cells =
            pairs_in(code, parent.kind == Statement::branch ? code.head(own.parent) : Span());
        const bool sets_up = code.declares(statement) && parent.kind == Statement::function;
        if (is_plain(code, statement) || sets_up)
            std::ranges::copy(pairs_in(code, own), std::back_inserter(cells));
        for (const Pair& cell : cells) {
            if (!done.emplace(own.parent, cell).second) continue;
            const std::set<std::string> natural = fitted(editor, own_words, cell, own.first);
            for (const std::string& text : fitted(editor, grafts, cell, own.first)) {
                // A cell that is marked only when it is popped may be pushed many times over.
                const bool marks_a_push =
                    code.has(own, "push push_back emplace emplace_back append add offer") &&
                    contains_any(text, {"= true", "= True", "= 1;"});
                offer_beside(editor, Side::after, statement, {text, own.first},
                             natural.contains(text) ? 3 : 4,
                             marks_a_push ? Aim::speed : Aim::answer);
            }
        }
        const bool is_first = statement == parent.body.front();
        const bool is_outer =
            parent.kind == Statement::function ||
            (parent.kind == Statement::loop && code.around(parent.parent, Statement::loop) == 0);
        const bool hands_over = own.end - own.first <= 4 && code.is(own.first + 1, "=");
        const bool is_an_end = is_outer && (is_first || statement == parent.body.back());
        if (!hands_over && !is_an_end) continue;
        for (const Graft& graft : grafts) {
            if (graft.cell.col.empty())
                offer_beside(editor, is_first && !hands_over ? Side::before : Side::after,
                             statement, graft, is_first || hands_over ? 5 : 7);
        }
    }
}

}  // namespace swanlake
