#pragma once

#include <string>

#include "harness/pack/statement/statement.hpp"

namespace swanlake {

struct Typeset {
    std::string pdf;      // with its fonts in it
    std::string missing;  // a character that no installed font has, in which case there is no PDF
};

// cairo writes the file. What is done here is to break the text into lines and pages.
[[nodiscard]] Typeset typeset(const ProblemStatement& statement);

}  // namespace swanlake
