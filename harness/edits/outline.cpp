#include <algorithm>

#include "harness/edits/code.hpp"

namespace swanlake {
namespace {

class Outliner {
public:
    explicit Outliner(const Code& code) : code_(code) {}

    std::vector<Statement> outline() {
        all_.push_back({code_.all(), Statement::type});
        fill(0, code_.all());
        return std::move(all_);
    }

private:
    // Past this depth a body stays unread, so that no text can exhaust the stack.
    static constexpr int deepest = 100;

    int add(int parent, int first, Statement::Kind kind) {
        const auto added = static_cast<int>(all_.size());
        all_.push_back({{first, first}, kind});
        all_[added].parent = parent;
        all_[added].continues = code_.is(first, "else elif catch except finally");
        all_[parent].body.push_back(added);
        return added;
    }

    [[nodiscard]] bool is_too_deep(int statement) const {
        int depth = 0;
        for (; statement > 0; statement = all_[statement].parent) ++depth;
        return depth > deepest;
    }

    [[nodiscard]] Statement::Kind kind_at(int first) const {
        if (code_.is(first, "if else elif")) return Statement::branch;
        if (code_.is(first, "for while do")) return Statement::loop;
        if (code_.syntax != python)
            return code_.is(first, "{ try catch finally switch") ? Statement::block
                                                                 : Statement::simple;
        if (code_.is(first, "try except finally with")) return Statement::block;
        if (code_.is(first, "def")) return Statement::function;
        return code_.is(first, "class") ? Statement::type : Statement::simple;
    }

    void fill(int parent, Span inside) {
        if (is_too_deep(parent)) return;
        for (int at = inside.first; at < inside.end;)
            at = code_.syntax == python ? indented(parent, at) : chain(parent, {at, inside.end});
    }

    // ---- Python

    [[nodiscard]] int line_end(int at) const {
        do {
            at = code_.past(at);
        } while (at < code_.size() && !code_.tokens[at].starts_line);
        return at;
    }

    [[nodiscard]] std::size_t column(int token) const {
        const int begin = code_.tokens[token].begin;
        return begin - (code_.text.rfind('\n', begin) + 1);
    }

    void add_simple_ones(int parent, Span line) {
        for (const Span part : code_.split(line, ";")) {
            if (part.empty()) continue;
            Statement& added = all_[add(parent, part.first, Statement::simple)];
            added.end = added.head_end = part.end;
        }
    }

    // Adds a line and the lines that are indented under it, and returns their end.
    int indented(int parent, int first) {
        int end = line_end(first);
        if (kind_at(first) == Statement::simple || is_too_deep(parent)) {
            add_simple_ones(parent, {first, end});
            return end;
        }
        const int own = add(parent, first, kind_at(first));
        all_[own].head_end = std::min(end, code_.split({first, end}, ":")[0].end + 1);
        all_[own].is_inline = all_[own].head_end < end;
        add_simple_ones(own, {all_[own].head_end, end});
        while (end < code_.size() && column(end) > column(first)) end = indented(own, end);
        return all_[own].end = end;
    }

    // ---- Languages with braces

    // Adds a statement with its `else` or the `while` of its `do`, and returns their end.
    int chain(int parent, Span rest) {
        int at = statement(parent, rest);
        if (code_.is(rest.first, "do") && at < rest.end) {
            const auto closing = static_cast<int>(all_.size());
            at = simple(parent, {at, rest.end});
            all_[closing].continues = true;
        }
        const char* sequels = code_.is(rest.first, "if") ? "else" : "catch finally";
        while (at < rest.end && code_.is(at, sequels)) at = statement(parent, {at, rest.end});
        return at;
    }

    // Inside a function in C, only a macro such as FOR(i, n) has a statement after its bracket.
    [[nodiscard]] bool is_loop_macro(int parent, int first) const {
        if (!is_c_like(code_.syntax) || all_[parent].kind == Statement::type ||
            !code_.is_name(first) || !code_.is(first + 1, "("))
            return false;
        const int next = code_.past(first + 1);
        return code_.is(next, "{") || code_.is_name(next) || code_.is(next, "if for while");
    }

