#pragma once

#include "harness/judge/outcome.hpp"
#include "harness/toolchain/program.hpp"

// What `judge` and `stress` both print.
namespace swanlake::cli {

// "my.py (python): limits 5 s and 544 MB, with the language's allowance"
void print_program(const Program& program, const Limits& given);

// What a crashed run wrote to standard error.
void print_errors(const Outcome& outcome);

}  // namespace swanlake::cli
