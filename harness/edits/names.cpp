#include <algorithm>

#include "harness/edits/kinds.hpp"

namespace swanlake {
namespace {

// As x and nx are, or row1 and row2.
bool are_spelled_alike(std::string one, std::string other) {
    if (one.size() > other.size()) std::swap(one, other);
    const auto [mine, theirs] = std::ranges::mismatch(one, other);
    const bool differ_once = one.size() == other.size() && one.size() > 1 && mine != one.end() &&
                             std::equal(mine + 1, one.end(), theirs + 1);
    return differ_once || lower_case(other).starts_with(lower_case(one)) ||
           lower_case(other).ends_with(lower_case(one));
}

bool is_variable(const Code& code, int token) {
    if (!code.is_name(token) || code.is_in_type(token)) return false;
    const bool is_type = !is_script(code.syntax) &&
                         (code.is_name(token + 1) || code.is_in_type(token + 1) ||
                          code.is(token - 1, "new struct class") || code.is(token + 1, "{ ::"));
    const bool is_method = code.is(token - 1, ". ->") && code.is(token + 1, "(");
    return !is_type && !is_method && !code.is(token - 1, ":: import from namespace") &&
           !code.is(token,
                    "cin cout endl stdin main scanf printf print input range len map list sys out "
                    "System Integer Math Arrays String Number Array console process require _ "
                    "length stdout readline MAX_VALUE");
}

// Its names are looked up where it is used, so any global may be meant.
bool is_in_macro(const Code& code, int token) {
    return code.is(code.statements[code.statement_at({token, token + 1})].first, "#");
}

std::string use_at(const Code& code, int token) {
    if (code.is(token - 1, ". ->")) return "field";
    int next = token + 1;
    if (code.is(next, ". ->")) return '.' + std::string(code[next + 1]);
    if (code.is(next, "(") && !code.is_in_type(token - 1))
        return formatted("({})", code.is(next + 1, ")")
                                     ? 0
                                     : code.split({next + 1, code.partner(next)}, ",").size());
    std::string use;
    for (; code.is(next, "[") && !code.tokens[next].starts_line; next = code.past(next))
        use += "[]";
    return use;
}

// Whatever stands at a token is in scope from there to the end of its block, so declarations need
// not be told from uses.
Span scope_from(const Code& code, int token) {
    int statement = code.statement_at({token, token + 1});
    if (is_in_macro(code, token)) return code.statements[statement];
    const Statement::Kind kind = code.statements[statement].kind;
    const bool is_own_name = kind == Statement::function && code.is(token + 1, "(");
    if (statement > 0 && (is_own_name || (kind != Statement::loop && kind != Statement::function)))
        statement = code.statements[statement].parent;
    if (code.syntax == python) statement = code.around(statement, Statement::function);
    const Statement& block = code.statements[statement];
    const bool is_hoisted =
        (block.kind == Statement::type && !is_c_like(code.syntax)) || code.syntax == python;
    return {is_hoisted ? block.first : token + 1, block.end};
}

}  // namespace

Names::Names(const Code& code) : code_(code) {
    for (int at = 0; at < code.size(); ++at) {
        if (!is_variable(code_, at)) continue;
        Name& name = names_[std::string(code[at])];
        if (const std::string use = use_at(code_, at); !use.empty()) name.uses.insert(use);
        if (!code.is(at - 1, ". ->")) name.scopes.push_back(scope_from(code_, at));
        // Numbers that are only declared in one breath have nothing to do with each other.
        const int statement = code.statement_at({at, at + 1});
        if (!code.declares(statement) || code.split(code.head(statement), ",").size() == 1)
            name.statements.insert(statement);
        if (code.is(at + 1, ", >>")) name.listed_before.emplace(code[at + 2]);
    }
    for (auto& [spelling, name] : names_) {
        if (name.uses.size() == name.uses.count("field")) name.uses.insert("");
    }
}

bool Names::is_in_scope(std::string_view name, int token) const {
    const int also_at = is_in_macro(code_, token) ? code_.size() - 1 : token;
    const auto found = names_.find(name);
    return found != names_.end() && std::ranges::any_of(found->second.scopes, [&](Span scope) {
               return scope.holds(token) || scope.holds(also_at);
           });
}

bool Names::is_use(int token) const {
    if (!is_variable(code_, token)) return false;
    if (is_in_macro(code_, token)) return !code_.is(token - 1, "define");
    if (!code_.runs(code_.statement_at({token, token + 1}))) return false;
    if (is_script(code_.syntax)) return !code_.is(token - 1, "let const var for global nonlocal");
    const bool follows_a_type =
        code_.is_in_type(token - 1) ||
        (code_.tokens[token - 1].kind == Token::word && !code_.is(token - 1, "return else"));
    return code_.is(token - 1, ". ->") || (!follows_a_type && is_in_scope(code_[token], token));
}

std::vector<std::string> Names::used_as(const std::string& use, int token) const {
    std::vector<std::string> found;
    for (const auto& [spelling, name] : names_) {
        if (name.uses.contains(use) && (use == "field" || is_in_scope(spelling, token)))
            found.push_back(spelling);
    }
    return found;
}

std::map<std::string, Kinship> Names::kin_of(int token) const {
    const auto& [spelling, own] = *names_.find(code_[token]);
    const std::string here = use_at(code_, token);
    std::map<std::string, Kinship> kin;
    for (const std::string& use : here.empty() || here[0] == '.' ? own.uses : std::set{here}) {
        for (const std::string& other :
             use == "field" && here != use ? Strings() : used_as(use, token)) {
            const Name& name = names_.at(other);
            if (are_spelled_alike(spelling, other) || own.listed_before.contains(other) ||
                name.listed_before.contains(spelling)) {
                kin[other] = Kinship::close;
            } else if (!use.empty() ||
                       std::ranges::find_first_of(own.statements, name.statements) !=
                           own.statements.end()) {
                kin[other] = Kinship::distant;
            }
        }
    }
    kin.erase(spelling);
    return kin;
}

bool Names::can_move(std::string_view text, int from, int to) const {
    return std::ranges::all_of(tokens_of(text, code_.syntax), [&](const Token& token) {
        const std::string_view name = text.substr(token.begin, token.end - token.begin);
        const std::string_view before = text.substr(0, token.begin);
        return before.ends_with('.') || before.ends_with("->") || !is_in_scope(name, from) ||
               is_in_scope(name, to);
    });
}

std::vector<Pair> pairs_in(const Code& code, Span span) {
    std::vector<Pair> found;
    std::vector<Pair> flat;
    for (int row = span.first + 1; row < span.end; ++row) {
        if (!code.is(row - 1, "( [ {") || !is_variable(code, row)) continue;
        const int gap = code.operand_end(row);
        const int col = code.is(gap, ",")                            ? gap + 1
                        : code.is(gap, "]") && code.is(gap + 1, "[") ? gap + 2
                                                                     : span.end;
        if (gap == row + 1 && code.is(gap, ") ]") && flat.empty())
            flat.push_back({std::string(code[row]), ""});
        if (col >= span.end || !is_variable(code, col) ||
            !code.is(code.operand_end(col), ") ] } ,"))
            continue;
        const Pair pair{code.spelled({row, gap}), code.spelled({col, code.operand_end(col)})};
        if (std::ranges::count(found, pair) == 0) found.push_back(pair);
    }
    return found.empty() ? flat : found;
}

std::string with_pair(const std::string& text, const Pair& old, const Pair& fresh) {
    const Code code(text, javascript);
    std::vector<Splice> splices;
    for (int at = 0; at < code.size(); ++at) {
        if (!code.is_name(at) || code.is(at - 1, ". ->")) continue;
        const Span operand{at, code.operand_end(at)};
        const std::string spelled = code.spelled(operand);
        if (spelled == old.row || spelled == old.col)
            splices.push_back(replacing(code, operand, spelled == old.row ? fresh.row : fresh.col));
    }
    return spliced(text, splices);
}

}  // namespace swanlake
