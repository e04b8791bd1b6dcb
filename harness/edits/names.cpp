#include <algorithm>

#include "harness/edits/kinds.hpp"

namespace swanlake {

Names::Names(const Code& code) : code_(code) {
    for (int at = 0; at < code.size(); ++at) is_variable_.push_back(looks_like_a_variable(at));
    for (int at = 0; at < code.size(); ++at) {
        if (is_field(at)) fields_.emplace(code[at]);
        if (code.is_name(at) && code.is(at + 1, ", >>") && code.is_name(at + 2))
            listed_together_.insert({{code[at], code[at + 2]}, {code[at + 2], code[at]}});
        if (!is_variable(at)) continue;
        if (code.is_name(at - 2) && code.is(at - 1, "[") && code.is(at + 1, "]") &&
            code.is(at + 2, "=") && !code.is(at + 3, "{ new") && code[at] != "i")
            flat_indices_.insert(code[at]);
        Name& name = names_[std::string(code[at])];
        if (const std::string use = use_at(at); !use.empty()) name.uses.insert(use);
        name.scopes.push_back(scope_from(at));
        if (!is_script(code.syntax) && is_declared_at(at)) name.types.insert(type_at(at));
    }
    for (auto& [spelling, name] : names_) {
        if (name.uses.empty()) name.uses.insert("");
    }
    find_sizes();
}

bool Names::looks_like_a_variable(int token) const {
    const bool is_type = !is_script(code_.syntax) &&
                         (code_.is_name(token + 1) || code_.is_in_type(token + 1) ||
                          code_.is(token - 1, "new struct class") || code_.is(token + 1, "{"));
    const int statement = code_.statement_at({token, token + 1});
    const Statement& own = code_.statements[statement];
    const bool is_constant = code_.is(token - 1, "define") && token + 1 < own.end &&
                             code_.tokens[token + 1].kind == Token::number;
    const bool is_macro = (own.kind == Statement::loop && own.first == token) ||
                          (code_.is(own.first, "# typedef using") && !is_constant);
    return code_.is_name(token) && !is_type && !is_macro && !code_.is_in_type(token) &&
           !code_.is(token - 1, ". -> :: import from namespace") && !code_.is(token + 1, "::") &&
           !code_.is(token,
                     "cin cout endl stdin main scanf printf print input range len map list sys "
                     "System Integer Math Arrays String Number Array console process require _");
}

bool Names::is_field(int token) const {
    return code_.is_name(token) && code_.is(token - 1, ". ->") && !code_.is(token + 1, "(") &&
           code_.runs(code_.statement_at({token, token + 1})) &&
           !code_.is(token, "length out stdin stdout readline MAX_VALUE");
}

bool Names::is_declared_at(int token) const {
    if (code_.is(token - 1, "def function let const var for global nonlocal define")) return true;
    const int statement = code_.statement_at({token, token + 1});
    if (code_.statements[statement].kind == Statement::function) return true;
    if (code_.syntax == python || token == 0) return false;
    const Statement& own = code_.statements[statement];
    if (own.kind == Statement::loop && code_.is_name(own.first)) return token == own.first + 2;
    // As in auto [r, c], a lambda's (int r), or for (auto& row : lake).
    int list = token - 1;
    while (code_.is(list, ",") && code_.is_name(list - 1)) list -= 2;
    if (code_.is(list, "[ &") &&
        code_.is(list - (code_.is(list - 1, "&") ? 2 : 1), "auto const let var"))
        return true;
    if (code_.declares(statement) && code_.is(token - 1, ", & *")) {
        const std::vector<Span> parts = code_.split(code_.head(statement), ",");
        if (std::ranges::any_of(parts, [&](Span part) {
                return part.holds(token) && !code_.has({part.first, token}, "= (");
            }))
            return true;
    }
    return code_.syntax != javascript &&
           (code_.is_in_type(token - 1) || (code_.is(token - 1, "]") && code_.is(token - 2, "[")) ||
            (code_.tokens[token - 1].kind == Token::word && !code_.is(token - 1, "return else")));
}

std::string Names::type_at(int token) const {
    int last = token - 1;
    if (code_.is(last, ",")) {
        const Span head = code_.head(code_.statement_at({token, token + 1}));
        for (last = head.first;
             last < token && !(is_variable(last + 1) && is_declared_at(last + 1));)
            ++last;
    }
    while (code_.is(last, "& * [ ]")) --last;
    if (code_.is(last, "int long short unsigned size_t ll byte define (")) return "int";
    int first = last;
    while (code_.is_in_type(first)) --first;
    return code_.is(last, "auto var ,")
               ? ""
               : joined(split_words(code_.spelled({std::max(first, 0), last + 1})), "");
}

bool Names::share_a_type(std::string_view one, std::string_view other) const {
    const std::set<std::string>& mine = names_.find(one)->second.types;
    const std::set<std::string>& theirs = names_.find(other)->second.types;
    return is_script(code_.syntax) || std::ranges::any_of(mine, [&](const std::string& type) {
               return theirs.contains(type) || theirs.contains("") ||
                      (type.empty() && !theirs.empty());
           });
}

std::string Names::use_at(int token) const {
    int next = token + 1;
    if (code_.is(next, ". ->")) return '.' + std::string(code_[next + 1]);
    if (code_.is(next, "(") &&
        !(is_declared_at(token) && code_.runs(code_.statement_at({token, next}))))
        return formatted("({})", code_.is(next + 1, ")")
                                     ? 0
                                     : code_.split({next + 1, code_.partner(next)}, ",").size());
    std::string use;
    for (; code_.is(next, "[") && !code_.tokens[next].starts_line; next = code_.past(next))
        use += "[]";
    return use;
}

// Whatever stands at a token is in scope from there to the end of its block, so declarations need
// not be told from uses.
Span Names::scope_from(int token) const {
    int statement = code_.statement_at({token, token + 1});
    const Statement::Kind kind = code_.statements[statement].kind;
    const bool is_own_name = kind == Statement::function && code_.is(token + 1, "(");
    if (statement > 0 && (is_own_name || (kind != Statement::loop && kind != Statement::function)))
        statement = code_.statements[statement].parent;
    if (code_.syntax == python) statement = code_.around(statement, Statement::function);
    const Statement& block = code_.statements[statement];
    const bool is_hoisted = block.kind == Statement::type && !is_c_like(code_.syntax);
    return {is_hoisted ? block.first : token, block.end};
}

bool Names::is_in_scope(std::string_view name, int token) const {
    const auto found = names_.find(name);
    return found != names_.end() && std::ranges::any_of(found->second.scopes, [&](Span scope) {
               return scope.holds(token);
           });
}

bool Names::is_use(int token) const {
    return is_field(token) || (is_variable(token) && !is_declared_at(token));
}

std::vector<std::string> Names::alike(int token) const {
    std::set<std::string> found = is_field(token) ? fields_ : std::set<std::string>();
    if (!is_field(token)) {
        const std::string here = use_at(token);
        for (const std::string& use : names_.find(code_[token])->second.uses) {
            const bool fits = here.empty() || use == here || (here[0] == '.' && use[0] == '.');
            for (std::string& name : fits ? used_as(use, token) : Strings()) {
                if (share_a_type(code_[token], name)) found.insert(std::move(name));
            }
        }
    }
    found.erase(std::string(code_[token]));
    return {found.begin(), found.end()};
}

bool Names::are_akin(std::string_view one, std::string_view other) const {
    if (one.size() > other.size()) std::swap(one, other);
    const auto [mine, theirs] = std::ranges::mismatch(one, other);
    const bool differ_once = one.size() == other.size() && one.size() > 1 && mine != one.end() &&
                             std::equal(mine + 1, one.end(), theirs + 1);
    const std::string shorter = lower_case(std::string(one));
    const std::string longer = lower_case(std::string(other));
    return differ_once || longer.starts_with(shorter) || longer.ends_with(shorter) ||
           listed_together_.contains({one, other});
}

std::vector<std::string> Names::used_as(const std::string& use, int token) const {
    std::vector<std::string> found;
    for (const auto& [spelling, name] : names_) {
        if (name.uses.contains(use) && is_in_scope(spelling, token)) found.push_back(spelling);
    }
    return found;
}

bool Names::can_stand_at(Span span, int token, const Pair& aside) const {
    for (int at = span.first; at < span.end; ++at) {
        if (!is_variable(at) || code_.is(at + 1, "(") || is_in_scope(code_[at], token)) continue;
        const std::string operand = code_.spelled({at, code_.operand_end(at)});
        if (operand != aside.row && operand != aside.col) return false;
    }
    return true;
}

int Names::undeclared_uses() const {
    std::multimap<std::string_view, Span> declared;
    std::vector<int> uses;
    for (int at = 0; at < code_.size(); ++at) {
        if (!is_variable(at)) continue;
        is_declared_at(at) ? void(declared.emplace(code_[at], scope_from(at))) : uses.push_back(at);
    }
    return static_cast<int>(std::ranges::count_if(uses, [&](int at) {
        const auto [first, end] = declared.equal_range(code_[at]);
        return first != end &&
               std::none_of(first, end, [&](const auto& one) { return one.second.holds(at); });
    }));
}

std::vector<Pair> Names::pairs_in(Span span) const {
    std::vector<Pair> found;
    for (int row = span.first + 1; row < span.end; ++row) {
        if (!code_.is(row - 1, "( [ {") || !is_variable(row)) continue;
        const int gap = code_.operand_end(row);
        const int col = code_.is(gap, ",")                             ? gap + 1
                        : code_.is(gap, "]") && code_.is(gap + 1, "[") ? gap + 2
                                                                       : span.end;
        if (col >= span.end || !is_variable(col) || !code_.is(code_.operand_end(col), ") ] } ,"))
            continue;
        const Pair pair{code_.spelled({row, gap}), code_.spelled({col, code_.operand_end(col)})};
        if (std::ranges::count(found, pair) == 0) found.push_back(pair);
    }
    // As in lake[r + dr][c + dc].
    for (int at = span.first + 1; at + 9 < span.end; ++at) {
        if (code_.is(at, "[") && code_.is(at + 2, "+") && code_.is(at + 4, "]") &&
            code_.is(at + 5, "[") && code_.is(at + 7, "+") && code_.is(at + 9, "]") &&
            found.empty())
            found.push_back({code_.spelled({at + 1, at + 4}), code_.spelled({at + 6, at + 9})});
    }
    for (int at = span.first + 1; at < span.end && found.empty(); ++at) {
        if (flat_indices_.contains(code_[at]) && code_.is(at - 1, "( [") && code_.is(at + 1, ") ]"))
            found.push_back({std::string(code_[at]), ""});
    }
    return found;
}

std::string Names::with_pair(Span span, const Pair& old, const Pair& fresh) const {
    std::vector<Splice> splices;
    for (int at = span.first; at < span.end; ++at) {
        if (!is_variable(at)) continue;
        const Span operand{at, code_.operand_end(at)};
        const std::string text = code_.spelled(operand);
        if (text == old.row || text == old.col)
            splices.push_back(replacing(code_, operand, text == old.row ? fresh.row : fresh.col));
    }
    return spliced(code_.text, splices, code_.tokens[span.first].begin,
                   code_.tokens[span.end - 1].end);
}

void Names::find_sizes() {
    std::map<std::string_view, int> times_a_bound;
    for (int at = 2; at < code_.size(); ++at) {
        if (is_variable(at) && use_at(at).empty() && !code_.is_in_type(at - 1) &&
            (code_.is(at - 1, "< <= >=") || code_.is(at - 2, "range")))
            ++times_a_bound[code_[at]];
    }
    int best = 0;
    for (const auto& [one, other] : listed_together_) {
        const int times = times_a_bound[one] * times_a_bound[other];
        if (one >= other || times <= best) continue;
        best = times;
        sizes_ = {{std::string(one), std::string(other)}, {std::string(other), std::string(one)}};
    }
}

}  // namespace swanlake
