#pragma once

#include <cstdint>

#include "base/text.hpp"

// Which files are lakes and which are their answers, by their names alone. A name has a role if it
// holds a word such as "in", "output" or "출력"; the last such word decides. An answer belongs to
// the lake whose name is the same but for that word or, failing that, but for all such words.
namespace swanlake {

enum class Likelihood : std::uint8_t {
    sure,      // NAME.in, or a numbered or labelled file with an answer
    labelled,  // as an input, but without an answer
    possible,  // it is a test only if it holds a lake and nothing else
};

struct Pairing {
    std::string input;
    Strings answers;
    Likelihood likelihood;
};

// The names are paths with '/'. None appears twice in the result.
[[nodiscard]] std::vector<Pairing> pair_names(const Strings& names);

}  // namespace swanlake
