#include <algorithm>

#include "harness/edits/kinds.hpp"

namespace swanlake {
namespace {

// No `else`, `case` or the like ties it to another, and it holds no function.
bool stands_alone(const Code& code, int statement) {
    const Statement& own = code.statements[statement];
    return code.chain_of(statement).size() == 1 && !code.is(own.first, "case default") &&
           (own.kind != Statement::simple || own.body.empty());
}

bool reads_or_prints(const Code& code, int statement) {
    return code.has(code.head(statement),
                    "cin cout ios ios_base scanf printf input print println readLine readline "
                    "nextToken log require System sys");
}

}  // namespace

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
            offer_beside(editor, side, target, {unindented(code, statement), own.first}, cost,
                         Aim::answer, {removing(code, statement)});
        };
        // A misplaced brace or indent leaves a statement just outside its block, or just inside.
        constexpr int across_a_brace = 4;
        const bool declares = code.declares(statement);
        if (parent.kind != Statement::function && own.parent > 0) {
            move(Side::before, own.parent, declares ? 7 : 6);
            if (!declares)
                move(Side::after, own.parent, statement == parent.body.back() ? across_a_brace : 6);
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
            if (!declares)
                move(Side::after, target.body.back(), other + 1 == place ? across_a_brace : 7);
        }
    }
}

void drop_or_move_a_clause(Editor& editor) {
    const Code& code = editor.code;
    for (const int statement : editor.running) {
        const std::vector<Span> clauses = code.split(code.condition(statement), "&& || and or");
        if (clauses.size() == 1 || std::ranges::any_of(clauses, &Span::empty)) continue;
        for (std::size_t i = 0; i < clauses.size(); ++i) {
            const std::size_t kept = i == 0 ? 1 : i - 1;
            editor.replace({clauses[std::min(i, kept)].first, clauses[std::max(i, kept)].end},
                           code.spelled(clauses[kept]), 6);
            // A cell is read before its bounds are checked.
            if (i + 1 < clauses.size() && code.has(clauses[i], "["))
                editor.replace(
                    {clauses[i].first, clauses.back().end},
                    formatted("{} {} {}", code.spelled({clauses[i + 1].first, clauses.back().end}),
                              code[clauses[i].end], code.spelled(clauses[i])),
                    3);
        }
    }
}

bool is_plain(const Code& code, int statement) {
    const Statement& own = code.statements[statement];
    return own.kind == Statement::simple && stands_alone(code, statement) &&
           !code.declares(statement) && !code.jumps(statement) &&
           !reads_or_prints(code, statement) && !code.is(own.first, "; global nonlocal pass");
}

void offer_beside(Editor& editor, Side side, int statement, const Graft& graft, int cost, Aim aim,
                  std::vector<Splice> others) {
    const Code& code = editor.code;
    if (!code.runs(statement) || code.is(code.statements[statement].first, "case default")) return;
    if (code.jumps(statement)) side = Side::before;
    const std::vector<int> chain = code.chain_of(statement);
    statement = side == Side::after ? chain.back() : chain.front();
    const Statement& parent = code.statements[code.statements[statement].parent];
    if (parent.is_inline && code.syntax != python && parent.body.size() > 1) return;
    const Span beside = code.statements[statement];
    if (!editor.names.can_move(
            graft.text, graft.origin,
            side == Side::after ? std::min(beside.end, parent.end - 1) : beside.first))
        return;
    others.push_back(inserting(code, side, statement, graft.text));
    editor.offer(std::move(others), cost, aim);
}

}  // namespace swanlake
