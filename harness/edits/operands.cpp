#include <algorithm>
#include <cstdlib>

#include "harness/edits/kinds.hpp"
#include "lake/lake.hpp"

namespace swanlake {
namespace {

constexpr long least_limit = 100;  // a smaller number is no size and no cap

// With its sign, if it has one of its own.
struct Number : Span {
    long value;
};

std::vector<Number> numbers_of(const Code& code) {
    std::vector<Number> numbers;
    for (int at = 0; at < code.size(); ++at) {
        if (code.tokens[at].kind != Token::number) continue;
        const std::string digits = replace_all(replace_all(code[at], "_", ""), "'", "");
        const auto value = static_cast<long>(std::min(std::strtod(digits.c_str(), nullptr), 1e15));
        const bool is_negative = code.is(at - 1, "-") && code.is(at - 2, "( [ { , = == != return");
        numbers.push_back({{is_negative ? at - 1 : at, at + 1}, is_negative ? -value : value});
    }
    return numbers;
}

bool runs_at(const Code& code, int token) {
    return code.runs(code.statement_at({token, token + 1}));
}

// Only a variable can be read into, and a compiler is slow to say so.
bool is_read_into(const Code& code, int token) {
    return code.is(token - 1, ">>") && code.syntax == cpp &&
           code.has(code.head(code.statement_at({token, token + 1})), "cin");
}

// The runs of 3 to 16 numbers from -1 to 1, with nothing but commas and brackets between them.
std::vector<std::vector<Number>> tables_of_moves(const Code& code) {
    std::vector<std::vector<Number>> tables(1);
    for (const Number& number : numbers_of(code)) {
        if (std::abs(number.value) > 1 || !code.is(number.first - 1, "( [ { ,")) continue;
        int at = tables.back().empty() ? number.first : tables.back().back().end;
        const bool starts_a_list = at + 3 == number.first && tables.back().size() > 2 &&
                                   !code.is(tables.back()[0].first - 2, "( [ {");
        while (at < number.first && code.is(at, "( [ { } ] ) ,")) ++at;
        if (at < number.first || starts_a_list) tables.emplace_back();
        tables.back().push_back(number);
    }
    std::erase_if(tables, [](const auto& table) { return table.size() < 3 || table.size() > 16; });
    return tables;
}

// The four moves, each where the old table has it already.
std::vector<Cell> right_moves(std::vector<Cell> old) {
    std::vector<Cell> missing{{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    std::vector<Cell*> wrong;
    old.resize(std::max<std::size_t>(old.size(), 4));
    for (Cell& move : old) {
        if (std::erase(missing, move) == 0) wrong.push_back(&move);
    }
    for (Cell* move : wrong) {
        *move = missing.empty() ? Cell{} : missing.back();
        if (!missing.empty()) missing.pop_back();
    }
    std::erase(old, Cell{});
    return old;
}

void change_a_number(Editor& editor) {
    const Code& code = editor.code;
    for (const Number& number : numbers_of(code)) {
        // Outside functions each edit needs a build of its own, so only first values change.
        const bool is_free = runs_at(code, number.first) || code.is(number.first - 1, "=");
        if (number.value >= least_limit || !is_free) continue;
        for (const long value : {number.value - 1, number.value + 1})
            editor.replace(number, std::to_string(value), 3);
        if (number.value == -1) editor.replace(number, "1", 4);
        if (number.value == 8) editor.replace(number, "4", 2);
        if (number.value == 0 && code.is(number.first - 1, "= , ["))
            editor.replace(number, "1000000000", 7);
    }
}

void enlarge_a_limit(Editor& editor) {
    constexpr long side = judge_side_limit;
    for (const Number& number : numbers_of(editor.code)) {
        const long value = number.value;
        if (value >= 8 && value <= 21 && editor.code.is(number.first - 1, "<< >>"))
            editor.replace(number, value < 11 ? "11" : "22", 3, Aim::size);
        if (value < least_limit) continue;
        if (value < side + 3) editor.replace(number, std::to_string(side + 3), 2, Aim::size);
        if (value < 2 * side) editor.replace(number, std::to_string(2 * side + 1), 5, Aim::size);
        if (value > side + 10 && value <= side * side + 1)
            editor.replace(number, std::to_string((side + 2) * (side + 2)), 2, Aim::size);
    }
}

void add_or_take_one(Editor& editor) {
    const Code& code = editor.code;
    for (int at = 1; at < code.size(); ++at) {
        if (code.is(at, "+ -") && code.is(at + 1, "1") &&
            !code.is(at - 1, "( [ { , = == != return"))
            editor.offer({{code.tokens[at - 1].end, code.tokens[at + 1].end, "",
                           code.statement_at({at, at + 2})}},
                         3);
        if (!editor.names.is_use(at) || code.is(at - 1, ". ->") || !runs_at(code, at) ||
            is_read_into(code, at))
            continue;
        const Span operand{at, code.operand_end(at)};
        const bool is_value =
            code.is(at - 1, "= return <<") || code.is(at - 2, "print println log range");
        const bool is_last = operand.end == code.size() ||
                             code.is(operand.end, "; ) ] , << && ||") ||
                             code.tokens[operand.end].starts_line;
        if (!is_last || code.is(operand.end - 1, ")")) continue;
        for (const char* change : {" + 1", " - 1"})
            editor.replace(operand, code.spelled(operand) + change, is_value ? 4 : 8);
    }
}

void change_a_name(Editor& editor) {
    const Code& code = editor.code;
    for (int at = 0; at < code.size(); ++at) {
        if (!editor.names.is_use(at) || !runs_at(code, at) || is_read_into(code, at)) continue;
        const Span head = code.head(code.statement_at({at, at + 1}));
        for (const std::string& name : editor.names.alike(at)) {
            // No one means left + left.
            if ((code[at - 2] == name && code.is(at - 1, "+ - < > <= >= == !=")) ||
                (code[at + 2] == name && code.is(at + 1, "+ - < > <= >= == != =")))
                continue;
            const int cost = editor.names.are_akin(code[at], name) ? 3
                             : code.has(head, name)                ? 5
                                                                   : 7;
            editor.replace({at, at + 1}, name, cost);
        }
    }
}

// The cost so far is forgotten, or is taken from the wrong place: max(so_far, days[r][c]).
void change_a_cost(Editor& editor) {
    const Code& code = editor.code;
    for (const Pattern::Match& match : Pattern("$p").matches(code)) {
        if (!code.is(match.end - 1, "]") || code.is(match.end, "=")) continue;
        const bool is_argument = code.is(match.first - 2, "max min") || code.is(match.end, ")");
        const bool is_value =
            code.is(match.first - 1, "= [") && !code.is(match.end, "+ - == != < > <= >=");
        if (!runs_at(code, match.first)) continue;
        const Span head = code.head(code.statement_at(match));
        for (const std::string& name : editor.names.used_as("", match.first)) {
            if (code.has(match, name)) continue;
            if (is_argument && code.has(head, "max min")) editor.replace(match, name, 5);
            if (is_value && code.syntax != c_syntax)
                editor.replace(
                    match,
                    formatted("{}max({}, {})",
                              code.syntax == java || code.syntax == javascript ? "Math." : "", name,
                              code.spelled(match)),
                    6);
        }
    }
}

void exchange_two_names(Editor& editor) {
    const Code& code = editor.code;
    for (const int statement : editor.running) {
        const Span head = code.head(statement);
        if (code.statements[statement].kind == Statement::simple &&
            !code.statements[statement].body.empty())
            continue;
        for (int first = head.first; first < head.end; ++first) {
            if (!editor.names.is_use(first)) continue;
            for (const std::string& other : editor.names.alike(first)) {
                if (!editor.names.are_akin(code[first], other) ||
                    !code.has({first, head.end}, other))
                    continue;
                std::vector<Splice> swaps;
                for (int at = first; at < head.end; ++at) {
                    if (code[at] != other && code[at] != code[first]) continue;
                    swaps.push_back(replacing(
                        code, {at, at + 1}, code[at] == other ? std::string(code[first]) : other));
                }
                editor.offer(swaps, 4);
            }
        }
    }
}

// A cell or its parent where its root is meant.
void wrap_in_a_call(Editor& editor) {
    const Code& code = editor.code;
    for (const int statement : editor.running) {
        const Span head = code.head(statement);
        for (const std::string& function : editor.names.used_as("(1)", head.first)) {
            std::vector<Splice> parents;
            std::vector<Splice> cells;
            for (int at = head.first; at < head.end; ++at) {
                if (!editor.names.is_use(at) || code.is(at - 1, ". -> >>")) continue;
                const int end = code.operand_end(at);
                if (code.is(at + 1, "[") && code.past(at + 1) == end && !code.is(end, "= += -= ++"))
                    parents.push_back(replacing(
                        code, {at, end}, function + '(' + code.spelled({at + 2, end - 1}) + ')'));
                if (end == at + 1 && code.is(head.first + 1, "[") && code.is(at - 1, "[ ="))
                    cells.push_back(
                        replacing(code, {at, end}, formatted("{}({})", function, code[at])));
            }
            for (const std::vector<Splice>& splices : {parents, cells}) {
                if (splices.size() == 2) editor.offer(splices, 4);
                for (const Splice& splice : splices) editor.offer({splice}, 6);
            }
        }
    }
}

void mend_the_moves(Editor& editor) {
    const Code& code = editor.code;
    const std::vector<std::vector<Number>> tables = tables_of_moves(code);
    if (tables.empty()) return;
    const bool is_of_pairs = tables.size() == 1 || tables[0].size() != tables[1].size();
    const std::vector<Number>& table = tables[0];
    std::vector<Cell> old;
    for (std::size_t i = 0; i < (is_of_pairs ? table.size() / 2 : table.size()); ++i) {
        const auto step = [](const Number& number) { return static_cast<int>(number.value); };
        old.push_back(is_of_pairs ? Cell{step(table[2 * i]), step(table[2 * i + 1])}
                                  : Cell{step(table[i]), step(tables[1][i])});
    }
    if (old.size() < 3 || right_moves(old) == old) return;
    Strings rows;
    Strings cols;
    Strings pairs;
    for (const auto [row, col] : right_moves(old)) {
        rows.push_back(std::to_string(row));
        cols.push_back(std::to_string(col));
        pairs.push_back(formatted("{}, {}", row, col));
    }
    const auto whole = [](const std::vector<Number>& numbers) {
        return Span{numbers[0].first, numbers.back().end};
    };
    const std::string between_pairs =
        formatted("{}, {}", code[table[1].end], code[table[0].first - 1]);
    std::vector splices{replacing(code, whole(table),
                                  is_of_pairs ? joined(pairs, between_pairs) : joined(rows, ", "))};
    if (!is_of_pairs) splices.push_back(replacing(code, whole(tables[1]), joined(cols, ", ")));
    for (const Number& count : numbers_of(code)) {
        if (count.value == std::ssize(old)) splices.push_back(replacing(code, count, "4"));
    }
    editor.offer(splices, 0);
}

}  // namespace

void edit_operands(Editor& editor) {
    change_a_number(editor);
    enlarge_a_limit(editor);
    add_or_take_one(editor);
    change_a_name(editor);
    change_a_cost(editor);
    exchange_two_names(editor);
    wrap_in_a_call(editor);
    mend_the_moves(editor);
}

}  // namespace swanlake
