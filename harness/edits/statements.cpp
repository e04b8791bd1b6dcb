#include <algorithm>
#include <array>

#include "harness/edits/kinds.hpp"

namespace swanlake {
namespace {

// No `else` or the like ties it to another, and it holds no function.
bool stands_alone(const Code& code, int statement) {
    const Statement& own = code.statements[statement];
    return code.chain_of(statement).size() == 1 &&
           (own.kind != Statement::simple || own.body.empty());
}

bool is_plain(const Code& code, int statement) {
    const Statement& own = code.statements[statement];
    return own.kind == Statement::simple && stands_alone(code, statement) &&
           !code.declares(statement) && !code.jumps(statement) &&
           !code.is(own.first, "; global nonlocal pass");
}

bool reads_or_prints(const Code& code, int statement) {
    return code.has(code.head(statement),
                    "cin cout ios ios_base scanf printf input print println readLine readline "
                    "nextToken log require System sys");
}

// Beside a statement, but never in the middle of an if and its else, or behind a jump.
void offer_beside(Editor& editor, Side side, int statement, const std::string& text, int cost,
                  std::vector<Splice> others = {}) {
    const Code& code = editor.code;
    if (code.jumps(statement)) side = Side::before;
    const std::vector<int> chain = code.chain_of(statement);
    statement = side == Side::after ? chain.back() : chain.front();
    const Statement& parent = code.statements[code.statements[statement].parent];
    if (!code.runs(statement) ||
        (parent.is_inline && code.syntax != python && parent.body.size() > 1))
        return;
    others.push_back(inserting(code, side, statement, text));
    editor.offer(std::move(others), cost);
}

// What sets a variable to its first value again, or empties a queue or a table.
Strings resets_at(const Editor& editor, int token) {
    const Code& code = editor.code;
    Strings resets;
    for (int statement = 1; statement < std::ssize(code.statements); ++statement) {
        if (!code.declares(statement) || !stands_alone(code, statement)) continue;
        for (const Span part : code.split(code.head(statement), ", ;")) {
            const std::vector<Span> sides = code.split(part, "=");
            const Span reset{sides[0].end - 1, part.end};
            if (sides.size() == 2 && code.is_name(reset.first) &&
                !reads_or_prints(code, statement) &&
                !code.has(code.head(statement), "const final") &&
                code.is(sides[1].first, "new [ 0 false Array") &&
                editor.names.can_stand_at(reset, token))
                resets.push_back(code.spelled(reset));
        }
    }
    if (code.syntax == cpp) {
        for (const char* use : {".push", ".push_back", ".emplace"}) {
            for (const std::string& queue : editor.names.used_as(use, token))
                resets.push_back(queue + " = {}");
        }
    }
    for (const std::string& table : editor.names.used_as("[][]", token)) {
        if (is_c_like(code.syntax) && code.has({0, code.size()}, "memset"))
            resets.push_back(formatted("memset({0}, 0, sizeof {0})", table));
        if (code.syntax == cpp)
            resets.push_back(
                formatted("for (auto& row : {}) for (auto&& cell : row) cell = 0", table));
        if (code.syntax == javascript)
            resets.push_back(formatted("for (const row of {}) row.fill(0)", table));
    }
    return resets;
}

void drop_a_statement(Editor& editor) {
    const Code& code = editor.code;
    for (const int statement : editor.running) {
        const Statement& own = code.statements[statement];
        if (!code.declares(statement) && code.chain_of(statement).back() == statement &&
            own.kind != Statement::loop && own.end - own.first < 40)
            editor.offer({removing(code, statement)}, own.kind == Statement::simple ? 5 : 6);
        // A local variable hides the one that was meant.
        const Span left = code.split(code.head(statement), "=")[0];
        if (code.declares(statement) && left.end < own.end && code.is_name(left.end - 1) &&
            code.split(own, ",").size() == 1)
            editor.replace(left, std::string(code[left.end - 1]), 5);
    }
}

void move_a_statement(Editor& editor) {
    const Code& code = editor.code;
    for (const int statement : editor.running) {
        const Statement& own = code.statements[statement];
        const Statement& parent = code.statements[own.parent];
        if (!stands_alone(code, statement) || parent.is_inline || own.end - own.first > 60 ||
            reads_or_prints(code, statement))
            continue;
        const auto move = [&](Side side, int target, int cost) {
            offer_beside(editor, side, target, unindented(code, statement), cost,
                         {removing(code, statement)});
        };
        const bool declares = code.declares(statement);
        if (parent.kind != Statement::function && own.parent > 0) {
            move(Side::before, own.parent, declares ? 7 : 6);
            if (!declares) move(Side::after, own.parent, 6);
        }
        const auto place = std::ranges::find(parent.body, statement);
        for (auto other = parent.body.begin(); other != parent.body.end(); ++other) {
            const Statement& target = code.statements[*other];
            const auto steps = std::abs(other - place);
            if (steps == 0 || steps > 3) continue;
            if (!declares && !code.declares(*other))
                move(other < place ? Side::before : Side::after, *other, steps == 1 ? 5 : 7);
            if (target.kind == Statement::simple || target.body.empty() || target.is_inline)
                continue;
            move(Side::before, target.body.front(), 7);
            if (!declares) move(Side::after, target.body.back(), 7);
        }
    }
}

// What the program does to a cell in one place is missing in another: a mark, a push, a melt.
void repeat_for_a_cell(Editor& editor) {
    const Code& code = editor.code;
    const Names& names = editor.names;
    std::set<std::pair<int, Pair>> done;
    for (const int statement : editor.running) {
        const Statement& own = code.statements[statement];
        std::vector<Pair> cells = names.pairs_in(code.head(own.parent));
        if (code.statements[own.parent].kind != Statement::branch) cells.clear();
        if (is_plain(code, statement))
            std::ranges::copy(names.pairs_in(own), std::back_inserter(cells));
        for (const Pair& cell : cells) {
            if (!done.emplace(own.parent, cell).second) continue;
            std::set<std::string> steps;
            for (const int model : editor.running) {
                const std::vector<Pair> pairs = names.pairs_in(code.statements[model]);
                if (is_plain(code, model) && pairs.size() == 1 &&
                    pairs[0].col.empty() == cell.col.empty() && !reads_or_prints(code, model) &&
                    names.can_stand_at(code.statements[model], own.first, pairs[0]))
                    steps.insert(names.with_pair(code.statements[model], pairs[0], cell));
            }
            const char* truth = code.syntax == python     ? "True"
                                : code.syntax == c_syntax ? "1"
                                                          : "true";
            for (const std::string& table : names.tables_for(cell, own.first)) {
                for (const char* value : {truth, "'.'"})
                    steps.insert(
                        editor.ended(formatted("{}{} = {}", table, cell.as_indices(), value)));
            }
            for (const std::string& step : steps) {
                if (!contains_any(code.spelled(code.statements[own.parent]), {step}) ||
                    code.statements[own.parent].kind != Statement::branch)
                    offer_beside(editor, Side::after, statement, step, 4);
            }
        }
    }
}

// A step that every day or every search needs is missing: a reset, a pop, a count.
void repeat_a_step(Editor& editor) {
    const Code& code = editor.code;
    for (const Pattern::Match& match : Pattern("$p.front()").matches(code))
        offer_beside(editor, Side::after, code.statement_at(match),
                     filled("$p.pop();", code, match), 4);
    for (const int statement : editor.running) {
        const Statement& own = code.statements[statement];
        const Statement& parent = code.statements[own.parent];
        if (code.syntax == python && code.is(own.first + 1, "= +=") && own.parent > 0) {
            const int function = code.around(statement, Statement::function);
            for (const char* scope : {"global ", "nonlocal "}) {
                if (function > 0)
                    offer_beside(editor, Side::before, code.statements[function].body[0],
                                 scope + std::string(code[own.first]), 3);
            }
        }
        const bool is_outer =
            parent.kind == Statement::function ||
            (parent.kind == Statement::loop && code.around(parent.parent, Statement::loop) == 0);
        const bool hands_over = own.end - own.first <= 4 && code.is(own.first + 1, "=");
        const bool is_first = statement == parent.body.front();
        const bool is_at_an_end = is_outer && (is_first || statement == parent.body.back());
        if (!hands_over && !is_at_an_end) continue;
        const Side side = is_first && !hands_over ? Side::before : Side::after;
        for (const std::string& reset : resets_at(editor, own.first))
            offer_beside(editor, side, statement, editor.ended(reset),
                         is_first || hands_over ? 4 : 6);
        for (const int model : editor.running) {
            const Statement& step = code.statements[model];
            if (is_plain(code, model) && !reads_or_prints(code, model) &&
                editor.names.can_stand_at(step, own.first))
                offer_beside(editor, side, statement, unindented(code, model), hands_over ? 6 : 8);
        }
    }
}

// In C and C++, a local variable has no value until it is given one, nor a function's result.
void set_a_variable(Editor& editor) {
    const Code& code = editor.code;
    if (!is_c_like(code.syntax)) return;
    for (const int statement : editor.running) {
        const Statement& own = code.statements[statement];
        const Statement& parent = code.statements[own.parent];
        if (parent.kind == Statement::function && statement == parent.body.back() &&
            !code.jumps(statement) && !code.head(own.parent).empty() &&
            !code.has(code.head(own.parent), "void main")) {
            for (const char* value : code.has(code.head(own.parent), "bool")
                                         ? std::array{"false", "true"}
                                         : std::array{"0", "1"})
                editor.offer(
                    {inserting(code, Side::after, statement, formatted("return {};", value))}, 2,
                    Aim::unset_value);
        }
        if (!code.declares(statement) || !code.is(own.first, "int bool char short long unsigned"))
            continue;
        for (const Span part : code.split({own.first, own.end - 1}, ",")) {
            if (part.empty() || code.has(part, "= ( {")) continue;
            editor.replace(part, code.spelled(part) + (code.has(part, "[") ? " = {0}" : " = 0"), 2,
                           Aim::unset_value);
        }
    }
}

}  // namespace

void edit_statements(Editor& editor) {
    drop_a_statement(editor);
    move_a_statement(editor);
    repeat_for_a_cell(editor);
    repeat_a_step(editor);
    set_a_variable(editor);
}

}  // namespace swanlake
