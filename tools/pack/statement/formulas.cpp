#include <optional>
#include <regex>

#include "tools/pack/statement/markdown.hpp"

namespace swanlake {
namespace {

// The commands that a formula may hold, each with what it reads as. Any other could do more than
// draw, where a judge runs TeX.
constexpr std::string_view commands =
    "le=≤ leq=≤ leqslant=≤ ge=≥ geq=≥ geqslant=≥ lt=< gt=> ne=≠ neq=≠ approx=≈ equiv=≡ sim=~ "
    "times=× cdot=· div=÷ pm=± ldots=… dots=… cdots=⋯ to=→ rightarrow=→ leftarrow=← in=∈ notin=∉ "
    "cup=∪ cap=∩ infty=∞ sum=∑ prod=∏ sqrt=√ lfloor=⌊ rfloor=⌋ lceil=⌈ rceil=⌉ mid=| vert=| "
    "lvert=| rvert=| alpha=α beta=β gamma=γ delta=δ Delta=Δ epsilon=ε theta=θ Theta=Θ lambda=λ "
    "mu=μ pi=π sigma=σ Omega=Ω "
    "ell=ℓ min=min max=max log=log gcd=gcd bmod=mod quad=\u2003 ,=\u00A0 ;=\u00A0 {=⟬ }=⟭ %=% "
    "frac= left= right= text= texttt= textbf= mathrm= mathtt= mathbf= mathit= mathcal= mathbb= "
    "operatorname=";

constexpr const char* marked = "`?\uFDD1(.{1,500}?)\uFDD1`?";

// Replaces each match with what `change` makes of it.
std::string changed(const std::string& text, const char* pattern, const auto& change) {
    const std::regex expression(pattern);
    std::string result;
    auto rest = text.begin();
    for (std::sregex_iterator match(text.begin(), text.end(), expression), end; match != end;
         ++match) {
        result.append(rest, (*match)[0].first).append(change(*match));
        rest = (*match)[0].second;
    }
    return result.append(rest, text.end());
}

// Nothing if it holds another command, or braces that do not pair.
std::optional<std::string> readable(const std::string& formula) {
    bool is_plain = true;
    std::string text =
        changed(contains_any(formula, {"\\frac"}) ? replace_all(formula, "}{", "}/{") : formula,
                R"(\\([a-zA-Z]+|[\s\S]?)|[%#&$]|\^\^)", [&](const std::smatch& command) {
                    const std::string rest =
                        after(' ' + std::string(commands) + " \n", ' ' + command.str(1) + '=');
                    is_plain &= !rest.empty();
                    return rest.substr(0, rest.find(' '));
                });
    for (std::string before; before != text;)
        text = changed(before = text, R"(\{([^{}]*)\})", [](const std::smatch& group) {
            return group.str(1).find_first_of("+-/") == std::string::npos
                       ? group.str(1)
                       : '(' + group.str(1) + ')';
        });
    if (!is_plain || contains_any(text, {"{", "}"})) return std::nullopt;
    text = changed(text, R"(\^(\d+))", [](const std::smatch& power) {
        std::string digits;
        for (const char digit : power.str(1))
            digits += characters_of("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit - '0'].second;
        return digits;
    });
    return replace_all(replace_all(joined(split_words(text), " "), "⟬", "{"), "⟭", "}");
}

}  // namespace

std::string with_formulas_marked(const std::string& text, Strings& notes) {
    const char* const escape_code_or_formula =
        R"(\\.|(`+)[^`][\s\S]{0,3000}?\1|<!--[\s\S]{0,3000}?-->|(\$?)\$((?:[^$`\s]|[^$`\s][^$`]{0,400}?[^$`\s\\]))\$\2(?!\d)|\$\$([^$`]{1,400})\$\$)";
    return changed(text, escape_code_or_formula, [&](const std::smatch& match) {
        // A bar would end a table's cell.
        const std::string formula =
            joined(split_words(replace_all(match.str(3) + match.str(4), "|", "\\vert ")), " ");
        if (formula.empty() || contains_any(match.str(), {"\n\n"})) return match.str();
        if (readable(formula)) return formatted("`{0}{1}{0}`", formula_mark, formula);
        notes.push_back(formatted(
            "{} stays text, since a formula may hold only common commands such as \\le and \\frac",
            match.str()));
        return match.str();
    });
}

std::string with_formulas_between(const std::string& sign, const std::string& text) {
    return changed(text, marked,
                   [&](const std::smatch& match) { return sign + match.str(1) + sign; });
}

std::string with_readable_formulas(const std::string& text) {
    return changed(text, marked, [](const std::smatch& match) {
        return literally(readable(match.str(1)).value_or(""));
    });
}

}  // namespace swanlake
