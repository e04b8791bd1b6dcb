#include <algorithm>

#include "harness/edits/edits.hpp"

namespace swanlake {

std::string spliced(std::string_view text, std::vector<Splice> splices, std::size_t begin,
                    std::size_t end) {
    std::ranges::sort(splices);
    text = text.substr(0, end);
    std::string result;
    for (const Splice& splice : splices) {
        if (static_cast<std::size_t>(splice.begin) < begin) continue;
        result.append(text.substr(begin, splice.begin - begin)).append(splice.text);
        begin = splice.end;
        const std::size_t last = result.find_last_not_of(" \t");
        if (splice.text.empty() && text.substr(begin).starts_with('\n') && last != result.npos)
            result.erase(result[last] == '\n' ? last : last + 1);
    }
    return result.append(text.substr(begin));
}

Splice replacing(const Code& code, Span span, std::string text) {
    return {code.tokens[span.first].begin, code.tokens[span.end - 1].end, std::move(text),
            code.statement_at(span)};
}

Splice removing(const Code& code, int statement) {
    const Statement& own = code.statements[statement];
    const Statement& parent = code.statements[own.parent];
    const bool leaves_nothing = parent.body.size() == 1;
    if (code.syntax == python) return replacing(code, own, leaves_nothing ? "pass" : "");
    return replacing(code, own, leaves_nothing && parent.is_inline ? "{}" : "");
}

Splice inserting(const Code& code, Side side, int statement, const std::string& text) {
    const Statement& own = code.statements[statement];
    const std::string indent = code.indent_of(statement);
    const std::string added = replace_all(text, "\n", '\n' + indent);
    const bool is_inline = code.statements[own.parent].is_inline;
    if (is_inline && code.syntax != python) {
        const std::string old = code.spelled(own);
        const std::string both = side == Side::after
                                     ? old + (old.ends_with(';') ? " " : "; ") + added
                                     : added + ' ' + old;
        return replacing(code, own, "{ " + both + " }");
    }
    const std::string gap = is_inline                            ? "; "
                            : code.tokens[own.first].starts_line ? '\n' + indent
                            : is_script(code.syntax)             ? "; "
                                                                 : " ";
    const int at =
        side == Side::after ? code.tokens[own.end - 1].end : code.tokens[own.first].begin;
    return {at, at, side == Side::after ? gap + added : added + gap, statement};
}

std::string unindented(const Code& code, int statement) {
    return replace_all(code.spelled(code.statements[statement]), '\n' + code.indent_of(statement),
                       "\n");
}

Hunk difference(const std::string& before, const std::string& after) {
    Hunk hunk{1, lines_of(before), lines_of(after)};
    const auto can_spare = [&] { return hunk.before.size() > 1 && hunk.after.size() > 1; };
    for (; can_spare() && hunk.before.back() == hunk.after.back(); hunk.after.pop_back()) {
        // What is added at the end of a block keeps the line above it, not the closing brace.
        if (std::ranges::equal(hunk.before.begin(), hunk.before.end() - 1, hunk.after.begin(),
                               hunk.after.end() - 1))
            break;
        hunk.before.pop_back();
    }
    for (; can_spare() && hunk.before[0] == hunk.after[0]; ++hunk.line) {
        hunk.before.erase(hunk.before.begin());
        hunk.after.erase(hunk.after.begin());
    }
    return hunk;
}

std::vector<Hunk> hunks_of(const std::string& text, std::vector<Splice> splices) {
    std::ranges::sort(splices);
    std::vector<Hunk> hunks;
    for (auto first = splices.begin(); first != splices.end();) {
        const auto last = std::adjacent_find(first, splices.end(), [&](auto& one, auto& next) {
            return one.end < next.begin &&
                   std::count(text.begin() + one.end, text.begin() + next.begin, '\n') > 1;
        });
        const auto end = last == splices.end() ? last : last + 1;
        hunks.push_back(difference(text, spliced(text, {first, end})));
        first = end;
    }
    return hunks;
}

}  // namespace swanlake