    int statement(int parent, Span rest) {
        const Statement::Kind kind =
            is_loop_macro(parent, rest.first) ? Statement::loop : kind_at(rest.first);
        if (kind == Statement::simple || is_too_deep(parent)) return simple(parent, rest);
        const int own = add(parent, rest.first, kind);
        int at = rest.first + (code_.is(rest.first, "{") ? 0 : 1);
        const bool is_else_if = code_.is(rest.first, "else") && code_.is(at, "if");
        if (is_else_if) ++at;
        if (code_.is(at, "(") && (is_else_if || !code_.is(rest.first, "else do")))
            at = code_.past(at);
        all_[own].head_end = at = std::min(at, rest.end);
        all_[own].is_inline = !code_.is(at, "{");
        if (at < rest.end) at = all_[own].is_inline ? chain(own, {at, rest.end}) : braced(own, at);
        return all_[own].end = at;
    }

    int braced(int own, int brace) {
        all_[own].head_end = brace;
        fill(own, {brace + 1, code_.partner(brace)});
        return code_.past(brace);
    }

    // What a brace inside a statement opens; `simple` for a list of values.
    [[nodiscard]] Statement::Kind opened_by(int brace, int first) const {
        const bool follows_call = code_.is(brace - 1, ")");
        if (!follows_call && !code_.has({first, brace}, "= ( enum") &&
            code_.has({first, brace}, "class struct union namespace interface"))
            return Statement::type;
        if (code_.syntax == javascript)
            return code_.is(brace - 1, ") =>") ? Statement::function : Statement::simple;
        if (code_.syntax == java && follows_call) {
            int name = code_.partner(brace - 1) - 1;
            while (code_.is_in_type(name)) --name;
            if (code_.is(name - 1, "new record")) return Statement::type;
        }
        const bool is_code = code_.has({brace, code_.partner(brace)}, ";") ||
                             (follows_call && code_.is(brace + 1, "}"));
        return is_code ? Statement::function : Statement::simple;
    }

    // Of a #define, or where JavaScript does without a semicolon.
    [[nodiscard]] bool ends_with_its_line(int first, int next) const {
        if (!code_.tokens[next].starts_line) return false;
        return code_.is(first, "#") ||
               (code_.syntax == javascript &&
                (code_.tokens[next - 1].kind != Token::sign || code_.is(next - 1, ") ] } ++ --")) &&
                (code_.tokens[next].kind == Token::word || code_.is(next, "++ --")));
    }

    // A statement that no keyword starts, which may turn out to define a function or a class.
    int simple(int parent, Span rest) {
        const int own = add(parent, rest.first, Statement::simple);
        const bool is_macro = code_.is(rest.first, "#");
        bool may_define = !code_.is(rest.first, "return");
        int at = rest.first;
        for (int depth = 0; at < rest.end;) {
            if (at > rest.first && depth == 0 && ends_with_its_line(rest.first, at)) break;
            const Statement::Kind opened =
                code_.is(at, "{") && !is_macro ? opened_by(at, rest.first) : Statement::simple;
            if (opened == Statement::simple) {
                if (depth == 0 && code_.is(at, "= => ->") && !code_.is(at - 1, "operator"))
                    may_define = may_define && code_.is(at, "->") && code_.syntax == cpp;
                depth += code_.is(at, "( [ {") ? 1 : code_.is(at, ") ] }") ? -1 : 0;
                if (code_.is(at++, ";") && depth <= 0 && !is_macro) break;
            } else if (depth == 0 && may_define) {
                all_[own].kind = opened;
                at = braced(own, at);
                if (opened == Statement::type && is_c_like(code_.syntax) && at < rest.end &&
                    !code_.is(rest.first, "namespace"))
                    at = std::min(rest.end, code_.split({at, rest.end}, ";")[0].end + 1);
                return all_[own].end = at;
            } else {
                const int inner = add(own, at, opened);
                at = braced(inner, at);
                all_[inner].end = at;
            }
        }
        return all_[own].end = all_[own].head_end = at;
    }

    const Code& code_;
    std::vector<Statement> all_;
};

}  // namespace

std::vector<Statement> outline_of(const Code& code) { return Outliner(code).outline(); }

}  // namespace swanlake
