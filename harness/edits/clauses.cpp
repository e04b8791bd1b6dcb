#include <algorithm>

#include "harness/edits/kinds.hpp"

namespace swanlake {
namespace {

constexpr std::string_view joiners = "&& || and or";

std::string joiner(const Code& code, bool is_and) {
    if (code.syntax == python) return is_and ? " and " : " or ";
    return is_and ? " && " : " || ";
}

// A test of a cell, and the opposite test.
struct Clause {
    std::string text;
    std::string opposite;
    bool is_bound = false;
};

std::string opposite_of(const Code& code, const std::string& clause) {
    for (const auto& [sign, other] : {std::pair{"!=", "=="}, {"==", "!="}}) {
        if (const std::size_t at = clause.find(sign); at != std::string::npos)
            return std::string(clause).replace(at, 2, other);
    }
    const std::string negation = code.syntax == python ? "not " : "!";
    if (clause.starts_with(negation)) return clause.substr(negation.size());
    return negation + (contains_any(clause, {"<", ">"}) ? '(' + clause + ')' : clause);
}

// The four bounds, each alone and then together.
std::vector<Clause> bounds_of(const Editor& editor, const Pair& cell) {
    std::vector<Clause> clauses;
    if (cell.col.empty()) return clauses;
    for (const Pair& size : editor.names.sizes()) {
        Strings inside;
        Strings outside;
        for (const auto& [place, limit] : {std::pair{cell.row, size.row}, {cell.col, size.col}}) {
            inside.insert(inside.end(), {place + " >= 0", formatted("{} < {}", place, limit)});
            outside.insert(outside.end(), {place + " < 0", formatted("{} >= {}", place, limit)});
        }
        for (const std::vector<int>& some :
             {std::vector{0}, {1}, {2}, {3}, {0, 2}, {1, 3}, {0, 1, 2, 3}}) {
            Strings in;
            Strings out;
            for (const int i : some) {
                in.push_back(inside[i]);
                out.push_back(outside[i]);
            }
            clauses.push_back({joined(in, joiner(editor.code, true)),
                               joined(out, joiner(editor.code, false)), true});
        }
    }
    return clauses;
}

// The bounds, what the program asks about any cell, and whether the cell is set in each table.
std::vector<Clause> clauses_about(const Editor& editor, const Pair& cell, int token) {
    const Code& code = editor.code;
    std::vector<Clause> clauses = bounds_of(editor, cell);
    std::set<std::string> asked;
    for (const int statement : editor.running) {
        for (const Span clause : code.split(code.condition(statement), joiners)) {
            const std::vector<Pair> pairs = editor.names.pairs_in(clause);
            if (pairs.size() == 1 && pairs[0].col.empty() == cell.col.empty() &&
                editor.names.can_stand_at(clause, token, pairs[0]))
                asked.insert(editor.names.with_pair(clause, pairs[0], cell));
        }
    }
    for (const std::string& table : editor.names.tables_for(cell, token))
        asked.insert(table + cell.as_indices());
    for (const std::string& text : asked) clauses.push_back({text, opposite_of(code, text)});
    return clauses;
}

// The cells that a statement is about: its own, or else those of the statements after it.
std::vector<Pair> cells_of(const Editor& editor, int statement) {
    const Statement& own = editor.code.statements[statement];
    std::vector<Pair> cells = editor.names.pairs_in(editor.code.head(statement));
    if (cells.empty())
        cells = editor.names.pairs_in({own.first, editor.code.statements[own.parent].end});
    cells.resize(std::min<std::size_t>(cells.size(), 2));
    return cells;
}

void drop_a_clause(Editor& editor) {
    const Code& code = editor.code;
    for (const int statement : editor.running) {
        const std::vector<Span> clauses = code.split(code.condition(statement), joiners);
        if (std::ranges::any_of(clauses, &Span::empty)) continue;
        for (std::size_t i = 0; i < clauses.size(); ++i) {
            const std::string text = code.spelled(clauses[i]);
            if (code.operand_end(clauses[i].first) == clauses[i].end)
                editor.replace(clauses[i], opposite_of(code, text), 5);
            if (clauses.size() == 1) continue;
            const std::size_t kept = i == 0 ? 1 : i - 1;
            editor.replace({clauses[std::min(i, kept)].first, clauses[std::max(i, kept)].end},
                           code.spelled(clauses[kept]), 6);
            // A cell is read before its bounds are checked.
            if (i + 1 < clauses.size() && code.has(clauses[i], "["))
                editor.replace(
                    {clauses[i].first, clauses.back().end},
                    formatted("{} {} {}", code.spelled({clauses[i + 1].first, clauses.back().end}),
                              code[clauses[i].end], text),
                    3);
        }
    }
}

void add_a_clause(Editor& editor) {
    const Code& code = editor.code;
    for (const int statement : editor.running) {
        const Span condition = code.condition(statement);
        if (code.statements[statement].kind != Statement::branch || condition.empty()) continue;
        const std::string old = code.spelled(condition);
        const bool has_and = code.split(condition, "&& and").size() > 1;
        const bool has_or = code.split(condition, "|| or").size() > 1;
        for (const Pair& cell : cells_of(editor, statement)) {
            if (!contains_any(old, {cell.row, cell.col.empty() ? cell.row : cell.col})) continue;
            for (const Clause& clause : clauses_about(editor, cell, condition.first)) {
                if (contains_any(old, {clause.text, clause.opposite})) continue;
                const bool is_one_bound =
                    clause.is_bound && !contains_any(clause.text, {"&&", " and "});
                const int cost = is_one_bound ? 3 : clause.is_bound ? 5 : 6;
                if (clause.is_bound) {
                    if (!has_or)
                        editor.replace(condition, clause.text + joiner(code, true) + old, cost);
                    if (!has_and)
                        editor.replace(condition, clause.opposite + joiner(code, false) + old,
                                       cost);
                    continue;
                }
                for (const std::string& added : {clause.text, clause.opposite}) {
                    if (!has_or) editor.replace(condition, old + joiner(code, true) += added, cost);
                    if (!has_and)
                        editor.replace(condition, old + joiner(code, false) += added, cost);
                }
            }
        }
    }
}

void add_a_guard(Editor& editor) {
    const Code& code = editor.code;
    std::set<std::pair<int, Pair>> guarded;
    for (const int statement : editor.running) {
        const Statement& own = code.statements[statement];
        const int loop = code.around(own.parent, Statement::loop);
        if (own.continues || loop == 0 || code.statements[own.parent].is_inline) continue;
        for (const Pair& cell : editor.names.pairs_in(code.head(statement))) {
            const std::string earlier = code.spelled({code.statements[loop].first, own.first});
            if (!contains_any(earlier, {cell.row}) || !guarded.emplace(loop, cell).second) continue;
            const auto guard = [&](const std::string& test, int cost) {
                const std::string text = code.syntax == python ? "if " + test + ": continue"
                                                               : "if (" + test + ") continue;";
                editor.offer({inserting(code, Side::before, statement, text)}, cost);
            };
            for (const Clause& clause : clauses_about(editor, cell, own.first)) {
                guard(clause.opposite, clause.is_bound && clause.text.size() > 30 ? 4 : 6);
                if (!clause.is_bound) guard(clause.text, 6);
            }
        }
    }
}

}  // namespace

void edit_clauses(Editor& editor) {
    drop_a_clause(editor);
    add_a_clause(editor);
    add_a_guard(editor);
}

}  // namespace swanlake
