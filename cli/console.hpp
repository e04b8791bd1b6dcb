#pragma once

#include "harness/base/parallel.hpp"
#include "harness/base/text.hpp"
#include "harness/picture/terminal.hpp"

// Results go to standard output; errors, notes and progress to standard error.
namespace swanlake::cli {

void print(std::string_view text);
void complain(std::string_view text);
void note(std::string_view text);
void note(const Strings& lines);

// Shows only on a terminal.
[[nodiscard]] Progress progress_bar();
void clear_progress();

[[nodiscard]] Screen screen();

}  // namespace swanlake::cli
