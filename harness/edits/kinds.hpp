#pragma once

#include "harness/base/interrupt.hpp"
#include "harness/edits/edit.hpp"
#include "harness/edits/names.hpp"

// The kinds of edit that table.cpp lists.
namespace swanlake {

struct Editor {
    const Code& code;
    std::vector<int> running;  // the statements that are executed
    Names names{code};
    std::vector<Edit> edits = {};

    void offer(std::vector<Splice> splices, int cost, Aim aim = Aim::answer) {
        throw_if_interrupted();
        std::erase_if(splices, [&](const Splice& splice) {
            return code.text.compare(splice.begin, splice.end - splice.begin, splice.text) == 0;
        });
        if (!splices.empty()) edits.push_back({std::move(splices), cost, aim});
    }
    void replace(Span span, std::string text, int cost, Aim aim = Aim::answer) {
        offer({replacing(code, span, std::move(text))}, cost, aim);
    }
    // A statement's text as this language ends it.
    [[nodiscard]] std::string ended(const std::string& text) const {
        return code.syntax == python || text.ends_with(';') ? text : text + ';';
    }
};

namespace kinds {

// rewrites.cpp
void rewrite(Editor& editor);

// operands.cpp
void change_a_number(Editor& editor);
void enlarge_a_limit(Editor& editor);
void add_or_take_one(Editor& editor);
void change_a_name(Editor& editor);
void change_a_cost(Editor& editor);
void exchange_two_names(Editor& editor);
void wrap_in_a_call(Editor& editor);
void mend_the_moves(Editor& editor);

// clauses.cpp
void drop_a_clause(Editor& editor);
void add_a_clause(Editor& editor);
void add_a_guard(Editor& editor);

// statements.cpp
void drop_a_statement(Editor& editor);
void move_a_statement(Editor& editor);
void repeat_for_a_cell(Editor& editor);
void repeat_a_step(Editor& editor);
void set_a_variable(Editor& editor);

// queues.cpp
void mark_when_pushed(Editor& editor);
void pop_from_a_deque(Editor& editor);
void read_without_shifting(Editor& editor);

}  // namespace kinds
}  // namespace swanlake
