#include <algorithm>
#include <utility>

#include "harness/edits/kinds.hpp"

namespace swanlake {
namespace {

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

}  // namespace

// In Python every list that may become the queue has to be a deque. Which those are is left to
// trial: the popped ones alone, with one more, or with all that are never indexed.
void pop_from_a_deque(Editor& editor) {
    const Code& code = editor.code;
    std::vector<Splice> needed;
    std::set<std::string> popped;
    for (const PatternMatch& match : matches_of("$a.pop(0)", code, code.all())) {
        needed.push_back(replacing(code, match, filled("$a.popleft()", code, match)));
        popped.insert(filled("$a", code, match));
    }
    if (code.syntax != python || needed.empty()) return;
    if (!code.has(code.all(), "deque"))
        needed.push_back(inserting(code, Side::before, 1, "from collections import deque"));
    std::map<std::string, std::vector<Splice>> others = lists_as_deques(editor);
    for (const PatternMatch& match : matches_of("$a[", code, code.all())) {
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
    for (const PatternMatch& match : matches_of("$p.shift()", code, code.all())) {
        const int loop = code.around(code.statement_at(match), Statement::loop);
        if (loop == 0) continue;
        const std::string queue = filled("$p", code, match);
        const std::string taken = count++ == 0 ? "taken" : formatted("taken{}", count);
        std::vector splices{
            inserting(code, Side::before, loop, formatted("let {} = 0;", taken)),
            replacing(code, match, formatted("{}[{}++]", queue, taken)),
            inserting(code, Side::after, loop, formatted("{}.splice(0, {});", queue, taken))};
        for (const PatternMatch& length : matches_of("$p.length", code, code.condition(loop)))
            splices.push_back(
                replacing(code, length, formatted("{} - {}", code.spelled(length), taken)));
        editor.offer(splices, 2, Aim::speed);
        everywhere.insert(everywhere.end(), splices.begin(), splices.end());
    }
    if (count > 1) editor.offer(everywhere, 1, Aim::speed);
}

}  // namespace swanlake
