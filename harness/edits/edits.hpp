#pragma once

#include <span>

#include "base/text.hpp"
#include "harness/edits/code.hpp"

namespace swanlake {

// Puts text in place of some bytes.
struct Splice {
    int begin;
    int end;
    std::string text;
    int statement = 0;  // that it changes, or adds to

    friend auto operator<=>(const Splice&, const Splice&) = default;
};

// What an edit can cure besides a wrong answer or a crash on a small lake.
enum class Aim : std::uint8_t { answer, size, speed, unset_value };

struct Edit {
    std::vector<Splice> splices;  // they do not overlap
    int cost;  // 0 mends what is plainly wrong, 1 a common slip; 8 is far-fetched
    Aim aim = Aim::answer;
};

// The text with the splices made, from byte `begin` up to `end`. A line that they empty goes.
[[nodiscard]] std::string spliced(std::string_view text, std::vector<Splice> splices,
                                  std::size_t begin = 0, std::size_t end = std::string::npos);

[[nodiscard]] Splice replacing(const Code& code, Span span, std::string text);
[[nodiscard]] Splice removing(const Code& code, int statement);

// The text's own lines have no indent but what is relative to its first.
enum class Side : std::uint8_t { before, after };
[[nodiscard]] Splice inserting(const Code& code, Side side, int statement, const std::string& text);
// A statement in that form.
[[nodiscard]] std::string unindented(const Code& code, int statement);

// Whole lines that change. Neither side is empty, so an added line comes with a neighbour.
struct Hunk {
    int line;
    Strings before;
    Strings after;
};

// One for each place that the splices change.
[[nodiscard]] std::vector<Hunk> hunks_of(const std::string& text, std::vector<Splice> splices);
// One that holds all that differs.
[[nodiscard]] Hunk difference(const std::string& before, const std::string& after);

// Every edit that the table has for a source, the most natural first. Each undoes a slip that
// people make; most of them are wrong, and many do not compile.
[[nodiscard]] std::vector<Edit> edits_of(const Code& code);

// A compiler takes seconds, and a run a millisecond. So one source holds hundreds of edits, each as
// a copy of the statements that it changes, and a number picks one when the program starts:
//
//   { if (swanlake_edit == 7) { if (ny >= R) continue; } else { if (ny > R) continue; } }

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
