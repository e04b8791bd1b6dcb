#include <array>

#include "harness/edits/kinds.hpp"

namespace swanlake {
namespace {

// The languages that a row is for.
using Syntaxes = bool (*)(Syntax);
template <Syntax... named>
constexpr Syntaxes only = [](Syntax syntax) { return ((syntax == named) || ...); };
constexpr Syntaxes c_like = only<c_syntax, cpp>;
constexpr Syntaxes typed = only<c_syntax, cpp, java>;
constexpr Syntaxes braces = only<c_syntax, cpp, java, javascript>;
constexpr Syntaxes any_syntax = [](Syntax) { return true; };

// `from` is a Pattern. Both sides may list several, with " ~ " between them.
struct Rewrite {
    std::string_view from;
    std::string_view to;
    int cost;
    Syntaxes suits = any_syntax;
    Aim aim = Aim::answer;
};

constexpr auto rewrites = std::to_array<Rewrite>({
    // Operators.
    {"<", "<=", 1},
    {"<=", "<", 1},
    {">", ">=", 1},
    {">=", ">", 1},
    {"< ~ <=", "> ~ >=", 4},
    {"> ~ >=", "< ~ <=", 4},
    {"== ~ !=", "== ~ !=", 3},
    {"=== ~ !==", "=== ~ !==", 3, only<javascript>},
    {"== ~ != ~ === ~ !==", "<= ~ >= ~ < ~ >", 6},
    {"< ~ > ~ <= ~ >=", "== ~ !=", 6},
    {"&& ~ ||", "&& ~ ||", 2, braces},
    {"and ~ or", "and ~ or", 2, only<python>},
    {"&", "&&", 4, only<java, javascript>},
    {"|", "||", 4, braces},
    {"+ ~ -", "+ ~ -", 4},
    {"+= ~ -=", "+= ~ -= ~ =", 4},
    {"++ ~ --", "++ ~ --", 5, braces},
    {"$p++", "++$p", 5, braces},
    {"if ($p = $x)", "if ($p == $x)", 1, braces},
    {"$p == $x;", "$p = $x;", 3, braces},
    {"!$p", "$p", 4, braces},
    {"not $p", "$p", 4, only<python>},
    {"is not", "!=", 1, only<python>},
    {"is", "==", 1, only<python>},
    {"/", "//", 1, only<python>},
    {"($x) / 2", "Math.floor(($x) / 2)", 1, only<javascript>},
    {"$p / $q", "Math.floor($p / $q)", 1, only<javascript>},
    {"$p == $q", "$p.equals($q)", 5, only<java>},
    {"$a >> 1", "($a - 1) >> 1", 5},
    {"[$p, $q] =", ";[$p, $q] =", 3, only<javascript>},
    {"(!$p)", "($p == null) ~ ($p < 0)", 4, only<javascript>},
    {"not $p:", "$p is None:", 4, only<python>},
    {"min ~ max", "min ~ max", 2},
    {"true ~ false", "true ~ false", 4, braces},
    {"True ~ False", "True ~ False", 4, only<python>},
    {"break ~ continue", "break ~ continue", 2},
    {"return; ~ return $x;", "continue;", 5, braces},
    {"return False ~ return", "continue", 5, only<python>},
    // A route is as late as its latest cell.
    {"$p + $q", "max($p, $q)", 5, only<cpp, python>},
    {"$p + $q", "Math.max($p, $q)", 5, only<java, javascript>},

    // A swan's cell is water, but is no '.'.
    {"== '.'", "!= 'X'", 1},
    {"!= '.'", "== 'X'", 1},
    {"=== '.'", "!== 'X'", 1, only<javascript>},
    {"!== '.'", "=== 'X'", 1, only<javascript>},
    {"== 'X'", "!= '.'", 3},
    {"!= 'X'", "== '.'", 3},
    {"=== 'X'", "!== '.'", 3, only<javascript>},
    {"!== 'X'", "=== '.'", 3, only<javascript>},
    {"'x'", "'X'", 1},
    {"'l'", "'L'", 1},
    {"'X' ~ '.' ~ 'L'", "'X' ~ '.' ~ 'L'", 5},
    {"else if", "if", 2, braces},
    {"elif", "if", 2, only<python>},
    {"else if ($p == '.') ~ else if ($p === '.')", "if ($p != 'X')", 2, braces},
    {"elif $p == '.'", "if $p != 'X'", 2, only<python>},
    {"if (!$p.empty())", "while (!$p.empty())", 4, only<cpp>},
    {"if (!$p.isEmpty())", "while (!$p.isEmpty())", 4, only<java>},
    {"if ($p.length)", "while ($p.length)", 4, only<javascript>},
    {"if $a:", "while $a:", 4, only<python>},

    // One day's share of a queue.
    {"for (int $a = 0; $a < $p.size(); $x) ~ for (size_t $a = 0; $a < $p.size(); $x) ~ "
     "for (int $a = 0; $a < (int)$p.size(); $x)",
     "for (int $a = 0, today = $p.size(); $a < today; $x)", 2, only<cpp, java>},
    {"for (let $a = 0; $a < $p.length; $x)", "for (let $a = 0, today = $p.length; $a < today; $x)",
     2, only<javascript>},
    {"for (int $a = $y; $a < $p; $x) ~ for (int $a = $y; $a < $p.size(); $x)",
     "for (int $a = $y, today = $p; $a < today; $x)", 6, typed},
    {"while (!$p.empty()) ~ while (!$p.isEmpty()) ~ while ($p.size()) ~ while ($p.size() > 0)",
     "for (int left = $p.size(); left > 0; --left)", 3, only<cpp, java>},
    {"while ($p.length) ~ while ($p.length > 0)", "for (let left = $p.length; left > 0; --left)", 3,
     only<javascript>},
    {"while ($a < $p)", "for (int today = $p; $a < today;)", 4, typed},
    {"while ($a < $p)", "for (const today = $p; $a < today;)", 4, only<javascript>},
    {"while $p: ~ while len($p) > 0:", "for _ in range(len($p)):", 3, only<python>},
    {"for $a in range(len($p)):", "while $p:", 5, only<python>},
    {"for $x in $a:", "for $x in list($a):", 5, only<python>},
    {"of $a)", "of [...$a])", 5, only<javascript>},

    // The order in which a queue gives its cells.
    {".pop()", ".popleft()", 3, only<python>},
    {".pop()", ".shift()", 4, only<javascript>},
    {"append ~ appendleft", "append ~ appendleft", 5, only<python>},
    {"push_back ~ push_front", "push_back ~ push_front", 5, only<cpp>},
    {"front ~ back", "front ~ back", 5, only<cpp>},
    {"addFirst ~ addLast", "addFirst ~ addLast", 5, only<java>},
    {".push ~ .pop", ".add ~ .poll", 4, only<java>},
    {"peek", "poll", 3, only<java>},
    {"priority_queue<$x> $a;", "priority_queue<$x, vector<$x>, greater<$x>> $a;", 2, only<cpp>},
    {"less ~ greater", "less ~ greater", 2, only<cpp>},
    {"$p - $q", "$q - $p", 6},

    // One object where there should be two.
    {"[[$x] * $y] * $p", "[[$x] * $y for _ in range($p)]", 1, only<python>},
    {"[[]] * $p", "[[] for _ in range($p)]", 1, only<python>},
    {"[[]] * ($x)", "[[] for _ in range($x)]", 1, only<python>},
    {"new Array($x).fill($y)", "Array.from({length: $x}, () => $y)", 3, only<javascript>},
    {"Array($x).fill($y)", "Array.from({length: $x}, () => $y)", 3, only<javascript>},
    {"$a = $b = $x()", "$a, $b = $x(), $x()", 2, only<python>},
    {"= $a[:] ~ = $a.copy()", "= [row[:] for row in $a]", 3, only<python>},
    {"$p.clear()", "$p = type($p)()", 4, only<python>},
    {"$p.clear()", "$p = new ArrayDeque<>() ~ $p = new ArrayList<>()", 4, only<java>},
    {"$p.length = 0", "$p = []", 4, only<javascript>},
    {"$b & $a = $p;", "$b $a = $p;", 3, only<cpp>},
    {"auto & $a = $p;", "auto $a = $p;", 3, only<cpp>},
    {"auto & [$x] = $p;", "auto [$x] = $p;", 3, only<cpp>},
    {"auto $a = $p;", "auto& $a = $p;", 4, only<cpp>},
    {"$a = $b;", "swap($a, $b);", 5, only<cpp>},

    // Reading.
    {"readline()", "readline().strip()", 3, only<python>},
    {"list(input())", "list(input().strip())", 3, only<python>},
    {"[input() for $x] ~ [input().strip() for $x] ~ [input().rstrip() for $x]",
     "[list(input().strip()) for $x]", 3, only<python>},
    {"input().split()", "input().strip()", 3, only<python>},
    {".split(' ')", ".split(' ').map(Number)", 3, only<javascript>},
    {"input().strip() ~ input().rstrip()", "list(input().strip())", 3, only<python>},
    {".slice($x)", ".slice($x).map((row) => row.split(''))", 4, only<javascript>},
    {".trim()", ".trim().split('')", 4, only<javascript>},
    {".push($p)", ".push($p.split(''))", 6, only<javascript>},
    {".sort()", ".sort((a, b) => a - b)", 2, only<javascript>},
    {"'%c'", "' %c'", 1, c_like},
    {"'%d %d' ~ '%d%d'", "'%d %d '", 4, c_like},
    {"nextLine()", "next()", 2, only<java>},

    // Types that are too narrow.
    {"unsigned char ~ signed char ~ unsigned short ~ uint8_t ~ int8_t ~ uint16_t ~ int16_t ~ byte",
     "int", 2, typed, Aim::size},
    {"char ~ short ~ unsigned int ~ size_t", "int", 4, typed, Aim::size},
    {"Uint8Array ~ Int8Array ~ Uint16Array ~ Int16Array", "Int32Array", 2, only<javascript>,
     Aim::size},
    {"bytearray($x)", "[0] * ($x)", 3, only<python>, Aim::size},
    {"Math.max(...$p)", "$p.reduce((a, b) => Math.max(a, b))", 2, only<javascript>, Aim::size},

    // Caps on the days that are too low.
    {"$p / 2 ~ $p // 2", "$p", 1, any_syntax, Aim::size},
    {"max($p, $q) ~ min($p, $q)", "($p + $q)", 3, only<c_syntax, cpp, python>, Aim::size},
    {"Math.max($p, $q) ~ Math.min($p, $q)", "($p + $q)", 3, only<java, javascript>, Aim::size},

    // Fresh memory holds no zeros.
    {"= new $x[$y];", "= new $x[$y]();", 2, only<cpp>, Aim::unset_value},
    {"malloc($x)", "calloc(1, $x)", 2, c_like, Aim::unset_value},

    // Work that is hidden in a call.
    {"vector<$x> $a,", "vector<$x>& $a,", 3, only<cpp>, Aim::speed},
    {"vector<$x> $a)", "vector<$x>& $a)", 3, only<cpp>, Aim::speed},
    {"vector<vector<$x>> $a,", "vector<vector<$x>>& $a,", 2, only<cpp>, Aim::speed},
    {"vector<vector<$x>> $a)", "vector<vector<$x>>& $a)", 2, only<cpp>, Aim::speed},
    {"queue<$x> $a) ~ queue<pair<$x>> $a)", "auto& $a)", 3, only<cpp>, Aim::speed},
    {"new ArrayList", "new LinkedList", 4, only<java>, Aim::speed},
    {"new LinkedList", "new ArrayList", 5, only<java>, Aim::speed},
    {"return $a($b[$c])", "return $b[$c] = $a($b[$c])", 2, braces, Aim::speed},
    {": $a($b[$c])", ": ($b[$c] = $a($b[$c]))", 2, braces, Aim::speed},
    {"$a = $b[$a]", "$a = $b[$a] = $b[$b[$a]]", 3, braces, Aim::speed},
    {"$a = $b[$a]", "$b[$a] = $a = $b[$b[$a]]", 3, only<python>, Aim::speed},
});

Strings alternatives(std::string_view list) { return lines_of(replace_all(list, " ~ ", "\n")); }

}  // namespace

void rewrite(Editor& editor) {
    const Code& code = editor.code;
    for (const Rewrite& row : rewrites) {
        if (!row.suits(code.syntax)) continue;
        for (const std::string& from : alternatives(row.from)) {
            for (const Pattern::Match& match : Pattern(from).matches(code)) {
                if (code.is_in_type(match.first) && code.is(match.first, "< >")) continue;
                for (const std::string& to : alternatives(row.to))
                    editor.replace(match, filled(to, code, match), row.cost, row.aim);
            }
        }
    }
}

}  // namespace swanlake
