#include <algorithm>
#include <cstdlib>

#include "harness/edits/kinds.hpp"
#include "lake/lake.hpp"

namespace swanlake {
namespace {

// With its sign, if it has one of its own.
struct Number : Span {
    long value;
};

Number number_at(const Code& code, int token) {
    const std::string digits = replace_all(replace_all(code[token], "_", ""), "'", "");
    const auto value = static_cast<long>(std::min(std::strtod(digits.c_str(), nullptr), 1e15));
    const bool is_negative =
        code.is(token - 1, "-") && code.is(token - 2, "( [ { , = == != return");
    return {{is_negative ? token - 1 : token, token + 1}, is_negative ? -value : value};
}

// Of the list of numbers that holds a token. That of a table of moves is 0.
long sum_around(const Code& code, int token) {
    long sum = number_at(code, token).value;
    for (const int step : {-1, 1}) {
        for (int at = token + step; code.is(at, "0 1 - , ( [ { } ] )"); at += step)
            sum += code.is(at, "1") ? number_at(code, at).value : 0;
    }
    return sum;
}

void swap_a_number(Editor& editor, int token) {
    constexpr long least_limit = 100;  // a smaller number is no size and no cap
    constexpr long side = judge_side_limit;
    const Code& code = editor.code;
    const Number number = number_at(code, token);
    const long value = number.value;
    const auto offer_if = [&](bool suits, long other, int cost, Aim aim = Aim::answer) {
        if (suits) editor.replace(number, std::to_string(other), cost, aim);
    };
    // Outside functions each edit needs a build of its own, so only first values change freely.
    const bool is_free = value < least_limit &&
                         (code.runs(code.statement_at(number)) || code.is(number.first - 1, "="));
    offer_if(is_free && (value != 2 || !code.is(token - 1, "/ //")), value - 1, 3);
    offer_if(is_free, value + 1, 3);
    offer_if(is_free && value == -1, 1, 4);
    offer_if(value == 8, 4, 2);
    offer_if(is_free && value == 0 && code.is(number.first - 1, "= , ["), 1'000'000'000, 7);
    const long balancing = value - sum_around(code, token);
    offer_if(std::abs(balancing) <= 1 &&
                 (code.is(number.first - 1, ",") || code.is(number.end, ",")) &&
                 code.is(number.first - 1, "( [ { ,") && std::abs(value) <= 1,
             balancing, is_free ? 2 : 0);

    offer_if(value >= 8 && value <= 21 && code.is(token - 1, "<< >>"), value < 11 ? 11 : 22, 3,
             Aim::size);
    if (value < least_limit) return;
    offer_if(value < side + 3, side + 3, 2, Aim::size);
    offer_if(value < 2 * side, 2 * side + 1, 5, Aim::size);
    offer_if(value > side + 10 && value <= side * side + 1, (side + 2) * (side + 2), 2, Aim::size);
}

void swap_a_name(Editor& editor, int token) {
    const Code& code = editor.code;
    const Span head = code.head(code.statement_at({token, token + 1}));
    for (const auto& [other, kinship] : editor.names.kin_of(token)) {
        const bool is_close = kinship == Kinship::close;
        editor.replace({token, token + 1}, other, is_close ? 3 : code.has(head, other) ? 5 : 7);
        if (!is_close || !code.has({token, head.end}, other)) continue;
        // The two may stand in each other's places from here on.
        std::vector<Splice> both;
        for (int at = token; at < head.end; ++at) {
            if (code[at] == other)
                both.push_back(replacing(code, {at, at + 1}, std::string(code[token])));
            if (code[at] == code[token]) both.push_back(replacing(code, {at, at + 1}, other));
        }
        editor.offer(both, 4);
    }
}

// In C and C++, a local variable has no value until it is given one.
void give_a_first_value(Editor& editor, int statement) {
    const Code& code = editor.code;
    const Statement& own = code.statements[statement];
    if (!code.declares(statement) || !code.is(own.first, "int bool char short long unsigned"))
        return;
    for (const Span part : code.split({own.first, own.end - 1}, ",")) {
        if (part.empty() || code.has(part, "= ( {")) continue;
        editor.replace(part, code.spelled(part) + (code.has(part, "[") ? " = {0}" : " = 0"), 2,
                       Aim::unset_value);
    }
}

}  // namespace

void swap_tokens(Editor& editor) {
    const Code& code = editor.code;
    for (int at = 0; at < code.size(); ++at) {
        if (code.tokens[at].kind == Token::number) swap_a_number(editor, at);
        // Only a variable can be read into, and a compiler is slow to say so.
        if (editor.names.is_use(at) && !code.has(code.head(code.statement_at({at, at + 1})), "cin"))
            swap_a_name(editor, at);
    }
    for (const int statement : is_c_like(code.syntax) ? editor.running : std::vector<int>())
        give_a_first_value(editor, statement);
}

}  // namespace swanlake
