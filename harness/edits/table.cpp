#include <algorithm>
#include <tuple>

#include "harness/edits/kinds.hpp"

namespace swanlake {
namespace {

// People copy a line with its slip, and make the same slip for rows and for columns. So the same
// change is also made everywhere: within a statement, between the same neighbours, and, for a
// size, in the whole file.
void repeat_changes(Editor& editor) {
    constexpr std::size_t most_places = 4;
    const Code& code = editor.code;
    const auto token_from = [&](int byte) {
        return static_cast<int>(std::ranges::lower_bound(code.tokens, byte, {}, &Token::begin) -
                                code.tokens.begin());
    };
    std::map<std::pair<std::string, std::string>, Edit> groups;
    for (const Edit& edit : editor.edits) {
        if (edit.splices.size() > 1) continue;
        const Splice& splice = edit.splices[0];
        const std::string old = code.text.substr(splice.begin, splice.end - splice.begin);
        // To put the same words in front is one change, whatever follows them.
        const std::string change = splice.text.ends_with(old)
                                       ? splice.text.substr(0, splice.text.size() - old.size())
                                       : old + " => " + splice.text;
        Strings places{std::to_string(splice.statement),
                       formatted("before {}", code[token_from(splice.end)]),
                       formatted("after {}", code[token_from(splice.begin) - 1])};
        if (edit.aim != Aim::answer) places = {""};
        for (const std::string& place : old.empty() || edit.cost > 4 ? Strings() : places) {
            Edit& group = groups.try_emplace({change, place}, Edit{{}, 0, edit.aim}).first->second;
            if (std::ranges::count(group.splices, splice) == 0) group.splices.push_back(splice);
            group.cost = std::max(group.cost, edit.cost + (edit.aim == Aim::answer ? 3 : -1));
        }
    }
    for (auto& [change, group] : groups) {
        if (group.splices.size() > 1 &&
            (group.splices.size() <= most_places || group.aim != Aim::answer))
            editor.edits.push_back(std::move(group));
    }
}

}  // namespace

std::vector<Edit> edits_of(const Code& code) {
    Editor editor{code, {}};
    for (int statement = 0; statement < std::ssize(code.statements); ++statement) {
        if (code.runs(statement)) editor.running.push_back(statement);
    }
    for (const auto kind :
         {rewrite, swap_tokens, drop_a_statement, move_a_statement, drop_or_move_a_clause,
          transplant_clauses, transplant_statements, pop_from_a_deque, read_without_shifting})
        kind(editor);
    repeat_changes(editor);
    std::ranges::sort(editor.edits, {},
                      [](const Edit& edit) { return std::tie(edit.cost, edit.splices, edit.aim); });
    const std::hash<std::string> hash;
    std::set seen{hash(code.text)};
    std::vector<Edit> distinct;
    for (Edit& edit : editor.edits) {
        throw_if_interrupted();
        if (seen.insert(hash(spliced(code.text, edit.splices))).second)
            distinct.push_back(std::move(edit));
    }
    return distinct;
}

}  // namespace swanlake
