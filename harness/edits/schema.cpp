#include <algorithm>
#include <map>
#include <set>

#include "harness/edits/edits.hpp"

namespace swanlake {
namespace {

constexpr std::string_view owner_mark = "//@";

// Each is a place, the order among those at one place, and the text to put in.
using Insertions = std::multiset<std::tuple<int, int, std::string>>;

std::string with_insertions(const std::string& text, const Insertions& insertions) {
    std::string result;
    int done = 0;
    for (const auto& [at, rank, added] : insertions) {
        result.append(text, done, at - done).append(added);
        done = at;
    }
    return result.append(text, done);
}

// Around the tokens; of two that start or end together, the longer goes outside.
void wrap(const Code& code, Span span, std::string opening, std::string closing,
          Insertions& insertions) {
    const int length = span.end - span.first;
    insertions.emplace(code.tokens[span.first].begin, -length, std::move(opening));
    insertions.emplace(code.tokens[span.end - 1].end, length - 2 * code.size(), std::move(closing));
}

bool takes_additions(const Code& code, int statement) {
    const Span function = code.head(code.around(statement, Statement::function));
    const Span block = code.statements[code.statements[statement].parent];
    return code.runs(statement) && !code.has(function, "constexpr") &&
           !code.is(block.first, "switch") &&
           !(code.is(code.statements[statement].first, "super this") &&
             code.is(code.statements[statement].first + 1, "("));
}

// What has to be copied for an edit: a statement with its `else`. If that declares something, or
// if the edit changes several, the rest of their block goes too, so that no two regions cross.
Span region_of(const Code& code, const std::vector<Splice>& splices) {
    Span cover = code.statements[splices[0].statement];
    for (const Splice& splice : splices) {
        const Statement& changed = code.statements[splice.statement];
        cover = {std::min(cover.first, changed.first), std::max(cover.end, changed.end)};
    }
    int statement = code.statement_at(cover);
    const auto starts_inside = [&](int s) { return code.statements[s].holds(cover.first); };
    const std::vector<int>& body = code.statements[statement].body;
    const auto first = std::ranges::find_if(body, starts_inside);
    bool to_the_end = first != body.end() && code.statements[statement].kind != Statement::simple;
    if (to_the_end) statement = *first;
    for (; statement > 0 && !takes_additions(code, statement); to_the_end = false)
        statement = code.statements[statement].parent;
    if (statement == 0) return {};
    const int last = to_the_end || code.declares(statement)
                         ? code.statements[code.statements[statement].parent].body.back()
                         : code.chain_of(statement).back();
    const Span region{code.statements[code.chain_of(statement).front()].first,
                      code.statements[last].end};
    // Half of an #if cannot be copied.
    return contains_any(code.spelled(region), {"\n#"}) ? Span{} : region;
}

// An edit has a region in each function that it changes.
std::map<int, std::vector<Splice>> by_function(const Code& code, const Edit& edit) {
    std::map<int, std::vector<Splice>> groups;
    for (const Splice& splice : edit.splices) {
        int outermost = splice.statement;
        while (code.runs(outermost) ||
               (outermost > 0 && code.runs(code.statements[outermost].parent)))
            outermost = code.statements[outermost].parent;
        groups[outermost].push_back(splice);
    }
    return groups;
}

}  // namespace

int weight_in_schema(const Code& code, const Edit& edit) {
    int weight = 0;
    for (const auto& [function, splices] : by_function(code, edit)) {
        const Span region = region_of(code, splices);
        if (region.empty()) return 0;
        weight += region.end - region.first + 10;
    }
    return weight;
}

std::string schema_of(const Code& code, std::span<const Edit* const> edits,
                      std::string_view number) {
    std::map<std::pair<int, int>, std::string> copies;
    for (std::size_t i = 0; i < edits.size(); ++i) {
        if (edits[i] == nullptr) continue;
        for (const auto& [function, splices] : by_function(code, *edits[i])) {
            const Span region = region_of(code, splices);
            copies[{region.first, region.end}] += formatted(
                "\n{0}{1}\nif ({2} == {1}) {{ {3}\n}} else\n{0}-1\n", owner_mark, i, number,
                spliced(code.text, splices, code.tokens[region.first].begin,
                        code.tokens[region.end - 1].end));
        }
    }
    Insertions insertions;
    for (const auto& [region, text] : copies)
        wrap(code, {region.first, region.second}, '{' + text + '{', "}}", insertions);
    return with_insertions(code.text, insertions);
}

std::vector<int> owners_of_lines(const std::string& schema) {
    std::vector owners{-1};
    for (const std::string& line : lines_of(schema))
        owners.push_back(line.starts_with(owner_mark) ? std::atoi(&line[owner_mark.size()])
                                                      : owners.back());
    return owners;
}

std::string with_steps(const Code& code, Steps steps, std::string_view function) {
    Insertions insertions;
    for (int statement = 1; statement < std::ssize(code.statements); ++statement) {
        const Statement& own = code.statements[statement];
        const Statement& parent = code.statements[own.parent];
        const bool is_first = statement == parent.body[0];
        const bool starts_a_round =
            is_first && (parent.kind == Statement::loop || parent.kind == Statement::function);
        if (!takes_additions(code, statement) || own.continues ||
            (steps == Steps::rounds && !starts_a_round))
            continue;
        const Token& first = code.tokens[own.first];
        const std::string gap =
            code.syntax == python && first.starts_line ? '\n' + code.indent_of(statement) : "; ";
        insertions.emplace(first.begin, 0, formatted("{}({}){}", function, statement, gap));
        if (code.syntax != python && parent.is_inline)
            wrap(code, {own.first, parent.end}, "{", "}", insertions);
    }
    return with_insertions(code.text, insertions);
}

}  // namespace swanlake
