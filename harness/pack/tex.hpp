#pragma once

#include "harness/pack/format.hpp"

// Statements for the TeX classes of problemtools and BAPCtools.
namespace swanlake::formats {

// Our own Korean one is not among them, since the judge may have no font for it.
[[nodiscard]] std::vector<ProblemStatement> statements_in_tex(const Problem& problem);

// A statement that needs such a font is also attached as HTML, which the reader's browser draws.
void add_tex_statements(Files& files, const Problem& problem, const std::string& folder,
                        Caveats& caveats);

}  // namespace swanlake::formats
