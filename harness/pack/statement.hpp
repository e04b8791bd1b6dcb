#pragma once

#include <string>
#include <vector>

#include "harness/pack/problem.hpp"

namespace swanlake {

// Plain paragraphs; `x` is code.
struct Section {
    std::string heading;
    std::vector<std::string> paragraphs;
};

struct Statement {
    std::string language;
    std::string title;
    std::string limits;
    Section story;  // has no heading
    Section input;
    Section output;
    Section source;
    std::string sample_input;
    std::string sample_output;
};

// In English, then Korean.
[[nodiscard]] std::vector<Statement> statements(const Problem& problem);

// These three hold the samples. Hydro finds them by the tags on the Markdown's code blocks.
[[nodiscard]] std::string to_markdown(const Statement& statement, const Problem& problem);
[[nodiscard]] std::string to_html(const std::vector<Statement>& versions, const Problem& problem);
[[nodiscard]] std::string to_pdf(const std::vector<Statement>& versions, const Problem& problem);

// The paragraphs alone.
[[nodiscard]] std::string to_tex(const Section& section);

}  // namespace swanlake
