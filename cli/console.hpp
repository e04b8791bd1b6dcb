#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

#include "harness/base/parallel.hpp"
#include "harness/picture/terminal.hpp"
#include "lake/verdict.hpp"

// Results go to standard output; errors, notes and progress to standard error.
namespace swanlake::cli {

void print(std::string_view text);

template <class... Values>
void say(fmt::format_string<Values...> format, Values&&... values) {
    print(fmt::format(format, std::forward<Values>(values)...) + '\n');
}

void complain(std::string_view text);
void note(std::string_view text);
void clear_progress();

// Prints notes, and on a terminal a progress bar.
[[nodiscard]] Listener console_listener();

[[nodiscard]] Screen screen();

// Green for AC and red otherwise, where there is colour.
[[nodiscard]] std::string coloured(Verdict verdict);

// "12 ms", "1.2 s"
[[nodiscard]] std::string duration_text(double seconds);

// The first row is the heading. `alignment` has '<' or '>' for each column; the last one repeats.
using Table = std::vector<std::vector<std::string>>;
void print_table(const Table& table, std::string_view alignment);
void print_markdown(const Table& table, std::string_view alignment);

}  // namespace swanlake::cli
