#include "gen/chain.hpp"

namespace swanlake::families {

namespace {

DayRange line_answers(const Plan& plan) { return {0, plan.span() / 2}; }

Generated build_line(Plan& plan) {
    const Day most = line_answers(plan).most;
    return chain_of_ponds(plan, plan.answer.value_or(plan.rng.between(std::min(1, most), most)), 0);
}

}  // namespace

extern constexpr Family row{
    .name = "row",
    .shape = "a single row of ice and ponds",
    .defeats = "reading one swan a row, and checking columns against the number of rows",
    .layout = Layout::one_row,
    .answers = line_answers,
    .build = build_line,
};

// The same line, stood upright.
extern constexpr Family column{
    .name = "column",
    .shape = "a single column of ice and ponds",
    .defeats = "mixing up rows and columns, and a border that counts as water",
    .layout = Layout::one_column,
    .answers = line_answers,
    .build = build_line,
};

}  // namespace swanlake::families
