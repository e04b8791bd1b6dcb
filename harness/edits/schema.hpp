#pragma once

#include <span>

#include "harness/edits/edit.hpp"

// A compiler takes seconds, and a run a millisecond. So one source holds hundreds of edits, each as
// a copy of the statements that it changes, and a number picks one when the program starts:
//
//   { if (swanlake_edit == 7) { if (ny >= R) continue; } else { if (ny > R) continue; } }
namespace swanlake {

// The tokens that the edit copies. None if it changes something outside a function.
[[nodiscard]] int weight_in_schema(const Code& code, const Edit& edit);

// Each edit must have a weight. Its number is its place in `edits`; one left as null is left out.
[[nodiscard]] std::string schema_of(const Code& code, std::span<const Edit* const> edits,
                                    std::string_view number);

// For each line of a schema, from 1, the number of the edit whose copy it is in, or -1.
[[nodiscard]] std::vector<int> owners_of_lines(const std::string& schema);

enum class Steps : std::uint8_t { rounds, statements };

// With a call of `function` before the first statement of each loop and function, or before every
// statement. Its argument is the statement's index. Outside Python, no line is added.
[[nodiscard]] std::string with_steps(const Code& code, Steps steps, std::string_view function);

}  // namespace swanlake
