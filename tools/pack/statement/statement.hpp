#pragma once

#include "tools/pack/contest.hpp"
#include "tools/pack/statement/markdown.hpp"

namespace swanlake {

// What we add to every statement, a setter's own too. Each {} is a blank.
struct Phrases {
    std::string_view language;
    std::string_view limits;  // seconds, MB
    std::string_view input, output, constraints, subtasks, sample_input, sample_output;
    std::string_view bound;    // side
    std::string_view subtask;  // points, side
    std::string_view maybe_zero, never_zero;
    std::string_view caption;  // the sample's number
};

[[nodiscard]] std::span<const Phrases> all_phrases();

// In English, for a language that has none.
[[nodiscard]] const Phrases& phrases_in(std::string_view language);

// A draft with everything filled in. Its parts are Markdown, since each judge wants others.
struct ProblemStatement {
    std::string language;
    std::string title = {};  // plain text
    std::string limits = {};
    std::string story = {};
    std::string input = {};  // without its heading, and so is the next
    std::string output = {};
    std::string bounds = {};   // the constraints and the subtasks
    std::string picture = {};  // of the melt, unless the draft has placed it
    std::string notes = {};    // whatever follows the draft's input and output
    std::vector<Case> samples = {};
    Files pictures = {};

    [[nodiscard]] const Phrases& phrases() const { return phrases_in(language); }
};

[[nodiscard]] ProblemStatement filled_in(const StatementDraft& draft, const Contest& contest,
                                         const std::vector<Case>& samples, Strings& notes);

// Hydro pairs and labels the samples by the tags on their code blocks. Others need headings.
enum class SampleStyle : std::uint8_t { headed, tagged };

// From the sample at `first` on, as Markdown.
[[nodiscard]] std::string samples_text(const ProblemStatement& statement, SampleStyle style,
                                       std::size_t first = 0);

[[nodiscard]] std::string to_markdown(const ProblemStatement& statement,
                                      SampleStyle style = SampleStyle::headed);

// One page that needs no other file.
[[nodiscard]] std::string to_html(const std::vector<ProblemStatement>& versions);

// A PDF with its fonts in it; nothing if no installed font has one of its characters.
[[nodiscard]] std::optional<std::string> typeset(const ProblemStatement& statement);

}  // namespace swanlake
