#include <algorithm>
#include <utility>

#include "harness/edits/kinds.hpp"

namespace swanlake {
namespace {

// The `if` just before a mark that skips a cell which has it, or -1.
int guard_of(const Code& code, int mark, const std::string& marked) {
    for (const int sibling : code.statements[code.statements[mark].parent].body) {
        if (sibling < mark && code.spelled(code.condition(sibling)) == marked) return sibling;
    }
    return -1;
}

// The `if` that chooses between this push and another with its `else`; or the push itself.
int choice_around(const Code& code, int push) {
    const int branch = code.statements[push].parent;
    if (code.statements[branch].kind != Statement::branch) return push;
    const std::vector<int> chain = code.chain_of(branch);
    return chain.size() > 1 ? chain.front() : push;
}

// For each variable that is given a list, the changes that give it a deque.
std::map<std::string, std::vector<Splice>> lists_as_deques(const Editor& editor) {
    const Code& code = editor.code;
    std::map<std::string, std::vector<Splice>> changes;
    for (const int statement : editor.running) {
        const std::vector<Span> sides = code.split(code.head(statement), "=");
        if (sides.size() != 2) continue;
        const std::vector<Span> targets = code.split(sides[0], ",");
        const std::vector<Span> values = code.split(sides[1], ",");
        for (std::size_t i = 0; i < targets.size() && targets.size() == values.size(); ++i) {
            const std::string list = code.spelled(values[i]);
            if (list.starts_with('[') || list.starts_with("list("))
                changes[code.spelled(targets[i])].push_back(replacing(
                    code, values[i],
                    list == "[]" || list == "list()" ? "deque()" : "deque(" + list + ')'));
        }
    }
    return changes;
}

void mark_when_pushed(Editor& editor) {
    const Code& code = editor.code;
    for (const Pattern::Match& match : Pattern("$p =").matches(code)) {
        const int mark = code.statement_at(match);
        const int loop = code.statements[mark].parent;
        const std::vector<Pair> marked = editor.names.pairs_in(match);
        if (!code.runs(mark) || code.statements[mark].first != match.first || marked.empty() ||
            code.statements[loop].kind != Statement::loop)
            continue;
        const Pair& popped = marked[0];
        std::vector<Splice> splices;
        for (const int push : editor.running) {
            const Statement& own = code.statements[push];
            const std::vector<Pair> cells = editor.names.pairs_in(own);
            if (push < mark || !code.statements[loop].holds(own.first) || cells.empty() ||
                own.kind != Statement::simple ||
                !code.has(own, "push push_back emplace emplace_back append add offer"))
                continue;
            const Splice added =
                inserting(code, Side::before, choice_around(code, push),
                          editor.names.with_pair(code.statements[mark], popped, cells[0]));
            if (std::ranges::count(splices, added) == 0) splices.push_back(added);
        }
        if (splices.empty()) continue;
        const int guard = guard_of(code, mark, filled("$p", code, match));
        if (guard >= 0) splices.push_back(removing(code, guard));
        editor.offer(splices, 4, Aim::speed);
        splices.push_back(removing(code, mark));
        editor.offer(splices, 3, Aim::speed);
    }
}

// In Python every list that may become the queue has to be a deque. Which those are is left to
// trial: the popped ones alone, with one more, or with all that are never indexed.
void pop_from_a_deque(Editor& editor) {
    const Code& code = editor.code;
    std::vector<Splice> needed;
    std::set<std::string> popped;
    for (const Pattern::Match& match : Pattern("$a.pop(0)").matches(code)) {
        needed.push_back(replacing(code, match, filled("$a.popleft()", code, match)));
        popped.insert(filled("$a", code, match));
    }
    if (code.syntax != python || needed.empty()) return;
    if (!code.has({0, code.size()}, "deque"))
        needed.push_back(inserting(code, Side::before, 1, "from collections import deque"));
    std::map<std::string, std::vector<Splice>> others = lists_as_deques(editor);
    for (const Pattern::Match& match : Pattern("$a[").matches(code)) {
        if (!popped.contains(filled("$a", code, match))) others.erase(filled("$a", code, match));
    }
    const auto with = [](std::vector<Splice> splices, const std::vector<Splice>& more) {
        splices.insert(splices.end(), more.begin(), more.end());
        return splices;
    };
    for (const std::string& name : popped) needed = with(needed, std::exchange(others[name], {}));
    std::vector<Splice> all = needed;
    for (const auto& [name, splices] : others) {
        editor.offer(with(needed, splices), splices.empty() ? 1 : 2, Aim::speed);
        all = with(all, splices);
    }
    editor.offer(all, 3, Aim::speed);
}

// In JavaScript a loop reads on from an index, and drops what it has read when it ends.
void read_without_shifting(Editor& editor) {
    const Code& code = editor.code;
    if (code.syntax != javascript) return;
    std::vector<Splice> everywhere;
    int count = 0;
    for (const Pattern::Match& match : Pattern("$p.shift()").matches(code)) {
        const int loop = code.around(code.statement_at(match), Statement::loop);
        if (loop == 0) continue;
        const std::string queue = filled("$p", code, match);
        const std::string taken = count++ == 0 ? "taken" : formatted("taken{}", count);
        std::vector splices{
            inserting(code, Side::before, loop, formatted("let {} = 0;", taken)),
            replacing(code, match, formatted("{}[{}++]", queue, taken)),
            inserting(code, Side::after, loop, formatted("{}.splice(0, {});", queue, taken))};
        for (const Pattern::Match& length :
             Pattern("$p.length").matches(code, code.condition(loop)))
            splices.push_back(
                replacing(code, length, formatted("{} - {}", code.spelled(length), taken)));
        editor.offer(splices, 2, Aim::speed);
        everywhere.insert(everywhere.end(), splices.begin(), splices.end());
    }
    if (count > 1) editor.offer(everywhere, 1, Aim::speed);
}

}  // namespace

void edit_queues(Editor& editor) {
    mark_when_pushed(editor);
    pop_from_a_deque(editor);
    read_without_shifting(editor);
}

}  // namespace swanlake
